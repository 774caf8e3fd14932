//! Finds the agent that a call names, or the reason why the call is refused.

use std::fmt;

use super::{Launch, Scene};
use crate::catalogue::built_ins::{FORK, GENERAL_PURPOSE};
use crate::catalogue::tools::AGENT;
use crate::definition::Definition;
use crate::roster::Roster;
use crate::text::loosely;
use crate::trace::Origin;
use crate::workspace::Call;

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
        }
    }
}

impl Scene<'_> {
    /// The outcome of a call, and of those that it leads to.
    pub(crate) fn call(self, roster: &Roster, call: &Call) -> Result<Launch, Refusal> {
        let mut launch = match self.callee(roster, call.agent.as_deref().unwrap_or(GENERAL_PURPOSE))? {
            Some(definition) => self.launch(definition, call),
            None => self.fork(call),
        };
        if launch.tools.refused {
            return Err(Refusal::NoTools);
        }
        let below = Scene { parent: Some(&launch), ..self };
        launch.then = call.then.as_deref().map(|next| below.call(roster, next).into());
        Ok(launch)
    }

    /// The definition that `name` finds, or `None` for a fork.
    fn callee<'r>(self, roster: &'r Roster, name: &str) -> Result<Option<&'r Definition>, Refusal> {
        if !self.caller_tools().has(AGENT) {
            return Err(Refusal::NoAgentTool);
        }
        if let Some(rule) = self.session.denial_of(name) {
            return Err(Refusal::Denied(Some(rule.clone())));
        }
        let exact = roster.winner(name).filter(|winner| self.may_name(winner));
        let loose = loosely(name);
        let near =
            || roster.winners().filter(|winner| loosely(&winner.name) == loose && self.may_name(winner)).collect();
        let matches: Vec<&Definition> = exact.map_or_else(near, |winner| vec![winner]);
        match matches[..] {
            [only] => self.denial(only).map_or(Ok(Some(only)), Err),
            [] if loose == FORK && self.may_fork() => Ok(None),
            [] => Err(Refusal::UnknownAgent(name.into())),
            _ => Err(Refusal::Ambiguous(matches.iter().map(|winner| winner.name.clone()).collect())),
        }
    }

    /// Why the caller is not offered this winner.
    pub(crate) fn obstacle(self, winner: &Definition) -> Option<Refusal> {
        if !self.caller_tools().has(AGENT) {
            return Some(Refusal::NoAgentTool);
        }
        self.denial(winner).or_else(|| (!self.may_name(winner)).then(|| Refusal::UnknownAgent(winner.name.clone())))
    }

    fn may_name(self, winner: &Definition) -> bool {
        self.parent.is_some() || self.conversation.lists(&winner.name)
    }

    fn may_fork(self) -> bool {
        self.session.forks_allowed() && self.parent.is_none_or(|parent| !parent.context.history)
    }

    fn denial(self, winner: &Definition) -> Option<Refusal> {
        let needed = winner.built_in().and_then(|built_in| built_in.tools);
        let is_idle = needed.is_some_and(|tools| !tools.iter().any(|tool| self.conversation.pool.has(tool)));
        let rule = self.session.denial_of(&winner.name);
        (rule.is_some() || is_idle).then(|| Refusal::Denied(rule.cloned()))
    }
}
