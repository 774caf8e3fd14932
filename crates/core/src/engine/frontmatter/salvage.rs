//! Recovers what the author meant from frontmatter that Claude Code cannot read, one field at a
//! time, so that one fault does not hide the others.

use super::field_spans::field_spans;
use super::meant::{self, indent};
use super::mend::{self, Mend};
use super::{Document, Syntax, read_block};
use crate::engine::node::Entry;
use crate::engine::text::{Span, span_of};

#[derive(Debug, Default)]
pub(crate) struct Salvage {
    /// The lines that were meant as frontmatter, without fences.
    pub(crate) region: Span,
    /// The line that was meant to close them, whether or not it is `---`.
    pub(crate) closing: Option<Span>,
    pub(crate) entries: Vec<Entry>,
    /// The fields that are not valid YAML even alone.
    pub(crate) broken: Vec<Mend>,
}

impl Salvage {
    pub(crate) fn of(text: &str, document: &Document) -> Self {
        if matches!(&document.syntax, Syntax::Broken(error) if error.past_limit) {
            return Self::default();
        }
        let (lines, closing) = meant::lines(text, document);
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return Self::default() };
        let region = span_of(text, first).start..span_of(text, last).end;
        let mut salvage = Self { region, closing: closing.map(|line| span_of(text, line)), ..Self::default() };
        let margin = &first[..first.len() - first.trim_start_matches([' ', '\t']).len()];
        for chunk in field_spans(text, &lines) {
            let (syntax, entries) = read_block(text, chunk.clone());
            let is_sound = |entry: &Entry| !entry.key.contains(['*', '：']);
            let is_aligned = entries.is_empty() || indent(&text[chunk.clone()]) == margin.len();
            if syntax == Syntax::Valid && is_aligned && entries.iter().all(is_sound) {
                salvage.entries.extend(entries);
            } else {
                let (mend, entry) =
                    mend::field(text, chunk, margin, is_aligned && matches!(syntax, Syntax::Repaired { .. }));
                salvage.entries.extend(entry);
                salvage.broken.push(mend);
            }
        }
        salvage
    }
}
