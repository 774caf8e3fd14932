//! Takes out the findings that a team has chosen not to see, in `whichagent.toml` or by a comment.

mod comment;

use std::sync::Arc;

use super::kit::{MOST, Report};
use super::{Rule, run, unused_ignore};
use crate::analysis::Analysis;
use crate::config::{self, Config, Ignore, path_from_config};
use crate::diagnostic::Diagnostic;
use crate::engine::text::Place;
use comment::Comment;

/// The findings that no ignore covers.
pub(super) struct Sifted {
    pub(super) shown: Vec<Arc<Diagnostic>>,
    /// Of the ignores that cover none.
    pub(super) unused: Report,
}

impl Sifted {
    pub(super) fn of(analysis: &Analysis, found: Vec<Arc<Diagnostic>>) -> Self {
        let mut sifted = Self { shown: found, unused: Report::new(&unused_ignore::RULE) };
        sifted.apply_comments(analysis);
        if let Some(Ok(config)) = Config::of(analysis.workspace()) {
            sifted.apply_config(analysis, &config);
        }
        sifted
    }

    fn apply_comments(&mut self, analysis: &Analysis) {
        for (file, _) in analysis.workspace().files.iter() {
            let Some(agent) = analysis.agents_in(file).next() else { continue };
            for comment in Comment::all_in(agent.definition).take(MOST) {
                let place = agent.definition.place(comment.span.clone());
                if !comment.is_harmless(agent.definition) {
                    unused_ignore::report_harmful(place, &mut self.unused);
                } else if !self
                    .silence(analysis, comment.rule, &|it| it.place.file == place.file && comment.silences(it))
                {
                    unused_ignore::report_unused(place, comment.rule, &mut self.unused);
                }
            }
        }
    }

    fn apply_config(&mut self, analysis: &Analysis, config: &Config) {
        for ignore in &config.ignores {
            if !self.silence(analysis, &ignore.rule, &|it| is_ignored(ignore, analysis, it)) {
                let place = Place::new(config::PATH, ignore.span.clone());
                unused_ignore::report_unused(place, &ignore.rule, &mut self.unused);
            }
        }
    }

    /// Returns whether any finding of `rule` that was still shown is covered. Notes are worked out only for this.
    fn silence(&mut self, analysis: &Analysis, rule: &str, is_covered: &dyn Fn(&Diagnostic) -> bool) -> bool {
        if Rule::named(rule).is_some_and(Rule::is_note) {
            return analysis
                .agents()
                .filter(|agent| agent.file().is_some())
                .flat_map(run::notes)
                .any(|it| is_covered(&it));
        }
        let before = self.shown.len();
        self.shown.retain(|diagnostic| !is_covered(diagnostic));
        self.shown.len() < before
    }
}

/// Whether a comment in its file, or the team's file, silences one finding.
pub(super) fn covers(analysis: &Analysis, finding: &Diagnostic) -> bool {
    let by_comment = analysis.agents_in(&finding.place.file).next().is_some_and(|agent| {
        Comment::all_in(agent.definition).take(MOST).any(|it| it.silences(finding) && it.is_harmless(agent.definition))
    });
    let config = Config::of(analysis.workspace()).and_then(Result::ok).unwrap_or_default();
    by_comment || config.ignores.iter().any(|ignore| is_ignored(ignore, analysis, finding))
}

fn is_ignored(ignore: &Ignore, analysis: &Analysis, finding: &Diagnostic) -> bool {
    ignore.covers(finding.rule, path_from_config(analysis.workspace(), &finding.place.file))
}
