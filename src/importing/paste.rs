//! Pasted text that is more than an edit: a `claude` command, the JSON of `--agents`, or a whole agent.

use whichagent_core::edit::{self, EditError};
use whichagent_core::{AGENTS_FLAG, Analysis, Scope, Workspace, analyze};

use crate::examples::is_untouched_example;
use crate::playground::Playground;
use crate::state::{Action, Document};

/// Where text is pasted.
#[derive(Clone, Copy)]
pub(crate) enum Target<'a> {
    /// Outside any field.
    Page,
    /// In the editor, in place of a selection or in an empty document.
    Selection(&'a Document),
    /// In the editor, between what is there.
    Cursor(&'a Document),
}

/// Takes the text if it is more than an edit, and says whether it did.
pub(crate) fn paste(playground: &Playground, text: &str, target: Target) -> bool {
    let analysis = &playground.analysis;
    let action = command(analysis.workspace(), text, target).or_else(|| whole_agent(analysis, text, target));
    !playground.options.read_only && action.map(|action| playground.dispatch(action)).is_some()
}

fn command(workspace: &Workspace, text: &str, target: Target) -> Option<Action> {
    if let Target::Selection(document) | Target::Cursor(document) = target {
        let holds_json = *document == Document::AgentsFlag || document.name().ends_with(".json");
        let is_json = text.trim_start().starts_with('{');
        // A prompt may well quote some other command.
        let brings_agents = text.contains(AGENTS_FLAG) || text.contains('{');
        if (holds_json && is_json) || !brings_agents {
            return None;
        }
    }
    let has_new_agents = |next: &Workspace| Document::AgentsFlag.read(next) != Document::AgentsFlag.read(workspace);
    Some(match edit::paste_command(workspace, text)? {
        Ok(next) if has_new_agents(&next) => {
            Action::change(next, Some(Document::AgentsFlag), "Put the pasted agents in the `--agents` scope.")
        }
        Ok(next) => Action::change(next, Some(Document::Session), "Took the session from the pasted command."),
        Err(cause) => Action::refusal(cause),
    })
}

/// An agent becomes a file of its own, unless it replaces a selection in a file of its kind.
fn whole_agent(analysis: &Analysis, text: &str, target: Target) -> Option<Action> {
    let has = |start: &str| text.lines().any(|line| line.trim_start().starts_with(start));
    let is_new_file = match target {
        Target::Page => has("name:") || has("description:"),
        Target::Selection(Document::File(path)) if !path.ends_with(".json") => false,
        Target::Selection(_) | Target::Cursor(_) => has("---") && has("name:") && has("description:"),
    };
    // The clipboard's line ends are the platform's, not the file's.
    is_new_file.then(|| add_file(analysis, text.replace("\r\n", "\n")).unwrap_or_else(Action::refusal))
}

fn add_file(analysis: &Analysis, text: String) -> Result<Action, EditError> {
    let empty = is_untouched_example(analysis.workspace()).then(|| analyze(&Workspace::default()));
    let edit::Placed { mut workspace, mut file, .. } =
        edit::new_agent(empty.as_ref().unwrap_or(analysis), Scope::Project)?;
    workspace.files.insert(file.clone(), text.into());
    let named = analysis.update(&workspace).agents_in(&file).next().and_then(|agent| beside(&file, agent.name()));
    if let Some(named) = named.filter(|named| !workspace.files.contains_key(named)) {
        let contents = workspace.files.remove(&file).unwrap_or_default();
        workspace.files.insert(named.clone(), contents);
        file = named;
    }
    let notice = format!("Added the pasted agent as `{file}`.");
    Ok(Action::change(workspace, Some(Document::File(file)), notice))
}

/// The path of `name.md` in the folder of `file`, if the name is fit for a file.
fn beside(file: &str, name: &str) -> Option<String> {
    let is_plain = name.len() <= 64 && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    file.rsplit_once('/').filter(|_| is_plain).map(|(folder, _)| format!("{folder}/{name}.md"))
}
