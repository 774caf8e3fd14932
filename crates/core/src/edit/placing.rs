//! Puts an agent into a scope, with all that the scope needs in order to load it.

use whichagent_words::{Message, path};

use super::EditError;
use super::args::{add_flag, set_flag};
use super::convert::{as_file, as_member, object};
use crate::analysis::{Agent, Analysis};
use crate::engine::catalogue::flags;
use crate::engine::definition::Form;
use crate::engine::discovery::Scope;
use crate::engine::discovery::agents::{AGENTS_FOLDER, right_folder};
use crate::engine::node::json;
use crate::engine::paths::{self, PROJECT, ROOT};
use crate::engine::session::plugins::MANIFEST;
use crate::engine::text::{Source, sanitized, trim};
use crate::engine::workspace::{Contents, Workspace};

pub(super) const NEW_AGENT: &str = "new-agent";
const NEW_PLUGIN: &str = "my-plugin";
const NEW_ADDED_FOLDER: &str = "other";
const NEW_DESCRIPTION: &str = "Say when Claude should delegate to this agent.";
const NEW_PROMPT: &str = "Say what the agent should do, and what it should report.";

/// A workspace with something in a new place.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placed {
    /// The changed workspace.
    pub workspace: Workspace,
    /// Where it is: a file, `--agents`, or the arguments for a pasted session.
    pub file: Source,
    /// Which of the agents in `--agents` it is. `None` for an agent that has a file to itself.
    pub member: Option<String>,
    /// What was dropped, kept or replaced on the way. Each is a sentence.
    pub notes: Vec<Message>,
}

/// Adds an agent to start from, under a name that is free.
///
/// # Errors
/// Says why the scope cannot take it.
pub fn new_agent(analysis: &Analysis, scope: Scope) -> Result<Placed, EditError> {
    let is_taken = |name: &str| analysis.agents().any(|agent| agent.definition.own_name() == name);
    let name = first_free(NEW_AGENT, "", is_taken);
    let workspace = analysis.workspace().clone();
    if scope == Scope::Flag {
        let member = format!(
            "\"{name}\": {{\n    \"description\": \"{NEW_DESCRIPTION}\",\n    \"prompt\": \"{NEW_PROMPT}\"\n  }}"
        );
        return into_flag(analysis, workspace, &name, &member);
    }
    let text = format!("---\nname: {name}\ndescription: {NEW_DESCRIPTION}\n---\n\n{NEW_PROMPT}\n");
    into_folder(analysis, workspace, scope, &format!("{name}.md"), text.into())
}

/// Moves a definition to a scope. A file's bytes stay as they are, unless it goes into `--agents`.
///
/// # Errors
/// Says why it cannot go there.
pub fn move_agent(agent: Agent, scope: Scope) -> Result<Placed, EditError> {
    let Agent { analysis, definition } = agent;
    let rest = remove_agent(agent)?;
    let built_in = || EditError(say!(placing_built_in_not_moved));
    let placed = match (&definition.form, scope) {
        (Form::Flag(_), Scope::Flag) => Err(EditError(say!(placing_in_flag_already))),
        (Form::File { document, .. }, Scope::Flag) if document.is_lost() || !definition.faults.is_empty() => {
            Err(EditError(say!(placing_fields_unreadable)))
        }
        (_, Scope::Flag) => {
            let member = as_member(definition).ok_or_else(built_in)?;
            Ok(Placed { notes: member.notes, ..into_flag(analysis, rest, definition.own_name(), &member.text)? })
        }
        (Form::Flag(_), _) => {
            let file = as_file(agent).ok_or_else(built_in)?;
            let name = format!("{}.md", sanitized(&definition.name, '-'));
            Ok(Placed { notes: file.notes, ..into_folder(analysis, rest, scope, &name, file.text.into())? })
        }
        _ => {
            let (mut workspace, from) = (rest, definition.path());
            let file = free_path(analysis, &mut workspace, scope, paths::file_name(from))?;
            workspace.files.insert(from.into(), definition.contents.clone());
            workspace.move_file(from, &file);
            Ok(Placed { workspace, file: file.into(), member: None, notes: Vec::new() })
        }
    }?;
    refuse_namesake(analysis, &placed)?;
    Ok(placed)
}

/// Two definitions of one name in one scope tie, or one hides the other.
fn refuse_namesake(before: &Analysis, placed: &Placed) -> Result<(), EditError> {
    let after = before.update(&placed.workspace);
    let Some(moved) = after.agents_in(&placed.file).next().filter(|_| placed.member.is_none()) else { return Ok(()) };
    let is_namesake = |other: &Agent| {
        let is_in_scope = other.scope() == moved.scope() && other.definition.home.unread.is_none();
        *other != moved && is_in_scope && other.name() == moved.name()
    };
    match after.agents().find(is_namesake) {
        Some(other) => Err(EditError(say!(
            placing_namesake_in_file,
            file = path(other.definition.file.name()),
            name = other.name()
        ))),
        None => Ok(()),
    }
}

