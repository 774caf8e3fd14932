//! What people type into a form for the session, and what is wrong with it.
//!
//! What cannot be meant is refused. What may be meant, but probably is not, is taken and doubted.

use whichagent_words::{Message, path};

use super::EditError;
use super::args::{Arguments, Item};
use super::command::arguments_in;
use crate::engine::catalogue::flags;
use crate::engine::catalogue::tools::MCP_PREFIX;
use crate::engine::paths::{self, PROJECT};
use crate::engine::shell;
use crate::engine::workspace::Workspace;

/// The name and the value of a variable that is typed as `NAME=value`, also with `export` and quotes.
///
/// # Errors
/// The text is not one variable.
pub fn typed_variable(text: &str) -> Result<(String, String), EditError> {
    let text = text.trim();
    let assignment = text.strip_prefix("export ").or_else(|| text.strip_prefix("$env:")).unwrap_or(text);
    let (name, value) = name_and_value(assignment);
    if !shell::is_variable_name(name) {
        return Err(EditError(say!(form_bad_variable)));
    }
    let words = arguments_in(value).unwrap_or_default();
    if let Some(second) = words.iter().skip(1).find_map(|word| assigned_name(word)) {
        return Err(EditError(say!(form_two_variables, first = name, second)));
    }
    let is_as_in_a_shell = words.len() == 1 && value.starts_with(['\'', '"', '$']);
    Ok((name.into(), if is_as_in_a_shell { words.concat() } else { value.into() }))
}

fn name_and_value(text: &str) -> (&str, &str) {
    let (name, value) = text.split_once('=').unwrap_or((text, ""));
    (name.trim(), value.trim())
}

/// `NAME`, if the word is `NAME=value`.
fn assigned_name(word: &str) -> Option<&str> {
    word.split_once('=').map(|(name, _)| name).filter(|name| shell::is_variable_name(name))
}

/// An MCP server that is typed as `name` or as `name=tool, tool`: its name, and the text of [its tools](typed_tools).
///
/// # Errors
/// The name is missing, or is one that Claude Code makes of a server's.
pub fn typed_server(text: &str) -> Result<(String, String), EditError> {
    let (name, tools) = name_and_value(text);
    let cause = match name.strip_prefix(MCP_PREFIX).map(|rest| rest.split_once("__").unwrap_or((rest, ""))) {
        Some((server, "" | "*")) => say!(form_server_with_prefix, server),
        Some((server, tool)) => say!(form_tool_for_server, name, server, tool),
        None if name.is_empty() => say!(form_server_without_name),
        None => return Ok((name.into(), tools.into())),
    };
    Err(EditError(cause))
}

/// A server's tools, with commas or spaces between them. With none, they are unknown.
///
/// # Errors
/// A tool has its full name, to which Claude Code would add the server's once more.
pub fn typed_tools(text: &str) -> Result<Option<Vec<String>>, EditError> {
    let tools: Vec<String> = text.split([',', ' ']).filter(|tool| !tool.is_empty()).map(String::from).collect();
    match tools.iter().find_map(|name| Some((name, name.strip_prefix(MCP_PREFIX)?.split_once("__")?.1))) {
        Some((name, tool)) => Err(EditError(say!(form_full_tool_name, name, tool))),
        None => Ok(Some(tools).filter(|tools| !tools.is_empty())),
    }
}

/// The working folder that is typed. With none, it is the project's.
///
/// # Errors
/// No workspace can hold that path.
pub fn typed_folder(text: &str) -> Result<String, EditError> {
    let cwd = match text.trim() {
        "" | "." | "./" => PROJECT,
        typed => typed.trim_start_matches("./").trim_end_matches('/'),
    };
    let alone = Workspace { cwd: cwd.into(), ..Workspace::default() };
    if alone.check().is_err() || cwd.starts_with('~') {
        return Err(EditError(say!(form_bad_folder)));
    }
    Ok(alone.cwd)
}

/// A sentence on a working folder that no file is in. It may be there all the same, since a workspace has few files.
pub fn folder_doubt(workspace: &Workspace) -> Option<Message> {
    let cwd = &workspace.cwd;
    if cwd == PROJECT || workspace.files_under(cwd).next().is_some() {
        return None;
    }
    Some(match paths::is_within(cwd, PROJECT) {
        true => say!(form_empty_folder, folder = path(cwd)),
        false => say!(form_folder_outside_project, folder = cwd),
    })
}

/// A sentence on the first of the session's arguments that is not read as it is probably meant.
pub fn flags_doubt(workspace: &Workspace) -> Option<Message> {
    Arguments::read(&workspace.args).items.iter().find_map(|item| match item {
        Item::Flag(..) => None,
        Item::Prompt(word) => assigned_name(word).map(|name| say!(form_variable_among_flags, name)),
        Item::Unknown(words) => {
            let (flag, _) = name_and_value(&words[0]);
            Some(match taken_apart(flag) {
                Some(apart) => say!(form_joined_flags, flag, apart),
                None if flags::named(flag).is_some() => return None,
                None => say!(form_unknown_flag, flag),
            })
        }
    })
}

/// `-c -p` for `-cp`.
fn taken_apart(joined: &str) -> Option<String> {
    let apart: Vec<String> = joined.chars().skip(1).map(|letter| format!("-{letter}")).collect();
    (apart.len() > 1 && apart.iter().all(|flag| flags::named(flag).is_some())).then(|| apart.join(" "))
}
