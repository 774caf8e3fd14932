//! Keeps of settings, manifests and other JSON what affects the prediction.

use serde_json::{Map, Value, json};

use super::outline::Outlines;
use super::{skeleton, skill, stub};
use crate::engine::catalogue::hooks::HANDLERS;
use crate::engine::catalogue::manual::{Bearing, Index};
use crate::engine::catalogue::settings::{ALLOWED_SERVERS, DENIED_SERVERS, SETTINGS};
use crate::engine::catalogue::{
    one_of,
    variables::{BASE_URL, VARIABLES},
};
use crate::engine::node::json;
use crate::engine::permissions::command::is_read_only;
use crate::engine::session::BY_NAME;
use crate::engine::session::settings::first_fault;
use crate::order::Gather;
use crate::secrets::in_any_encoding;
use crate::transport::classify::Kind;

const MANIFEST: [&str; 6] = ["agents", "defaultEnabled", "name", "skills", "strict", "version"];

/// Whether the prediction depends on this environment variable. No other is taken.
pub(crate) fn is_modelled_variable(name: &str) -> bool {
    one_of(VARIABLES, name).is_some()
}

/// Whether a key, wherever it stands, has a value that is kept whole.
pub(super) fn is_modelled_key(key: &str) -> bool {
    let is_setting = is_setting("", key) || is_setting("permissions.", key);
    is_setting && !is_filtered(key) || MANIFEST.contains(&key) || is_modelled_variable(key)
}

/// Whether a key is kept with only some of its value.
pub(super) fn is_filtered(key: &str) -> bool {
    matches!(key, "env" | "permissions" | "allow" | "ask" | ALLOWED_SERVERS | DENIED_SERVERS)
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
            Self::Skill => return skill::reduce(bytes),
            Self::Instructions => return Outlines::default().stub(&bytes.to_vec().into(), &[]),
            Self::Servers => return json!({ "mcpServers": empty_servers(server_names(bytes)) }).to_string().into(),
            Self::Hooks if parse(bytes).is_none() => return stub::TEXT.into(),
            Self::Settings | Self::Hooks => settings,
            Self::Manifest => manifest,
            Self::Registry => registry,
        };
        let Some(value) = parse(bytes) else { return in_any_encoding(bytes, skeleton::blank) };
        let reduced = reduce(&value);
        // Written anew even when nothing went: a repeated key may hide a value.
        format!("{reduced:#}\n").into()
    }
}

pub(crate) fn parse(bytes: &[u8]) -> Option<Value> {
    let text = String::from_utf8_lossy(bytes);
    serde_json::from_str(text.strip_prefix('\u{feff}').unwrap_or(&text)).ok()
}

/// The names of the MCP servers in a `.mcp.json`, or of the user's own in a `.claude.json`.
pub(crate) fn server_names(json: &[u8]) -> Vec<String> {
    let value = parse(json).unwrap_or_default();
    if let Some(servers) = value["mcpServers"].as_object() {
        return servers.keys().cloned().collect();
    }
    // A plugin's file may list them at the top level.
    let is_server = |server: &Value| server["command"].is_string() || server["url"].is_string();
    value.as_object().into_iter().flatten().filter(|(_, it)| is_server(it)).map(|(name, _)| name.clone()).collect()
}

fn empty_servers(names: Vec<String>) -> Map<String, Value> {
    names.into_iter().map(|name| (name, json!({}))).gather()
}

/// Keeps the keys that `keep` gives a value for. What is no object keeps only its type.
fn filter(value: &Value, keep: impl Fn(&str, &Value) -> Option<Value>) -> Value {
    match value {
        Value::Object(keys) => {
            Value::Object(keys.iter().filter_map(|(key, value)| Some((key.clone(), keep(key, value)?))).gather())
        }
        Value::Array(_) => json!([]),
        Value::String(_) => json!(""),
        Value::Number(_) => json!(0),
        Value::Bool(_) | Value::Null => value.clone(),
    }
}

/// A fault in a key that we don't model can lose the whole file, so the shape of such a key is kept. So is that of
/// one that leaves a doubt.
fn settings(value: &Value) -> Value {
    filter(value, |key, value| match key {
        "env" => Some(filter(value, |name, value| match is_modelled_variable(name) {
            true => Some(value.clone()),
            false if name == BASE_URL => Some(json!(stub::TEXT)),
            false => Index::Variables.doubt_about(name).flatten().map(|_| json!(stub::TEXT)),
        })),
        "hooks" | "modules" => Some(shape(value)),
        ALLOWED_SERVERS | DENIED_SERVERS if let Value::Array(entries) = value => {
            let name_alone = |key: &str, value: &Value| Some(if key == BY_NAME { value.clone() } else { shape(value) });
            Some(entries.iter().map(|entry| filter(entry, name_alone)).collect())
        }
        ALLOWED_SERVERS | DENIED_SERVERS => Some(shape(value)),
        _ => setting(&[key], value),
    })
}

/// What is kept of the value under these nested keys.
fn setting(keys: &[&str], value: &Value) -> Option<Value> {
    let name = keys.join(".");
    if keys.iter().any(|key| key.contains('.')) {
        None
    } else if Index::Settings.bearing(&name) == Some(Bearing::Group) {
        Some(filter(value, |key, value| setting(&[keys, &[key]].concat(), value)))
    } else if SETTINGS.iter().any(|setting| setting.term.name == name) {
        Some(value.clone())
    } else {
        let is_faulty = |value: &Value| {
            let alone = keys.iter().rev().fold(value.clone(), |inner, key| json!({ *key: inner }));
            json::parse(&alone.to_string()).is_ok_and(|root| first_fault(&root).is_some())
        };
        match Index::Settings.doubt_about(&name) {
            _ if is_faulty(value) => Some(shape(value)),
            Some(Some(_)) => Some(shape(value)).filter(|shape| !is_faulty(shape)),
            // An unknown key in one of Claude Code's own groups, such as `permissions`, keeps only its name and its type.
            Some(None) if keys.len() > 1 => Some(filter(value, |_, _| None)),
            _ => None,
        }
    }
}

/// Keys and types, and of hooks what says when they fire, but no command, prompt, address or other text.
pub(super) fn shape(value: &Value) -> Value {
    let is_keyword = |text: &str| HANDLERS.iter().any(|(kind, _)| *kind == text);
    match value {
        Value::Array(items) => items.iter().map(shape).collect(),
        Value::String(text) if text.is_empty() || is_keyword(text) => value.clone(),
        Value::String(text) => json!(if text.contains(':') { "https://left.out/" } else { "…" }),
        Value::Number(number) if number.as_f64() > Some(0.0) => {
            if number.is_f64() {
                json!(0.5)
            } else {
                json!(1)
            }
        }
        Value::Number(_) => value.clone(),
        _ => filter(value, |key, value| match key {
            "matcher" | "if" | "shell" if value.is_string() => Some(value.clone()),
            "command" if value.as_str().is_some_and(is_read_only) => Some(json!(stub::READS_ONLY)),
            _ => Some(shape(value)),
        }),
    }
}

fn manifest(value: &Value) -> Value {
    filter(value, |key, value| match (key, value) {
        ("plugins", Value::Array(plugins)) => Some(plugins.iter().map(manifest).collect()),
        ("mcpServers", Value::Object(servers)) => Some(empty_servers(servers.keys().cloned().collect()).into()),
        ("hooks", Value::Object(_)) => Some(shape(value)),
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
