//! The environment variables that change what an agent gets.

use super::{Term, documented, recorded};

pub(crate) const ADDED_INSTRUCTIONS: &str = "CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD";
pub(crate) const BASE_URL: &str = "ANTHROPIC_BASE_URL";
pub(crate) const BARE: &str = "CLAUDE_CODE_SIMPLE";
pub(crate) const BEDROCK: &str = "CLAUDE_CODE_USE_BEDROCK";
pub(crate) const CACHE_LONG: &str = "ENABLE_PROMPT_CACHING_1H";
pub(crate) const CACHE_SHORT: &str = "FORCE_PROMPT_CACHING_5M";
pub(crate) const CACHE_TTL: &str = "CLAUDE_CODE_SUBAGENT_PROMPT_CACHE_TTL";
pub(crate) const CONFIG_DIR: &str = "CLAUDE_CONFIG_DIR";
pub(crate) const DEFAULT_MODEL: &str = "ANTHROPIC_DEFAULT_MODEL";
pub(crate) const DISABLE_AGENT_VIEW: &str = "CLAUDE_CODE_DISABLE_AGENT_VIEW";
pub(crate) const DISABLE_AUTO_MEMORY: &str = "CLAUDE_CODE_DISABLE_AUTO_MEMORY";
pub(crate) const DISABLE_BACKGROUND: &str = "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS";
pub(crate) const DISABLE_BUILT_INS: &str = "CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS";
pub(crate) const DISABLE_BUNDLED_SKILLS: &str = "CLAUDE_CODE_DISABLE_BUNDLED_SKILLS";
pub(crate) const DISABLE_CRON: &str = "CLAUDE_CODE_DISABLE_CRON";
pub(crate) const DISABLE_GIT_STATUS: &str = "CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS";
pub(crate) const DISABLE_INSTRUCTIONS: &str = "CLAUDE_CODE_DISABLE_CLAUDE_MDS";
pub(crate) const DISABLE_MANAGED_SKILLS: &str = "CLAUDE_CODE_DISABLE_POLICY_SKILLS";
pub(crate) const DISABLE_REMAP: &str = "CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP";
pub(crate) const DISABLE_RESEARCHERS: &str = "CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS";
pub(crate) const DISABLE_WEB_FETCH: &str = "CLAUDE_CODE_DISABLE_WEB_FETCH";
pub(crate) const DISABLE_WORKFLOWS: &str = "CLAUDE_CODE_DISABLE_WORKFLOWS";
pub(crate) const EFFORT: &str = "CLAUDE_CODE_EFFORT_LEVEL";
pub(crate) const FORK: &str = "CLAUDE_CODE_FORK_SUBAGENT";
pub(crate) const FOUNDRY: &str = "CLAUDE_CODE_USE_FOUNDRY";
pub(crate) const MAX_CONCURRENT: &str = "CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS";
pub(crate) const MAX_DEPTH: &str = "CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH";
pub(crate) const MODEL: &str = "ANTHROPIC_MODEL";
pub(crate) const PLUGIN_CACHE_DIR: &str = "CLAUDE_CODE_PLUGIN_CACHE_DIR";
pub(crate) const POWERSHELL: &str = "CLAUDE_CODE_USE_POWERSHELL_TOOL";
pub(crate) const RESTRICTED: &str = "CLAUDE_CODE_RESTRICTED";
pub(crate) const SAFE_MODE: &str = "CLAUDE_CODE_SAFE_MODE";
pub(crate) const SUBAGENT_EFFORT: &str = "CLAUDE_CODE_SUBAGENT_EFFORT";
pub(crate) const SUBAGENT_MODEL: &str = "CLAUDE_CODE_SUBAGENT_MODEL";
pub(crate) const SUBAGENT_MODEL_FORCE: &str = "CLAUDE_CODE_SUBAGENT_MODEL_FORCE";
pub(crate) const TASKS: &str = "CLAUDE_CODE_ENABLE_TASKS";
pub(crate) const TASK_TOOLS: &str = "CLAUDE_CODE_ENABLE_TODO_TOOLS";
pub(crate) const TEAMS: &str = "CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS";
pub(crate) const THINKING_TOKENS: &str = "MAX_THINKING_TOKENS";
pub(crate) const VERTEX: &str = "CLAUDE_CODE_USE_VERTEX";

