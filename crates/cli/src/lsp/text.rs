//! The one place where the core's byte offsets become an editor's lines and columns, and back.

use line_index::{LineCol, LineIndex, TextSize, WideEncoding, WideLineCol};
use lsp_types::{Position, Range};

pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What a column counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Columns {
    Utf8,
    Utf16,
}

pub(super) struct Text<'a> {
    /// What the editor shows.
    shown: &'a str,
    /// The bytes of a byte-order mark that it hides.
    hidden: usize,
    lines: LineIndex,
    columns: Columns,
}

impl<'a> Text<'a> {
    pub(super) fn new(text: &'a str, shows_mark: bool, columns: Columns) -> Self {
        let shown = text.strip_prefix(BYTE_ORDER_MARK).filter(|_| !shows_mark).unwrap_or(text);
        // In the protocol a CR alone ends a line too.
        let lines = LineIndex::new(&shown.replace("\r\n", " \n").replace('\r', "\n"));
        Self { shown, hidden: text.len() - shown.len(), lines, columns }
    }

    pub(super) fn range(&self, span: &std::ops::Range<usize>) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    pub(super) fn position(&self, offset: usize) -> Position {
        let offset = self.shown.floor_char_boundary(offset.saturating_sub(self.hidden));
        let at = self.lines.line_col(TextSize::new(offset as u32));
        let wide = self.lines.to_wide(WideEncoding::Utf16, at).filter(|_| self.columns == Columns::Utf16);
        Position::new(at.line, wide.map_or(at.col, |wide| wide.col))
    }

    /// A position past the end of its line, or of the text, means that end.
    pub(super) fn offset(&self, Position { line, character }: Position) -> usize {
        let Some(whole) = self.lines.line(line) else { return self.hidden + self.shown.len() };
        let content = self.shown[whole].trim_end_matches(['\r', '\n']);
        let col = character.min(content.len() as u32);
        let narrow = self.lines.to_utf8(WideEncoding::Utf16, WideLineCol { line, col });
        let col = narrow.filter(|_| self.columns == Columns::Utf16).map_or(col, |LineCol { col, .. }| col);
        self.hidden + usize::from(whole.start()) + content.floor_char_boundary(col as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::{Columns, Position, Text};

    #[test]
    fn columns_count_what_was_agreed_and_no_hidden_mark() {
        let text = "\u{feff}é🦀x\r\nb\rc\n";
        for (shows_mark, columns, letter, line, column) in [
            (false, Columns::Utf16, 'x', 0, 3),
            (true, Columns::Utf16, 'x', 0, 4),
            (false, Columns::Utf8, 'x', 0, 6),
            (false, Columns::Utf16, 'b', 1, 0),
            (false, Columns::Utf16, 'c', 2, 0),
        ] {
            let (indexed, offset) = (Text::new(text, shows_mark, columns), text.find(letter).unwrap());
            assert_eq!(indexed.position(offset), Position::new(line, column));
            assert_eq!(indexed.offset(Position::new(line, column)), offset);
        }
    }

    #[test]
    fn a_position_that_does_not_exist_means_the_nearest() {
        let text = Text::new("a🦀\r\nb", false, Columns::Utf16);
        let offsets = [(0, 2), (0, u32::MAX), (7, 0)].map(|(line, column)| text.offset(Position::new(line, column)));
        assert_eq!(offsets, [1, 5, 8]);
    }
}
