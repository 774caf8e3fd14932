//! How a plugin's agent gets its name, description and prompt.

use super::Fault;
use crate::engine::catalogue::NAME_LENGTH;
use crate::engine::catalogue::fields::PLUGIN_DESCRIPTIONS;
use crate::engine::node::{Entry, Value, find};
use crate::engine::paths::{self, ROOT};
use crate::engine::session::plugins::Plugin;
use crate::engine::text::{Span, trim, utf16_len};

/// The tags that a description may keep, if they all nest properly.
const KEPT_TAGS: [&str; 2] = ["example", "commentary"];

/// `plugin:subfolder:name`, for the file at `relative` in its agents folder.
pub(super) fn name(plugin: &Plugin, relative: &str, entries: &[Entry]) -> String {
    let written = find(entries, "name").filter(|entry| !entry.value.is_null()).map(|entry| entry.value.stringified());
    let own = written
        .filter(|name| (1..=NAME_LENGTH).contains(&utf16_len(name)))
        .unwrap_or_else(|| paths::file_name(relative.strip_suffix(".md").unwrap_or(relative)).into());
    let subfolders = paths::parent(relative).split('/').filter(|folder| !folder.is_empty());
    [plugin.name.as_str()].into_iter().chain(subfolders).chain([own.as_str()]).collect::<Vec<_>>().join(":")
}

/// The only reason for which a plugin's file does not load. `at` is where its own name is written.
pub(super) fn name_fault(full_name: &str, at: Span) -> Option<Fault> {
    if utf16_len(full_name) > NAME_LENGTH {
        return Some(Fault::NameTooLong(at));
    }
    let is_odd = |c: char| c.is_control() || is_invisible(c) || is_line_break(c) || c == '<' || c == '>';
    full_name.contains(is_odd).then_some(Fault::NameHasOddCharacter(at))
}

pub(super) fn description(plugin: &Plugin, entries: &[Entry]) -> String {
    let written = |key: &str| {
        let node = &find(entries, key)?.value;
        let text =
            matches!(node.value, Value::Text(_) | Value::Number(_) | Value::Bool(_)).then(|| node.stringified())?;
        (!trim(&text).is_empty()).then(|| escape_tags(&without_controls(trim(&text))))
    };
    PLUGIN_DESCRIPTIONS.into_iter().find_map(written).unwrap_or_else(|| format!("Agent from {} plugin", plugin.name))
}

/// Drops terminal colour codes, control characters and invisible ones. Every line break becomes LF.
fn without_controls(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace("\u{1b}[", "\u{9b}");
    let mut parts = text.split('\u{9b}');
    let first = parts.next().unwrap_or_default().chars();
    let rest = parts.flat_map(|part| part.trim_start_matches(|c| (' '..='?').contains(&c)).chars().skip(1));
    let mut plain = String::new();
    for c in first.chain(rest) {
        // These shape an emoji or a word of a joining script, and are kept there.
        let joins = matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}') && plain.ends_with(|last: char| !last.is_ascii());
        if is_line_break(c) {
            plain.push('\n');
        } else if c == '\t' || joins || !(c.is_control() || is_invisible(c)) {
            plain.push(c);
        }
    }
    plain
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Unicode's default-ignorable and private-use characters.
#[rustfmt::skip]
fn is_invisible(c: char) -> bool {
    matches!(u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e
        | 0x2060..=0x206f | 0x3164 | 0xe000..=0xf8ff | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffb | 0xe0000..)
}

/// `<` becomes `&lt;`, but in the kept tags, and before a digit if no `>` closes it.
fn escape_tags(text: &str) -> String {
    let keeps_tags = tags_nest(text);
    let mut parts = text.split('<');
    let mut escaped = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let is_comparison = part.starts_with(|c: char| c.is_ascii_digit()) && !part.contains('>');
        let stays = is_comparison || (keeps_tags && kept_tag(part).is_some());
        escaped.extend([if stays { "<" } else { "&lt;" }, part]);
    }
    escaped
}

/// The kept tag that follows a `<`, and whether it closes.
fn kept_tag(after_bracket: &str) -> Option<(&'static str, bool)> {
    let name = after_bracket.strip_prefix('/').unwrap_or(after_bracket);
    let tag = KEPT_TAGS.into_iter().find(|tag| name.strip_prefix(tag).is_some_and(|rest| rest.starts_with('>')))?;
    Some((tag, name.len() < after_bracket.len()))
}

fn tags_nest(text: &str) -> bool {
    let mut open = Vec::new();
    for (tag, closes) in text.split('<').skip(1).filter_map(kept_tag) {
        if !closes {
            open.push(tag);
        } else if open.pop() != Some(tag) {
            return false;
        }
    }
    open.is_empty()
}

pub(super) fn fill(prompt: &str, plugin: &Plugin, cwd: &str) -> String {
    let variables = [
        ("${CLAUDE_PLUGIN_ROOT}", plugin.root.as_str()),
        ("${CLAUDE_PLUGIN_DATA}", &plugin.data_folder),
        ("${CLAUDE_PROJECT_DIR}", cwd),
    ];
    variables
        .into_iter()
        .fold(prompt.into(), |text, (variable, folder)| text.replace(variable, &[ROOT, folder].concat()))
}
