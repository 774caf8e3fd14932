//! Gives an analysis its diagnostics, so that the analysis itself knows nothing of the rules.

use std::sync::Arc;

use super::run;
use crate::analysis::{Agent, Analysis};
use crate::diagnostic::Diagnostic;
use crate::engine::text::Source;
use crate::secrets;

impl Analysis {
    /// Every diagnostic: by file, and within a file the gravest first.
    pub fn diagnostics(&self) -> impl ExactSizeIterator<Item = &Diagnostic> {
        let of_files = || run::by_file(self).iter().flat_map(|file| &run::sifted(self, file).shown);
        self.diagnostics.get_or_init(|| of_files().cloned().collect()).iter().map(Arc::as_ref)
    }

    /// The diagnostics of one file, the gravest first. The rules about other agents' own files do not run for it.
    pub fn diagnostics_in(&self, file: impl Into<Source>) -> impl ExactSizeIterator<Item = &Diagnostic> {
        self.shown_in(&file.into()).iter().map(Arc::as_ref)
    }

    /// Whether [`Self::diagnostics`] has its answer already.
    pub fn is_checked(&self) -> bool {
        self.diagnostics.get().is_some()
    }

    fn shown_in(&self, file: &Source) -> &[Arc<Diagnostic>] {
        let files = run::by_file(self);
        files
            .binary_search_by(|it| it.file.cmp(file))
            .map_or(&[], |position| &run::sifted(self, &files[position]).shown)
    }
}

impl Agent<'_> {
    /// Does the work of [`Analysis::diagnostics`] that is about this agent alone, so that threads can share that work,
    /// or a page can do it bit by bit.
    pub fn check_ahead(self) {
        if self.file().is_some() {
            self.written();
            run::alone(self);
            secrets::in_file(&self.definition.contents);
        }
    }
}
