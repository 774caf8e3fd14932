//! Claude Code's command-line flags.

use super::{Term, recorded};

/// How many of the following arguments a flag takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arity {
    None,
    One,
    /// The next one, unless it is a flag.
    Optional,
    /// At least one, and all up to the next flag.
    Many,
}

pub(crate) struct Flag {
    pub(crate) term: Term,
    pub(crate) arity: Arity,
}

pub(crate) const ADD_DIR: &str = "--add-dir";
pub(crate) const AGENT: &str = "--agent";
pub(crate) const AGENTS: &str = "--agents";
pub(crate) const ALLOW_BYPASS: &str = "--allow-dangerously-skip-permissions";
pub(crate) const ALLOWED_TOOLS: &str = "--allowedTools";
pub(crate) const BARE: &str = "--bare";
pub(crate) const DISABLE_SKILLS: &str = "--disable-slash-commands";
pub(crate) const DISALLOWED_TOOLS: &str = "--disallowedTools";
pub(crate) const EFFORT: &str = "--effort";
pub(crate) const MCP_CONFIG: &str = "--mcp-config";
pub(crate) const MODEL: &str = "--model";
pub(crate) const PERMISSION_MODE: &str = "--permission-mode";
pub(crate) const PLUGIN_DIR: &str = "--plugin-dir";
pub(crate) const PLUGIN_URL: &str = "--plugin-url";
pub(crate) const PRINT: &str = "--print";
pub(crate) const RESTRICTED: &str = "--restricted";
pub(crate) const SAFE_MODE: &str = "--safe-mode";
pub(crate) const SETTING_SOURCES: &str = "--setting-sources";
pub(crate) const SETTINGS: &str = "--settings";
pub(crate) const SKIP_PERMISSIONS: &str = "--dangerously-skip-permissions";
pub(crate) const STRICT_MCP: &str = "--strict-mcp-config";
pub(crate) const TOOLS: &str = "--tools";

const fn flag(term: Term, arity: Arity) -> Flag {
    Flag { term, arity }
}

#[rustfmt::skip]
pub(crate) const MODELLED: &[Flag] = &[
    flag(recorded(AGENTS, phrase!(flags_about_agents)), Arity::One),
    flag(recorded(AGENT, phrase!(flags_about_agent)), Arity::One),
    flag(recorded(MODEL, phrase!(flags_about_model)), Arity::One),
    flag(recorded(EFFORT, phrase!(flags_about_effort)), Arity::One),
    flag(recorded(PERMISSION_MODE, phrase!(flags_about_permission_mode)), Arity::One),
    flag(recorded(SKIP_PERMISSIONS, phrase!(flags_about_dangerously_skip_permissions)), Arity::None),
    flag(recorded(TOOLS, phrase!(flags_about_tools)), Arity::Many),
    flag(recorded(ALLOWED_TOOLS, phrase!(flags_about_allowed_tools)), Arity::Many),
    flag(recorded(DISALLOWED_TOOLS, phrase!(flags_about_disallowed_tools)), Arity::Many),
    flag(recorded(ADD_DIR, phrase!(flags_about_add_dir)), Arity::Many),
    flag(recorded(PLUGIN_DIR, phrase!(flags_about_plugin_dir)), Arity::One),
    flag(recorded(SETTINGS, phrase!(flags_about_settings)), Arity::One),
    flag(recorded(SETTING_SOURCES, phrase!(flags_about_setting_sources)), Arity::One),
    flag(recorded(DISABLE_SKILLS, phrase!(flags_about_disable_slash_commands)), Arity::None),
    flag(recorded(STRICT_MCP, phrase!(flags_about_strict_mcp_config)), Arity::None),
    flag(recorded(SAFE_MODE, phrase!(flags_about_safe_mode)), Arity::None),
    flag(recorded(BARE, phrase!(flags_about_bare)), Arity::None),
    flag(recorded(RESTRICTED, phrase!(flags_about_restricted)).since("2.1.248"), Arity::None),
    flag(recorded(PRINT, phrase!(flags_about_print)), Arity::None),
];

