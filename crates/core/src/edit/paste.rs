//! What a pasted text is, and what taking it does to a workspace.

mod agent_file;
mod invocation;
mod powershell;
mod snippet;
mod variables;

use self::agent_file::Likeness;
use self::invocation::Invocation;
pub(super) use self::variables::Variables;
use super::args::{Arguments, Item, flag_value, set_arguments, set_flag};
use super::placing::{NEW_AGENT, Placed, into_folder};
use super::{EditError, listed};
use crate::analysis::{Agent, Analysis, analyze};
use crate::engine::catalogue::flags;
use crate::engine::catalogue::variables::CONFIG_DIR;
use crate::engine::discovery::Scope;
use crate::engine::node::{Entry, json};
use crate::engine::text::Source;
use crate::engine::workspace::Workspace;
use crate::secrets::Redactor;

/// Flags that bring agents into the workspace. A pasted command that lacks one does not take those agents away.
const BRING_AGENTS: [&str; 3] = [flags::AGENTS, flags::PLUGIN_DIR, flags::ADD_DIR];
/// Keys that mark JSON as a settings file.
const SETTINGS_KEYS: [&str; 4] = ["permissions", "hooks", "env", "enabledPlugins"];
/// Where pasted settings go: the first of these that is free.
const SETTINGS_FILES: [&str; 2] = ["project/.claude/settings.json", "project/.claude/settings.local.json"];

/// What a pasted text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PasteKind {
    /// An agent's file from its first line on, with or without slips.
    Agent,
    /// Other text, with an agent's fields somewhere in it.
    HoldsAgent,
    /// The JSON of `--agents`.
    AgentsJson,
    /// A settings file.
    Settings,
    /// A command, script or workflow step that runs `claude`.
    Command,
    /// None of these.
    Text,
}

/// Text from the clipboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Paste {
    text: String,
    reading: Reading,
}

#[derive(Clone, Debug, PartialEq)]
enum Reading {
    File(Likeness),
    AgentsJson(String),
    Settings(String),
    Command(Result<Invocation, EditError>),
}

impl Paste {
    /// Works out what `text` is.
    pub fn read(text: &str) -> Self {
        // The clipboard's line ends are the platform's, not the file's.
        let text = text.replace("\r\n", "\n");
        let reading = match agent_file::likeness(&text) {
            Likeness::Whole => Reading::File(Likeness::Whole),
            likeness => read_json(&text)
                .or_else(|| invocation::find(&text).map(Reading::Command))
                .unwrap_or(Reading::File(likeness)),
        };
        Self { text, reading }
    }

    /// What it is.
    pub fn kind(&self) -> PasteKind {
        match self.reading {
            Reading::File(Likeness::Whole) => PasteKind::Agent,
            Reading::File(Likeness::Partial) => PasteKind::HoldsAgent,
            Reading::File(Likeness::None) => PasteKind::Text,
            Reading::AgentsJson(_) => PasteKind::AgentsJson,
            Reading::Settings(_) => PasteKind::Settings,
            Reading::Command(_) => PasteKind::Command,
        }
    }

    /// Takes it into the workspace. A command becomes the session, JSON goes to `--agents` or a settings file, and
    /// anything else becomes an agent's file in the project, letter for letter.
    ///
    /// # Errors
    /// Says why a command cannot be read, or why a file has no place.
    pub fn take(&self, analysis: &Analysis) -> Result<Placed, EditError> {
        let workspace = analysis.workspace();
        let mut placed = match &self.reading {
            Reading::File(_) => return take_agent(analysis, &self.text),
            Reading::Settings(json) => return take_settings(workspace, json),
            Reading::AgentsJson(json) => take_agents_json(workspace, json),
            Reading::Command(invocation) => take_session(workspace, invocation.clone()?),
        };
        let after = analysis.update(&placed.workspace);
        let is_gone = |name: &&str| after.agents_in(Source::AgentsFlag).all(|agent| agent.name() != *name);
        let gone = listed(analysis.agents_in(Source::AgentsFlag).map(Agent::name).filter(is_gone));
        placed.notes.extend(gone.map(|names| say!(paste_agents_gone, names)));
        let redactor = Redactor::of(&placed.workspace);
        for note in &mut placed.notes {
            note.change_literals(&|_, text| *text = redactor.line(text).into());
        }
        Ok(placed)
    }
}

