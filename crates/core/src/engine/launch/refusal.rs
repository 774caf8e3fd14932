//! Why a call launches nothing.

use whichagent_words::{Message, Words, code, separated};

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
            Obstacle::SkillCommand { .. } => "skill-command",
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
            Obstacle::NestedTeammate => "nested-teammate",
            Obstacle::BackgroundChild => "background-child",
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

impl Words for Refusal {
    fn words(&self) -> Message {
        self.0.words()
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
    /// The call has a `name`, and comes from a teammate or from below one.
    NestedTeammate,
    /// It would run in the background, and is called from there.
    BackgroundChild,
    /// This command of a preloaded skill is denied, or would have to ask.
    SkillCommand {
        command: Message,
        place: Place,
    },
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
            Self::Skipped { place, .. } | Self::SkillCommand { place, .. } => Some(place),
            Self::NoTools(list) => list.as_ref(),
            Self::BadParameter(_)
            | Self::BuiltInWithoutTools
            | Self::NoSuchAgent(_)
            | Self::ShortName { .. }
            | Self::Ambiguous(_)
            | Self::NestedFork
            | Self::NestedTeammate
            | Self::BackgroundChild => None,
        }
    }
}

impl Words for Obstacle {
    fn words(&self) -> Message {
        match self {
            Self::AgentToolRemoved(ToolCause::Denied, Some(rule)) => say!(refusal_agent_tool_denied, rule),
            Self::AgentToolRemoved(ToolCause::NotInSession, Some(switch)) => {
                say!(refusal_session_lacks_agent_tool, switch)
            }
            Self::AgentToolRemoved(ToolCause::NotListed, _) => {
                say!(refusal_agent_tool_not_listed)
            }
            Self::AgentToolRemoved(ToolCause::Disallowed, _) => {
                say!(refusal_agent_tool_disallowed)
            }
            Self::DepthLimit(Traced { value: 1, origin: Origin::Variable(variable, _), .. }) => {
                say!(refusal_nesting_turned_off, variable)
            }
            Self::DepthLimit(Traced { value, origin: Origin::Variable(variable, _), .. }) => {
                say!(refusal_depth_limit, variable, levels = value)
            }
            Self::DepthLimit(Traced { value: 1, .. }) => {
                say!(refusal_no_nesting_by_default, variable = variables::MAX_DEPTH)
            }
            Self::DepthLimit(Traced { value, .. }) => {
                say!(refusal_default_depth_limit, levels = value, variable = variables::MAX_DEPTH)
            }
            Self::Unread { name, why, place: Some(_) } => say!(refusal_unread, name, why = why.words()),
            Self::Unread { name, why, place: None } => say!(refusal_not_in_session, name, why = why.words()),
            Self::Skipped { name, why, .. } => say!(refusal_skipped, name, why = why.words()),
            Self::ShortName { full_name, .. } => {
                say!(refusal_short_name, full_name)
            }
            Self::NotListed { name, .. } => {
                say!(refusal_not_listed, name)
            }
            Self::ForksOff { variable: Some(variable), .. } => say!(refusal_forks_turned_off, variable),
            Self::ForksOff { variable: None, .. } => {
                say!(refusal_forks_only_on_request, fork = FORK, variable = variables::FORK)
            }
            Self::AgentToolRemoved(..) => say!(refusal_no_agent_tool),
            Self::NoSuchAgent(name) => say!(refusal_no_such_agent, name),
            Self::Ambiguous(names) => say!(
                refusal_ambiguous,
                names = separated(phrase!(refusal_between_names), names.iter().map(|name| code(name)))
            ),
            Self::Denied(rule) => say!(refusal_denied, rule),
            Self::BuiltInWithoutTools => say!(refusal_built_in_without_tools),
            Self::NoTools(_) => say!(refusal_no_tools),
            Self::NoRepository(_) => say!(refusal_no_repository),
            Self::SkillCommand { command, .. } => say!(refusal_skill_command, command),
            Self::NestedTeammate => say!(refusal_nested_teammate),
            Self::BackgroundChild => say!(refusal_background_child),
            Self::NestedFork => say!(refusal_nested_fork),
            Self::BadParameter(parameter) => say!(refusal_bad_parameter, parameter),
        }
    }
}
