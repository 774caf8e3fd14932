//! Takes out the findings that a team has chosen not to see, in `whichagent.toml` or by a comment.

mod comment;

use std::sync::Arc;

use super::kit::{MOST, Report};
use super::{Rule, run, unused_ignore};
use crate::analysis::{Analysis, Sifted};
use crate::config::{self, Ignore, path_from_config};
use crate::diagnostic::Diagnostic;
use crate::engine::text::{Place, Source};
use comment::Comment;

/// What is left of the findings of one file, and a finding for each ignore in that file which covers none.
pub(super) fn sift(analysis: &Analysis, file: &Source, found: Vec<Arc<Diagnostic>>) -> (Sifted, Vec<Diagnostic>) {
    let sifted = Sifted { shown: found, used_ignores: Vec::new() };
    let mut sieve = Sieve { analysis, file, sifted, unused: Report::new(&unused_ignore::RULE) };
    sieve.apply_comments();
    sieve.apply_config();
    if file.path() == Some(config::PATH) {
        sieve.report_unused_in_config();
    }
    (sieve.sifted, sieve.unused.found)
}

struct Sieve<'a> {
    analysis: &'a Analysis,
    file: &'a Source,
    sifted: Sifted,
    unused: Report,
}

impl Sieve<'_> {
    fn apply_comments(&mut self) {
        let Some(agent) = self.analysis.agents_in(self.file).next() else { return };
        for comment in Comment::all_in(agent.definition).take(MOST) {
            let place = agent.definition.place(comment.span.clone());
            if !comment.is_harmless(agent.definition) {
                unused_ignore::report_harmful(place, &mut self.unused);
            } else if !self.silence(comment.rule, &|it| comment.silences(it)) {
                unused_ignore::report_unused(place, comment.rule, &mut self.unused);
            }
        }
    }

    fn apply_config(&mut self) {
        let analysis = self.analysis;
        for (position, ignore) in analysis.setup.config.ignores.iter().enumerate() {
            if self.silence(&ignore.rule, &|it| is_ignored(ignore, analysis, it)) {
                self.sifted.used_ignores.push(position);
            }
        }
    }

    /// This alone takes the findings of every other file.
    fn report_unused_in_config(&mut self) {
        let analysis = self.analysis;
        for (position, ignore) in analysis.setup.config.ignores.iter().enumerate() {
            let others = run::by_file(analysis).iter().filter(|other| other.file != *self.file);
            let mut all = others.map(|other| run::sifted(analysis, other)).chain([&self.sifted]);
            if !all.any(|sifted| sifted.used_ignores.contains(&position)) {
                let place = Place::new(config::PATH, ignore.span.clone());
                unused_ignore::report_unused(place, &ignore.rule, &mut self.unused);
            }
        }
    }

    /// Returns whether any finding of `rule` that was still shown is covered. Notes are worked out only for this.
    fn silence(&mut self, rule: &str, is_covered: &dyn Fn(&Diagnostic) -> bool) -> bool {
        if Rule::named(rule).is_some_and(Rule::is_note) {
            return self.analysis.agents_in(self.file).flat_map(run::notes).any(|it| is_covered(&it));
        }
        let before = self.sifted.shown.len();
        self.sifted.shown.retain(|diagnostic| !is_covered(diagnostic));
        self.sifted.shown.len() < before
    }
}

/// Whether a comment in its file, or the team's file, silences one finding.
pub(super) fn covers(analysis: &Analysis, finding: &Diagnostic) -> bool {
    let by_comment = analysis.agents_in(&finding.place.file).next().is_some_and(|agent| {
        Comment::all_in(agent.definition).take(MOST).any(|it| it.silences(finding) && it.is_harmless(agent.definition))
    });
    by_comment || analysis.setup.config.ignores.iter().any(|ignore| is_ignored(ignore, analysis, finding))
}

fn is_ignored(ignore: &Ignore, analysis: &Analysis, finding: &Diagnostic) -> bool {
    ignore.covers(finding.rule, path_from_config(analysis.workspace(), &finding.place.file))
}
