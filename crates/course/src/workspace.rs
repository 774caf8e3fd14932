//! Reads a lesson's workspace, and the changes that make its solution.

use serde_json::json;
use whichagent_core::{Call, Platform, Workspace};
use whichagent_words::Words;

use crate::mistake::Read;
use crate::place::Place;

const KEYS: &[&str] = &[
    "files",
    "cwd",
    "args",
    "env",
    "interactive",
    "complete",
    "trusted",
    "git",
    "mcp",
    "calls",
    "claudeCode",
    "platform",
    "name",
    "version",
];

/// `workspace` with the keys at `place` set. Files, variables and servers are set one by one.
pub(crate) fn changed(mut workspace: Workspace, place: &Place) -> Read<Workspace> {
    place.allow(KEYS)?;
    for (key, value) in place.entries()? {
        match key {
            "files" => value.entries()?.iter().try_for_each(|(path, file)| set_file(&mut workspace, path, file))?,
            "cwd" => workspace.cwd = value.string()?.trim_end_matches('/').into(),
            "args" => workspace.args = strings(&value)?,
            "env" => value.entries()?.iter().try_for_each(|(name, text)| set_variable(&mut workspace, name, text))?,
            "interactive" => workspace.interactive = value.switch()?,
            "complete" => workspace.complete = value.switch()?,
            "trusted" => workspace.trusted = value.switch()?,
            "git" => workspace.git = value.switch()?,
            "mcp" => {
                for (server, tools) in value.entries()? {
                    workspace.mcp.insert(server.into(), (!tools.is_null()).then(|| strings(&tools)).transpose()?);
                }
            }
            "calls" => workspace.calls = value.items()?.iter().map(call).collect::<Read<_>>()?,
            "claudeCode" => workspace.claude_code = Some(value.string()?),
            "platform" => workspace.platform = platform(&value)?,
            "name" => workspace.name = Some(value.string()?),
            _ => place.check_version()?,
        }
    }
    workspace.check().map_err(|error| place.mistake(error.words()))?;
    Ok(workspace)
}

fn platform(place: &Place) -> Read<Platform> {
    let id = place.string()?;
    let known: Vec<&str> = Platform::ALL.iter().map(|platform| platform.id()).collect();
    Platform::from_id(&id).ok_or_else(|| place.unknown("platform", &id, &known))
}

fn strings(place: &Place) -> Read<Vec<String>> {
    place.items()?.iter().map(Place::string).collect()
}

fn set_file(workspace: &mut Workspace, path: &str, file: &Place) -> Read<()> {
    if file.is_null() {
        let missing = || file.mistake(say!(workspace_nothing_to_delete));
        return workspace.files.remove(path).map(drop).ok_or_else(missing);
    }
    if file.get("base64").is_none() {
        file.string().map_err(|_| file.mistake(say!(workspace_file_not_text)))?;
    }
    let alone = json!({ "files": { path: file.node.to_json() } }).to_string();
    let read = Workspace::from_json(alone.as_bytes()).map_err(|error| file.mistake(error.words()))?;
    workspace.files.extend(read.files);
    Ok(())
}

fn set_variable(workspace: &mut Workspace, name: &str, text: &Place) -> Read<()> {
    if text.is_null() {
        workspace.env.remove(name);
    } else {
        workspace.env.insert(name.into(), text.string()?);
    }
    Ok(())
}

pub(crate) fn call(place: &Place) -> Read<Call> {
    place.allow(&["agent", "model", "effort", "background", "isolation", "name", "then"])?;
    let mut read = Call::default();
    read.agent = place.optional("agent", Place::string)?;
    read.model = place.optional("model", Place::string)?;
    read.effort = place.optional("effort", Place::string)?;
    read.background = place.optional("background", Place::switch)?;
    read.isolation = place.optional("isolation", Place::string)?;
    read.name = place.optional("name", Place::string)?;
    read.then = place.optional("then", call)?.map(Box::new);
    Ok(read)
}
