//! Takes out the findings that a team has chosen not to see, in `whichagent.toml` or by a comment.

mod comment;

use std::sync::Arc;

use super::kit::{MOST, Report};
use super::unused_ignore;
use crate::analysis::Analysis;
use crate::config::{self, Config, path_from_config};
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
                let is_covered = |it: &Diagnostic| {
                    it.rule == comment.rule
                        && it.place.file == place.file
                        && comment.covers.contains(&it.place.span.start)
                };
                if !comment.is_harmless(agent.definition) {
                    unused_ignore::report_harmful(place, &mut self.unused);
                } else if !self.silence(is_covered) {
                    unused_ignore::report_unused(place, comment.rule, &mut self.unused);
                }
            }
        }
    }

    fn apply_config(&mut self, analysis: &Analysis, config: &Config) {
        let workspace = analysis.workspace();
        for ignore in &config.ignores {
            if !self.silence(|it| ignore.covers(it.rule, path_from_config(workspace, &it.place.file))) {
                let place = Place::new(config::PATH, ignore.span.clone());
                unused_ignore::report_unused(place, &ignore.rule, &mut self.unused);
            }
        }
    }

    /// Returns whether any finding that was still shown is covered.
    fn silence(&mut self, is_covered: impl Fn(&Diagnostic) -> bool) -> bool {
        let before = self.shown.len();
        self.shown.retain(|diagnostic| !is_covered(diagnostic));
        self.shown.len() < before
    }
}
