//! Keeps of each file what affects the prediction.

use serde_json::{Map, Value, json};

use super::{Kind, Outlines, skeleton, stub};
use crate::engine::catalogue::hooks::{GUARDS, HANDLERS};
use crate::engine::catalogue::settings::{BYSTANDERS, SETTINGS};
use crate::engine::catalogue::{one_of, variables::VARIABLES};
use crate::engine::definition::hooks::lost_guard_of_settings;
use crate::engine::node::{Node, json};
use crate::engine::session::settings::mismatch;

const MANIFEST: [&str; 6] = ["agents", "defaultEnabled", "name", "skills", "strict", "version"];

/// Whether the prediction depends on this environment variable. No other is taken.
pub fn is_modelled_variable(name: &str) -> bool {
    one_of(VARIABLES, name).is_some()
}

/// Whether a key, wherever it stands, has a value that is kept whole.
pub(super) fn is_modelled_key(key: &str) -> bool {
    let is_setting = is_setting("", key) || is_setting("permissions.", key);
    is_setting && !is_filtered(key) || MANIFEST.contains(&key) || is_modelled_variable(key)
}

/// Whether a key is kept with only some of its value.
pub(super) fn is_filtered(key: &str) -> bool {
    matches!(key, "env" | "permissions" | "allow" | "ask")
}

fn is_setting(prefix: &str, key: &str) -> bool {
    !key.contains('.') && SETTINGS.iter().any(|setting| setting.term.name.strip_prefix(prefix) == Some(key))
}

impl Kind {
    /// What is kept of a file of this kind. JSON that is invalid stays invalid for the same reason, on the
    /// same line, with all that we don't model blanked.
    pub fn reduce(self, bytes: &[u8]) -> Vec<u8> {
        let reduce = match self {
            Self::Agent => return bytes.to_vec(),
            Self::Skill => return stub::body(bytes),
            Self::Instructions => return Outlines::default().stub(&bytes.to_vec().into(), &[]),
            Self::Servers => return json!({ "mcpServers": empty_servers(server_names(bytes)) }).to_string().into(),
            Self::Settings => settings,
            Self::Manifest => manifest,
            Self::Registry => registry,
        };
        let Some(value) = parse(bytes) else { return stub::in_any_encoding(bytes, skeleton::blank) };
        let reduced = reduce(&value);
        // Written anew even when nothing went: a repeated key may hide a value.
        format!("{reduced:#}\n").into()
    }
}

pub(super) fn parse(bytes: &[u8]) -> Option<Value> {
    let text = String::from_utf8_lossy(bytes);
    serde_json::from_str(text.strip_prefix('\u{feff}').unwrap_or(&text)).ok()
}

/// The names of the MCP servers in a `.mcp.json`, or of the user's own in a `.claude.json`.
pub fn server_names(json: &[u8]) -> Vec<String> {
    let value = parse(json).unwrap_or_default();
    if let Some(servers) = value["mcpServers"].as_object() {
        return servers.keys().cloned().collect();
    }
    // A plugin's file may list them at the top level.
    let is_server = |server: &Value| server["command"].is_string() || server["url"].is_string();
    value.as_object().into_iter().flatten().filter(|(_, it)| is_server(it)).map(|(name, _)| name.clone()).collect()
}

fn empty_servers(names: Vec<String>) -> Map<String, Value> {
    names.into_iter().map(|name| (name, json!({}))).collect()
}

/// Keeps the keys that `keep` gives a value for. What is no object keeps only its type.
fn filter(value: &Value, keep: impl Fn(&str, &Value) -> Option<Value>) -> Value {
    match value {
        Value::Object(keys) => keys.iter().filter_map(|(key, value)| Some((key.clone(), keep(key, value)?))).collect(),
        Value::Array(_) => json!([]),
        Value::String(_) => json!(""),
        Value::Number(_) => json!(0),
        Value::Bool(_) | Value::Null => value.clone(),
    }
}

