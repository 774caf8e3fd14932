//! Where Claude Code's YAML parser accepts more than saphyr does, the changes that let saphyr agree.

use super::rewrite::Change;
use crate::text::span_of;

/// A noncharacter that is put before a plain value's leading `,`, and dropped from the parsed text.
pub(super) const PLAIN_START: char = '\u{fdd0}';
/// The longest key that saphyr reads without a `?`.
const IMPLICIT_KEY_LENGTH: usize = 1024;

pub(super) fn changes(yaml: &str) -> Vec<Change> {
    let mut changes = Vec::new();
    for line in yaml.lines() {
        let at = span_of(yaml, line).start;
        if let Some((key, value)) = line.split_once(": ").or_else(|| line.split_once(":\t")) {
            let colon = at + key.len();
            if key.len() >= IMPLICIT_KEY_LENGTH && !key.starts_with([' ', '#']) {
                changes.extend([(at..at, "? ".into()), (colon..colon, "\n".into())]);
            }
            if line[key.len()..].starts_with(":\t") && !key.contains(['"', '\'']) {
                changes.push((colon + 1..colon + 2, " ".into()));
            }
            changes.extend(leading_comma(yaml, value));
        } else if let Some(item) = line.trim_start().strip_prefix("- ") {
            changes.extend(leading_comma(yaml, item));
        }
    }
    changes.extend(yaml.match_indices("\\u").filter_map(|(at, _)| surrogate_pair(yaml, at)));
    changes.sort_by_key(|(span, _)| (span.start, span.end));
    changes
}

fn leading_comma(yaml: &str, value: &str) -> Option<Change> {
    let value = value.trim_start_matches([' ', '\t']);
    let at = span_of(yaml, value).start;
    value.starts_with(',').then(|| (at..at, PLAIN_START.into()))
}

/// Two `\u` escapes that make one character become that character.
fn surrogate_pair(yaml: &str, at: usize) -> Option<Change> {
    let unit = |at: usize| u16::from_str_radix(yaml.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let character = char::decode_utf16([unit(at)?, unit(at + 6)?]).next()?.ok()?;
    (character.len_utf16() == 2).then(|| (at..at + 12, character.into()))
}
