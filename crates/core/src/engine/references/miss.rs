//! Why a reference reaches nobody, and what happens then.

use whichagent_words::{Message, Words};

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

impl Words for Miss {
    fn words(&self) -> Message {
        let cause = &self.cause;
        match self.consequence {
            Consequence::CallRefused => say!(miss_call_refused, cause),
            Consequence::SkillRefused => say!(miss_skill_refused, cause),
            Consequence::SkillRunsAsGeneralPurpose => say!(miss_skill_runs_as_another, agent = GENERAL_PURPOSE, cause),
            Consequence::HookNeverFires => say!(miss_hook_never_fires, cause),
            Consequence::HookFiresLess => say!(miss_hook_fires_less, cause),
        }
    }
}

display!(Miss);

impl Words for Cause {
    fn words(&self) -> Message {
        match self {
            Self::Refusal(cause) => cause.words(),
            Self::NoAgentNamed(name) => say!(miss_no_agent_named, name),
            Self::LacksPlugin(name) => say!(miss_lacks_plugin, name),
            Self::FileName { file, agent } => {
                say!(miss_file_name, file, agent)
            }
            Self::NotExact(agent) => say!(miss_not_exact, agent),
            Self::NoToolNamed(name) => say!(miss_no_tool_named, name),
            Self::MoreThanAName => say!(miss_more_than_a_name),
            Self::ServerWithoutTool => {
                say!(miss_server_without_tool)
            }
            Self::ServerLacksPlugin(prefix) => say!(miss_server_lacks_plugin, prefix),
            Self::InvalidPattern => say!(miss_invalid_pattern),
        }
    }
}
