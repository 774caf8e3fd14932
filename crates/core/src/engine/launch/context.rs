//! What reaches an agent's context, besides its prompt and its task.

use whichagent_words::{Message, Words};

use super::Caller;
use crate::engine::catalogue::built_ins::RESEARCHERS;
use crate::engine::catalogue::{PRELOADED_SKILLS, settings as keys, variables};
use crate::engine::definition::Definition;
use crate::engine::discovery::Scope;
use crate::engine::paths::{self, PROJECT};
use crate::engine::release::Behaviour;
use crate::engine::session::Session;
use crate::engine::text::{Place, sanitized};
use crate::engine::trace::{Fallback, Loss, Omission, Origin, Traced};
use crate::order::Set;

/// What an agent is told, besides its prompt and its task.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Context {
    /// Whether it has its caller's history, as only a fork does.
    pub history: bool,
    /// The session's instruction files in order, each by its path.
    pub instructions: Vec<ContextItem>,
    /// Whether it gets a snapshot of the git status.
    pub git_status: Traced<bool>,
    /// The skills that it asks for, each by the name that it uses.
    pub skills: Vec<ContextItem>,
    /// The folder of its notes.
    pub memory: Traced<Option<String>>,
}

/// Something that may reach a context.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ContextItem {
    /// A path or a name.
    pub name: String,
    /// Where it is, or where it is asked for.
    pub place: Place,
    /// Why it does not reach the context. It completes "because …".
    pub left_out: Option<Message>,
    /// The same as data.
    pub(crate) omission: Option<Omission>,
}

impl ContextItem {
    fn new(name: &str, place: Place, omission: Option<Omission>) -> Self {
        Self { name: name.into(), place, left_out: omission.as_ref().map(Words::words), omission }
    }

    /// The names of those of `items` that reach the context.
    pub fn loaded(items: &[Self]) -> impl Iterator<Item = &str> {
        items.iter().filter(|item| item.left_out.is_none()).map(|item| item.name.as_str())
    }
}

impl Context {
    pub(super) fn of_subagent(caller: Caller, definition: &Definition, in_worktree: bool) -> Self {
        let mut git_status = git_status(caller.session);
        if git_status.value && is_named_as_researcher(definition) {
            git_status = Traced::new(false, Fallback::ResearcherName);
        }
        Self {
            history: false,
            instructions: instructions(caller, Some(definition)),
            git_status,
            skills: preloaded_skills(caller, definition),
            memory: memory(caller.session, definition, in_worktree),
        }
    }

    /// `part` is what it gets of its definition, and `whole` is that definition if it applies.
    pub(super) fn of_teammate(caller: Caller, part: &Definition, whole: Option<&Definition>) -> Self {
        let listed = whole.and_then(|it| it.fields().skills.as_ref()).map_or(&[][..], |list| &list.value);
        let left_out =
            listed.iter().map(|it| ContextItem::new(&it.value, part.place(it.span.clone()), Some(Omission::Teammate)));
        Self {
            history: false,
            instructions: instructions(caller, whole),
            git_status: git_status(caller.session),
            skills: left_out.collect(),
            memory: memory(caller.session, part, false),
        }
    }

    /// A fork is told what its caller was, and always gets the instruction files. It has no notes of its own.
    pub(super) fn of_fork(caller: Caller) -> Self {
        let (git_status, skills) = match caller.parent {
            Some(parent) => (parent.context.git_status.clone(), parent.context.skills.clone()),
            None => (git_status_of_conversation(caller), Vec::new()),
        };
        let memory = Traced::new(None, Origin::DEFAULT);
        Self { history: true, instructions: instructions(caller, None), git_status, skills, memory }
    }
}

/// Whether it is named Explore or Plan, built in or not.
fn is_named_as_researcher(definition: &Definition) -> bool {
    RESEARCHERS.contains(&definition.name.as_str())
}

