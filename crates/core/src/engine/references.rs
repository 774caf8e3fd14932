//! What names an agent or a tool, and whom that name reaches.
//!
//! ```
//! use whichagent_core::references::Outcome;
//! use whichagent_core::{Workspace, analyze};
//!
//! let mut workspace = Workspace::default();
//! workspace.files.insert("project/.claude/commands/map.md".into(), "Use subagent_type: \"explore\".".into());
//!
//! let analysis = analyze(&workspace);
//! let reference = analysis.references().iter().next().unwrap();
//! assert_eq!(reference.outcome, Outcome::Reaches(vec!["Explore".into()]));
//! ```

pub(crate) mod calls;
pub(crate) mod files;
pub(crate) mod hooks;
mod miss;
pub(crate) mod prose;
pub(crate) mod resolve;
mod tools;
pub(crate) mod written;

use std::sync::{Arc, OnceLock};

use whichagent_words::{Message, Words, code, path};

pub use miss::Miss;
pub(crate) use miss::{Cause, Consequence};
pub(crate) use written::Written;

use self::calls::Certainty;
use crate::engine::text::{Place, Source};
use crate::engine::workspace::Workspace;
use crate::order::Map;

/// Every reference of a workspace: by file, and within a file in the order of the text.
#[derive(Debug, Default)]
pub struct References {
    pub(crate) all: Vec<Reference>,
    /// The files that hooks and marketplaces name.
    pub(crate) files: Vec<files::NamedFile>,
    pub(crate) hook_slips: Vec<hooks::HookSlip>,
    /// The places in `all` of those that reach an agent or are meant for it.
    by_agent: OnceLock<Map<String, Vec<usize>>>,
}

impl References {
    /// Every reference.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Reference> {
        self.all.iter()
    }

    /// The references that reach the agent of this name.
    pub fn to<'a>(&'a self, agent: &'a str) -> impl Iterator<Item = &'a Reference> {
        self.about(agent).filter(move |reference| reference.meant() != Some(agent))
    }

    /// The references that miss, and are meant for the agent of this name.
    pub(crate) fn meant_for<'a>(&'a self, agent: &'a str) -> impl Iterator<Item = &'a Reference> {
        self.about(agent).filter(move |reference| reference.meant() == Some(agent))
    }

    fn about(&self, agent: &str) -> impl Iterator<Item = &Reference> {
        let by_agent = self.by_agent.get_or_init(|| {
            let mut by_agent: Map<String, Vec<usize>> = Map::new();
            for (position, reference) in self.iter().enumerate() {
                for name in reference.agents().iter().map(String::as_str).chain(reference.meant()) {
                    by_agent.get_or_default(name.into()).push(position);
                }
            }
            by_agent
        });
        by_agent.get(agent).map_or(&[][..], Vec::as_slice).iter().map(|position| &self.all[*position])
    }

    /// The reference whose name is written at `offset` of `file`.
    pub fn at(&self, file: impl Into<Source>, offset: usize) -> Option<&Reference> {
        let file = file.into();
        self.iter().find(|it| it.place.file == file && (it.place.span.start..=it.place.span.end).contains(&offset))
    }

    /// The paths of hooks' scripts and of marketplaces' plugins. Whoever can see the disk puts those that are not there
    /// into [`Workspace::absent`].
    pub fn paths_to_look_for(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.path.as_str())
    }

    pub(crate) fn missing_files<'a>(&'a self, workspace: &'a Workspace) -> impl Iterator<Item = &'a files::NamedFile> {
        self.files.iter().filter(|it| workspace.absent.contains(&it.path) && !workspace.files.contains_key(&it.path))
    }
}

/// One place that names an agent or a tool.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reference {
    /// Where the name is written.
    pub place: Place,
    /// The name or pattern, as Claude Code reads it.
    pub name: String,
    /// How it names.
    pub kind: ReferenceKind,
    /// What it is written in.
    pub from: Arc<Referrer>,
    /// Whom it reaches.
    pub outcome: Outcome,
    pub(crate) certainty: Certainty,
}

