//! Text in columns.

use std::io::{Result, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;
use whichagent_words::Message;

use crate::output::paint;

/// A longer cell pushes its own row's later cells, and no other row's.
const WIDEST: usize = 64;

#[derive(Default)]
pub(crate) struct Table {
    rows: Vec<Vec<(Style, Message)>>,
    indent: usize,
}

impl Table {
    pub(crate) fn indented() -> Self {
        Self { rows: Vec::new(), indent: 2 }
    }

    /// A blank cell is `Message::default()`.
    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = (Style, Message)>) {
        let mut row: Vec<_> = cells.into_iter().collect();
        while row.pop_if(|(_, cell)| *cell == Message::default()).is_some() {}
        self.rows.push(row);
    }

    /// Each cell is shown as `clean` makes it.
    pub(crate) fn print(&self, clean: impl Fn(&Message) -> String, out: &mut impl Write) -> Result<()> {
        let cleaned = |row: &Vec<(Style, Message)>| row.iter().map(|(style, cell)| (*style, clean(cell))).collect();
        let rows: Vec<Vec<(Style, String)>> = self.rows.iter().map(cleaned).collect();
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let width = |column: usize| {
            let cells = rows.iter().filter_map(|row| Some(row.get(column)?.1.width()));
            cells.filter(|width| *width <= WIDEST).max().unwrap_or(0)
        };
        let widths: Vec<usize> = (0..columns).map(width).collect();
        for row in &rows {
            let mut gap = self.indent;
            for ((style, text), width) in row.iter().zip(&widths) {
                write!(out, "{:gap$}{}", "", paint(*style, text))?;
                gap = width.saturating_sub(text.width()) + 2;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
