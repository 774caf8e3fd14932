//! The one model of access. An actor and a use go in, and an outcome comes out, with its causes and with what remains
//! unknown. How freely a capability can be used is summed up from such outcomes, over every route.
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

mod allowance;
mod cache;
mod cause;
pub(crate) mod caveat;
mod children;
pub(crate) mod command;
mod decide;
mod decision;
mod detours;
mod files;
mod finding;
mod grant;
mod hooks;
mod level;
mod mode;
pub(crate) mod overlap;
pub(crate) mod path_pattern;
mod places;
pub(crate) mod policy;
mod releases;
mod remainder;
mod route;
pub(crate) mod skills;
pub(crate) mod tool_use;
mod web;
pub(crate) mod widening;

use std::sync::Arc;

pub use allowance::Allowance;
pub(crate) use cause::quoted;
pub use cause::{Cause, Check, Doubt};
pub use caveat::Caveat;
pub(crate) use children::{KnownChildren, KnownTraits, Remembers};
pub use decision::{Decision, Note, Open, Outcome};
pub use detours::Detour;
pub use hooks::{Hook, HooksOff};
pub use level::Level;
pub(crate) use mode::Mode;
use places::Places;
use policy::Policy;
pub use policy::{Effect, PermissionRule};
pub(crate) use releases::SHALLOW_CHECKS;
pub(crate) use route::OwnServer;
pub use route::Route;

use crate::engine::definition::Definition;
use crate::engine::launch::{Caller, Launch, Tools};
use crate::engine::roster::Roster;
use crate::engine::session::Session;
use crate::engine::trace::Origin;

/// What one actor is permitted: the main conversation, a subagent, or a subagent's child.
#[derive(Clone)]
pub struct Permissions<'a> {
    surroundings: Surroundings<'a>,
    session: &'a Session,
    policy: &'a Policy,
    /// `None` for a fork, and for a main conversation that runs as no agent.
    definition: Option<&'a Definition>,
    /// `None` for the main conversation.
    launch: Option<Arc<Launch>>,
    tools: Arc<Tools>,
    stance: Stance,
    mode_origin: Origin,
    /// The mode in which the commands of its preloaded skills are judged.
    callers_mode: Mode,
    /// Whether the classifier of `auto` mode reviews commands while the session plans.
    plans_with_classifier: bool,
    /// It runs in the background, or its own field says `dontAsk`. Plan mode then asks where it would refuse.
    is_unattended: bool,
    /// Those of its own `hooks` field.
    own_hooks: Arc<[Hook]>,
    /// For a subagent, those of the agent that the session runs as.
    main_agents_hooks: Arc<[Hook]>,
}

/// All that tells the decisions of two actors of one session apart, if both have the tool.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stance {
    mode: Mode,
    /// The skills that it or its caller has loaded, by their places in the policy's list.
    loaded: Arc<[usize]>,
    places: Places,
}

/// What all the actors of a session have in common.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    /// The main conversation.
    pub(crate) main: Caller<'a>,
    pub(crate) roster: &'a Roster,
    pub(crate) policy: &'a Policy,
    pub(crate) memory: &'a (dyn Remembers + Sync),
}

impl<'a> Surroundings<'a> {
    pub(crate) fn of_conversation(self) -> Permissions<'a> {
        let Caller { session, conversation, .. } = self.main;
        let definition = conversation.agent.as_ref().and_then(|name| self.roster.winner(&name.value));
        let mode = Mode::named(conversation.permission_mode.value);
        Permissions {
            surroundings: self,
            session,
            policy: self.policy,
            definition,
            launch: None,
            tools: conversation.tools.clone().into(),
            stance: Stance { mode, loaded: Arc::default(), places: Places::on_disk(session.platform, &[]) },
            mode_origin: conversation.permission_mode.origin.clone(),
            callers_mode: mode,
            plans_with_classifier: mode::plans_with_classifier(session, conversation),
            is_unattended: false,
            own_hooks: definition.map(|agent| hooks::of_agent(session, agent)).unwrap_or_default().into(),
            main_agents_hooks: Arc::default(),
        }
    }
}

impl<'a> Permissions<'a> {
    /// What the agent that this actor launches is permitted. It keeps the skills that this one has loaded.
    pub(crate) fn of_callee(&self, definition: Option<&'a Definition>, launch: Launch) -> Self {
        let own_hooks = definition.filter(|_| !launch.is_teammate()).map(|agent| hooks::of_agent(self.session, agent));
        let own_mode = definition.and_then(|agent| agent.fields().permission_mode.as_ref());
        let wants_no_prompts = own_mode.is_some_and(|mode| Mode::named(mode.value) == Mode::DontAsk);
        let runs_session = definition.zip(self.definition).is_some_and(|(one, other)| std::ptr::eq(one, other));
        Self {
            definition,
            tools: launch.tools.clone().into(),
            stance: Stance { mode: Mode::named(launch.permission_mode.value), ..self.stance.clone() },
            mode_origin: launch.permission_mode.origin.clone(),
            callers_mode: self.mode(),
            is_unattended: launch.background.value || wants_no_prompts,
            own_hooks: own_hooks.unwrap_or_default().into(),
            main_agents_hooks: match self.launch {
                None if !runs_session => self.own_hooks.clone(),
                _ => self.main_agents_hooks.clone(),
            },
            launch: Some(launch.into()),
            ..*self
        }
    }

    /// The same for the agent of a launch.
    pub(crate) fn of_called(&self, launch: &Launch) -> Self {
        self.of_callee(self.surroundings.roster.winner(&launch.agent), launch.clone())
    }

    /// What the agent at the end of a chain of calls is permitted, if this actor makes the first of them.
    #[must_use]
    pub fn of_launch(&self, launch: &Launch) -> Self {
        let callee = self.of_called(launch);
        match launch.then.as_deref() {
            Some(Ok(next)) => callee.with_skills_it_can_load().of_launch(next),
            _ => callee,
        }
    }

    /// Says where folders of the workspace really are, as in `("project", "/home/ann/shop")`. Absolute paths
    /// and `~` in rules and uses can then be compared with them.
    #[must_use]
    pub fn on_disk(mut self, folders: &[(&str, &str)]) -> Self {
        self.stance.places = Places::on_disk(self.session.platform, folders);
        self
    }

    /// The hooks in effect that can allow or block a use.
    pub fn hooks(&self) -> Vec<Hook> {
        self.guards().cloned().collect()
    }

    fn guards(&self) -> impl Iterator<Item = &Hook> {
        self.own_hooks.iter().chain(self.session_hooks()).filter(|hook| hook.is_guard())
    }

    fn session_hooks(&self) -> impl Iterator<Item = &Hook> {
        self.main_agents_hooks.iter().chain(&self.policy.hooks)
    }

    fn mode(&self) -> Mode {
        self.stance.mode
    }

    fn places(&self) -> &Places {
        &self.stance.places
    }

    fn in_mode(&self, mode: Mode) -> Self {
        Self { stance: Stance { mode, ..self.stance.clone() }, ..self.clone() }
    }

    /// The session's rules, and then those of the skills that are loaded.
    fn rules(&self) -> impl Iterator<Item = &PermissionRule> {
        self.policy.rules.iter().chain(self.rules_of_skills())
    }

    fn rules_with(&self, effect: Effect) -> impl Iterator<Item = &PermissionRule> {
        self.rules().filter(move |rule| rule.effect == effect)
    }

    /// Itself, as the maker of a call.
    fn as_caller(&self) -> Caller<'_> {
        Caller { parent: self.launch.as_deref(), ..self.surroundings.main }
    }
}
