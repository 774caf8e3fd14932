//! A changed copy of some YAML that can still say where each of its offsets is in the file.

use crate::engine::paths::ROOT;
use crate::engine::text::Span;

/// Stands in for `{root}/` while parsing. On a disk that is a plain path, with no braces to mean
/// anything in YAML. It has the same length.
const ROOT_STAND_IN: &str = "/\u{1f}root/";
/// The character of the stand-in that no other text is likely to have.
pub(super) const ROOT_MARK: char = '\u{1f}';

/// Text that is put in the place of a span.
pub(super) type Change = (Span, String);

pub(super) struct Rewritten<'a> {
    pub(super) text: String,
    base: Base<'a>,
}

/// Where the text came from.
enum Base<'a> {
    /// The text starts at this offset of the file.
    File(usize),
    /// Each change as its span here and its span there, in order.
    Changed(&'a Rewritten<'a>, Vec<(Span, Span)>),
}

impl Rewritten<'_> {
    pub(super) fn of(file: &str, block: Span) -> Self {
        Self { text: file[block.clone()].replace(ROOT, ROOT_STAND_IN), base: Base::File(block.start) }
    }

    /// A copy with `changes`, which are in order and do not overlap.
    pub(super) fn with(&self, changes: Vec<Change>) -> Rewritten<'_> {
        let (mut text, mut moved, mut copied) = (String::new(), Vec::new(), 0);
        for (old, new) in changes {
            text.push_str(&self.text[copied..old.start]);
            copied = old.end;
            moved.push((text.len()..text.len() + new.len(), old));
            text.push_str(&new);
        }
        text.push_str(&self.text[copied..]);
        Rewritten { text, base: Base::Changed(self, moved) }
    }

    /// An offset inside a change becomes the start of what was replaced.
    pub(super) fn offset_in_file(&self, offset: usize) -> usize {
        match &self.base {
            Base::File(start) => start + offset,
            Base::Changed(before, moved) => {
                let last_change = moved[..moved.partition_point(|(new, _)| new.start <= offset)].last();
                before.offset_in_file(match last_change {
                    Some((new, old)) if offset < new.end => old.start,
                    Some((new, old)) => old.end + (offset - new.end),
                    None => offset,
                })
            }
        }
    }

    pub(super) fn span_in_file(&self, span: &Span) -> Span {
        self.offset_in_file(span.start)..self.offset_in_file(span.end)
    }
}

/// A parsed text with `{root}/` back in it.
pub(super) fn restore_root(text: &str) -> String {
    text.replace(ROOT_STAND_IN, ROOT)
}
