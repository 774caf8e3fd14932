//! Why a call launches nothing.

use std::fmt;

use super::ToolCause;
use crate::engine::catalogue::built_ins::FORK;
use crate::engine::catalogue::variables;
use crate::engine::definition::Fault;
use crate::engine::discovery::Unread;
use crate::engine::text::Place;
use crate::engine::trace::{Origin, Traced};

/// Why Claude Code refuses a call: the flag, rule, limit or fault behind it. Its `Display` completes "because …".
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal(pub(crate) Obstacle);

impl Refusal {
    /// How Claude Code refuses the call, as a prediction names that.
    pub fn id(&self) -> &'static str {
        match self.0 {
            Obstacle::AgentToolRemoved(..) | Obstacle::DepthLimit(_) => "no-agent-tool",
            Obstacle::BadParameter(_) => "bad-call",
            Obstacle::Denied(_) | Obstacle::BuiltInWithoutTools => "denied",
            Obstacle::NoSuchAgent(_)
            | Obstacle::Unread { .. }
            | Obstacle::Skipped { .. }
            | Obstacle::ShortName { .. }
            | Obstacle::NotListed { .. }
            | Obstacle::ForksOff { .. } => "unknown-agent",
            Obstacle::Ambiguous(_) => "ambiguous",
            Obstacle::NoTools(_) => "no-tools",
            Obstacle::NoRepository(_) => "no-repository",
            Obstacle::NestedFork => "nested-fork",
        }
    }

    /// The name that was called, if no agent that the caller may call has it.
    pub fn unknown_name(&self) -> Option<&str> {
        match &self.0 {
            Obstacle::NoSuchAgent(name)
            | Obstacle::Unread { name, .. }
            | Obstacle::Skipped { name, .. }
            | Obstacle::ShortName { name, .. }
            | Obstacle::NotListed { name, .. }
            | Obstacle::ForksOff { name, .. } => Some(name),
            _ => None,
        }
    }

    /// Where the cause is written, if anywhere.
    pub fn place(&self) -> Option<&Place> {
        self.0.place()
    }
}

not_migrated!(Refusal);
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What stands in the way of a call.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
    /// This step took the Agent tool from the caller, or from its whole session.
    AgentToolRemoved(ToolCause, Option<Origin>),
    /// The caller is as deep as agents may nest.
    DepthLimit(Traced<usize>),
    /// This parameter of the call has a value that the Agent tool does not take.
    BadParameter(&'static str),
    /// This rule denies the agent, or the call.
    Denied(Origin),
    /// It is a built-in, and the session has none of its tools.
    BuiltInWithoutTools,
    /// Nothing has this name.
    NoSuchAgent(String),
    /// The definition of this name is never read.
    Unread {
        name: String,
        why: Box<Unread>,
        place: Option<Place>,
    },
    /// The definition of this name is skipped.
    Skipped {
        name: String,
        why: Box<Fault>,
        place: Place,
    },
    /// The name is that of a plugin's agent, without the plugin's.
    ShortName {
        name: String,
        full_name: String,
    },
    /// The session runs as an agent whose `tools: Agent(a, b)`, at this origin, leaves the name out.
    NotListed {
        name: String,
        list: Origin,
    },
    /// This variable turns forks off. With none, the release has them only on request.
    ForksOff {
        name: String,
        variable: Option<Origin>,
    },
    /// The name is not exact, and is near all of these.
    Ambiguous(Vec<String>),
    /// No entry of this `tools` list gives it a tool.
    NoTools(Option<Place>),
    /// This asks for a worktree, and the session is not in a git repository.
    NoRepository(Origin),
    NestedFork,
}

impl Obstacle {
    pub(crate) fn place(&self) -> Option<&Place> {
        match self {
            Self::AgentToolRemoved(_, origin) | Self::ForksOff { variable: origin, .. } => origin.as_ref()?.place(),
            Self::DepthLimit(Traced { origin, .. })
            | Self::Denied(origin)
            | Self::NotListed { list: origin, .. }
            | Self::NoRepository(origin) => origin.place(),
            Self::Unread { why, place, .. } => why.place().or(place.as_ref()),
            Self::Skipped { place, .. } => Some(place),
            Self::NoTools(list) => list.as_ref(),
            Self::BadParameter(_)
            | Self::BuiltInWithoutTools
            | Self::NoSuchAgent(_)
            | Self::ShortName { .. }
            | Self::Ambiguous(_)
            | Self::NestedFork => None,
        }
    }
}

not_migrated!(Obstacle);
impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AgentToolRemoved(ToolCause::Denied, Some(rule)) => write!(f, "{rule} denies the Agent tool"),
            Self::AgentToolRemoved(ToolCause::NotInSession, Some(switch)) => {
                write!(f, "{switch} leaves the session no Agent tool")
            }
            Self::AgentToolRemoved(ToolCause::NotListed, _) => {
                f.write_str("the caller's `tools` list does not have the Agent tool")
            }
            Self::AgentToolRemoved(ToolCause::Disallowed, _) => {
                f.write_str("the caller's `disallowedTools` list takes the Agent tool away")
            }
            Self::DepthLimit(Traced { value: 1, origin: Origin::Variable(variable, _), .. }) => {
                write!(f, "`{variable}` is 1, so a subagent cannot call another")
            }
            Self::DepthLimit(Traced { value, origin: Origin::Variable(variable, _), .. }) => {
                write!(f, "`{variable}` lets subagents nest only {value} levels deep")
            }
            Self::DepthLimit(Traced { value: 1, .. }) => {
                write!(f, "a subagent cannot call another unless `{}` allows it", variables::MAX_DEPTH)
            }
            Self::DepthLimit(Traced { value, .. }) => {
                write!(f, "subagents nest only {value} levels deep, which is the default of `{}`", variables::MAX_DEPTH)
            }
            Self::Unread { name, why, place: Some(_) } => write!(f, "the definition of `{name}` is never read: {why}"),
            Self::Unread { name, why, place: None } => write!(f, "`{name}` is not in this session: {why}"),
            Self::Skipped { name, why, .. } => write!(f, "Claude Code skips the file of `{name}`: {why}"),
            Self::ShortName { full_name, .. } => {
                write!(f, "a plugin's agent is called only by its full name, `{full_name}`")
            }
            Self::NotListed { name, .. } => {
                write!(f, "the agent that runs the session does not list `{name}` in `Agent(…)`")
            }
            Self::ForksOff { variable: Some(variable), .. } => write!(f, "{variable} turns forks off"),
            Self::ForksOff { variable: None, .. } => {
                write!(f, "this session has `{FORK}` only with `{}=1`", variables::FORK)
            }
            Self::AgentToolRemoved(..) => f.write_str("the caller has no Agent tool"),
            Self::NoSuchAgent(name) => write!(f, "the caller is offered no agent named `{name}`"),
            Self::Ambiguous(names) => write!(f, "the name could mean `{}`", names.join("` or `")),
            Self::Denied(rule) => write!(f, "{rule} denies it"),
            Self::BuiltInWithoutTools => f.write_str("the session has none of its tools"),
            Self::NoTools(_) => f.write_str("no entry of its `tools` is a tool that it can have"),
            Self::NoRepository(_) => f.write_str("it needs a worktree, and the session is not in a git repository"),
            Self::NestedFork => f.write_str("a fork cannot fork again"),
            Self::BadParameter(parameter) => write!(f, "a call's `{parameter}` cannot have that value"),
        }
    }
}
