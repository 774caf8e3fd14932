//! Secrets that show what they are without a name: tokens with a known prefix, private keys, and parts of URLs.

use std::ops::Range;

use memchr::{memchr_iter, memmem};

use super::address::Address;
use super::scan::{REACH, is_word, near, run_end, run_start};
use super::value::LONGEST;
use super::{Secret, shape};

/// A token that nothing names as a secret has at least this many characters.
const LONG: usize = 16;

/// Whoever knows the rest of such an address can post to it.
const WEBHOOKS: [&str; 6] = [
    "hooks.slack.com/services/",
    "hooks.slack.com/workflows/",
    "hooks.slack.com/triggers/",
    "discord.com/api/webhooks/",
    "discordapp.com/api/webhooks/",
    "hooks.zapier.com/hooks/catch/",
];

/// Long words with a known prefix, and random ones after `Bearer` or `Basic`.
pub(super) fn prefixed(text: &[u8]) -> impl Iterator<Item = Secret> {
    long_words(text).filter_map(|word| token(text, word))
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

fn token(text: &[u8], word: Range<usize>) -> Option<Secret> {
    // In `"…\nsk-…"` the `n` is not part of the word.
    let start = word.start + usize::from(text[..word.start].ends_with(b"\\"));
    let value = &text[start..word.end];
    let kind = match shape::known_token(value) {
        Some(kind) => kind,
        None if follows_scheme(text, start) && shape::is_random(value) => shape::ACCESS_TOKEN,
        None => return None,
    };
    let end = run_end(near(text, word.end, LONGEST), word.end, |byte| is_word(byte) || b"./+=".contains(&byte));
    Some(Secret { range: start..run_start(text, end, |byte| byte == b'.'), kind })
}

fn follows_scheme(text: &[u8], start: usize) -> bool {
    let end = run_start(text, start, |byte| b" \r\n\"',".contains(&byte));
    matches!(&text[run_start(text, end, is_word)..end], b"Bearer" | b"bearer" | b"Basic")
}

/// The bodies of PEM and PGP private keys, with the headers that an encrypted one has.
pub(super) fn private_keys(text: &[u8]) -> impl Iterator<Item = Secret> {
    const HEADER_ENDS: [&[u8]; 2] = [b"PRIVATE KEY-----", b"PRIVATE KEY BLOCK-----"];
    // A capital V is rare, and one byte is found far sooner than a phrase.
    let candidates = memchr_iter(b'V', text).filter_map(|at| at.checked_sub("PRI".len()));
    candidates.filter_map(|at| {
        let header = HEADER_ENDS.iter().find(|header| text[at..].starts_with(header))?;
        let is_footer = text[run_start(text, at, |byte| byte != b'-')..].starts_with(b"END");
        if is_footer { None } else { key_body(text, at + header.len()) }
    })
}

fn key_body(text: &[u8], header_end: usize) -> Option<Secret> {
    const LINE_OF_A_KEY: usize = 32;
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=\\".contains(&byte);
    let is_key_line = |word: &[u8]| word.len() >= LINE_OF_A_KEY && word.iter().all(|&byte| is_base64(byte));

    let start = run_end(text, header_end, |byte| byte.is_ascii_whitespace());
    let rest = &text[start..];
    let length = match memmem::find(rest, b"-----") {
        Some(footer) if rest[footer..].starts_with(b"-----END") => footer,
        // Without its footer, a key ends where its lines do.
        _ => {
            let words = rest.split_inclusive(u8::is_ascii_whitespace).map(|word| (word.len(), word.trim_ascii()));
            words.take_while(|(_, word)| word.is_empty() || is_key_line(word)).map(|(length, _)| length).sum()
        }
    };
    let body = rest[..length].trim_ascii_end();
    let holds_a_key = body.split(|&byte| !is_base64(byte)).any(is_key_line);
    holds_a_key.then(|| Secret { range: start..start + body.len(), kind: phrase!(secrets_private_key) })
}

/// The secret part of the URL whose `://` ends at `start`.
pub(super) fn in_url(text: &[u8], start: usize) -> Option<Secret> {
    credentials(text, start).or_else(|| webhook(text, start))
}

/// The value of a parameter such as `?key=`, where `sign` is the offset of the equals sign.
pub(super) fn in_query(text: &[u8], sign: usize) -> Option<Secret> {
    if text[sign] != b'=' {
        return None;
    }
    let name = run_start(text, sign, is_word);
    let is_telling = |name: &[u8]| matches!(name, b"key" | b"sig" | b"auth") || shape::SecretName::of(name).is_some();
    if !matches!(text[..name].last(), Some(b'?' | b'&')) || !is_telling(&text[name..sign]) {
        return None;
    }
    let range = sign + 1..run_end(near(text, sign, REACH), sign + 1, |byte| is_word(byte) || b"%+/=".contains(&byte));
    is_made_up(&text[range.clone()]).then_some(Secret { range, kind: shape::ACCESS_TOKEN })
}

/// No word and no number, and too long to be a name with a digit.
fn is_made_up(value: &[u8]) -> bool {
    let has = |is: fn(&u8) -> bool| value.iter().any(is);
    value.len() >= 12 && has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic) && shape::is_literal(value)
}

/// The password of `user:password@host`, or the token of `token@host`.
fn credentials(text: &[u8], start: usize) -> Option<Secret> {
    let range = Address::at(near(text, start, REACH), start).credentials?;
    let written = &text[range.clone()];
    let Some(colon) = written.iter().position(|&byte| byte == b':') else {
        return is_made_up(written).then_some(Secret { range, kind: shape::ACCESS_TOKEN });
    };
    let (user, password) = (&written[..colon], &written[colon + 1..]);
    (shape::is_literal(password) && password != user && !written.contains(&b'\\'))
        .then(|| Secret { range: start + colon + 1..range.end, kind: shape::PASSWORD })
}

fn webhook(text: &[u8], start: usize) -> Option<Secret> {
    let start = start + WEBHOOKS.iter().find(|address| text[start..].starts_with(address.as_bytes()))?.len();
    let end = run_end(near(text, start, REACH), start, |byte| is_word(byte) || byte == b'/');
    let path = &text[start..end];
    (path.len() >= 12 && path.iter().any(u8::is_ascii_digit) && shape::is_literal(path))
        .then_some(Secret { range: start..end, kind: phrase!(secrets_webhook_address) })
}