impl Reference {
    /// Whether it asks for a call. A matcher does not, nor does prose that only speaks of an agent.
    pub(crate) fn asks_for_a_call(&self) -> bool {
        match self.kind {
            ReferenceKind::Prose => self.certainty == Certainty::Name,
            kind => kind.event().is_none(),
        }
    }

    /// What its author seems to mean, if it reaches nobody and that is plain.
    pub(crate) fn meant(&self) -> Option<&str> {
        if let Outcome::Misses(miss) = &self.outcome { miss.meant() } else { None }
    }

    /// The agents that it reaches.
    pub fn agents(&self) -> &[String] {
        match &self.outcome {
            Outcome::Reaches(names) if self.kind.names_agents() => names,
            _ => &[],
        }
    }
}

/// The ways to name an agent or a tool. It displays as a short label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReferenceKind {
    /// `subagent_type: NAME` in a text that Claude follows.
    Call,
    /// `@agent-NAME` in such a text.
    Mention,
    /// A name in the sentences of such a text, as in "use the **NAME** agent".
    Prose,
    /// The `agent` field of a skill with `context: fork`.
    SkillAgent,
    /// The matcher of a hook for this event, which is compared with agents' names.
    AgentMatcher(&'static str),
    /// The matcher of a hook for this event, which is compared with tools' names.
    ToolMatcher(&'static str),
}

impl ReferenceKind {
    /// Whether it is compared with the names of agents, and not of tools.
    pub(crate) fn names_agents(self) -> bool {
        !matches!(self, Self::ToolMatcher(_))
    }

    /// The event of a hook's matcher.
    pub fn event(self) -> Option<&'static str> {
        match self {
            Self::AgentMatcher(event) | Self::ToolMatcher(event) => Some(event),
            Self::Call | Self::Mention | Self::Prose | Self::SkillAgent => None,
        }
    }
}

impl Words for ReferenceKind {
    fn words(&self) -> Message {
        match self {
            Self::Call => code("subagent_type"),
            Self::Mention => say!(reference_kind_mention),
            Self::Prose => say!(reference_kind_prose),
            Self::SkillAgent => say!(reference_kind_skill_agent),
            Self::AgentMatcher(event) | Self::ToolMatcher(event) => say!(reference_kind_hook, event),
        }
    }
}

display!(ReferenceKind);

/// What a reference is written in. It displays as a noun phrase, such as "the command `/ship`".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Referrer {
    /// What it is.
    pub kind: ReferrerKind,
    /// A command's, a skill's or an agent's name, or else the file's path.
    pub name: String,
    /// Its file, or `--agents`.
    pub file: Source,
    /// The name of the plugin that it is part of.
    pub plugin: Option<String>,
}

/// What can hold a reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum ReferrerKind {
    /// A file of a `commands` folder.
    Command,
    /// A `SKILL.md`.
    Skill,
    /// `CLAUDE.md` or the like.
    Instructions,
    /// A settings file's or a plugin's hooks.
    Hooks,
    /// An agent's prompt or hooks.
    Agent,
}

impl Words for Referrer {
    fn words(&self) -> Message {
        let name = &self.name;
        match self.kind {
            ReferrerKind::Command => say!(referrer_command, name),
            ReferrerKind::Skill => say!(referrer_skill, name),
            ReferrerKind::Instructions => say!(referrer_instructions, file = path(name)),
            ReferrerKind::Hooks => say!(referrer_hooks, file = path(name)),
            ReferrerKind::Agent => say!(referrer_agent, name),
        }
    }
}

display!(Referrer);

/// Whom a reference reaches.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// The agents or tools of these names.
    Reaches(Vec<String>),
    /// Nobody, for certain.
    Misses(Miss),
    /// Nobody among the files given, but the name may be defined elsewhere.
    NotChecked,
}
