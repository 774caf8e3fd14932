//! What is private among the words of a command. This judges more freely than [`find`](super::find), since hiding a
//! harmless word costs less than warning of one.

use std::ops::Range;

use memchr::memmem;

use super::private::{Found, Private, holds_nothing};
use super::scan::{Zone, is_word, run_end, run_start};
use super::shape::{self, SecretName};
use super::value;

/// The variables and headers that a server's or a hook's command sets, and its words that may be secrets.
pub(super) fn in_command(text: &[u8], part: Range<usize>) -> Vec<Found> {
    each_word(text, part, |text, word| setting(text, word).or_else(|| secret(text, word)))
}

/// The words that may be secrets in a command that the prediction reads.
pub(crate) fn in_judged_command(text: &[u8], part: Range<usize>) -> Vec<Found> {
    each_word(text, part, secret)
}

/// The same for the commands and addresses in permission rules, such as `Bash(…)`.
pub(super) fn in_rules(text: &[u8], part: Range<usize>) -> Vec<Found> {
    let text = &text[..part.end];
    let (mut found, mut at) = (Vec::new(), part.start);
    while let Some(bracket) = memchr::memchr(b'(', &text[at..]) {
        at += bracket + 1;
        if ["Bash(", "PowerShell(", "WebFetch("].iter().any(|tool| text[..at].ends_with(tool.as_bytes())) {
            let mut depth = 1;
            let closes = |byte: &u8| {
                depth += i32::from(*byte == b'(') - i32::from(*byte == b')');
                depth == 0 || *byte == b'\n'
            };
            let end = text[at..].iter().position(closes).map_or(text.len(), |length| at + length);
            found.extend(in_judged_command(text, at..end));
            at = end;
        }
    }
    found
}

pub(super) fn words(text: &[u8], mut at: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = run_end(text, at, |byte| !is_word(byte));
        at = run_end(text, start, is_word);
        (start < at).then_some(start..at)
    })
}

fn each_word(text: &[u8], part: Range<usize>, judge: fn(&[u8], &Range<usize>) -> Option<Found>) -> Vec<Found> {
    let text = &text[..part.end];
    let mut found: Vec<Found> = Vec::new();
    for word in words(text, part.start) {
        if found.last().is_none_or(|last| last.range.end <= word.start) {
            found.extend(judge(text, &word).filter(|it| !holds_nothing(&text[it.range.clone()])));
        }
    }
    found
}

/// The value of `NAME=value`, or of `Name: value` after `-H`, where `word` is the name.
fn setting(text: &[u8], word: &Range<usize>) -> Option<Found> {
    let name = String::from_utf8_lossy(&text[word.clone()]).into_owned();
    let (before, _) = word_before(text, word.start);
    match text.get(word.end)? {
        b':' if matches!(before, b"-H" | b"--header" | b"--headers") => {
            let start = run_end(text, word.end + 1, |byte| byte == b' ');
            let end = run_end(text, start, |byte| !b"\"'\\\r\n".contains(&byte));
            Some(Found::new(start..end, Private::Header(name)))
        }
        b'=' if matches!(before, b"-e" | b"--env") => {
            Some(Found::new(value::argument(text, word.end + 1), Private::Variable(name)))
        }
        b'=' if name.starts_with(char::is_uppercase) && !name.contains(char::is_lowercase) => {
            let range = value::argument(text, word.end + 1);
            shape::is_literal(&text[range.clone()]).then(|| Found::new(range, Private::Variable(name)))
        }
        _ => None,
    }
}

/// A word that follows the name of a secret, however the two are quoted, or that a generator seems to have made.
fn secret(text: &[u8], word: &Range<usize>) -> Option<Found> {
    let (before, gap) = word_before(text, word.start);
    if let Some(name) = SecretName::of(before).filter(|_| !gap.is_empty() && text[word.start] != b'-') {
        let range = value::word(text, word.start);
        let value = &text[range.clone()];
        // In `kubectl get secret registry` the name is only a word.
        let is_assigned = before.contains(&b'_') || gap.iter().any(|byte| b":=".contains(byte));
        let is_value = is_assigned || value.iter().any(u8::is_ascii_digit);
        if is_value && name.holds(value, Zone::Configuration) {
            return Some(Found::new(range, Private::Secret(name.kind)));
        }
    }
    if is_unnamed_password(before, gap, &text[word.end..]) {
        let range = word.start..run_end(&text[..value::word(text, word.start).end], word.start, |byte| byte != b'@');
        return Some(Found::new(range, Private::Secret(shape::PASSWORD)));
    }
    is_generated(&text[word.clone()]).then(|| {
        let end = run_end(text, word.end, |byte| is_word(byte) || b"+=".contains(&byte));
        Found::new(word.start..end, Private::Secret(phrase!(secrets_generated_value)))
    })
}

/// Whether the word between `gap` and `after` is a password or the like, under a name too short to warn of, or in a
/// database's address that has no scheme.
fn is_unnamed_password(before: &[u8], gap: &[u8], after: &[u8]) -> bool {
    let is_assigned = gap.iter().any(|byte| b":=".contains(byte));
    is_assigned && ["pass", "pwd", "sig", "session"].iter().any(|name| before.eq_ignore_ascii_case(name.as_bytes()))
        || ["@tcp(", "@unix(", "@//"].iter().any(|host| after.starts_with(host.as_bytes()))
}

/// The word before `start`, in a command or a list, and the quotes and signs between the two.
fn word_before(text: &[u8], start: usize) -> (&[u8], &[u8]) {
    let is_gap = |byte: u8| byte.is_ascii_whitespace() || b"\"'\\,:=".contains(&byte);
    let mut end = run_start(text, start, is_gap);
    if text[..end].ends_with(b" -") {
        end = run_start(text, end - 1, is_gap);
    }
    (&text[run_start(text, end, is_word)..end], &text[end..start])
}

fn is_generated(word: &[u8]) -> bool {
    let is_mixed = |part: &[u8]| {
        let has = |is: fn(&u8) -> bool| part.iter().any(is);
        let has_both_cases = has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase);
        has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic) && part.len() >= if has_both_cases { 12 } else { 20 }
    };
    let is_uuid = word.len() >= 32 && word.iter().all(|byte| byte.is_ascii_hexdigit() || *byte == b'-');
    let is_tool = memmem::find(word, b"mcp__").is_some();
    !is_tool && (is_uuid && word[0] != b'-' || word.split(|byte| b"-_".contains(byte)).any(is_mixed))
}