/// Other spellings, each with the one above or below.
pub(crate) const SPELLINGS: &[(&str, &str)] = &[
    ("-p", PRINT),
    ("--allowed-tools", ALLOWED_TOOLS),
    ("--disallowed-tools", DISALLOWED_TOOLS),
    ("--bg", "--background"),
    ("--rc", "--remote-control"),
    ("-c", "--continue"),
    ("-d", "--debug"),
    ("-h", "--help"),
    ("-n", "--name"),
    ("-r", "--resume"),
    ("-v", "--version"),
    ("-w", "--worktree"),
];

/// Flags that Claude Code has, and whose effect we do not model.
pub(crate) const UNMODELLED: &[(&str, Arity)] = &[
    ("--advisor", Arity::One),
    ("--allow-account-switch", Arity::None),
    (ALLOW_BYPASS, Arity::None),
    ("--append-subagent-system-prompt", Arity::One),
    ("--append-subagent-system-prompt-file", Arity::One),
    ("--append-system-prompt", Arity::One),
    ("--append-system-prompt-file", Arity::One),
    ("--autocompact", Arity::One),
    ("--ax-screen-reader", Arity::None),
    ("--background", Arity::None),
    ("--betas", Arity::Many),
    ("--brief", Arity::None),
    ("--channels", Arity::Many),
    ("--chrome", Arity::None),
    ("--cloud", Arity::Optional),
    ("--continue", Arity::None),
    ("--dangerously-load-development-channels", Arity::Many),
    ("--debug", Arity::Optional),
    ("--debug-file", Arity::One),
    ("--desktop", Arity::None),
    ("--enable-auto-mode", Arity::None),
    ("--environment", Arity::One),
    ("--exclude-dynamic-system-prompt-sections", Arity::None),
    ("--exec", Arity::One),
    ("--fallback-model", Arity::One),
    ("--file", Arity::Many),
    ("--fork-session", Arity::None),
    ("--forward-subagent-text", Arity::None),
    ("--from-pr", Arity::Optional),
    ("--help", Arity::None),
    ("--ide", Arity::None),
    ("--include-hook-events", Arity::None),
    ("--include-partial-messages", Arity::None),
    ("--init", Arity::None),
    ("--init-only", Arity::None),
    ("--input-format", Arity::One),
    ("--json-schema", Arity::One),
    ("--maintenance", Arity::None),
    ("--max-budget-usd", Arity::One),
    ("--max-turns", Arity::One),
    (MCP_CONFIG, Arity::Many),
    ("--name", Arity::One),
    ("--no-chrome", Arity::None),
    ("--no-session-persistence", Arity::None),
    ("--output-format", Arity::One),
    ("--permission-prompt-tool", Arity::One),
    ("--permission-prompts", Arity::One),
    (PLUGIN_URL, Arity::One),
    ("--prompt-suggestions", Arity::Optional),
    ("--ref", Arity::One),
    ("--remote", Arity::Optional),
    ("--remote-control", Arity::Optional),
    ("--remote-control-session-name-prefix", Arity::One),
    ("--replay-user-messages", Arity::None),
    ("--resume", Arity::Optional),
    ("--session-id", Arity::One),
    ("--system-prompt", Arity::One),
    ("--system-prompt-file", Arity::One),
    ("--system-prompt-snapshot", Arity::One),
    ("--teammate-mode", Arity::One),
    ("--teleport", Arity::Optional),
    ("--tmux", Arity::Optional),
    ("--verbose", Arity::None),
    ("--version", Arity::None),
    ("--worktree", Arity::Optional),
];

/// What `--setting-sources` accepts.
pub(crate) const SOURCES: [&str; 3] = ["user", "project", "local"];

/// Every flag under its main name.
pub(crate) fn all() -> impl Iterator<Item = (&'static str, Arity)> {
    MODELLED.iter().map(|flag| (flag.term.name, flag.arity)).chain(UNMODELLED.iter().copied())
}

/// The main name and the arity of a flag, however it is spelt.
pub(crate) fn named(spelt: &str) -> Option<(&'static str, Arity)> {
    let name = SPELLINGS.iter().find(|(other, _)| *other == spelt).map_or(spelt, |(_, main)| main);
    all().find(|(known, _)| *known == name)
}