pub(crate) const VARIABLES: &[Term] = &[
    recorded(SUBAGENT_MODEL, phrase!(variables_about_subagent_model)),
    recorded(SUBAGENT_MODEL_FORCE, phrase!(variables_about_subagent_model_force)).since("2.1.257"),
    recorded(MODEL, phrase!(variables_about_model)),
    recorded("ANTHROPIC_DEFAULT_OPUS_MODEL", phrase!(variables_about_anthropic_default_opus_model)),
    recorded("ANTHROPIC_DEFAULT_SONNET_MODEL", phrase!(variables_about_anthropic_default_sonnet_model)),
    recorded("ANTHROPIC_DEFAULT_HAIKU_MODEL", phrase!(variables_about_anthropic_default_haiku_model)),
    recorded("ANTHROPIC_DEFAULT_FABLE_MODEL", phrase!(variables_about_anthropic_default_fable_model)),
    recorded(EFFORT, phrase!(variables_about_effort)),
    recorded(FORK, phrase!(variables_about_fork)),
    recorded(DISABLE_BACKGROUND, phrase!(variables_about_disable_background)),
    recorded(MAX_DEPTH, phrase!(variables_about_max_depth)).since("2.1.217"),
    documented(MAX_CONCURRENT, phrase!(variables_about_max_concurrent)).since("2.1.217"),
    recorded(DISABLE_RESEARCHERS, phrase!(variables_about_disable_researchers)).since("2.1.198"),
    recorded(DISABLE_BUILT_INS, phrase!(variables_about_disable_built_ins)),
    recorded(DISABLE_AUTO_MEMORY, phrase!(variables_about_disable_auto_memory)),
    recorded(CONFIG_DIR, phrase!(variables_about_config_dir)),
    recorded(SAFE_MODE, phrase!(variables_about_safe_mode)),
    recorded(BARE, phrase!(variables_about_bare)),
    recorded(TASK_TOOLS, phrase!(variables_about_task_tools)),
    recorded(TASKS, phrase!(variables_about_tasks)),
    recorded(DISABLE_CRON, phrase!(variables_about_disable_cron)),
    recorded(DISABLE_WORKFLOWS, phrase!(variables_about_disable_workflows)),
    recorded(DISABLE_INSTRUCTIONS, phrase!(variables_about_disable_instructions)),
    recorded(ADDED_INSTRUCTIONS, phrase!(variables_about_added_instructions)),
    recorded(DISABLE_GIT_STATUS, phrase!(variables_about_disable_git_status)),
    recorded(CACHE_TTL, phrase!(variables_about_cache_ttl)).since("2.1.242"),
    recorded(CACHE_LONG, phrase!(variables_about_cache_long)),
    recorded(CACHE_SHORT, phrase!(variables_about_cache_short)),
    recorded(PLUGIN_CACHE_DIR, phrase!(variables_about_plugin_cache_dir)),
    recorded(POWERSHELL, phrase!(variables_about_powershell)),
    recorded(DEFAULT_MODEL, phrase!(variables_about_default_model)).since("2.1.236"),
    recorded(DISABLE_AGENT_VIEW, phrase!(variables_about_disable_agent_view)),
    recorded(DISABLE_BUNDLED_SKILLS, phrase!(variables_about_disable_bundled_skills)),
    recorded(DISABLE_MANAGED_SKILLS, phrase!(variables_about_disable_managed_skills)),
    recorded(DISABLE_REMAP, phrase!(variables_about_disable_remap)),
    recorded(DISABLE_WEB_FETCH, phrase!(variables_about_disable_web_fetch)).since("2.1.285"),
    recorded(RESTRICTED, phrase!(variables_about_restricted)).since("2.1.248"),
    recorded(SUBAGENT_EFFORT, phrase!(variables_about_subagent_effort)).since("2.1.316"),
    recorded(THINKING_TOKENS, phrase!(variables_about_thinking_tokens)),
    recorded(TEAMS, phrase!(variables_about_teams)),
    documented(BEDROCK, phrase!(variables_about_bedrock)),
    documented(VERTEX, phrase!(variables_about_vertex)),
    documented(FOUNDRY, phrase!(variables_about_foundry)),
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
    DISABLE_AGENT_VIEW, DISABLE_BUNDLED_SKILLS, DISABLE_MANAGED_SKILLS, DISABLE_REMAP, DISABLE_WEB_FETCH, RESTRICTED,
    TEAMS,
];

/// Whether a variable is only on or off.
pub(crate) fn is_switch(variable: &Term) -> bool {
    SWITCHES.contains(&variable.name)
}