/// JSON that is broken counts too, if it is plain what it was meant as.
fn read_json(text: &str) -> Option<Reading> {
    let json = snippet::code_blocks(text).into_iter().next().filter(|block| block.starts_with('{'))?;
    let has_key = |key: &str| json.contains(&format!("\"{key}\""));
    let (is_agents, is_settings) = match json::parse(json) {
        Ok(root) => {
            let is_definition =
                |member: &Entry| member.value.get("prompt").or(member.value.get("description")).is_some();
            (root.entries().iter().any(is_definition), SETTINGS_KEYS.iter().any(|key| root.get(key).is_some()))
        }
        Err(_) => (has_key("prompt") && has_key("description"), SETTINGS_KEYS.into_iter().any(has_key)),
    };
    if is_agents {
        return Some(Reading::AgentsJson(json.into()));
    }
    is_settings.then(|| Reading::Settings(format!("{json}\n")))
}

/// The file is named after the agent, if its name is fit for a file.
fn take_agent(analysis: &Analysis, text: &str) -> Result<Placed, EditError> {
    let mut alone = Workspace::default();
    let trial = format!("project/.claude/agents/{NEW_AGENT}.md");
    alone.files.insert(trial.clone(), text.into());
    let alone = analyze(&alone);
    let is_plain = |name: &&str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    let name = alone.agents_in(&trial).map(Agent::name).find(|name| (1..=64).contains(&name.len()) && is_plain(name));
    let file_name = format!("{}.md", name.unwrap_or(NEW_AGENT));
    into_folder(analysis, analysis.workspace().clone(), Scope::Project, &file_name, text.into())
}

fn take_settings(workspace: &Workspace, json: &str) -> Result<Placed, EditError> {
    let free = SETTINGS_FILES.into_iter().find(|path| !workspace.files.contains_key(*path));
    let file = free.ok_or_else(|| EditError(say!(paste_no_free_settings)))?;
    let mut workspace = workspace.clone();
    workspace.create_file(file, json.into());
    Ok(Placed { workspace, file: file.into(), member: None, notes: Vec::new() })
}

fn take_agents_json(workspace: &Workspace, json: &str) -> Placed {
    let mut workspace = workspace.clone();
    set_flag(&mut workspace, flags::AGENTS, Some(json));
    Placed { workspace, file: Source::AgentsFlag, member: None, notes: Vec::new() }
}

fn take_session(before: &Workspace, invocation: Invocation) -> Placed {
    let Invocation { args, mut env, mut notes } = invocation;
    let mut arguments = Arguments::read(&args);
    let file = if arguments.has(flags::AGENTS) { Source::AgentsFlag } else { Source::Args };

    let stays = |item: &Item| item.name().is_some_and(|flag| BRING_AGENTS.contains(&flag) && !arguments.has(flag));
    let staying: Vec<Item> = Arguments::read(&before.args).items.into_iter().filter(stays).collect();
    let mut kept: Vec<&str> = BRING_AGENTS.into();
    kept.retain(|flag| !arguments.has(flag) && flag_value(before, flag).is_some());
    arguments.items.extend(staying);
    if let Some(folder) = before.env.get(CONFIG_DIR).filter(|_| !env.contains_key(CONFIG_DIR)) {
        env.insert(CONFIG_DIR.into(), folder.clone());
        kept.push(CONFIG_DIR);
    }
    notes.extend(listed(kept).map(|kept| say!(paste_kept, kept)));
    let unset = listed(before.env.keys().filter(|name| !env.contains_key(*name)).map(String::as_str));
    notes.extend(unset.map(|names| say!(paste_variables_removed, names)));

    let mut workspace = Workspace { env, ..before.clone() };
    set_arguments(&mut workspace, arguments);
    Placed { workspace, file, member: None, notes }
}
