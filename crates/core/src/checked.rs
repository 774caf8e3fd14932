//! Gives an analysis its diagnostics. It stands above both the analysis and the rules, so that the
//! rules can read an analysis which knows nothing of them.

mod outlook;
mod overview;

use std::sync::Arc;

pub use outlook::{Outlook, Runs};
pub use overview::{AgentSummary, Overview};

use crate::analysis::{Agent, Analysis};
use crate::diagnostic::Diagnostic;
use crate::rules;

impl Analysis {
    /// Every diagnostic: by file, and within a file the gravest first.
    pub fn diagnostics(&self) -> impl ExactSizeIterator<Item = &Diagnostic> {
        self.all_diagnostics().iter().map(|diagnostic| &**diagnostic)
    }

    /// The diagnostics of one file, the gravest first.
    pub fn diagnostics_in(&self, file: &str) -> impl ExactSizeIterator<Item = &Diagnostic> + use<'_> {
        let all = self.all_diagnostics();
        let rest = &all[all.partition_point(|diagnostic| *diagnostic.place.file < *file)..];
        rest[..rest.partition_point(|diagnostic| *diagnostic.place.file == *file)]
            .iter()
            .map(|diagnostic| &**diagnostic)
    }

    fn all_diagnostics(&self) -> &[Arc<Diagnostic>] {
        self.diagnostics.get_or_init(|| rules::check(self))
    }
}

impl Agent<'_> {
    /// Does its share of the work of [`Analysis::diagnostics`] now, so that threads can share that work.
    pub fn check_ahead(self) {
        if self.file().is_some() {
            rules::alone(self);
        }
    }
}
