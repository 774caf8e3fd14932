//! Reaches the text of a file that is saved as UTF-16, which holds secrets like any other.

use std::borrow::Cow;

use crate::engine::workspace::Contents;

/// The file's text, decoded if a byte-order mark says that it is UTF-16.
pub(crate) fn decoded(contents: &Contents) -> Cow<'_, str> {
    from_utf16(contents.bytes()).map_or(contents.text().into(), Cow::from)
}

/// Applies `edit` to the text. UTF-16 is decoded for it and stays UTF-16, since that is why such a file does not load.
pub(crate) fn in_any_encoding(bytes: &[u8], edit: impl FnOnce(&[u8]) -> Vec<u8>) -> Vec<u8> {
    let Some(text) = from_utf16(bytes) else { return edit(bytes) };
    let edited = edit(text.as_bytes());
    if edited == text.as_bytes() {
        return bytes.to_vec();
    }
    let mark = &bytes[..2];
    let encode = if mark == [0xff, 0xfe] { u16::to_le_bytes } else { u16::to_be_bytes };
    mark.iter().copied().chain(String::from_utf8_lossy(&edited).encode_utf16().flat_map(encode)).collect()
}

fn from_utf16(bytes: &[u8]) -> Option<String> {
    let decode = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return None,
    };
    let units: Vec<u16> = bytes[2..].as_chunks().0.iter().copied().map(decode).collect();
    Some(String::from_utf16_lossy(&units))
}
