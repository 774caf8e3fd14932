//! What the Files pane and the document bar do to a workspace. Each is announced, and can be undone.

use whichagent_core::edit::{self, EditError, Placed};
use whichagent_core::{AGENTS_FLAG, Agent, Analysis, Scope, Workspace};

use crate::state::{Action, Document};

/// The scopes that the page offers to put an agent in.
pub(crate) const WRITABLE: [Scope; 5] = [Scope::Managed, Scope::Flag, Scope::Project, Scope::User, Scope::Plugin];

/// A file that is not an agent, to start from. Renaming takes it to another scope.
pub(super) struct Template {
    pub(super) label: &'static str,
    path: &'static str,
    text: &'static str,
}

pub(super) static OTHER_FILES: [Template; 3] = [
    Template {
        label: "New settings file",
        path: "project/.claude/settings.json",
        text: "{\n  \"permissions\": {\n    \"deny\": []\n  }\n}\n",
    },
    Template {
        label: "New CLAUDE.md",
        path: "project/CLAUDE.md",
        text: "Say what every agent should know of the project.\n",
    },
    Template {
        label: "New skill",
        path: "project/.claude/skills/new-skill/SKILL.md",
        text: "---\nname: new-skill\ndescription: Say when the skill applies.\n---\n\nSay how the job is done.\n",
    },
];

pub(crate) fn new_agent(analysis: &Analysis, scope: Scope) -> Action {
    place(edit::new_agent(analysis, scope), format!("Added an agent to {scope}."))
}

pub(crate) fn move_agent(agent: Agent, scope: Scope) -> Action {
    place(edit::move_agent(agent, scope), format!("Moved `{}` to {scope}.", agent.name()))
}

fn place(placed: Result<Placed, EditError>, done: String) -> Action {
    match placed {
        Ok(Placed { workspace, file, notes, .. }) => {
            Action::change(workspace, Some(Document::named(&file)), [vec![done], notes].concat().join(" "))
        }
        Err(cause) => Action::refusal(cause),
    }
}

/// Opens the file if it is there already.
pub(super) fn new_file(analysis: &Analysis, Template { path, text, .. }: &Template) -> Action {
    let (mut workspace, document) = (analysis.workspace().clone(), Document::File((*path).into()));
    match workspace.files.insert((*path).into(), (*text).into()) {
        Some(_) => Action::Open(document),
        None => Action::change(workspace, Some(document), format!("Added `{path}`.")),
    }
}

/// Of `--agents`, only `agent` goes, if there is one.
pub(super) fn delete(analysis: &Analysis, document: &Document, agent: Option<Agent>) -> Action {
    let mut workspace = analysis.workspace().clone();
    match (document, agent) {
        (Document::File(path), _) => drop(workspace.files.remove(path)),
        (_, Some(agent)) => {
            let done = format!("Deleted `{}` from `{AGENTS_FLAG}`.", agent.name());
            return edit::remove_agent(agent).map_or_else(Action::refusal, |rest| Action::change(rest, None, done));
        }
        (_, None) => edit::set_flag(&mut workspace, AGENTS_FLAG, None),
    }
    Action::change(workspace, None, format!("Deleted `{}`.", document.name()))
}

/// The error is a sentence.
pub(super) fn rename(workspace: &Workspace, from: &str, to: &str) -> Result<Action, String> {
    let mut renamed = workspace.clone();
    let contents = renamed.files.remove(from).unwrap_or_default();
    let holds = |folder: &str, path: &str| path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
    if let Some(other) = renamed.files.keys().find(|other| *other == to || holds(other, to) || holds(to, other)) {
        return Err(format!("The file `{other}` is in the way."));
    }
    renamed.files.insert(to.into(), contents);
    renamed.check().map_err(|cause| format!("Not renamed: {cause}."))?;
    Ok(Action::change(renamed, Some(Document::File(to.into())), format!("Renamed to `{to}`.")))
}

pub(super) fn clear() -> Action {
    Action::change(Workspace::default(), None, "Removed every file, and reset the session.")
}
