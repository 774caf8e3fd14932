//! The environment variables that change what an agent gets.

use super::{Term, documented, recorded};

pub(crate) const CONFIG_DIR: &str = "CLAUDE_CONFIG_DIR";
pub(crate) const DISABLE_AUTO_MEMORY: &str = "CLAUDE_CODE_DISABLE_AUTO_MEMORY";
pub(crate) const DISABLE_BACKGROUND: &str = "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS";
pub(crate) const DISABLE_BUILT_INS: &str = "CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS";
pub(crate) const DISABLE_RESEARCHERS: &str = "CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS";
pub(crate) const EFFORT: &str = "CLAUDE_CODE_EFFORT_LEVEL";
pub(crate) const FORK: &str = "CLAUDE_CODE_FORK_SUBAGENT";
pub(crate) const MAX_CONCURRENT: &str = "CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS";
pub(crate) const MAX_DEPTH: &str = "CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH";
pub(crate) const MODEL: &str = "ANTHROPIC_MODEL";
pub(crate) const SUBAGENT_MODEL: &str = "CLAUDE_CODE_SUBAGENT_MODEL";
pub(crate) const SUBAGENT_MODEL_FORCE: &str = "CLAUDE_CODE_SUBAGENT_MODEL_FORCE";

pub(crate) const VARIABLES: &[Term] = &[
    recorded(SUBAGENT_MODEL, "The model of subagents whose call and definition name none."),
    recorded(SUBAGENT_MODEL_FORCE, "`1` sets aside the model of every call and definition."),
    recorded(MODEL, "The session's model, unless `--model` names one."),
    documented("ANTHROPIC_DEFAULT_OPUS_MODEL", "The model that `opus` stands for."),
    documented("ANTHROPIC_DEFAULT_SONNET_MODEL", "The model that `sonnet` stands for."),
    recorded("ANTHROPIC_DEFAULT_HAIKU_MODEL", "The model that `haiku` stands for."),
    documented("ANTHROPIC_DEFAULT_FABLE_MODEL", "The model that `fable` stands for."),
    recorded(EFFORT, "The effort of the session and of every subagent, whatever else is said."),
    recorded(FORK, "`0` turns forks off, and lets a terminal use the foreground. `1` forces the background."),
    recorded(DISABLE_BACKGROUND, "`1` runs every subagent in the foreground."),
    recorded(MAX_DEPTH, "How many levels of subagents there may be. `1` turns nesting off."),
    documented(MAX_CONCURRENT, "How many subagents may run at once."),
    recorded(DISABLE_RESEARCHERS, "`1` removes the built-in Explore and Plan."),
    recorded(DISABLE_BUILT_INS, "`1` removes every built-in agent."),
    recorded(DISABLE_AUTO_MEMORY, "`1` makes the `memory` field do nothing."),
    recorded(CONFIG_DIR, "The user folder, in place of `~/.claude`."),
];

/// What turns a switch on, in any case.
pub(crate) const ON: [&str; 4] = ["1", "true", "yes", "on"];
/// What turns a switch off, in any case.
pub(crate) const OFF: [&str; 4] = ["0", "false", "no", "off"];
