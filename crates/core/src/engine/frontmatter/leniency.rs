//! Where Claude Code's YAML parser accepts more than saphyr does, the changes that let saphyr agree.

use super::line::{has_content, is_blank};
use super::rewrite::Change;
use crate::engine::text::{Span, span_of};
use crate::order::Order;

/// A noncharacter that is put before a plain value's leading `,`, and dropped from the parsed text.
pub(super) const PLAIN_START: char = '\u{fdd0}';
/// A noncharacter that stands in for U+FEFF, which saphyr takes only at the very start.
pub(super) const BOM_STAND_IN: char = '\u{fdd1}';
/// The longest key that saphyr reads without a `?`.
const IMPLICIT_KEY_LENGTH: usize = 1024;

/// In order.
pub(super) fn changes(yaml: &str) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut line_above = "";
    for line in yaml.lines().filter(|line| !is_blank(line)) {
        if let Some((key, value)) = line.split_once(": ").or_else(|| line.split_once(":\t")) {
            changes.extend(key_changes(yaml, key));
            changes.extend(value_change(yaml, value));
        } else if let Some(item) = line.trim_start().strip_prefix("- ") {
            changes.extend(value_change(yaml, item));
        } else if line.starts_with(' ') && line_above.trim_end().ends_with(':') {
            changes.extend(value_change(yaml, line));
        } else if line.starts_with("? ") {
            changes.extend(key_without_value(yaml, line_above));
        }
        line_above = line;
    }
    changes.extend(yaml.match_indices("\\u").filter_map(|(at, _)| surrogate_pair(yaml, at)));
    changes.extend(yaml.match_indices('\u{feff}').map(|(at, bom)| (at..at + bom.len(), BOM_STAND_IN.into())));
    changes.order_by_key(|(span, _)| (span.start, span.end));
    changes
}

fn insertion(at: usize, text: impl Into<String>) -> Change {
    (at..at, text.into())
}

/// A key may be of any length and start with `,`, and a tab may follow its colon.
fn key_changes(yaml: &str, key: &str) -> Vec<Change> {
    let Span { start, end: colon } = span_of(yaml, key);
    let mut changes = Vec::new();
    if key.len() >= IMPLICIT_KEY_LENGTH && !key.starts_with([' ', '#']) {
        changes.extend([insertion(start, "? "), insertion(colon, "\n")]);
    }
    if yaml[colon..].starts_with(":\t") && !key.contains(['"', '\'']) {
        changes.push((colon + 1..colon + 2, " ".into()));
    }
    if key.starts_with(',') {
        changes.push(insertion(start, PLAIN_START));
    }
    changes
}

/// A plain value may start with `,`, and a tag ends at the first character that no tag can hold.
fn value_change(yaml: &str, value: &str) -> Option<Change> {
    let value = value.trim_start_matches([' ', '\t']);
    if value.starts_with(',') {
        return Some(insertion(span_of(yaml, value).start, PLAIN_START));
    }
    let tag = value.strip_prefix('!').filter(|tag| starts_a_tag(tag))?;
    let after_tag = tag.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-#;/?:@&=+$_.~*'()".contains(c));
    let tag_end = span_of(yaml, after_tag).start;
    match after_tag.chars().next()? {
        ' ' | '\t' | '!' | '[' | ']' | '{' | '}' | '%' => None,
        ',' => Some(insertion(tag_end, format!(" {PLAIN_START}"))),
        _ => Some(insertion(tag_end, " ")),
    }
}

/// Whether what follows a `!` is a tag's name. Here Claude Code's parser accepts less than saphyr.
pub(super) fn starts_a_tag(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '-')
}

/// A line of loose text counts as a key when an explicit key follows it, unless it is the first line.
fn key_without_value(yaml: &str, line: &str) -> Option<Change> {
    let is_loose = line.starts_with(|c: char| !" \t#?:%.".contains(c)) && !line.contains(": ") && !line.ends_with(':');
    if !is_loose {
        return None;
    }
    let start = span_of(yaml, line).start;
    yaml[..start].lines().any(has_content).then(|| insertion(start, format!("? {PLAIN_START}")))
}

/// Two `\u` escapes that make one character become that character.
fn surrogate_pair(yaml: &str, at: usize) -> Option<Change> {
    const ESCAPE: usize = "\\uD83D".len();
    let unit = |at: usize| u16::from_str_radix(yaml.get(at..at + ESCAPE)?.strip_prefix("\\u")?, 16).ok();
    let character = char::decode_utf16([unit(at)?, unit(at + ESCAPE)?]).next()?.ok()?;
    (character.len_utf16() == 2).then(|| (at..at + 2 * ESCAPE, character.into()))
}