fn instructions(caller: Caller, definition: Option<&Definition>) -> Vec<ContextItem> {
    let mut items = Vec::new();
    for file in &caller.discovery.instructions {
        let omission = file.left_out.clone().or_else(|| omitted_by(definition?, file.scope));
        items.push(ContextItem::new(&file.path, Place::new(file.path.as_str(), 0..0), omission));
    }
    items
}

/// Why an agent does not get the instruction files of `scope`, although its session does.
fn omitted_by(definition: &Definition, scope: Scope) -> Option<Omission> {
    if definition.built_in().is_some() && is_named_as_researcher(definition) {
        return Some(Omission::Researcher);
    }
    let asks_to_omit = definition.fields().omit_claude_md.as_ref().is_some_and(|field| field.value);
    // Only a managed agent can leave out the managed file.
    let may_omit = scope != Scope::Managed || definition.home.scope == Scope::Managed;
    (asks_to_omit && may_omit).then_some(Omission::OmitClaudeMd)
}

fn git_status(session: &Session) -> Traced<bool> {
    if !session.in_repository {
        return Traced::new(false, Fallback::OutsideGit);
    }
    match session.turned_off(variables::DISABLE_GIT_STATUS, keys::GIT_INSTRUCTIONS) {
        Some(switch) => Traced::new(false, switch),
        None => Traced::new(true, Origin::DEFAULT),
    }
}

/// Under `-p`, an agent's prompt replaces Claude Code's own, and the git status goes with that.
fn git_status_of_conversation(caller: Caller) -> Traced<bool> {
    let conversation = caller.conversation;
    match &conversation.agent {
        Some(agent) if conversation.has_own_prompt && !conversation.terminal => {
            Traced::new(false, agent.origin.clone())
        }
        _ => git_status(caller.session),
    }
}

fn preloaded_skills(caller: Caller, definition: &Definition) -> Vec<ContextItem> {
    let Some(list) = &definition.fields().skills else { return Vec::new() };
    if list.value.iter().any(|entry| entry.value == "*") {
        return vec![ContextItem::new("*", definition.place(list.span.clone()), Some(Omission::StarVoidsList))];
    }
    let (mut items, mut seen, mut preloaded) = (Vec::new(), Set::new(), 0);
    let takes_repeats = !caller.session.release.has(Behaviour::PreloadsEachSkillOnce);
    for entry in list.value.iter().filter(|entry| seen.insert(&entry.value) || takes_repeats) {
        let mut omission = skill_omission(caller, &entry.value);
        if omission.is_none() && caller.session.release.has(Behaviour::LimitsPreloadedSkills) {
            preloaded += 1;
            omission = (preloaded > PRELOADED_SKILLS).then_some(Omission::TooManySkills(PRELOADED_SKILLS));
        }
        items.push(ContextItem::new(&entry.value, definition.place(entry.span.clone()), omission));
    }
    items
}

fn skill_omission(caller: Caller, name: &str) -> Option<Omission> {
    match caller.discovery.skill_named(name) {
        Some(skill) => skill.withheld().cloned(),
        None if caller.session.complete => Some(Omission::NoSuchSkill),
        None => Some(Omission::SkillNotGiven),
    }
}

/// The folder of its notes.
fn memory(session: &Session, definition: &Definition, in_worktree: bool) -> Traced<Option<String>> {
    let Some(field) = &definition.fields().memory else { return Traced::new(None, Origin::DEFAULT) };
    let project = if in_worktree { PROJECT } else { &session.cwd };
    let of_all_agents = match field.value {
        "user" => paths::join(&session.user_folder, "agent-memory"),
        "local" => paths::join(project, ".claude/agent-memory-local"),
        _ => paths::join(project, ".claude/agent-memory"),
    };
    let folder = paths::join(&of_all_agents, &sanitized(&definition.name, '-'));
    let asked = Traced::new(folder, definition.origin("memory", &field.span));
    match session.memory_off() {
        Some(switch) => asked.overruled(Traced::new(None, switch), Loss::AutoMemoryOff),
        None => asked.map(Some),
    }
}
