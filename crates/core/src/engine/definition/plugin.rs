//! How a plugin's agent gets its name, description and prompt.

mod sanitize;

use super::Fault;
use crate::engine::catalogue::NAME_LENGTH;
use crate::engine::catalogue::fields::PLUGIN_DESCRIPTIONS;
use crate::engine::node::{Entry, Value, find};
use crate::engine::paths::{self, ROOT};
use crate::engine::release::{Behaviour, Release};
use crate::engine::session::plugins::Plugin;
use crate::engine::text::{Span, trim, utf16_len};

/// `plugin:subfolder:name`, for the file at `relative` in its agents folder.
pub(super) fn name(plugin: &Plugin, relative: &str, entries: &[Entry], release: Release) -> String {
    let file_name = paths::file_name(relative.strip_suffix(".md").unwrap_or(relative));
    let written = written_name(entries, release);
    let mut parts = vec![plugin.name.as_str()];
    parts.extend(paths::parent(relative).split('/').filter(|folder| !folder.is_empty()));
    parts.push(written.as_deref().unwrap_or(file_name));
    parts.join(":")
}

/// Its `name`, whatever kind of value that is, unless it is blank or too long.
fn written_name(entries: &[Entry], release: Release) -> Option<String> {
    let value = &find(entries, "name")?.value;
    let name = value.stringified();
    (!value.is_null() && !name.is_empty() && !is_too_long(&name, release)).then_some(name)
}

fn is_too_long(name: &str, release: Release) -> bool {
    utf16_len(name) > NAME_LENGTH && release.has(Behaviour::LimitsNameLength)
}

/// The only reason for which a plugin's file does not load. `at` is where its own name is written.
pub(super) fn name_fault(full_name: &str, at: Span, release: Release) -> Option<Fault> {
    if is_too_long(full_name, release) {
        return Some(Fault::NameTooLong(at));
    }
    let is_odd = full_name.contains(sanitize::is_forbidden_in_name) && release.has(Behaviour::EscapesPluginText);
    is_odd.then_some(Fault::NameHasOddCharacter(at))
}

pub(super) fn description(plugin: &Plugin, entries: &[Entry], release: Release) -> String {
    match PLUGIN_DESCRIPTIONS.into_iter().find_map(|key| scalar_text(entries, key)) {
        Some(text) if release.has(Behaviour::EscapesPluginText) => sanitize::description(&text),
        Some(text) => text,
        None => format!("Agent from {} plugin", plugin.name),
    }
}

/// The trimmed value of `key`, if it is text, a number or a boolean, and not blank.
fn scalar_text(entries: &[Entry], key: &str) -> Option<String> {
    let node = &find(entries, key)?.value;
    if !matches!(node.value, Value::Text(_) | Value::Number(_) | Value::Bool(_)) {
        return None;
    }
    let text = trim(&node.stringified()).to_owned();
    (!text.is_empty()).then_some(text)
}

/// The prompt with the folders in place of a plugin's variables.
pub(super) fn fill(prompt: &str, plugin: &Plugin, cwd: &str) -> String {
    let in_workspace = |folder: &str| [ROOT, folder].concat();
    prompt
        .replace("${CLAUDE_PLUGIN_ROOT}", &in_workspace(&plugin.root))
        .replace("${CLAUDE_PLUGIN_DATA}", &in_workspace(&plugin.data_folder))
        .replace("${CLAUDE_PROJECT_DIR}", &in_workspace(cwd))
}
