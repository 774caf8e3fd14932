//! Where an offset lies in `whichagent.toml`, which need not parse.

use crate::engine::text::{Span, line_at, span_of};

/// The table and the keys that lead to `offset`.
pub(super) struct Spot<'a> {
    pub(super) keys: Vec<&'a str>,
    /// The key, the header or the value that is being written.
    pub(super) bounds: Span,
    pub(super) is_key: bool,
}

/// What the text before an offset leaves open.
#[derive(Default)]
struct Open<'a> {
    table: Vec<&'a str>,
    /// The key whose value is being written: that of the line, and then one for each inline table.
    keys: Vec<Option<&'a str>>,
    brackets: Vec<char>,
    quote: Option<char>,
    /// Where the last key or value began.
    start: usize,
    is_comment: bool,
}

/// `None` in a comment.
pub(super) fn spot(text: &str, offset: usize) -> Option<Spot<'_>> {
    let mut open = Open::default();
    for line in text[..offset].split('\n') {
        open.read(text, line);
    }
    let line = line_at(text, offset);
    let is_key = open.keys.last().is_none_or(Option::is_none);
    let rest = text.get(offset..line.end).unwrap_or_default();
    let end = offset + rest.find('=').filter(|_| is_key).unwrap_or(rest.len());
    let written = open.keys.iter().flatten().flat_map(|key| key.split('.'));
    let keys = open.table.iter().copied().chain(written).collect();
    (!open.is_comment).then_some(Spot { keys, bounds: open.start..end, is_key })
}

impl<'a> Open<'a> {
    fn read(&mut self, text: &'a str, line: &'a str) {
        let line = line.trim_start_matches('\u{feff}');
        (self.start, self.quote, self.is_comment) = (span_of(text, line).start, None, false);
        if self.brackets.is_empty() {
            self.keys = vec![None];
            if let Some(header) = line.trim_start().strip_prefix('[') {
                let name = header.trim_start_matches('[').split_once(']').map(|(name, _)| name.trim());
                self.table = name.into_iter().flat_map(|name| name.split('.')).collect();
                return;
            }
        }
        let (first, mut is_escaped) = (self.start, false);
        for (at, c) in line.char_indices().map(|(at, c)| (first + at, c)) {
            match self.quote {
                Some(quote) if c == quote && !is_escaped => self.quote = None,
                Some(quote) => is_escaped = c == '\\' && quote == '"' && !is_escaped,
                None if c == '#' => {
                    self.is_comment = true;
                    return;
                }
                None => self.read_mark(text, at, c),
            }
        }
    }

    fn read_mark(&mut self, text: &'a str, at: usize, mark: char) {
        match mark {
            '"' | '\'' => self.quote = Some(mark),
            '=' => self.set_key(Some(text[self.start..at].trim())),
            ',' if self.brackets.last() == Some(&'{') => self.set_key(None),
            '[' | '{' => {
                self.brackets.push(mark);
                self.keys.extend((mark == '{').then_some(None));
            }
            ']' | '}' if self.brackets.pop() == Some('{') => drop(self.keys.pop()),
            _ => {}
        }
        if "=,[]{}".contains(mark) {
            self.start = at + 1;
        }
    }

    fn set_key(&mut self, key: Option<&'a str>) {
        self.keys.pop();
        self.keys.push(key);
    }
}
