//! The environment variables that change what an agent gets.

use super::{Term, documented, recorded};

pub(crate) const ADDED_INSTRUCTIONS: &str = "CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD";
pub(crate) const BEDROCK: &str = "CLAUDE_CODE_USE_BEDROCK";
pub(crate) const FOUNDRY: &str = "CLAUDE_CODE_USE_FOUNDRY";
pub(crate) const VERTEX: &str = "CLAUDE_CODE_USE_VERTEX";
pub(crate) const BARE: &str = "CLAUDE_CODE_SIMPLE";
pub(crate) const CACHE_LONG: &str = "ENABLE_PROMPT_CACHING_1H";
pub(crate) const CACHE_SHORT: &str = "FORCE_PROMPT_CACHING_5M";
pub(crate) const CACHE_TTL: &str = "CLAUDE_CODE_SUBAGENT_PROMPT_CACHE_TTL";
pub(crate) const CONFIG_DIR: &str = "CLAUDE_CONFIG_DIR";
pub(crate) const DISABLE_AUTO_MEMORY: &str = "CLAUDE_CODE_DISABLE_AUTO_MEMORY";
pub(crate) const DISABLE_BACKGROUND: &str = "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS";
pub(crate) const DISABLE_BUILT_INS: &str = "CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS";
pub(crate) const DISABLE_CRON: &str = "CLAUDE_CODE_DISABLE_CRON";
pub(crate) const DISABLE_GIT_STATUS: &str = "CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS";
pub(crate) const DISABLE_INSTRUCTIONS: &str = "CLAUDE_CODE_DISABLE_CLAUDE_MDS";
pub(crate) const DISABLE_RESEARCHERS: &str = "CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS";
pub(crate) const DISABLE_WORKFLOWS: &str = "CLAUDE_CODE_DISABLE_WORKFLOWS";
pub(crate) const EFFORT: &str = "CLAUDE_CODE_EFFORT_LEVEL";
pub(crate) const FORK: &str = "CLAUDE_CODE_FORK_SUBAGENT";
pub(crate) const MAX_CONCURRENT: &str = "CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS";
pub(crate) const MAX_DEPTH: &str = "CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH";
pub(crate) const MODEL: &str = "ANTHROPIC_MODEL";
pub(crate) const PLUGIN_CACHE_DIR: &str = "CLAUDE_CODE_PLUGIN_CACHE_DIR";
pub(crate) const POWERSHELL: &str = "CLAUDE_CODE_USE_POWERSHELL_TOOL";
pub(crate) const SAFE_MODE: &str = "CLAUDE_CODE_SAFE_MODE";
pub(crate) const SUBAGENT_MODEL: &str = "CLAUDE_CODE_SUBAGENT_MODEL";
pub(crate) const SUBAGENT_MODEL_FORCE: &str = "CLAUDE_CODE_SUBAGENT_MODEL_FORCE";
pub(crate) const TASKS: &str = "CLAUDE_CODE_ENABLE_TASKS";
pub(crate) const TASK_TOOLS: &str = "CLAUDE_CODE_ENABLE_TODO_TOOLS";

