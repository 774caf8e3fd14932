//! What reaches an agent's context, besides its prompt and its task.

use std::collections::BTreeSet;

use super::Scene;
use crate::engine::catalogue::built_ins::RESEARCHERS;
use crate::engine::catalogue::{PRELOADED_SKILLS, settings as keys, variables};
use crate::engine::definition::Definition;
use crate::engine::discovery::{Scope, skills};
use crate::engine::paths::{self, PROJECT};
use crate::engine::session::Session;
use crate::engine::text::{Place, sanitized};
use crate::engine::trace::{Beaten, Origin, Traced};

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
    pub left_out: Option<String>,
}

impl ContextItem {
    /// The names of those of `items` that reach the context.
    pub fn loaded(items: &[Self]) -> impl Iterator<Item = &str> {
        items.iter().filter(|item| item.left_out.is_none()).map(|item| item.name.as_str())
    }
}

impl Context {
    pub(super) fn of_subagent(scene: Scene, definition: &Definition, in_worktree: bool) -> Self {
        let is_researcher = RESEARCHERS.contains(&definition.name.as_str());
        let omits = definition.fields().omit_claude_md.as_ref().is_some_and(|omit| omit.value);
        let is_omitted = |scope| omits && (scope != Scope::Managed || definition.home.scope == Scope::Managed);
        let left_out = |scope| match definition.built_in() {
            Some(_) if is_researcher => Some("this built-in gets no instruction files"),
            _ => is_omitted(scope).then_some("`omitClaudeMd` leaves it out"),
        };
        Self {
            history: false,
            instructions: instructions(scene, left_out),
            git_status: git_status(scene.session, is_researcher),
            skills: preloaded_skills(scene, definition),
            memory: memory(scene.session, definition, in_worktree),
        }
    }

    /// What its caller was told, and always the instruction files. It has no notes of its own.
    pub(super) fn of_fork(scene: Scene) -> Self {
        let (instructions, memory) = (instructions(scene, |_| None), Traced::new(None, Origin::DEFAULT));
        match scene.parent {
            Some(parent) => Self { history: true, instructions, memory, ..parent.context.clone() },
            None => Self {
                history: true,
                instructions,
                git_status: match &scene.conversation.agent {
                    Some(agent) if scene.conversation.has_own_prompt && !scene.session.terminal => {
                        Traced::new(false, agent.origin.clone())
                    }
                    _ => git_status(scene.session, false),
                },
                skills: Vec::new(),
                memory,
            },
        }
    }
}

fn instructions(scene: Scene, left_out: impl Fn(Scope) -> Option<&'static str>) -> Vec<ContextItem> {
    let items = scene.discovery.instructions.iter().map(|file| ContextItem {
        name: file.path.clone(),
        place: Place::new(file.path.as_str(), 0..0),
        left_out: file.left_out.clone().or_else(|| left_out(file.scope).map(String::from)),
    });
    items.collect()
}

fn git_status(session: &Session, is_researcher: bool) -> Traced<bool> {
    let withheld = (!session.in_repository)
        .then_some(Origin::Default("a working folder outside git"))
        .or_else(|| match session.environment.switch(variables::DISABLE_GIT_STATUS) {
            Some((disabled, variable)) => disabled.then_some(variable),
            None => session.settings.turned_off(keys::GIT_INSTRUCTIONS),
        })
        .or(is_researcher.then_some(Origin::Default("its name, as no Explore or Plan gets one")));
    Traced::new(withheld.is_none(), withheld.unwrap_or(Origin::DEFAULT))
}

fn preloaded_skills(scene: Scene, definition: &Definition) -> Vec<ContextItem> {
    let Some(list) = &definition.fields().skills else { return Vec::new() };
    if list.value.iter().any(|entry| entry.value == "*") {
        let left_out = Some("a `*` voids the whole list".into());
        return vec![ContextItem { name: "*".into(), place: definition.place(list.span.clone()), left_out }];
    }
    let (mut seen, mut loaded) = (BTreeSet::new(), 0);
    let items = list.value.iter().filter(|entry| seen.insert(&entry.value)).map(|entry| {
        let left_out = match skills::named(&scene.discovery.skills, &entry.value) {
            None if scene.session.complete => Some("no skill has this name".into()),
            None => Some("it is not among the files given, so it is not checked".into()),
            Some(skill) if skill.withheld().is_some() => skill.withheld().map(String::from),
            Some(_) if loaded == PRELOADED_SKILLS => Some(format!("only the first {PRELOADED_SKILLS} are preloaded")),
            Some(_) => None,
        };
        loaded += usize::from(left_out.is_none());
        ContextItem { name: entry.value.clone(), place: definition.place(entry.span.clone()), left_out }
    });
    items.collect()
}

fn memory(session: &Session, definition: &Definition, in_worktree: bool) -> Traced<Option<String>> {
    let Some(field) = &definition.fields().memory else { return Traced::new(None, Origin::DEFAULT) };
    let project = if in_worktree { PROJECT } else { &session.cwd };
    let all = match field.value {
        "user" => paths::join(&session.user_folder, "agent-memory"),
        "local" => paths::join(project, ".claude/agent-memory-local"),
        _ => paths::join(project, ".claude/agent-memory"),
    };
    let (folder, origin) =
        (paths::join(&all, &sanitized(&definition.name, '-')), definition.origin("memory", &field.span));
    match session.memory_off() {
        Some(switch) => {
            let beaten = vec![Beaten { value: folder, origin, reason: "auto memory is off".into() }];
            Traced { value: None, origin: switch, beaten }
        }
        None => Traced::new(Some(folder), origin),
    }
}
