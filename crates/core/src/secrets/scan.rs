//! Finds the places where a secret may stand. It runs on every prompt, so it skips most bytes.

use memchr::memchr3_iter;

use super::{Secret, commands, named, tokens};
use crate::engine::frontmatter::meant_end;
use crate::order::Order;

/// No name, program or user is looked for beyond this many bytes, which keeps the scan linear.
pub(super) const REACH: usize = 256;

/// What kind of text a value stands in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Zone {
    /// Frontmatter, JSON, flags and variables. Here a name such as `DB_PASSWORD` is enough.
    Configuration,
    /// Prompts and their sample code. Here the value must look like a secret too.
    Prose,
}

/// The secrets of a whole file: JSON, or Markdown with or without frontmatter.
pub(super) fn file(text: &[u8]) -> Vec<Secret> {
    scan(text, if is_json(text) { text.len() } else { meant_end(text) })
}

pub(super) fn is_json(text: &[u8]) -> bool {
    let content = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii_start();
    [&b"{"[..], b"//", b"/*", b"```json"].iter().any(|start| content.starts_with(start))
}

/// The secrets of a text that is prose throughout.
pub(super) fn prose(text: &[u8]) -> Vec<Secret> {
    scan(text, 0)
}

/// The secrets of a text that is configuration throughout.
pub(super) fn configuration(text: &[u8]) -> Vec<Secret> {
    scan(text, text.len())
}

fn scan(text: &[u8], configuration_end: usize) -> Vec<Secret> {
    let mut found: Vec<Secret> = tokens::prefixed(text).chain(tokens::private_keys(text)).collect();
    for at in memchr3_iter(b':', b'=', b'-', text) {
        let zone = if at < configuration_end { Zone::Configuration } else { Zone::Prose };
        found.extend(match text[at..] {
            [b':', b'/', b'/', ..] => tokens::in_url(text, at + "://".len()),
            [b'-', ..] => commands::after_flag(text, at, zone),
            _ => named::assigned(text, at, zone).or_else(|| tokens::in_query(text, at)),
        });
    }
    merged(found)
}

/// In order, with those that overlap joined into one.
pub(super) fn merged(mut found: Vec<Secret>) -> Vec<Secret> {
    found.order_by_key(|secret| secret.range.start);
    found.dedup_by(|next, kept| {
        let overlaps = next.range.start < kept.range.end;
        if overlaps {
            kept.range.end = kept.range.end.max(next.range.end);
        }
        overlaps
    });
    found
}

/// Whether a byte can be part of a name or a token.
pub(super) fn is_word(byte: u8) -> bool {
    static WORD: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-';
            byte += 1;
        }
        table
    };
    WORD[usize::from(byte)]
}

/// The end of the run of bytes from `start` that pass `test`.
pub(super) fn run_end(text: &[u8], start: usize, test: impl Fn(u8) -> bool) -> usize {
    start + text[start..].iter().take_while(|&&byte| test(byte)).count()
}

/// The start of the run of bytes before `end` that pass `test`, within reach.
pub(super) fn run_start(text: &[u8], end: usize, test: impl Fn(u8) -> bool) -> usize {
    end - text[..end].iter().rev().take(REACH).take_while(|&&byte| test(byte)).count()
}

/// The text up to `length` bytes past `at`, and to the end of the character there.
pub(super) fn near(text: &[u8], at: usize, length: usize) -> &[u8] {
    let is_continuation = |byte: u8| byte & 0xc0 == 0x80;
    let end = text.len().min(at + length);
    &text[..run_end(&text[..text.len().min(end + 3)], end, is_continuation)]
}
