//! What the Files pane and the document bar do to a workspace. Each is announced, and can be undone.

use whichagent_core::edit::{self, Placed};
use whichagent_core::{Agent, Analysis, Scope, Source, Workspace, analyze};
use whichagent_words::{Message, Phrase, Words, path, sentences};

use super::renamed_agent::offer_to_redirect;
use crate::examples::EXAMPLES;
use crate::state::{Action, Also, Change, Document, Offer};

/// The scopes that the page offers to put an agent in.
pub(crate) const WRITABLE: [Scope; 5] = [Scope::Managed, Scope::Flag, Scope::Project, Scope::User, Scope::Plugin];

/// A file that is not an agent, to start from. Renaming takes it to another scope.
pub(super) struct Template {
    pub(super) label: Phrase,
    path: &'static str,
    text: &'static str,
}

pub(super) static OTHER_FILES: [Template; 3] = [
    Template {
        label: phrase!(files_new_settings),
        path: "project/.claude/settings.json",
        text: "{\n  \"permissions\": {\n    \"deny\": []\n  }\n}\n",
    },
    Template {
        label: phrase!(files_new_instructions),
        path: "project/CLAUDE.md",
        text: "Say what every agent should know of the project.\n",
    },
    Template {
        label: phrase!(files_new_skill),
        path: "project/.claude/skills/new-skill/SKILL.md",
        text: "---\nname: new-skill\ndescription: Say when the skill applies.\n---\n\nSay how the job is done.\n",
    },
];

pub(crate) fn new_agent(analysis: &Analysis, scope: Scope) -> Action {
    edit::new_agent(analysis, scope)
        .map_or_else(Action::refusal, |placed| place(placed, say!(files_agent_added, scope), None).into())
}

/// A move into or out of a plugin changes the name that the agent is called by.
pub(crate) fn move_agent(agent: Agent, scope: Scope) -> Action {
    let placed = match edit::move_agent(agent, scope) {
        Ok(placed) => placed,
        Err(cause) => return Action::refusal(cause),
    };
    let after = analyze(&placed.workspace);
    let moved = after.agents_in(&placed.file).find(|it| placed.member.as_deref().is_none_or(|name| it.name() == name));
    let renamed = moved.filter(|moved| moved.name() != agent.name());
    let follow_up = renamed.and_then(|moved| offer_to_redirect(&after, agent.name(), moved.name()));
    place(placed, say!(files_agent_moved, agent = agent.name(), scope), follow_up)
        .altering(agent.file().cloned())
        .into()
}

fn place(
    Placed { workspace, file, member, notes, .. }: Placed,
    done: Message,
    follow_up: Option<(Message, Offer)>,
) -> Change {
    let (question, offer) = follow_up.unzip();
    let notice = sentences([done].into_iter().chain(notes.iter().map(Words::words)).chain(question));
    // An agent that joins `--agents` is written into the JSON there.
    let altered = member.is_some().then(|| file.clone());
    let also = [Also::SelectAgent(member)].into_iter().chain(offer.map(Also::Offer)).collect();
    Change { also, ..Change::new(workspace, Some(Document::of(&file)), notice) }.altering(altered)
}

/// Opens the file if it is there already.
pub(super) fn new_file(analysis: &Analysis, Template { path: file, text, .. }: &Template) -> Action {
    let (mut workspace, document) = (analysis.workspace().clone(), Document::File((*file).into()));
    if document.exists(&workspace) {
        return Action::Open(document);
    }
    workspace.create_file(file, (*text).into());
    Action::change(workspace, Some(document), say!(files_added, file = path(file)))
}

/// Of `--agents`, only `agent` goes, if there is one.
pub(crate) fn delete(analysis: &Analysis, document: &Document, agent: Option<Agent>) -> Action {
    let mut workspace = analysis.workspace().clone();
    let without = |rest, done: Message| Change::new(rest, None, done).altering([document.source()]).into();
    match (document, agent) {
        (Document::File(path), _) => drop(workspace.files.remove(&**path)),
        (_, Some(agent)) => {
            let done = say!(files_agent_deleted, agent = agent.name(), flag = edit::AGENTS_FLAG_NAME);
            return edit::remove_agent(agent).map_or_else(Action::refusal, |rest| without(rest, done));
        }
        (_, None) => edit::set_flag(&mut workspace, edit::AGENTS_FLAG_NAME, None),
    }
    without(workspace, say!(files_deleted, file = path(document.name())))
}

/// The error is a sentence.
pub(crate) fn rename(workspace: &Workspace, from: &str, to: &str) -> Result<Action, Message> {
    let holds = |folder: &str, path: &str| path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
    let mut others = workspace.files.keys().filter(|other| *other != from);
    if let Some(other) = others.find(|other| *other == to || holds(other, to) || holds(to, other)) {
        return Err(say!(files_in_the_way, file = path(other)));
    }
    if Source::named(to).path().is_none() {
        return Err(say!(files_reserved_name, name = to));
    }
    let mut renamed = workspace.clone();
    renamed.move_file(from, to);
    renamed.check().map_err(|cause| say!(files_not_renamed, cause))?;
    Ok(Action::change(renamed, Some(Document::File(to.into())), say!(files_renamed, file = path(to))))
}

pub(crate) fn start_empty() -> Action {
    Change::new(Workspace::default(), None, say!(files_started_empty)).and(Also::StartAfresh).into()
}

/// The first example, as a workspace of its own.
pub(crate) fn reset() -> Action {
    Change::to(EXAMPLES[0].state(), say!(files_workspace_reset)).and(Also::StartAfresh).into()
}

/// Takes a file out, which does not count as deleting it from the disk.
pub(crate) fn forget(workspace: &Workspace, file: &str) -> Action {
    let mut rest = workspace.clone();
    rest.forget_file(file);
    let notice = say!(files_forgotten, file = path(file));
    Change::new(rest, None, notice).altering([file.into()]).into()
}
