//! Recovers what the author meant from frontmatter that Claude Code cannot read, one field at a
//! time, so that one fault does not hide the others.

use super::field_spans::field_spans;
use super::line::{indent, margin};
use super::meant::Meant;
use super::mend::Mend;
use super::{Document, Syntax, read_block};
use crate::engine::node::Entry;
use crate::engine::release::Release;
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
        let Meant { lines, closing } = Meant::find(text, document);
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return Self::default() };
        let region = span_of(text, first).start..span_of(text, last).end;
        let mut salvage = Self { region, closing: closing.map(|line| span_of(text, line)), ..Self::default() };
        for span in field_spans(text, &lines) {
            salvage.read_field(text, span, margin(first), document.release);
        }
        salvage
    }

    fn read_field(&mut self, text: &str, span: Span, margin: &str, release: Release) {
        let (syntax, entries) = read_block(text, span.clone(), release);
        let is_aligned = entries.is_empty() || indent(&text[span.clone()]) == margin.len();
        // YAML accepts `**name**: a` and `name：a: b`, but not with the key that was meant.
        let has_meant_keys = entries.iter().all(|entry| !entry.key.contains(['*', '：']));
        if syntax == Syntax::Valid && is_aligned && has_meant_keys {
            self.entries.extend(entries);
            return;
        }
        let (mut mend, entry) = Mend::of(text, span, margin);
        mend.is_repairable = is_aligned && matches!(syntax, Syntax::Repaired { .. });
        self.entries.extend(entry);
        self.broken.push(mend);
    }
}
