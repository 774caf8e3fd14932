//! Reads files that are not UTF-8.

use std::borrow::Cow;

use crate::engine::definition::{Definition, Form};
use crate::engine::frontmatter::Unframed;

/// The characters of Windows-1252 from 0x80 that Western text uses. From 0xA0 on it is the same as Unicode.
const WINDOWS_1252: &str = "€�‚�„…����Š‹Œ�Ž��‘’“”•–—�™š›œ�žŸ";

/// The text that the file's author sees.
pub(crate) fn readable_text(definition: &Definition) -> Cow<'_, str> {
    let is_utf16 = matches!(&definition.form, Form::File { document, .. } if document.fences == Err(Unframed::Utf16));
    match is_utf16.then(|| from_utf16(definition.contents.bytes())) {
        Some(Some(text)) => text.into(),
        _ => definition.text().into(),
    }
}

/// `None` if a byte or half a character would be lost.
pub(crate) fn from_utf16(bytes: &[u8]) -> Option<String> {
    let decode = if matches!(bytes, [0xfe, 0xff, ..] | [0, ..]) { u16::from_be_bytes } else { u16::from_le_bytes };
    let (pairs, []) = bytes.as_chunks() else { return None };
    let units: Vec<u16> = pairs.iter().copied().map(decode).collect();
    String::from_utf16(units.strip_prefix(&[0xfeff]).unwrap_or(&units)).ok()
}

/// The text, if it reads like a Western language in Windows-1252. What is UTF-8 already stays as it is.
///
/// There a letter with an accent stands among plain ones. In GBK, Shift JIS or Windows-1251, whole words are such bytes.
pub(crate) fn from_windows_1252(bytes: &[u8]) -> Option<String> {
    let runs: Vec<&[u8]> = bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).collect();
    let mut text = String::new();
    for (index, run) in runs.iter().enumerate() {
        if let Ok(run) = str::from_utf8(run) {
            text.push_str(run);
            continue;
        }
        let follows_a_letter =
            runs[..index].last().and_then(|before| before.last()).is_some_and(u8::is_ascii_lowercase);
        if run.len() > 1 + usize::from(follows_a_letter) {
            return None;
        }
        for &byte in *run {
            let character = WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into());
            text.push(Some(character).filter(|it| *it != '�')?);
        }
    }
    Some(text)
}
