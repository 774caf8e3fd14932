//! The one place where a file's bytes become the editor's text and positions, and back.
//!
//! The editor counts UTF-16 units, in a text that has LF line ends and no byte-order mark. The core counts bytes.

use std::ops::Range;

use whichagent_core::Contents;

const BOM: char = '\u{feff}';

/// Bytes between checkpoints. A look-up walks at most this far, however long a line is.
const STRIDE: usize = 256;

pub(crate) struct EditorText {
    contents: Contents,
    /// Pairs of a byte offset and the editor's position for it, in order.
    checkpoints: Vec<(usize, usize)>,
}

impl EditorText {
    pub(crate) fn new(contents: Contents) -> Self {
        let text = contents.text();
        let start = if text.starts_with(BOM) { BOM.len_utf8() } else { 0 };
        let mut checkpoints = vec![(start, 0)];
        let mut next = STRIDE;
        for (byte, position) in boundaries(text, (start, 0)) {
            if byte >= next {
                checkpoints.push((byte, position));
                next = byte + STRIDE;
            }
        }
        Self { contents, checkpoints }
    }

    /// The editor's text. A CR with no LF after it ends no line, and shows as a character.
    pub(crate) fn shown(&self) -> String {
        self.contents.text()[self.checkpoints[0].0..].replace("\r\n", "\n")
    }

    /// The file's own text, in which byte offsets count.
    pub(crate) fn source(&self) -> &str {
        self.contents.text()
    }

    /// The editor's position for a byte offset.
    pub(crate) fn position(&self, byte: usize) -> usize {
        self.last_boundary(|(at, _)| at <= byte).1
    }

    /// The byte offset for a position of the editor.
    pub(crate) fn byte(&self, position: usize) -> usize {
        self.last_boundary(|(_, at)| at <= position).0
    }

    /// The file after the editor's changes. New lines end as the file's first does, and other bytes stay.
    pub(crate) fn edited(&self, changes: &[(Range<usize>, String)]) -> Contents {
        let uses_crlf = self.contents.text().split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
        let mut edited = String::new();
        let mut kept = 0;
        for (range, text) in changes {
            edited += &self.contents.text()[kept..self.byte(range.start)];
            edited += &text.replace('\n', if uses_crlf { "\r\n" } else { "\n" });
            kept = self.byte(range.end);
        }
        (edited + &self.contents.text()[kept..]).into()
    }

    fn last_boundary(&self, is_before: impl Fn((usize, usize)) -> bool) -> (usize, usize) {
        let checkpoint = self.checkpoints[self.checkpoints.partition_point(|at| is_before(*at)).saturating_sub(1)];
        boundaries(self.contents.text(), checkpoint).take_while(|at| is_before(*at)).last().unwrap_or(checkpoint)
    }
}

/// Each place after `from` where a cursor can stand, as a byte offset and a position. A CRLF is one step.
fn boundaries(text: &str, from: (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    let (start, mut position) = from;
    text[start..].char_indices().filter_map(move |(offset, character)| {
        let end = start + offset + character.len_utf8();
        if character == '\r' && text[end..].starts_with('\n') {
            return None;
        }
        position += character.len_utf16();
        Some((end, position))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(text: &str) -> EditorText {
        EditorText::new(text.into())
    }

    #[test]
    fn positions_cross_a_bom_crlf_cjk_and_emoji() {
        let file = format!("\u{feff}---\r\n{}model: x\r\n", "名前: 🦀\r\n".repeat(100));
        let text = text(&file);
        let shown = text.shown();
        let position = shown[..shown.find("model").unwrap()].encode_utf16().count();
        let byte = file.find("model").unwrap();
        assert_eq!(text.position(byte), position);
        assert_eq!(text.byte(position), byte);
        assert_eq!(text.position(0), 0);
        assert_eq!(text.position(usize::MAX), shown.encode_utf16().count());
    }

    #[test]
    fn an_edit_keeps_every_other_byte() {
        let edited = text("\u{feff}a\r\nb\nc\r\n").edited(&[(0..1, "x\ny".into()), (5..5, "🦀".into())]);
        assert_eq!(edited, "\u{feff}x\r\ny\r\nb\nc🦀\r\n".into());
    }

    #[test]
    fn deleting_a_line_break_takes_its_carriage_return() {
        assert_eq!(text("a\r\nb").edited(&[(1..2, String::new())]), "ab".into());
    }

    #[test]
    fn a_lone_carriage_return_is_a_character_that_edits_keep() {
        let text = text("a\rb\nc");
        assert_eq!(text.shown(), "a\rb\nc");
        assert_eq!(text.edited(&[(4..5, "d".into())]), "a\rb\nd".into());
        assert_eq!(text.edited(&[(1..2, String::new())]), "ab\nc".into());
    }
}
