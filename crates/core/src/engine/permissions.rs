//! What an agent can do without asking: the outcome of one use of a tool, and the sum of them for a capability.
//!
//! Saying that a use is stopped when it runs is the worst fault here. So what is not certain is
//! [`Outcome::Unknown`].
//!
//! ```
//! use whichagent_core::permissions::Outcome;
//! use whichagent_core::{ToolUse, Workspace, analyze};
//!
//! let mut workspace = Workspace::default();
//! let settings = r#"{"permissions": {"allow": ["Bash(git *)"], "deny": ["Bash(git push *)"]}}"#;
//! workspace.files.insert("project/.claude/settings.json".into(), settings.into());
//!
//! let analysis = analyze(&workspace);
//! let outcome = |command| analysis.permissions().decide(&ToolUse::of("Bash", command)).outcome;
//! assert_eq!(outcome("git push origin main"), Outcome::Denied);
//! assert_eq!(outcome("git -C . push origin main"), Outcome::Runs);
//! ```

mod access;
mod allowance;
mod cause;
pub(crate) mod command;
mod decide;
mod decision;
mod files;
mod finding;
mod hooks;
mod mode;
pub(crate) mod overlap;
pub(crate) mod path_pattern;
mod places;
pub(crate) mod policy;
mod releases;
pub(crate) mod tool_use;
mod web;

use std::sync::Arc;

pub use access::{Access, Route, Writing};
pub(crate) use allowance::Delegate;
pub use allowance::{Allowance, Level};
pub use cause::{Cause, Check, Doubt};
pub use decision::{Decision, Note, Outcome};
pub use hooks::{Hook, HooksOff};
pub(crate) use mode::Mode;
use places::Places;
use policy::Policy;
pub use policy::{Effect, PermissionRule};
pub(crate) use releases::SHALLOW_CHECKS;

use crate::engine::definition::Definition;
use crate::engine::launch::{Conversation, Launch, Tools};
use crate::engine::session::Session;
use crate::engine::trace::{Origin, Traced};

/// What one agent, or the main conversation, is permitted.
#[derive(Clone, Debug)]
pub struct Permissions<'a> {
    session: &'a Session,
    policy: Arc<Policy>,
    places: Places,
    /// `None` for a fork, and for a main conversation that runs as no agent.
    definition: Option<&'a Definition>,
    tools: Tools,
    mode: Mode,
    mode_origin: Origin,
    /// Whether the classifier of `auto` mode reviews commands while the session plans.
    plans_with_classifier: bool,
    /// It runs in the background, or its own field says `dontAsk`. Plan mode then asks where it would refuse.
    is_unattended: bool,
    /// The hooks of the agents that are running: this one, and the one that the session runs as.
    agent_hooks: Vec<Hook>,
    /// The most that an agent which it launches can do.
    delegates: Vec<Delegate>,
}

/// What all the agents of a session have in common.
#[derive(Clone)]
pub(crate) struct Surroundings<'a> {
    pub(crate) session: &'a Session,
    pub(crate) conversation: &'a Conversation,
    /// The agent that the main conversation runs as.
    pub(crate) main_agent: Option<&'a Definition>,
    pub(crate) policy: Arc<Policy>,
}

impl<'a> Surroundings<'a> {
    pub(crate) fn of_conversation(&self) -> Permissions<'a> {
        self.permissions(self.main_agent, &self.conversation.tools, &self.conversation.permission_mode)
    }

    pub(crate) fn of_launch(&self, definition: Option<&'a Definition>, launch: &Launch) -> Permissions<'a> {
        let permissions = self.permissions(definition, &launch.tools, &launch.permission_mode);
        let own_mode = definition.and_then(|agent| agent.fields().permission_mode.as_ref());
        let wants_no_prompts = own_mode.is_some_and(|mode| Mode::named(mode.value) == Mode::DontAsk);
        Permissions { is_unattended: launch.background.value || wants_no_prompts, ..permissions }
    }

    fn permissions(&self, definition: Option<&'a Definition>, tools: &Tools, mode: &Traced<&str>) -> Permissions<'a> {
        let session = self.session;
        let mut running: Vec<&Definition> = definition.into_iter().chain(self.main_agent).collect();
        running.dedup_by(|one, other| std::ptr::eq(*one, *other));
        Permissions {
            session,
            policy: self.policy.clone(),
            places: Places::on_disk(session.platform, &[]),
            definition,
            tools: tools.clone(),
            mode: Mode::named(mode.value),
            mode_origin: mode.origin.clone(),
            plans_with_classifier: mode::plans_with_classifier(session, self.conversation),
            is_unattended: false,
            agent_hooks: running.into_iter().flat_map(|agent| hooks::of_agent(session, agent)).collect(),
            delegates: Vec::new(),
        }
    }
}

impl Permissions<'_> {
    /// Says where folders of the workspace really are, as in `("project", "/home/ann/shop")`. Absolute paths
    /// and `~` in rules and uses can then be compared with them.
    #[must_use]
    pub fn on_disk(self, folders: &[(&str, &str)]) -> Self {
        Self { places: Places::on_disk(self.session.platform, folders), ..self }
    }

    /// The hooks in effect that can allow or block a use.
    pub fn hooks(&self) -> Vec<Hook> {
        self.guards().cloned().collect()
    }

    /// Those that its own `hooks` field gives.
    pub(crate) fn own_hooks(&self) -> Vec<Hook> {
        self.definition.map(|agent| hooks::of_agent(self.session, agent)).unwrap_or_default()
    }

    fn guards(&self) -> impl Iterator<Item = &Hook> {
        self.agent_hooks.iter().chain(&self.policy.hooks)
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn with_delegates(self, delegates: Vec<Delegate>) -> Self {
        Self { delegates, ..self }
    }
}