pub(crate) const VARIABLES: &[Term] = &[
    recorded(SUBAGENT_MODEL, "The model of subagents whose call and definition name none."),
    recorded(SUBAGENT_MODEL_FORCE, "`1` sets aside the model of every call and definition.").since("2.1.257"),
    recorded(MODEL, "The session's model, unless `--model` names one."),
    recorded("ANTHROPIC_DEFAULT_OPUS_MODEL", "The model that `opus` stands for."),
    recorded("ANTHROPIC_DEFAULT_SONNET_MODEL", "The model that `sonnet` stands for."),
    recorded("ANTHROPIC_DEFAULT_HAIKU_MODEL", "The model that `haiku` stands for."),
    recorded("ANTHROPIC_DEFAULT_FABLE_MODEL", "The model that `fable` stands for."),
    recorded(EFFORT, "The effort of the session and of every subagent, whatever else is said. `auto` sends no level."),
    recorded(FORK, "`0` turns forks off, and lets a terminal use the foreground. `1` forces the background."),
    recorded(DISABLE_BACKGROUND, "`1` runs every subagent in the foreground."),
    recorded(MAX_DEPTH, "How many levels of subagents there may be. `1` turns nesting off.").since("2.1.217"),
    documented(MAX_CONCURRENT, "How many subagents may run at once.").since("2.1.217"),
    recorded(DISABLE_RESEARCHERS, "`1` removes the built-in Explore and Plan.").since("2.1.198"),
    recorded(DISABLE_BUILT_INS, "`1` removes every built-in agent, under `-p` only."),
    recorded(DISABLE_AUTO_MEMORY, "`1` makes the `memory` field do nothing."),
    recorded(CONFIG_DIR, "The user folder, in place of `~/.claude`."),
    recorded(SAFE_MODE, "`1` acts as `--safe-mode`."),
    recorded(BARE, "`1` acts as `--bare`."),
    recorded(TASK_TOOLS, "`1` gives the session the task list's tools on any model."),
    recorded(TASKS, "`0` gives a session that has the task list TodoWrite in place of its four tools."),
    recorded(DISABLE_CRON, "`1` removes CronCreate, CronDelete and CronList."),
    recorded(DISABLE_WORKFLOWS, "`1` removes Workflow."),
    recorded(DISABLE_INSTRUCTIONS, "`1` leaves out every instruction file."),
    recorded(ADDED_INSTRUCTIONS, "`1` also reads the instruction files of added folders."),
    recorded(DISABLE_GIT_STATUS, "`1` leaves the git status out of an agent's context."),
    recorded(CACHE_TTL, "How long subagents' prompts stay cached, whatever their field says: `5m` or `1h`.")
        .since("2.1.242"),
    recorded(CACHE_LONG, "`1` keeps prompts cached for an hour, unless something else is said."),
    recorded(CACHE_SHORT, "`1` keeps every prompt cached for five minutes only."),
    recorded(PLUGIN_CACHE_DIR, "The folder of installed plugins, in place of `~/.claude/plugins`."),
    recorded(POWERSHELL, "`1` adds the PowerShell tool. On Windows it is there unless this is `0`."),
    documented(BEDROCK, "`1` sends requests to Amazon Bedrock, which has its own model ids."),
    documented(VERTEX, "`1` sends requests to Google Vertex AI, which has its own model ids."),
    documented(FOUNDRY, "`1` sends requests to Microsoft Foundry, which has its own model ids."),
];

/// What turns a switch on, in any case.
pub(crate) const ON: [&str; 4] = ["1", "true", "yes", "on"];
/// What turns a switch off, in any case.
pub(crate) const OFF: [&str; 4] = ["0", "false", "no", "off"];
/// What makes the effort variable send no level, in any case.
pub(crate) const NO_EFFORT: [&str; 2] = ["auto", "unset"];
/// Variables that a project's settings files cannot set. `DISABLE_BUILT_INS` there races with the
/// loading of agents, and sometimes wins.
pub(crate) const NOT_FOR_PROJECTS: [&str; 4] = [BARE, CONFIG_DIR, DISABLE_BUILT_INS, SAFE_MODE];

/// The variables that are only on or off.
#[rustfmt::skip]
const SWITCHES: &[&str] = &[
    ADDED_INSTRUCTIONS, BARE, BEDROCK, CACHE_LONG, CACHE_SHORT, DISABLE_AUTO_MEMORY, DISABLE_BACKGROUND,
    DISABLE_BUILT_INS, DISABLE_CRON, DISABLE_GIT_STATUS, DISABLE_INSTRUCTIONS, DISABLE_RESEARCHERS, DISABLE_WORKFLOWS,
    FORK, FOUNDRY, POWERSHELL, SAFE_MODE, SUBAGENT_MODEL_FORCE, TASKS, TASK_TOOLS, VERTEX,
];

/// Whether a variable is only on or off.
pub(crate) fn is_switch(variable: &Term) -> bool {
    SWITCHES.contains(&variable.name)
}
