//! Why a reference reaches nobody, and what happens then.

use std::fmt;

use crate::engine::catalogue::built_ins::GENERAL_PURPOSE;
use crate::engine::launch::Refusal;
use crate::engine::text::Place;

/// A reference that reaches nobody. It displays as a clause, with the consequence first.
#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    pub(crate) consequence: Consequence,
    pub(crate) cause: Cause,
    /// What the author seems to mean, if that is plain.
    pub(crate) meant: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Consequence {
    CallRefused,
    SkillRefused,
    SkillRunsAsGeneralPurpose,
    HookNeverFires,
    /// Other parts of the matcher do match.
    HookFiresLess,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    /// What stands in the way of a call of this name.
    Refusal(Refusal),
    NoAgentNamed(String),
    /// The name is a plugin's agent's own, without the plugin's.
    LacksPlugin(String),
    /// The name is that of this file, whose agent has another.
    FileName {
        file: String,
        agent: String,
    },
    /// A call would find this agent by the name, but here only its exact name does.
    NotExact(String),
    NoToolNamed(String),
    /// The pattern has text that no tool's name can hold, as `Bash(git *)` or `tool == "Bash"` have.
    MoreThanAName,
    /// A whole server is named, as a permission rule may.
    ServerWithoutTool,
    /// A plugin's server is named without its plugin.
    ServerLacksPlugin(String),
    InvalidPattern,
}

impl Miss {
    /// What to write in the place of the name, if the author's intent is plain.
    pub fn meant(&self) -> Option<&str> {
        self.meant.as_deref()
    }

    /// Where else the cause is written, if anywhere.
    pub fn place(&self) -> Option<&Place> {
        if let Cause::Refusal(cause) = &self.cause { cause.place() } else { None }
    }
}

not_migrated!(Miss);
impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.consequence {
            Consequence::CallRefused => f.write_str("Claude Code refuses this call"),
            Consequence::SkillRefused => f.write_str("Claude Code refuses to run this skill"),
            Consequence::SkillRunsAsGeneralPurpose => write!(f, "this skill runs as `{GENERAL_PURPOSE}` instead"),
            Consequence::HookNeverFires => f.write_str("this hook never fires"),
            Consequence::HookFiresLess => f.write_str("this part of the matcher never makes the hook fire"),
        }?;
        write!(f, ", because {}", self.cause)
    }
}

not_migrated!(Cause);
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refusal(cause) => cause.fmt(f),
            Self::NoAgentNamed(name) => write!(f, "no agent is named `{name}`"),
            Self::LacksPlugin(name) => write!(f, "a plugin's agent goes only by its full name, such as `{name}`"),
            Self::FileName { file, agent } => {
                write!(f, "an agent goes by its `name` and not by its file, and the one in `{file}` is named `{agent}`")
            }
            Self::NotExact(agent) => write!(f, "the name must be exactly `{agent}` here"),
            Self::NoToolNamed(name) => write!(f, "no tool is named `{name}`"),
            Self::MoreThanAName => f.write_str("a matcher is compared with the tool's name alone, and no name fits it"),
            Self::ServerWithoutTool => {
                f.write_str("a matcher must fit a tool's whole name, and this names only a server")
            }
            Self::ServerLacksPlugin(prefix) => write!(f, "the tools of this plugin's server start with `{prefix}`"),
            Self::InvalidPattern => f.write_str("its matcher is not a valid regular expression"),
        }
    }
}
