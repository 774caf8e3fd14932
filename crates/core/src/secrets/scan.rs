//! Finds the places where a secret may stand. It runs on every prompt, so it skips most bytes.

use std::ops::Range;

use memchr::{memchr_iter, memchr2_iter};

use super::{Secret, shape};
use crate::transport::intake::stub::frontmatter_end;

/// A token that nothing names as a secret has at least this many characters.
const LONG: usize = 16;
/// No name, user or password is looked for beyond this many bytes, which keeps the scan linear.
const REACH: usize = 256;

pub(super) fn scan(text: &[u8]) -> Vec<Secret> {
    let is_json = text.trim_ascii_start().starts_with(b"{");
    let configuration_end = if is_json { text.len() } else { frontmatter_end(text) };
    let mut found: Vec<Secret> = long_words(text).filter_map(|word| token(text, word)).collect();
    found.extend(private_keys(text));
    found.extend(memchr2_iter(b':', b'=', text).filter_map(|at| {
        if text[at..].starts_with(b"://") {
            url_password(text, at + 3)
        } else {
            assigned(text, at, at < configuration_end)
        }
    }));
    found.sort_by_key(|secret| secret.range.start);
    found.dedup_by(|next, kept| {
        let overlaps = next.range.start < kept.range.end;
        if overlaps {
            kept.range.end = kept.range.end.max(next.range.end);
        }
        overlaps
    });
    found
}

fn is_word(byte: u8) -> bool {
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
fn run_end(text: &[u8], start: usize, test: impl Fn(u8) -> bool) -> usize {
    start + text[start..].iter().take_while(|&&byte| test(byte)).count()
}

/// The word that `text` ends with.
fn last_word(text: &[u8]) -> &[u8] {
    &text[text.len() - text.iter().rev().take(REACH).take_while(|&&byte| is_word(byte)).count()..]
}

/// Looks back from where a long word would have to reach, so that prose is passed in strides.
fn long_words(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        while let Some(gap) = text.get(start..start + LONG)?.iter().rposition(|&byte| !is_word(byte)) {
            start += gap + 1;
        }
        let word = start..run_end(text, start + LONG, is_word);
        start = word.end;
        Some(word)
    })
}

/// A long word with a known prefix, or a random one after `Bearer` or a flag such as `--token`.
fn token(text: &[u8], word: Range<usize>) -> Option<Secret> {
    // In `"…\nsk-…"` the `n` is not part of the word.
    let start = word.start + usize::from(text[..word.start].ends_with(b"\\"));
    let value = &text[start..word.end];
    let kind = shape::known_token(value).or_else(|| {
        let gap = text[..start].iter().rev().take(REACH).take_while(|byte| b" \r\n\"',-".contains(byte)).count();
        let name = last_word(&text[..start - gap]);
        let kind = match name {
            b"Bearer" | b"bearer" | b"Basic" => Some("an access token"),
            _ => name.strip_prefix(b"--").and_then(shape::secret_name),
        };
        kind.filter(|_| shape::is_random(value))
    })?;
    let rest = &text[..text.len().min(word.end + 16 * REACH)];
    let end = run_end(rest, word.end, |byte| is_word(byte) || b"./+=".contains(&byte));
    let dots = text[..end].iter().rev().take_while(|&&byte| byte == b'.').count();
    Some(Secret { range: start..end - dots, kind })
}

fn private_keys(text: &[u8]) -> impl Iterator<Item = Secret> {
    const HEADER_END: &[u8] = b"PRIVATE KEY-----";
    // A capital V is rare, and one byte is found far sooner than a phrase.
    let headers = memchr_iter(b'V', text).filter_map(|at| at.checked_sub("PRI".len()));
    headers.filter(|&header| text[header..].starts_with(HEADER_END)).filter_map(|header| {
        let start = run_end(text, header + HEADER_END.len(), |byte| byte.is_ascii_whitespace());
        let is_body = |byte: u8| byte.is_ascii_alphanumeric() || byte.is_ascii_whitespace() || b"+/=\\".contains(&byte);
        let end = run_end(text, start, is_body);
        let body = text[start..end].trim_ascii_end();
        (body.len() >= 40 && text[end..].starts_with(b"-----END"))
            .then(|| Secret { range: start..start + body.len(), kind: "a private key" })
    })
}

/// The password of `://user:password@host`, where `start` is the user's first byte.
fn url_password(text: &[u8], start: usize) -> Option<Secret> {
    let near = &text[..text.len().min(start + REACH)];
    let authority = &near[start..run_end(near, start, |byte| byte.is_ascii_graphic() && !b"/\"'`\\".contains(&byte))];
    let end = authority.iter().rposition(|&byte| byte == b'@')?;
    let colon = authority[..end].iter().position(|&byte| byte == b':')?;
    let password = &authority[colon + 1..end];
    (shape::is_literal(password) && password != &authority[..colon])
        .then(|| Secret { range: start + colon + 1..start + end, kind: "a password" })
}

/// The value of `name: value` or `name=value`, where `at` is the sign.
///
/// In prose and sample code a value must look random. In configuration the name is enough.
fn assigned(text: &[u8], at: usize, in_configuration: bool) -> Option<Secret> {
    let gap = text[..at].iter().rev().take(3).take_while(|byte| b" \"'\\".contains(byte)).count();
    let name = last_word(&text[..at - gap]);
    let kind = shape::secret_name(name)?;
    let near = &text[..text.len().min(at + 16 * REACH)];
    let mut start = run_end(near, at + 1, |byte| b" \"'\\".contains(&byte));
    let quote = Some(text[start - 1]).filter(|byte| b"\"'".contains(byte));
    if let Some(scheme) = ["Bearer ", "Basic ", "token "].iter().find(|it| near[start..].starts_with(it.as_bytes())) {
        start += scheme.len();
    }
    let end = run_end(near, start, |byte| match quote {
        Some(quote) if in_configuration => byte != quote && !b"\\\r\n".contains(&byte),
        _ => byte.is_ascii_graphic() && !b"\"'`\\,;&]}".contains(&byte),
    });
    let value = &text[start..end];
    let before = text[..at - gap - name.len()].iter().rev().take(REACH).find(|byte| **byte != b' ');
    let is_key = before.is_some_and(|byte| b"\n{,\"'".contains(byte)) || !name.iter().any(u8::is_ascii_lowercase);
    let ends_value =
        quote.is_some() || text[at] == b'=' || !near[end..].starts_with(b" ") || near[end..].starts_with(b" }");
    let is_secret = shape::is_random(value) || in_configuration && is_key && ends_value && shape::is_literal(value);
    is_secret.then_some(Secret { range: start..end, kind })
}
