//! Values that their name gives away: `DB_PASSWORD: …`, `"apiKey": "…"` and `TOKEN=…`.

use std::ops::Range;

use super::scan::{REACH, Zone, is_word, near, run_end, run_start};
use super::shape::{self, SecretName};
use super::{Secret, value};

/// Where a name stands, which tells a key from a word in a sentence.
#[derive(Clone, Copy)]
enum Position {
    /// First on its line, after this many bytes of indentation.
    LineStart { indent: usize },
    /// After a brace, a comma or a quote.
    Inline,
    /// After other words.
    Sentence,
}

/// The value of `name: value` or `name=value`, where `sign` is the offset of the colon or the equals sign.
pub(super) fn assigned(text: &[u8], sign: usize, zone: Zone) -> Option<Secret> {
    let name_end = sign - text[..sign].iter().rev().take(3).take_while(|byte| b" \"'\\*`".contains(byte)).count();
    let name_start = run_start(text, name_end, is_word);
    let (name, zone) = match SecretName::of(&text[name_start..name_end]) {
        Some(name) => (name, zone),
        None => (of_two_words(text, name_start..name_end)?, Zone::Prose),
    };
    // Markdown often has the colon inside the bold label.
    let after_label = sign + if text[sign..].starts_with(b":** ") { ":**".len() } else { 1 };
    let start = run_end(near(text, sign, REACH), after_label, |byte| byte == b' ' || byte == b'\t');

    let (range, zone) = if text[..name_start].ends_with(b"${") {
        (shell_default(text, sign)?, zone)
    } else if text[sign] == b':' && text[start..].starts_with(b"`") {
        (value::word(text, start + 1), Zone::Prose)
    } else if text[sign] == b'=' {
        // A shell allows no space around the sign, so `token = read()` is code.
        let is_code = text[..sign].ends_with(b" ") && value::quoted(text, start).is_none();
        (value::argument(text, start), if is_code { Zone::Prose } else { zone })
    } else if text[..name_start].ends_with(b"\"")
        && text[name_start..sign].iter().all(u8::is_ascii_lowercase)
        && start == sign + 1
    {
        // A name with a colon in it, such as the script `"secret:scan"`.
        (value::argument(text, start), Zone::Prose)
    } else {
        after_colon(text, start, &name, position(text, name_start), zone)?
    };
    let range = without_scheme(text, range);
    // JSON needs quotes around what would take the place of a number.
    let is_json_number = text[..sign].ends_with(b"\"") && text[start..].first().is_some_and(u8::is_ascii_digit);
    (!is_json_number && name.holds(&text[range.clone()], zone)).then_some(Secret { range, kind: name.kind })
}

/// A label such as "API key", of which `last` is the last word.
fn of_two_words(text: &[u8], last: Range<usize>) -> Option<SecretName> {
    let gap = text[..last.start].strip_suffix(b" ").filter(|_| text[last.clone()].eq_ignore_ascii_case(b"key"))?.len();
    let first = &text[run_start(text, gap, is_word)..gap];
    SecretName::of(&[first, &text[last]].concat())
}

/// The default of `${NAME:-default}`, where `sign` is the offset of the colon.
fn shell_default(text: &[u8], sign: usize) -> Option<Range<usize>> {
    let start = sign + [":-", ":="].iter().find(|operator| text[sign..].starts_with(operator.as_bytes()))?.len();
    Some(start..run_end(near(text, start, REACH), start, |byte| !b"}\"\n".contains(&byte)))
}

fn position(text: &[u8], name_start: usize) -> Position {
    let gap_start = run_start(text, name_start, |byte| b" \t-".contains(&byte));
    match text[..gap_start].last() {
        None | Some(b'\n' | b'\r') => Position::LineStart { indent: name_start - gap_start },
        Some(b'{' | b'[' | b',' | b'"' | b'\'') => Position::Inline,
        Some(_) => Position::Sentence,
    }
}

/// The value at `start`, and how strictly to judge it: what only reads like a key and a value counts as prose.
fn after_colon(
    text: &[u8],
    start: usize,
    name: &SecretName,
    position: Position,
    zone: Zone,
) -> Option<(Range<usize>, Zone)> {
    let zone = if matches!(position, Position::Sentence) && !name.is_variable { Zone::Prose } else { zone };
    if let Some(quoted) = value::quoted(text, start) {
        return Some((quoted, zone));
    }
    let line = value::rest_of_line(text, start);
    let word = first_word(text, without_scheme(text, line.clone()).start);
    match position {
        Position::LineStart { indent } if is_block_header(&text[line.clone()]) => {
            Some((value::lines_below(text, start, indent), zone))
        }
        Position::LineStart { indent } if line.is_empty() => Some((on_next_line(text, start, indent)?, zone)),
        Position::Inline if line.is_empty() => {
            let next = run_end(near(text, start, REACH), start, |byte| byte.is_ascii_whitespace());
            Some((value::quoted(text, next)?, zone))
        }
        // A flow collection, an alias or a comment is no text.
        _ if text[start..].first().is_some_and(|byte| b"[{*#".contains(byte)) => None,
        Position::LineStart { .. } if zone == Zone::Configuration && name.may_hold_words() => Some((line, zone)),
        _ if matches!(text[word.end..line.end.max(word.end)], [b' ', next, ..] if next != b'}') => {
            Some((word, Zone::Prose))
        }
        _ => Some((word, zone)),
    }
}

/// In YAML's braces a comma ends a value.
fn first_word(text: &[u8], start: usize) -> Range<usize> {
    let word = value::word(text, start);
    start..run_end(&text[..word.end], start, |byte| byte != b',')
}

/// Such as `|` or `>-`.
fn is_block_header(value: &[u8]) -> bool {
    matches!(value, [b'|' | b'>', rest @ ..] if rest.iter().all(|byte| b"+-123456789".contains(byte)))
}

/// The text below a key, unless that is a map or a list.
fn on_next_line(text: &[u8], at: usize, indent: usize) -> Option<Range<usize>> {
    let below = value::lines_below(text, at, indent);
    let first_line = &text[value::rest_of_line(&text[..below.end], below.start)];
    let is_map = first_line.ends_with(b":") || first_line.windows(2).any(|pair| pair == b": ");
    if is_map || first_line.starts_with(b"- ") || first_line.starts_with(b"#") {
        return None;
    }
    Some(value::quoted(&text[..below.end], below.start).unwrap_or(below))
}

/// The credentials of `Bearer …`.
fn without_scheme(text: &[u8], value: Range<usize>) -> Range<usize> {
    let scheme = shape::SCHEMES.iter().find(|scheme| text[value.clone()].starts_with(scheme.as_bytes()));
    value.start + scheme.map_or(0, |scheme| scheme.len())..value.end
}
