//! What differs between two analyses: of one workspace on two releases, or of two workspaces.
//!
//! ```
//! use whichagent_core::compare::{ChangeKind, compare};
//! use whichagent_core::{Workspace, analyze};
//!
//! let before = Workspace::default();
//! let mut after = before.clone();
//! let file = "---\nname: Explore\ndescription: Searches\nmodel: haiku\n---\nSearch.";
//! after.files.insert("project/.claude/agents/explore.md".into(), file.into());
//!
//! let comparison = compare(&analyze(&before), &analyze(&after));
//! assert_eq!(comparison.agents[0].kind, ChangeKind::ChangesHands);
//! assert!(comparison.widens());
//! ```

mod access;
mod snapshot;
mod summary;
mod timeline;

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_words::Message;

pub use access::AccessChange;
use access::BothWays;
use snapshot::{AgentSnapshot, Snapshot};
pub use timeline::{Milestone, timeline};

use crate::analysis::{Analysis, Row, Standing};
use crate::engine::discovery::Scope;
use crate::engine::text::Source;
use crate::engine::trace::Traced;
use crate::order::Set;

/// Compares what Claude Code does with each. Wording, diagnostics and causes alone do not count as changes.
pub fn compare(before: &Analysis, after: &Analysis) -> Comparison {
    Comparison::between(&Snapshot::of(before), &Snapshot::of(after))
}

/// All that differs between two analyses.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// What changes for the main conversation.
    pub session: Changes,
    /// Each name for which anything changes: the workspace's own agents by name, then the built-ins.
    pub agents: Vec<AgentChange>,
}

/// What changes for one agent's name.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AgentChange {
    /// The name that it is called by.
    pub name: String,
    /// What becomes of the name.
    pub kind: ChangeKind,
    /// Its strongest definition before, even one that does not load.
    pub before: Option<Holder>,
    /// The same after.
    pub after: Option<Holder>,
    /// What a plain call gets otherwise. For one that appears or vanishes, it is only the access.
    pub changes: Changes,
}

/// What becomes of an agent's name. Its `Display` completes "the agent …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ChangeKind {
    /// It can run, and could not before.
    Appears,
    /// It could run, and cannot any more.
    Vanishes,
    /// Another definition wins the name.
    ChangesHands,
    /// The same definition runs otherwise.
    Changes,
}

/// The definition behind a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Holder {
    /// Its scope.
    pub scope: Scope,
    /// Its file, or `--agents`. `None` for a built-in.
    pub file: Option<Source>,
    /// What becomes of it.
    pub standing: Standing,
    /// The same in a sentence, with the cause.
    pub verdict: Message,
}

/// How the main conversation or one agent runs otherwise.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Changes {
    /// The values that differ.
    pub values: Vec<ValueChange>,
    /// The tools that come, then those that go.
    pub tools: Vec<ToolChange>,
    /// What it can do more or less freely.
    pub access: Vec<AccessChange>,
}

/// A value that differs. Each side has its cause as its origin.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ValueChange {
    /// The field that sets it, or else its key in a prediction.
    pub field: &'static str,
    /// The value before, as text.
    pub before: Traced<String>,
    /// The value after.
    pub after: Traced<String>,
}

/// A tool that only one side has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToolChange {
    /// Its name.
    pub tool: String,
    /// It widens if the tool is gained.
    pub direction: Direction,
    /// Why the other side lacks it, as a short label.
    pub cause: Message,
}

/// Which way a change goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// More is possible after.
    Widens,
    /// Less is.
    Narrows,
}

impl Comparison {
    /// Whether nothing differs.
    pub fn is_empty(&self) -> bool {
        self.session.is_empty() && self.agents.is_empty()
    }

    /// Whether the main conversation or any agent gains access.
    pub fn widens(&self) -> bool {
        self.session.widens() || self.agents.iter().any(|agent| agent.changes.widens())
    }

    /// Only what changes for the agent of this name.
    #[must_use]
    pub fn of_agent(&self, name: &str) -> Self {
        let agents = self.agents.iter().filter(|agent| agent.name == name).cloned().collect();
        Self { session: Changes::default(), agents }
    }

    fn between(before: &Snapshot, after: &Snapshot) -> Self {
        let names: Set<&String> = before.agents.keys().chain(after.agents.keys()).collect();
        let of_session = &BothWays::between(&before.policy, &after.policy);
        let change =
            |name: &String| AgentChange::between(name, before.agents.get(name), after.agents.get(name), of_session);
        let (mut agents, built_ins): (Vec<_>, Vec<_>) =
            names.into_iter().filter_map(change).partition(|agent| !agent.is_built_in());
        agents.extend(built_ins);
        Self { session: before.session.changes_to(&after.session, of_session), agents }
    }
}

impl AgentChange {
    /// Whether no definition of the workspace's own has a part in it.
    pub fn is_built_in(&self) -> bool {
        self.before.iter().chain(&self.after).all(|holder| holder.scope == Scope::BuiltIn)
    }

    fn between(
        name: &str,
        before: Option<&AgentSnapshot>,
        after: Option<&AgentSnapshot>,
        of_session: &BothWays,
    ) -> Option<Self> {
        let holders = [before, after].map(|side| side.map(|agent| &agent.holder));
        let runs = [before, after].map(|side| side.and_then(|agent| agent.run.as_ref()));
        let (kind, changes) = match runs {
            [None, None] => return None,
            [None, Some(run)] => (ChangeKind::Appears, run.gained()),
            [Some(run), None] => (ChangeKind::Vanishes, run.lost()),
            [Some(old), Some(new)] => {
                let [old_source, new_source] = holders.map(|holder| holder.map(|holder| (holder.scope, &holder.file)));
                let kind = if old_source == new_source { ChangeKind::Changes } else { ChangeKind::ChangesHands };
                (kind, old.changes_to(new, of_session))
            }
        };
        if kind == ChangeKind::Changes && changes.is_empty() {
            return None;
        }
        let [before, after] = holders.map(Option::<&Holder>::cloned);
        Some(Self { name: name.into(), kind, before, after, changes })
    }
}

impl ValueChange {
    /// The value before, for a person to read.
    pub fn before_words(&self) -> Message {
        Row::words_for(self.field, &self.before.value)
    }

    /// The value after, for a person to read.
    pub fn after_words(&self) -> Message {
        Row::words_for(self.field, &self.after.value)
    }
}

impl Changes {
    /// Whether nothing differs.
    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.tools.is_empty() && self.access.is_empty()
    }

    /// Whether any access is gained.
    pub fn widens(&self) -> bool {
        self.access.iter().any(|change| change.direction == Direction::Widens)
    }
}
