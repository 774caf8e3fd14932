//! Finds the agent that a call names, or the reason why the call is refused.

use std::fmt;

use super::{Launch, Scene};
use crate::engine::catalogue::built_ins::{FORK, GENERAL_PURPOSE};
use crate::engine::catalogue::fields::ISOLATIONS;
use crate::engine::catalogue::models::{EFFORT_LEVELS, FAMILIES};
use crate::engine::catalogue::one_of;
use crate::engine::catalogue::tools::AGENT;
use crate::engine::definition::Definition;
use crate::engine::roster::Roster;
use crate::engine::text::loosely;
use crate::engine::trace::Origin;
use crate::engine::workspace::Call;

/// Why a call launches nothing. Its `Display` completes "because …".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The caller cannot delegate.
    NoAgentTool,
    /// No agent that the caller may call has this name.
    UnknownAgent(String),
    /// The name is not exact, and is near all of these.
    Ambiguous(Vec<String>),
    /// This rule denies the agent. With none, it is a built-in whose tools the session lacks.
    Denied(Option<Origin>),
    /// No entry of its `tools` gives it a tool.
    NoTools,
    /// It needs a worktree, and the session is not in a git repository.
    NoRepository,
    /// A fork asks for a fork.
    NestedFork,
    /// This parameter of the call has a value that the Agent tool does not take.
    BadCall(&'static str),
}

impl Refusal {
    /// Its name in a prediction.
    pub fn id(&self) -> &'static str {
        match self {
            Self::NoAgentTool => "no-agent-tool",
            Self::UnknownAgent(_) => "unknown-agent",
            Self::Ambiguous(_) => "ambiguous",
            Self::Denied(_) => "denied",
            Self::NoTools => "no-tools",
            Self::NoRepository => "no-repository",
            Self::NestedFork => "nested-fork",
            Self::BadCall(_) => "bad-call",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAgentTool => f.write_str("the caller has no Agent tool"),
            Self::UnknownAgent(name) => write!(f, "the caller is offered no agent named `{name}`"),
            Self::Ambiguous(names) => write!(f, "the name could mean `{}`", names.join("` or `")),
            Self::Denied(Some(rule)) => write!(f, "{rule} denies it"),
            Self::Denied(None) => f.write_str("the session has none of its tools"),
            Self::NoTools => f.write_str("no entry of its `tools` is a tool that it can have"),
            Self::NoRepository => f.write_str("it needs a worktree, and the session is not in a git repository"),
            Self::NestedFork => f.write_str("a fork cannot fork again"),
            Self::BadCall(parameter) => write!(f, "a call's `{parameter}` cannot have that value"),
        }
    }
}

impl Scene<'_> {
    /// The outcome of a call, and of those that it leads to.
    pub(crate) fn call(self, roster: &Roster, call: &Call) -> Result<Launch, Refusal> {
        if !self.caller_tools().has(AGENT) {
            return Err(Refusal::NoAgentTool);
        }
        if let Some(parameter) = bad_parameter(call) {
            return Err(Refusal::BadCall(parameter));
        }
        // A fork keeps the Agent tool even at the limit.
        if self.parent.is_some() && self.depth() > self.conversation.depth_limit.value {
            return Err(Refusal::NoAgentTool);
        }
        let mut launch = match self.callee(roster, call.agent.as_deref())? {
            Some(definition) => match definition.stand_in() {
                Some(stand_in) => Launch { prompt: None, ..self.launch(&stand_in, call) },
                None => self.launch(definition, call),
            },
            None => self.fork(call),
        };
        if launch.worktree.value && !self.session.in_repository {
            return Err(Refusal::NoRepository);
        }
        if launch.tools.refused {
            return Err(Refusal::NoTools);
        }
        let below = Scene { parent: Some(&launch), ..self };
        launch.then = call.then.as_deref().map(|next| below.call(roster, next).into());
        Ok(launch)
    }

    /// The definition that `name` finds, or `None` for a fork.
    fn callee<'r>(self, roster: &'r Roster, name: Option<&str>) -> Result<Option<&'r Definition>, Refusal> {
        let name = name.or(roster.winner(GENERAL_PURPOSE).map(|_| GENERAL_PURPOSE));
        let name = name.ok_or_else(|| Refusal::UnknownAgent(GENERAL_PURPOSE.into()))?;
        let loose = loosely(name);
        if let Some(rule) = self.session.denial_of(name) {
            return Err(Refusal::Denied(Some(rule.clone())));
        }
        let is_loose = self.conversation.may_call.is_none() && !loose.is_empty();
        let exact = roster.winner(name).filter(|winner| winner.name == name && self.conversation.lists(name));
        let near = roster.holders().filter(|winner| is_loose && loosely(&winner.name) == loose);
        let matches: Vec<&Definition> = exact.map_or_else(|| near.collect(), |winner| vec![winner]);
        match matches[..] {
            [only] if exact.is_none() && !only.loads() => Err(Refusal::UnknownAgent(name.into())),
            [only] => self.denial(only).map_or(Ok(Some(only)), Err),
            [] if loose == FORK && self.session.forks_allowed() && self.conversation.lists(FORK) => {
                self.fork_obstacle().map_or(Ok(None), Err)
            }
            [] => Err(Refusal::UnknownAgent(name.into())),
            _ => Err(Refusal::Ambiguous(matches.iter().map(|winner| winner.name.clone()).collect())),
        }
    }

    /// Why the caller is not offered this winner.
    pub(crate) fn obstacle(self, winner: &Definition) -> Option<Refusal> {
        if !self.caller_tools().has(AGENT) {
            return Some(Refusal::NoAgentTool);
        }
        let is_listed = winner.loads() && self.conversation.lists(&winner.name);
        self.denial(winner).or_else(|| (!is_listed).then(|| Refusal::UnknownAgent(winner.name.clone())))
    }

    fn fork_obstacle(self) -> Option<Refusal> {
        let denied = self.session.denial_of(FORK).map(|rule| Refusal::Denied(Some(rule.clone())));
        denied.or(self.parent.filter(|parent| parent.context.history).map(|_| Refusal::NestedFork))
    }

    fn denial(self, winner: &Definition) -> Option<Refusal> {
        let needed = winner.built_in().and(winner.fields().tools.as_ref());
        let is_idle =
            needed.is_some_and(|tools| !tools.value.iter().any(|tool| self.conversation.pool.has(&tool.value)));
        let rule = self.session.denial_of(&winner.name);
        (rule.is_some() || is_idle).then(|| Refusal::Denied(rule.cloned()))
    }
}

/// A call takes only a family's alias as its model, and its other values exactly as they are listed.
fn bad_parameter(call: &Call) -> Option<&'static str> {
    let is_bad = |value: &Option<String>, terms| value.as_deref().is_some_and(|value| one_of(terms, value).is_none());
    let checks = [
        ("model", call.model.as_deref().is_some_and(|model| FAMILIES.iter().all(|family| family.name != model))),
        ("effort", is_bad(&call.effort, EFFORT_LEVELS)),
        ("isolation", is_bad(&call.isolation, ISOLATIONS)),
    ];
    checks.into_iter().find(|(_, is_bad)| *is_bad).map(|(parameter, _)| parameter)
}
