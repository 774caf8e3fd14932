//! Text in columns.

use std::io::{Result, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::output::{paint, plain};

/// A longer cell pushes its own row's later cells, and no other row's.
const WIDEST: usize = 40;

#[derive(Default)]
pub(crate) struct Table {
    rows: Vec<Vec<(Style, String)>>,
    indent: usize,
}

impl Table {
    pub(crate) fn indented() -> Self {
        Self { rows: Vec::new(), indent: 2 }
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = (Style, String)>) {
        let mut row: Vec<_> = cells.into_iter().map(|(style, text)| (style, plain(&text).into_owned())).collect();
        while row.pop_if(|(_, text)| text.is_empty()).is_some() {}
        self.rows.push(row);
    }

    pub(crate) fn print(&self, out: &mut impl Write) -> Result<()> {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let width = |column: usize| {
            let cells = self.rows.iter().filter_map(|row| Some(row.get(column)?.1.width()));
            cells.filter(|width| *width <= WIDEST).max().unwrap_or(0)
        };
        let widths: Vec<usize> = (0..columns).map(width).collect();
        for row in &self.rows {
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
