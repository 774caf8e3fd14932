//! The workspace's JSON format, version 1. It is stored by users, so it only ever grows.

mod written;

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};
use whichagent_words::{Message, Phrase, code};

pub(crate) use written::StoredContents;
pub use written::StoredWorkspace;

use super::{Call, Contents, Platform, ToolUse, Workspace, WorkspaceError};
use crate::limits;
use crate::order::Gather;

const VERSION: u64 = 1;

type Parsed<T> = Result<T, WorkspaceError>;

impl Workspace {
    /// Reads the JSON form. A byte-order mark before it is dropped.
    ///
    /// # Errors
    /// Names the key, path or limit at fault.
    pub fn from_json(json: &[u8]) -> Result<Self, WorkspaceError> {
        if json.len() > limits::WORKSPACE_BYTES {
            return Err(WorkspaceError::TooLarge);
        }
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let value = serde_json::from_slice(json)
            .map_err(|error| WorkspaceError::Malformed(say!(workspace_json_bad, error = error.to_string())))?;
        let mut keys = object(&say!(workspace_json_top_level), value)?;
        match keys.remove("version").map(|version| version.as_u64()) {
            None | Some(Some(VERSION)) => {}
            Some(Some(newer)) if newer > VERSION => return Err(WorkspaceError::NewerVersion(newer)),
            Some(_) => return Err(wrong(&code("version"), phrase!(workspace_json_version))),
        }
        let mut workspace = Self::default();
        for (key, value) in keys {
            workspace.set(key, value)?;
        }
        workspace.check()?;
        Ok(workspace)
    }

    /// Writes the JSON form on one line, leaving out what has its default. It always names a release, so
    /// that a link or an export keeps its answers.
    pub fn to_json(&self) -> String {
        json!(StoredWorkspace::of(self)).to_string()
    }

    fn set(&mut self, key: String, value: Value) -> Parsed<()> {
        let at = &code(&key);
        match key.as_str() {
            "files" => self.files = map(at, value, contents)?,
            "absent" if value.as_array().is_some_and(|paths| paths.iter().all(Value::is_string)) => {
                self.absent = list(at, value, string)?.into_iter().gather();
            }
            "cwd" => self.cwd = string(at, value)?.trim_end_matches('/').into(),
            "args" => self.args = list(at, value, string)?,
            "env" => self.env = map(at, value, string)?,
            "interactive" => self.interactive = boolean(at, value)?,
            "complete" => self.complete = boolean(at, value)?,
            "trusted" => self.trusted = boolean(at, value)?,
            "git" => self.git = boolean(at, value)?,
            "mcp" => self.mcp = map(at, value, server_tools)?,
            "claudeCode" => self.claude_code = Some(string(at, value)?),
            "name" if value.is_string() => self.name = Some(string(at, value)?),
            "platform" if let Some(platform) = value.as_str().and_then(Platform::from_id) => self.platform = platform,
            "calls" => self.calls = list(at, value, call)?,
            _ => drop(self.unknown.insert(key, value)),
        }
        Ok(())
    }
}

fn wrong(at: &Message, wanted: Phrase) -> WorkspaceError {
    WorkspaceError::Malformed(say!(workspace_json_must_be, at, wanted))
}

fn object(at: &Message, value: Value) -> Parsed<Map<String, Value>> {
    let Value::Object(keys) = value else { return Err(wrong(at, phrase!(workspace_json_object))) };
    Ok(keys)
}

fn string(at: &Message, value: Value) -> Parsed<String> {
    let Value::String(text) = value else { return Err(wrong(at, phrase!(workspace_json_string))) };
    Ok(text)
}

fn boolean(at: &Message, value: Value) -> Parsed<bool> {
    value.as_bool().ok_or_else(|| wrong(at, phrase!(workspace_json_boolean)))
}

fn list<T>(at: &Message, value: Value, item: fn(&Message, Value) -> Parsed<T>) -> Parsed<Vec<T>> {
    let Value::Array(items) = value else { return Err(wrong(at, phrase!(workspace_json_array))) };
    let at = say!(workspace_json_each_item, at);
    items.into_iter().map(|value| item(&at, value)).collect()
}

fn map<T>(at: &Message, value: Value, item: fn(&Message, Value) -> Parsed<T>) -> Parsed<BTreeMap<String, T>> {
    let mut items = BTreeMap::new();
    for (key, value) in object(at, value)? {
        let item = item(&say!(workspace_json_key_in, key, at), value)?;
        items.insert(key, item);
    }
    Ok(items)
}

fn server_tools(at: &Message, value: Value) -> Parsed<Option<Vec<String>>> {
    (!value.is_null()).then(|| list(at, value, string)).transpose()
}

pub(crate) fn contents(at: &Message, value: Value) -> Parsed<Contents> {
    if let Value::String(text) = value {
        return Ok(text.into());
    }
    let encoded = value["base64"].as_str().ok_or_else(|| wrong(at, phrase!(workspace_json_contents)))?;
    BASE64_STANDARD.decode(encoded).map(Contents::from).map_err(|_| wrong(at, phrase!(workspace_json_base64)))
}

fn call(at: &Message, value: Value) -> Parsed<Call> {
    let mut parsed = Call::default();
    for (key, value) in object(at, value)?.into_iter().filter(|(_, value)| !value.is_null()) {
        let at = &say!(workspace_json_key_of_call, key);
        match key.as_str() {
            "agent" => parsed.agent = Some(string(at, value)?),
            "model" => parsed.model = Some(string(at, value)?),
            "effort" => parsed.effort = Some(string(at, value)?),
            "isolation" => parsed.isolation = Some(string(at, value)?),
            "name" if value.is_string() => parsed.name = Some(string(at, value)?),
            "background" => parsed.background = Some(boolean(at, value)?),
            "uses" => parsed.uses = list(at, value, tool_use)?,
            "then" => parsed.then = Some(Box::new(call(at, value)?)),
            _ => drop(parsed.unknown.insert(key, value)),
        }
    }
    Ok(parsed)
}

fn tool_use(at: &Message, value: Value) -> Parsed<ToolUse> {
    let mut keys = object(at, value)?;
    let tool = string(&say!(workspace_json_key_of_use, key = "tool"), keys.remove("tool").unwrap_or_default())?;
    let input =
        object(&say!(workspace_json_key_of_use, key = "input"), keys.remove("input").unwrap_or_else(|| json!({})))?;
    Ok(ToolUse::new(tool, input.into()))
}
