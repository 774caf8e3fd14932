//! Reads the values of YAML or JSON with the keys that they stand under, however broken the text is.
//!
//! A parser gives up at the first fault, and broken files are the ones that people share and that we quote.

use std::collections::BTreeSet;
use std::ops::Range;

use super::scan::{REACH, is_word, near, run_end};

/// Aliases are followed through this many anchors.
const ALIAS_DEPTH: usize = 4;

/// What a value is for, as its keys tell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Variable,
    Header,
    /// How a server or a hook is started or reached.
    Command,
    /// Permission rules.
    Rule,
    /// Sentences, and other text that the prediction reads as it stands.
    Prose,
    Other,
}

impl Role {
    fn of(key: &[u8]) -> Self {
        // A word processor's quotes are no part of the key.
        let letters: Vec<u8> = key.iter().filter(|byte| byte.is_ascii()).map(u8::to_ascii_lowercase).collect();
        match &letters[..] {
            b"env" | b"environment" => Self::Variable,
            b"headers" => Self::Header,
            b"command" | b"args" | b"url" | b"headershelper" => Self::Command,
            b"allow" | b"ask" | b"deny" | b"if" => Self::Rule,
            b"description" | b"initialprompt" | b"prompt" | b"name" | b"model" | b"matcher" => Self::Prose,
            _ => Self::Other,
        }
    }

    pub(super) fn is_private(self) -> bool {
        matches!(self, Self::Variable | Self::Header)
    }

    /// The role of a key that is spelt as variables or headers are, for one that has slipped out of its map.
    fn by_spelling(key: &[u8]) -> Option<Self> {
        let is_capital = key.first()?.is_ascii_uppercase();
        if is_capital && key.len() > 1 && !key.iter().any(u8::is_ascii_lowercase) {
            Some(Self::Variable)
        } else {
            (is_capital && key.contains(&b'-')).then_some(Self::Header)
        }
    }
}

/// How a value is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Plain,
    /// Without quotes, between brackets.
    PlainInBrackets,
    Quoted,
    /// A block's lines or a comment, in which any text may stand.
    Free,
}

pub(super) struct Value {
    /// Without its quotes.
    pub(super) range: Range<usize>,
    /// The innermost key.
    pub(super) key: Range<usize>,
    pub(super) role: Role,
    pub(super) style: Style,
}

/// The values in this part of `text`, in order.
pub(super) fn values(text: &[u8], part: Range<usize>) -> Vec<Value> {
    let mut private_anchors = BTreeSet::new();
    let mut passes = 0;
    loop {
        let known = private_anchors.len();
        let mut reader = Reader::new(&text[..part.end], part.start, private_anchors);
        while reader.step() {}
        passes += 1;
        if reader.private_anchors.len() == known || passes > ALIAS_DEPTH {
            return reader.values;
        }
        private_anchors = reader.private_anchors;
    }
}

/// The values of each JSON object that stands in other text, such as a command line.
pub(super) fn embedded_values(text: &[u8], part: Range<usize>) -> Vec<Value> {
    let text = &text[..part.end];
    let mut reader = Reader::new(text, part.start, BTreeSet::new());
    while let Some(brace) = memchr::memchr(b'{', &text[reader.at..]) {
        reader.at += brace;
        reader.open.clear();
        while reader.step() && reader.brackets > 0 {}
    }
    reader.values
}

/// The values of what is commented out in this part, read as if it were not.
pub(super) fn commented_values(text: &[u8], part: Range<usize>) -> Vec<Value> {
    if memchr::memchr(b'#', &text[part.clone()]).is_none() {
        return Vec::new();
    }
    let mut comments = text[part.clone()].to_vec();
    for line in comments.split_mut(|byte| b"\r\n".contains(byte)) {
        let margin = run_end(line, 0, |byte| b"# \t".contains(&byte));
        let blanked = if line[..margin].contains(&b'#') { margin } else { line.len() };
        line[..blanked].fill(b' ');
    }
    let in_text = |range: Range<usize>| part.start + range.start..part.start + range.end;
    let placed = |value: Value| Value { range: in_text(value.range), key: in_text(value.key), ..value };
    values(&comments, 0..comments.len()).into_iter().map(placed).collect()
}

/// A key or a bracket whose value has not ended yet.
#[derive(Clone)]
struct Open {
    key: Range<usize>,
    column: usize,
    role: Role,
    /// The keys below it have its role too.
    is_inherited: bool,
    is_bracket: bool,
}

