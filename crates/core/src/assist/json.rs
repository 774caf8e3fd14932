//! Splits JSON into tokens without parsing it, so that half-typed text has them too.

use crate::engine::text::Span;

/// A string with its quotes, a bare word, or one mark. A string that is not closed ends with its line.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Span> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = text[at..].trim_start();
        let start = text.len() - rest.len();
        at = start + length(rest)?;
        Some(start..at)
    })
}

fn length(rest: &str) -> Option<usize> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || "+-.".contains(c);
    Some(match rest.chars().next()? {
        '"' => string_length(rest),
        first if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
        mark => mark.len_utf8(),
    })
}

fn string_length(rest: &str) -> usize {
    let mut escaped = false;
    for (at, byte) in rest.bytes().enumerate().skip(1) {
        match byte {
            b'\r' | b'\n' => return at,
            b'"' if !escaped => return at + 1,
            _ => escaped = byte == b'\\' && !escaped,
        }
    }
    rest.len()
}

/// A string token's text, without its quotes.
pub(super) fn inside(text: &str, string: &Span) -> Span {
    let is_closed = string.len() > 1 && text[..string.end].ends_with('"');
    string.start + 1..string.end - usize::from(is_closed)
}