/// The workspace without this definition's file, or without its member of `--agents`.
///
/// # Errors
/// A built-in cannot be removed.
pub fn remove_agent(agent: Agent) -> Result<Workspace, EditError> {
    let Agent { analysis, definition } = agent;
    let mut workspace = analysis.workspace().clone();
    match definition.form {
        Form::File { .. } => drop(workspace.files.remove(definition.path())),
        Form::Flag(_) => {
            let others = members(analysis)?.into_iter().filter(|(name, _)| *name != definition.name);
            write_members(analysis, &mut workspace, &others.map(|(_, text)| text).collect::<Vec<_>>());
        }
        Form::BuiltIn(_) => return Err(EditError(say!(placing_built_in_not_removed))),
    }
    Ok(workspace)
}

/// Creates a file in a scope's folder, as `name` or as the first free name like it.
pub(super) fn into_folder(
    analysis: &Analysis,
    mut workspace: Workspace,
    scope: Scope,
    name: &str,
    contents: Contents,
) -> Result<Placed, EditError> {
    let file = free_path(analysis, &mut workspace, scope, name)?;
    workspace.create_file(&file, contents);
    Ok(Placed { workspace, file: file.into(), member: None, notes: Vec::new() })
}

/// Where a scope can take a file. The flag or the manifest that the scope needs is added to the workspace.
fn free_path(analysis: &Analysis, workspace: &mut Workspace, scope: Scope, name: &str) -> Result<String, EditError> {
    let session = &analysis.setup.session;
    let folder = match scope {
        Scope::Project if !paths::is_within(&session.cwd, PROJECT) => paths::join(&session.cwd, AGENTS_FOLDER),
        Scope::Managed | Scope::Project | Scope::User => right_folder("", scope, session),
        Scope::Added => {
            let known = session.added_folders().find(|folder| !folder.starts_with(['/', '.']));
            let added = known.unwrap_or_else(|| {
                add_flag(workspace, flags::ADD_DIR, &[ROOT, NEW_ADDED_FOLDER].concat());
                NEW_ADDED_FOLDER.into()
            });
            paths::join(&added, AGENTS_FOLDER)
        }
        Scope::Plugin => {
            let takes_files = |root: &String| workspace.files_under(root).next().is_some();
            let open =
                session.plugins.iter().find(|it| it.off.is_none() && it.listed.is_none() && takes_files(&it.root));
            paths::join(&open.map_or_else(|| new_plugin(analysis, workspace), |plugin| plugin.root.clone()), "agents")
        }
        Scope::Flag | Scope::BuiltIn => return Err(EditError(say!(placing_scope_without_files))),
    };
    let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    // On many disks, names that differ only in letter case are one file.
    let is_taken = |path: &str| workspace.files.keys().any(|other| other.eq_ignore_ascii_case(path));
    Ok(first_free(&paths::join(&folder, stem), ending, is_taken))
}

/// Adds a manifest and its `--plugin-dir`. Returns the plugin's folder.
fn new_plugin(analysis: &Analysis, workspace: &mut Workspace) -> String {
    let is_taken = |root: &str| analysis.setup.session.plugins.iter().any(|plugin| plugin.root == root);
    let root = first_free(&paths::join("plugins", NEW_PLUGIN), "", is_taken);
    let manifest = format!("{{\n  \"name\": \"{}\"\n}}\n", paths::file_name(&root));
    workspace.create_file(&paths::join(&root, MANIFEST), manifest.into());
    add_flag(workspace, flags::PLUGIN_DIR, &[ROOT, &root].concat());
    root
}

fn into_flag(analysis: &Analysis, mut workspace: Workspace, name: &str, member: &str) -> Result<Placed, EditError> {
    let present = members(analysis)?;
    if present.iter().any(|(other, _)| other == name) {
        return Err(EditError(say!(placing_namesake_in_flag, name)));
    }
    let all: Vec<&str> = present.iter().map(|(_, text)| *text).chain([member]).collect();
    let file = write_members(analysis, &mut workspace, &all);
    Ok(Placed { workspace, file, member: Some(name.into()), notes: Vec::new() })
}

/// The name and the text of each member of `--agents`.
pub(super) fn members(analysis: &Analysis) -> Result<Vec<(String, &str)>, EditError> {
    let text = analysis.setup.flag.contents.text();
    if trim(text).is_empty() {
        return Ok(Vec::new());
    }
    let root = json::parse(text).ok().filter(|root| root.as_map().is_some());
    let root = root.ok_or_else(|| EditError(say!(placing_flag_not_an_object)))?;
    Ok(root.entries().iter().map(|member| (member.key.to_string(), &text[member.span()])).collect())
}

/// Writes to the flag, or to the file that it names. Returns which.
fn write_members(analysis: &Analysis, workspace: &mut Workspace, members: &[&str]) -> Source {
    let flag = &analysis.setup.flag;
    match flag.path.as_deref().and_then(|path| workspace.files.get_mut(path)) {
        Some(contents) => {
            *contents = object(members).into();
            flag.source()
        }
        None => {
            set_flag(workspace, flags::AGENTS, (!members.is_empty()).then(|| object(members)).as_deref());
            Source::AgentsFlag
        }
    }
}

/// `stem` + `ending`, with a number between them if need be.
pub(super) fn first_free(stem: &str, ending: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{stem}-{number}{ending}"));
    [[stem, ending].concat()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