const TOP: Open = Open { key: 0..0, column: 0, role: Role::Other, is_inherited: false, is_bracket: false };

struct Reader<'a> {
    text: &'a [u8],
    at: usize,
    line_start: usize,
    open: Vec<Open>,
    brackets: usize,
    /// The column of the key whose value the outermost bracket opens.
    column_of_brackets: Option<usize>,
    /// The last thing on this line was a key.
    follows_key: bool,
    has_met_private_map: bool,
    anchors: BTreeSet<String>,
    /// Those that a variable or a header takes its value from.
    private_anchors: BTreeSet<String>,
    values: Vec<Value>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a [u8], at: usize, private_anchors: BTreeSet<String>) -> Self {
        Self {
            text,
            at,
            line_start: at,
            open: Vec::new(),
            brackets: 0,
            column_of_brackets: None,
            follows_key: false,
            has_met_private_map: false,
            anchors: BTreeSet::new(),
            private_anchors,
            values: Vec::new(),
        }
    }

    fn top(&self) -> &Open {
        self.open.last().unwrap_or(&TOP)
    }

    fn line_end(&self, from: usize) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.text[from..]).map_or(self.text.len(), |length| from + length)
    }

    fn is_blank_at(&self, at: usize) -> bool {
        self.text.get(at).is_none_or(u8::is_ascii_whitespace)
    }

    /// Reads one mark, key or value. False at the end.
    fn step(&mut self) -> bool {
        let Some(&byte) = self.text.get(self.at) else { return false };
        let is_sentence = self.follows_key && self.brackets == 0 && self.top().role == Role::Prose;
        match byte {
            b'\n' | b'\r' => (self.line_start, self.follows_key) = (self.at + 1, false),
            b' ' | b'\t' => {}
            b'-' | b'?' if !self.follows_key && self.is_blank_at(self.at + 1) => {
                self.close_from(self.at - self.line_start + 1);
            }
            b'{' | b'[' if !is_sentence => self.open_bracket(),
            b'}' | b']' if self.brackets > 0 => self.close_bracket(),
            b',' if self.brackets > 0 => self.close_entry(),
            _ => {
                if !(self.comment() || self.fence() || self.property() || self.key()) {
                    self.value();
                }
                return true;
            }
        }
        self.at += 1;
        true
    }

    /// Ends the keys that stand at this column or further right.
    fn close_from(&mut self, column: usize) {
        while self.brackets == 0 && self.open.pop_if(|open| open.column >= column).is_some() {}
    }

    fn open_bracket(&mut self) {
        if self.brackets == 0 {
            self.column_of_brackets = self.open.last().map(|key| key.column);
        }
        self.open.push(Open { is_bracket: true, ..self.top().clone() });
        (self.brackets, self.follows_key) = (self.brackets + 1, false);
    }

    fn close_entry(&mut self) {
        while self.open.pop_if(|open| !open.is_bracket).is_some() {}
        self.follows_key = false;
    }

    fn close_bracket(&mut self) {
        self.close_entry();
        self.open.pop();
        self.brackets -= 1;
    }

    /// A variable or a header that is commented out is still one.
    fn comment(&mut self) -> bool {
        if self.text[self.at] != b'#' {
            return false;
        }
        let end = self.line_end(self.at);
        let line = &self.text[..end];
        let start = run_end(line, self.at, |byte| b"#- \t".contains(&byte));
        let name = start..run_end(line, start, is_word);
        let is_likely = self.top().role.is_private() || line[name.clone()].contains(&b'_');
        let is_assigned = is_likely && matches!(line.get(name.end), Some(b':' | b'='));
        let (start, key, role) = match Role::by_spelling(&line[name.clone()]).filter(|_| is_assigned) {
            Some(role) => (name.end + 1, name, role),
            // A value that starts with `#` was not meant as a comment.
            None if self.follows_key && !self.is_blank_at(self.at + 1) => {
                (self.at + 1, self.top().key.clone(), self.top().role)
            }
            None => (start, 0..0, Role::Other),
        };
        self.values.push(Value { range: trimmed(line, start..end), key, role, style: Style::Free });
        self.at = end;
        true
    }

    fn fence(&mut self) -> bool {
        let end = run_end(self.text, self.at, |byte| b"-`.=+".contains(&byte));
        let is_fence = !self.follows_key && end >= self.at + 3 && self.is_blank_at(end);
        if is_fence {
            self.at = end;
        }
        is_fence
    }

    /// Passes an anchor, an alias or a tag. A password may start with the same marks.
    fn property(&mut self) -> bool {
        let mark = self.text[self.at];
        if !b"&*!".contains(&mark) {
            return false;
        }
        let end = run_end(near(self.text, self.at, REACH), self.at, |byte| byte > b' ' && !b",]}".contains(&byte));
        let name = String::from_utf8_lossy(&self.text[self.at + 1..end.max(self.at + 1)]).into_owned();
        let is_private = self.top().role.is_private();
        let is_last = self.is_blank_at(run_end(self.text, end, |byte| byte == b' '));
        let opens_a_map = Role::of(&self.text[self.top().key.clone()]).is_private();
        match mark {
            b'*' if self.anchors.contains(&name) => self.private_anchors.extend(is_private.then_some(name)),
            b'&' if !is_private || !is_last || opens_a_map => {
                let is_used_privately = self.private_anchors.contains(&name);
                if let Some(top) = self.open.last_mut().filter(|top| is_used_privately && top.role != Role::Prose) {
                    (top.role, top.is_inherited) = (Role::Variable, true);
                }
                self.anchors.insert(name);
            }
            b'!' if !is_private || name.starts_with('!') && !is_last || opens_a_map => {}
            _ => return false,
        }
        self.at = end;
        true
    }

    fn key(&mut self) -> bool {
        let Some((key, value_start)) = self.key_here() else { return false };
        let before = &self.text[self.line_start.max(self.at.saturating_sub(REACH))..self.at];
        let column = self.at - self.line_start - if before.ends_with(b"? ") { 2 } else { 0 };
        let starts_a_line = before.trim_ascii().is_empty() && is_word(self.text[self.at]);
        if starts_a_line && self.column_of_brackets.is_some_and(|outer| column <= outer) {
            // A bracket was never closed.
            while self.brackets > 0 {
                self.close_bracket();
            }
        }
        if self.brackets > 0 && !self.follows_key {
            self.close_entry();
        }
        self.close_from(column);

        let name = &self.text[key.clone()];
        let own = Role::of(name);
        let (role, is_inherited) = match Role::by_spelling(name) {
            _ if self.top().is_inherited => (self.top().role, true),
            Some(role) if self.has_met_private_map => (role, false),
            _ => (own, own.is_private()),
        };
        self.has_met_private_map |= is_inherited;
        self.open.push(Open { key, column, role, is_inherited, is_bracket: false });
        self.move_to(value_start);
        self.follows_key = true;
        true
    }

    /// The key that starts here, and where its value starts.
    fn key_here(&self) -> Option<(Range<usize>, usize)> {
        let is_value = self.top().role.is_private() || self.top().role == Role::Prose;
        if self.follows_key && self.brackets == 0 && is_value {
            return None;
        }
        self.quoted_key().or_else(|| self.loose_key())
    }

    fn quoted_key(&self) -> Option<(Range<usize>, usize)> {
        let (name, _, end) = self.quoted()?;
        let sign = run_end(near(self.text, end, REACH), end, |byte| byte.is_ascii_whitespace());
        (self.text.get(sign) == Some(&b':')).then_some((name, sign + 1))
    }

    /// One without quotes, or that has lost a quote or its colon.
    fn loose_key(&self) -> Option<(Range<usize>, usize)> {
        let text = near(self.text, self.at, REACH);
        let is_quote = |byte: u8| b"\"'\\".contains(&byte);
        let may_have_spaces = !self.follows_key && !self.top().is_inherited;
        let in_name =
            |byte: u8| is_word(byte) || !byte.is_ascii() || b".<$@".contains(&byte) || may_have_spaces && byte == b' ';
        let start = run_end(text, self.at, is_quote);
        let end = run_end(text, start, in_name);
        let closed = run_end(text, end, is_quote);
        let sign = run_end(text, closed, |byte| byte.is_ascii_whitespace());
        let (is_quoted, name) = (closed > end, trimmed(text, start..end));
        let is_private_map = || Role::of(&text[name.clone()]).is_private();
        let value_start = match text.get(sign)? {
            b':' if is_quoted || self.is_blank_at(sign + 1) || is_private_map() => sign + 1,
            b':' if matches!(text.get(sign + 1), Some(b'{' | b'[')) => sign + 1,
            b'=' if is_private_map() => sign + 1,
            b'{' if is_private_map() => sign,
            _ => return None,
        };
        // In `"X-Key: value"` the quote is around more than the name.
        let is_in_a_string = b"\"'\\".contains(&text[self.at]) && !is_quoted;
        (!is_in_a_string).then_some((name, value_start))
    }

    fn value(&mut self) {
        let Open { key, role, .. } = self.top().clone();
        let (range, style, end) = self.quoted().or_else(|| self.block()).unwrap_or_else(|| self.plain());
        self.values.push(Value { range, key, role, style });
        self.move_to(end);
        self.follows_key = false;
    }

    fn move_to(&mut self, end: usize) {
        if let Some(line_break) = memchr::memrchr2(b'\n', b'\r', &self.text[self.at..end]) {
            self.line_start = self.at + line_break + 1;
        }
        self.at = end;
    }

    /// A quote that is never closed ends with the lines that belong to its key.
    fn quoted(&self) -> Option<(Range<usize>, Style, usize)> {
        let text = self.text;
        let quote = [&b"\\\""[..], b"\"", b"'"].into_iter().find(|quote| text[self.at..].starts_with(quote))?;
        let start = self.at + quote.len();
        let mut end = start;
        loop {
            end += match (quote, &text[end..]) {
                (b"\"", [b'\\', b'"' | b'\\', ..]) | (b"'", [b'\'', b'\'', ..]) => 2,
                (_, rest) if rest.starts_with(quote) => return Some((start..end, Style::Quoted, end + quote.len())),
                (_, []) => break,
                (_, [b'\n' | b'\r', ..]) => match self.next_deeper_line(end) {
                    Some(next) => next - end,
                    None => break,
                },
                _ => 1,
            };
        }
        Some((start..end, Style::Free, end))
    }

    fn block(&self) -> Option<(Range<usize>, Style, usize)> {
        if self.brackets > 0 || !b"|>".contains(&self.text[self.at]) {
            return None;
        }
        let header_end = run_end(self.text, self.at + 1, |byte| b"+-123456789 \t".contains(&byte));
        if !matches!(self.text.get(header_end), None | Some(b'\n' | b'\r' | b'#')) {
            return None;
        }
        let start = self.line_end(header_end);
        let end = self.end_of_deeper_lines(start);
        Some((trimmed(self.text, start..end), Style::Free, end))
    }

    fn plain(&self) -> (Range<usize>, Style, usize) {
        let text = self.text;
        let mut in_reference = false;
        let ends_it = |&at: &usize| match text[at] {
            b'\n' | b'\r' => true,
            b'#' => text[at - 1] == b' ' || text[at - 1] == b'\t',
            _ if self.brackets == 0 => false,
            b'{' if text[at - 1] == b'$' => {
                in_reference = true;
                false
            }
            b'}' => !std::mem::take(&mut in_reference),
            b'"' => text[at - 1] == b' ',
            byte => b",[]{".contains(&byte),
        };
        let mut end = (self.at + 1..text.len()).find(ends_it).unwrap_or(text.len());
        if self.brackets == 0 && self.follows_key && self.top().role == Role::Prose {
            end = self.end_of_deeper_lines(self.line_end(end));
        }
        let style = if self.brackets > 0 { Style::PlainInBrackets } else { Style::Plain };
        (trimmed(text, self.at..end), style, end)
    }

    /// Where the text of the next line starts, if that is indented below the innermost key.
    fn next_deeper_line(&self, line_end: usize) -> Option<usize> {
        let start = run_end(self.text, line_end, |byte| byte.is_ascii_whitespace());
        let indent = self.text[line_end..start].iter().rev().take_while(|byte| b" \t".contains(byte)).count();
        let column = self.column_of_brackets.filter(|_| self.brackets > 0).unwrap_or(self.top().column);
        (start < self.text.len() && indent > column).then_some(start)
    }

    fn end_of_deeper_lines(&self, mut line_end: usize) -> usize {
        while let Some(next) = self.next_deeper_line(line_end) {
            line_end = self.line_end(next);
        }
        line_end
    }
}

fn trimmed(text: &[u8], range: Range<usize>) -> Range<usize> {
    let start = range.end - text[range.clone()].trim_ascii_start().len();
    start..start + text[range].trim_ascii().len()
}
