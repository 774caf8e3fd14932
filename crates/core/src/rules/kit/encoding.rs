//! Reads files that are saved as UTF-16.

use std::borrow::Cow;

use crate::engine::definition::{Definition, Form};
use crate::engine::frontmatter::Unframed;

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