/// A fault in a key that we don't model can lose the whole file, so the shape of such a key is kept.
fn settings(value: &Value) -> Value {
    let root = json::parse(&value.to_string()).ok();
    let has_bad_guard = root.as_ref().and_then(lost_guard_of_settings).is_some();
    filter(value, |key, value| match key {
        _ if root.as_ref().is_some_and(|root| is_mistyped(root, key)) => Some(filter(value, |_, _| None)),
        _ if has_bad_guard && (key == "hooks" || GUARDS.contains(&key)) => Some(hook_shape(value)),
        "env" => Some(filter(value, |name, value| is_modelled_variable(name).then(|| value.clone()))),
        "permissions" => Some(filter(value, permission)),
        _ => is_setting("", key).then(|| value.clone()),
    })
}

fn is_mistyped(root: &Node, key: &str) -> bool {
    let kind = BYSTANDERS.iter().find(|(name, _)| *name == key);
    kind.zip(root.get(key)).is_some_and(|((_, kind), node)| mismatch(*kind, node).is_some())
}

/// Keys, types and the kinds of handlers, without commands, prompts and addresses.
fn hook_shape(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(hook_shape).collect(),
        Value::String(text) if HANDLERS.iter().any(|(kind, _)| kind == text) => value.clone(),
        Value::String(text) => json!(if text.contains(':') { "…:…" } else { "…" }),
        Value::Number(number) => json!(u8::from(number.as_f64() > Some(0.0))),
        _ => filter(value, |_, value| Some(hook_shape(value))),
    }
}

fn permission(key: &str, value: &Value) -> Option<Value> {
    match (key, value) {
        // Commands that were once allowed are saved here whole, with any password in them.
        ("allow" | "ask", Value::Array(rules)) => {
            let is_whole_tool = |rule: &&Value| rule.as_str().is_some_and(|rule| !rule.contains(['(', ' ']));
            Some(rules.iter().filter(is_whole_tool).cloned().collect())
        }
        ("allow" | "ask", _) => Some(filter(value, |_, _| None)),
        _ => is_setting("permissions.", key).then(|| value.clone()),
    }
}

fn manifest(value: &Value) -> Value {
    filter(value, |key, value| match (key, value) {
        ("plugins", Value::Array(plugins)) => Some(plugins.iter().map(manifest).collect()),
        ("mcpServers", Value::Object(servers)) => Some(empty_servers(servers.keys().cloned().collect()).into()),
        ("commands" | "hooks" | "mcpServers", _) => Some(component_paths(value)),
        ("settings", _) => Some(settings(value)),
        ("source", Value::String(path)) if path.starts_with('.') => Some(value.clone()),
        _ => MANIFEST.contains(&key).then(|| value.clone()),
    })
}

/// The paths, one of which can break the manifest, and nothing that is written inline.
fn component_paths(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(component_paths).collect(),
        Value::String(path) if path.starts_with("./") || !path.contains([' ', ':']) => value.clone(),
        _ => filter(value, |_, _| None),
    }
}

fn registry(value: &Value) -> Value {
    if let Value::Array(installs) = value {
        return installs.iter().map(registry).collect();
    }
    filter(value, |key, value| match (key, value) {
        ("installPath" | "installLocation" | "projectPath", Value::String(path)) => Some(portable(path).into()),
        ("scope" | "version" | "source" | "repo", Value::String(_) | Value::Number(_)) => Some(value.clone()),
        (_, Value::Object(_) | Value::Array(_)) => Some(registry(value)),
        _ => None,
    })
}

/// A path of someone's disk as a path of the workspace, without the name of their home folder.
fn portable(path: &str) -> String {
    let path = path.replace('\\', "/");
    match path.split_once("/.claude/plugins/") {
        _ if path.starts_with("{root}/") => path,
        Some((_, inside)) => format!("{{root}}/home/.claude/plugins/{inside}"),
        None => "{root}/elsewhere".into(),
    }
}
