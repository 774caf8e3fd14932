//! Where a value ends, in YAML, in JSON and in a shell command, also one inside another.

use std::ops::Range;

use super::scan::{near, run_end, run_start};

/// No value is followed beyond this many bytes, which keeps the scan linear.
pub(super) const LONGEST: usize = 4096;

/// What stands between the quotes that open at `start`: `"…"`, `'…'`, or `\"…\"` inside a JSON string.
pub(super) fn quoted(text: &[u8], start: usize) -> Option<Range<usize>> {
    let text = near(text, start, LONGEST);
    let quote = [&b"\\\""[..], b"\"", b"'"].into_iter().find(|quote| text[start..].starts_with(quote))?;
    let start = start + quote.len();
    let mut end = start;
    loop {
        match (quote, &text[end..]) {
            (b"\"", [b'\\', b'"' | b'\\', ..]) | (b"'", [b'\'', b'\'', ..]) => end += 2,
            (_, [] | [b'\r' | b'\n', ..]) | (b"\\\"", [b'"', ..]) => return Some(start..end),
            (_, rest) if rest.starts_with(quote) => return Some(start..end),
            _ => end += 1,
        }
    }
}

/// One word without quotes. What closes a list or a permission rule around it, such as `]` or `:*)`, is left out.
pub(super) fn word(text: &[u8], start: usize) -> Range<usize> {
    let end = run_end(near(text, start, LONGEST), start, |byte| byte > b' ' && !b"\"'`\\;&|".contains(&byte));
    let word = &text[start..end];
    let closes_its_own = word.contains(&b'(') && word.ends_with(b")") && !word.ends_with(b":*)");
    if closes_its_own {
        return start..end;
    }
    let word = &word[..run_start(word, word.len(), |byte| b",]})".contains(&byte))];
    start..start + word.strip_suffix(b":*").unwrap_or(word).len()
}

/// One argument of a command, or one item of a list.
pub(super) fn argument(text: &[u8], start: usize) -> Range<usize> {
    quoted(text, start).unwrap_or_else(|| word(text, start))
}

/// A plain YAML value: the rest of the line, without a comment.
pub(super) fn rest_of_line(text: &[u8], start: usize) -> Range<usize> {
    let line = &text[start..run_end(near(text, start, LONGEST), start, |byte| !b"\r\n".contains(&byte))];
    let comment = line.windows(2).position(|pair| pair == b" #");
    start..start + line[..comment.unwrap_or(line.len())].trim_ascii_end().len()
}

/// The lines after the one at `at` that are indented by more than `indent`, without the white space around them.
pub(super) fn lines_below(text: &[u8], at: usize, indent: usize) -> Range<usize> {
    let text = near(text, at, LONGEST);
    let line_end = run_end(text, at, |byte| byte != b'\n');
    let is_deeper = |line: &&[u8]| line.trim_ascii().is_empty() || line.len() - line.trim_ascii_start().len() > indent;
    let lines = text[line_end..].split_inclusive(|&byte| byte == b'\n').take_while(is_deeper);
    let below = &text[line_end..line_end + lines.map(<[u8]>::len).sum::<usize>()];
    let start = line_end + below.len() - below.trim_ascii_start().len();
    start..start + below.trim_ascii().len()
}
