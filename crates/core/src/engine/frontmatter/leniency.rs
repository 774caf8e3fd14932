//! Where Claude Code's YAML parser accepts more than saphyr does, the changes that let saphyr agree.

use super::rewrite::Change;
use crate::engine::text::span_of;

/// A noncharacter that is put before a plain value's leading `,`, and dropped from the parsed text.
pub(super) const PLAIN_START: char = '\u{fdd0}';
/// A noncharacter that stands in for U+FEFF, which saphyr takes only at the very start.
pub(super) const BOM_STAND_IN: char = '\u{fdd1}';
/// The longest key that saphyr reads without a `?`.
const IMPLICIT_KEY_LENGTH: usize = 1024;

pub(super) fn changes(yaml: &str) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut above = "";
    for line in yaml.lines().filter(|line| !line.trim().is_empty()) {
        let at = span_of(yaml, line).start;
        if let Some((key, value)) = line.split_once(": ").or_else(|| line.split_once(":\t")) {
            let colon = at + key.len();
            if key.len() >= IMPLICIT_KEY_LENGTH && !key.starts_with([' ', '#']) {
                changes.extend([(at..at, "? ".into()), (colon..colon, "\n".into())]);
            }
            if line[key.len()..].starts_with(":\t") && !key.contains(['"', '\'']) {
                changes.push((colon + 1..colon + 2, " ".into()));
            }
            changes.extend(key.starts_with(',').then(|| (at..at, PLAIN_START.into())));
            changes.extend(value_start(yaml, value));
        } else if let Some(item) = line.trim_start().strip_prefix("- ") {
            changes.extend(value_start(yaml, item));
        } else if line.starts_with(' ') && above.trim_end().ends_with(':') {
            changes.extend(value_start(yaml, line));
        } else if line.starts_with("? ") {
            changes.extend(key_without_value(yaml, above));
        }
        above = line;
    }
    changes.extend(yaml.match_indices("\\u").filter_map(|(at, _)| surrogate_pair(yaml, at)));
    changes.extend(yaml.match_indices('\u{feff}').map(|(at, bom)| (at..at + bom.len(), BOM_STAND_IN.into())));
    changes.sort_by_key(|(span, _)| (span.start, span.end));
    changes
}

/// A plain value may start with `,`, and a tag ends at the first character that no tag can hold.
fn value_start(yaml: &str, value: &str) -> Option<Change> {
    let value = value.trim_start_matches([' ', '\t']);
    let before = |rest: &str, inserted: String| (span_of(yaml, rest).start..span_of(yaml, rest).start, inserted);
    match value.strip_prefix('!').filter(|tag| starts_a_tag(tag)) {
        Some(tag) => {
            let rest = tag.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-#;/?:@&=+$_.~*'()".contains(c));
            let inserted = if rest.starts_with(',') { format!(" {PLAIN_START}") } else { " ".into() };
            rest.starts_with(|c| !" \t![]{}%".contains(c)).then(|| before(rest, inserted))
        }
        None => value.starts_with(',').then(|| before(value, PLAIN_START.into())),
    }
}

/// Whether what follows a `!` is a tag's name. Here Claude Code's parser accepts less than saphyr.
pub(super) fn starts_a_tag(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '-')
}

/// A line of loose text counts as a key when an explicit key follows it.
fn key_without_value(yaml: &str, line: &str) -> Option<Change> {
    let is_loose = line.starts_with(|c: char| !" \t#?:%.".contains(c)) && !line.contains(": ") && !line.ends_with(':');
    let at = is_loose.then(|| span_of(yaml, line).start)?;
    Some((at..at, format!("? {PLAIN_START}")))
}

/// Two `\u` escapes that make one character become that character.
fn surrogate_pair(yaml: &str, at: usize) -> Option<Change> {
    let unit = |at: usize| u16::from_str_radix(yaml.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let character = char::decode_utf16([unit(at)?, unit(at + 6)?]).next()?.ok()?;
    (character.len_utf16() == 2).then(|| (at..at + 12, character.into()))
}
