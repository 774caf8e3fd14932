//! Gives an analysis its diagnostics, so that the analysis itself knows nothing of the rules.

use std::sync::Arc;

use super::run;
use crate::analysis::{Agent, Analysis};
use crate::diagnostic::Diagnostic;
use crate::engine::text::Source;

impl Analysis {
    /// Every diagnostic: by file, and within a file the gravest first.
    pub fn diagnostics(&self) -> impl ExactSizeIterator<Item = &Diagnostic> {
        self.all_diagnostics().iter().map(|diagnostic| &**diagnostic)
    }

    /// The diagnostics of one file, the gravest first.
    pub fn diagnostics_in(&self, file: impl Into<Source>) -> impl ExactSizeIterator<Item = &Diagnostic> {
        let (all, file) = (self.all_diagnostics(), file.into());
        let rest = &all[all.partition_point(|diagnostic| diagnostic.place.file < file)..];
        rest[..rest.partition_point(|diagnostic| diagnostic.place.file == file)].iter().map(|diagnostic| &**diagnostic)
    }

    fn all_diagnostics(&self) -> &[Arc<Diagnostic>] {
        self.diagnostics.get_or_init(|| run::check(self))
    }
}

impl Agent<'_> {
    /// Does its share of the work of [`Analysis::diagnostics`] now, so that threads can share that work.
    pub fn check_ahead(self) {
        if self.file().is_some() {
            run::alone(self);
        }
    }
}
