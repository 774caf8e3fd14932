//! Replaces prose by a stub, and keeps all around it that affects the prediction.

use memchr::memmem;

/// Stands where text was.
pub(crate) const TEXT: &str = "(text left out)";
/// Frontmatter that starts this far down is still kept, to show why it is not read.
const LINES_ABOVE: usize = 6;

/// Markdown with its frontmatter intact, and a stub for its body unless that is blank.
pub(crate) fn body(bytes: &[u8]) -> Vec<u8> {
    in_any_encoding(bytes, |bytes| {
        let (head, body) = bytes.split_at(frontmatter_end(bytes));
        let text = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        let text = String::from_utf8_lossy(text);
        if text.trim().is_empty() || is_outline(&text) {
            return bytes.to_vec();
        }
        let line_end = if head.ends_with(b"\r\n") {
            "\r\n"
        } else if head.ends_with(b"\r") {
            "\r"
        } else {
            "\n"
        };
        [head, TEXT.as_bytes(), line_end.as_bytes()].concat()
    })
}

/// Whether this is the text of an instruction file's stub: a number, and imports.
fn is_outline(text: &str) -> bool {
    let mut words = text.strip_prefix(TEXT).unwrap_or_default().split_whitespace();
    words.next().is_some_and(|number| number.parse::<usize>().is_ok()) && words.all(|word| word.starts_with('@'))
}

/// Where the author meant the frontmatter to end, which may be after Claude Code stops reading it. 0 if there is none.
pub(crate) fn frontmatter_end(bytes: &[u8]) -> usize {
    let mut end = 0;
    let mut opened = None;
    for (number, line) in lines(bytes).enumerate() {
        end += line.len();
        match opened {
            None if line.trim_ascii_end().ends_with(b"---") => {
                // Below other text, a rule between paragraphs is more likely, unless a field follows.
                let next = bytes[end..].trim_ascii_start();
                let has_field = [&b"name:"[..], b"description:"].iter().any(|field| next.starts_with(field));
                opened = (number == 0 || has_field).then_some(end);
            }
            None if number >= 2 * LINES_ABOVE => return 0,
            Some(_) if line.starts_with(b"---") => {
                return end + usize::from(line.ends_with(b"\r") && bytes[end..].starts_with(b"\n"));
            }
            _ => {}
        }
    }
    let Some(start) = opened else { return 0 };
    let unclosed = || memmem::find(&bytes[start..], b"\n\n").map_or(bytes.len(), |blank| start + blank + 1);
    memmem::find(&bytes[start..], b"---").map_or_else(unclosed, |close| start + close + 3)
}

/// Each line with its end, where CR and LF each end one.
fn lines(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = memchr::memchr2(b'\n', b'\r', rest).map_or(rest.len(), |end| end + 1);
        rest.split_off(..length).filter(|line| !line.is_empty())
    })
}

/// JSON, valid or not, with a stub for each `prompt` that is not empty.
pub(crate) fn json_prompts(json: &[u8]) -> Vec<u8> {
    const KEY: &[u8] = b"\"prompt\"";
    let mut out = Vec::new();
    let mut rest = json;
    while let Some(key) = memmem::find(rest, KEY) {
        let after = &rest[key + KEY.len()..];
        let value = after.trim_ascii_start().strip_prefix(b":").map_or(&[][..], <[u8]>::trim_ascii_start);
        let is_text =
            |length: &usize| serde_json::from_slice(&value[..*length]).is_ok_and(|it: String| !it.trim().is_empty());
        if let Some(length) = string_length(value).filter(is_text) {
            out.extend([&rest[..rest.len() - value.len()], b"\"", TEXT.as_bytes(), b"\""].concat());
            rest = &value[length..];
        } else {
            out.extend(&rest[..key + KEY.len()]);
            rest = after;
        }
    }
    out.extend(rest);
    out
}

/// The length of the JSON string that `json` starts with, quotes included, if it is closed.
pub(crate) fn string_length(json: &[u8]) -> Option<usize> {
    let mut escaped = false;
    let close = json.strip_prefix(b"\"")?.iter().position(|&byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some(close + 2)
}

/// Applies `edit` to the text. UTF-16 is decoded for it and stays UTF-16, since that is why such a file does not load.
pub(crate) fn in_any_encoding(bytes: &[u8], edit: impl FnOnce(&[u8]) -> Vec<u8>) -> Vec<u8> {
    type Codec = (fn([u8; 2]) -> u16, fn(u16) -> [u8; 2]);
    let (decode, encode): Codec = match bytes {
        [0xff, 0xfe, ..] => (u16::from_le_bytes, u16::to_le_bytes),
        [0xfe, 0xff, ..] => (u16::from_be_bytes, u16::to_be_bytes),
        _ => return edit(bytes),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(decode).collect();
    let text = String::from_utf16_lossy(&units[1..]);
    let edited = edit(text.as_bytes());
    if edited == text.as_bytes() {
        return bytes.to_vec();
    }
    bytes[..2].iter().copied().chain(String::from_utf8_lossy(&edited).encode_utf16().flat_map(encode)).collect()
}
