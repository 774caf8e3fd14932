//! Stubs of instruction files, which keep none of their words.

use std::collections::BTreeSet;

use super::stub::{self, NamedInProse};
use crate::Contents;
use crate::engine::discovery::instructions::{parts, waits_for_paths};
use crate::engine::discovery::markdown;
use crate::order::Map;

/// Makes the stubs of one set-up's instruction files. A stub shows whether its file is empty, waits for `paths`,
/// or says the same as another, what it imports, and which agents it names.
#[derive(Clone, Debug, Default)]
pub(super) struct Outlines {
    /// Numbers, not digests, from which a short text could be guessed.
    numbers: Map<String, usize>,
    /// Texts that are shared whole in another file. A copy of one stays a copy, which Claude Code can tell.
    public: BTreeSet<String>,
    named: NamedInProse,
}

impl Outlines {
    pub(super) fn new(named: NamedInProse) -> Self {
        Self { named, ..Self::default() }
    }

    /// Each `@path` in an instruction file, as it is written. Many name no file.
    pub(super) fn imports(file: &Contents) -> Vec<String> {
        markdown::imports(&parts(file.text()).1).map(String::from).collect()
    }

    pub(super) fn keep_whole(&mut self, text: String) {
        self.public.insert(text);
    }

    /// The stub of `file`, which imports the files at `imports` in place of its own.
    pub(super) fn stub(&mut self, file: &Contents, imports: &[String]) -> Vec<u8> {
        let (entries, text) = parts(file.text());
        let mut out = String::new();
        if waits_for_paths(&entries) {
            out = format!("---\npaths: {}\n---\n", stub::TEXT);
        }
        if self.public.contains(&text) {
            out += &text;
        } else if !text.is_empty() {
            let (references, in_prose) = (stub::references(&text), self.named.lines(&text, "\n"));
            let next = self.numbers.len() + 1;
            out += &format!("{} {}\n", stub::TEXT, self.numbers.get_or_insert_with(text, || next));
            out.extend(imports.iter().flat_map(|import| ["@", import, "\n"]));
            out.extend(references.iter().flat_map(|reference| [reference, "\n"]));
            out += &in_prose;
        }
        out.into()
    }
}
