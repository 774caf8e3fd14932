//! How a plugin's agent gets its name, description and prompt.

use crate::catalogue::fields::PLUGIN_DESCRIPTIONS;
use crate::node::{Entry, Value, find};
use crate::paths::{self, ROOT};
use crate::session::plugins::Plugin;
use crate::text::trim;

/// The tags that a description may keep, if they all nest properly.
const KEPT_TAGS: [&str; 2] = ["example", "commentary"];

/// `plugin:subfolder:name`, for the file at `relative` in its agents folder.
pub(super) fn name(plugin: &Plugin, relative: &str, entries: &[Entry]) -> String {
    let written = find(entries, "name").filter(|entry| !entry.value.is_null()).map(|entry| entry.value.stringified());
    let own = written.filter(|name| !name.is_empty()).unwrap_or_else(|| paths::stem(relative).into());
    let subfolders = paths::parent(relative).split('/').filter(|folder| !folder.is_empty());
    [plugin.name.as_str()].into_iter().chain(subfolders).chain([own.as_str()]).collect::<Vec<_>>().join(":")
}

pub(super) fn description(plugin: &Plugin, entries: &[Entry]) -> String {
    let written = |key: &str| {
        let node = &find(entries, key)?.value;
        let text =
            matches!(node.value, Value::Text(_) | Value::Number(_) | Value::Bool(_)).then(|| node.stringified())?;
        (!trim(&text).is_empty()).then(|| escape_tags(&trim(&without_controls(&text))))
    };
    PLUGIN_DESCRIPTIONS.into_iter().find_map(written).unwrap_or_else(|| format!("Agent from {} plugin", plugin.name))
}

/// Drops terminal colour codes, control characters but for tabs and line breaks, and invisible formatting.
fn without_controls(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let after_code = |part: &'_ str| -> String {
        let mut rest = part.trim_start_matches(|c| (' '..='?').contains(&c)).chars();
        rest.next();
        rest.collect()
    };
    let mut plain: String = parts.next().map(String::from).into_iter().chain(parts.map(after_code)).collect();
    plain.retain(|c| {
        let invisible = matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
        !invisible && (!c.is_control() || c == '\t' || c == '\n')
    });
    plain
}

/// `<` becomes `&lt;`, but before a digit and in the kept tags.
fn escape_tags(text: &str) -> String {
    let keeps_tags = tags_nest(text);
    let mut parts = text.split('<');
    let mut escaped = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let stays = part.starts_with(|c: char| c.is_ascii_digit()) || (keeps_tags && kept_tag(part).is_some());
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
