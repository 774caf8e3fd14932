//! The keys of a settings file that change what an agent gets.

use super::fields::PERMISSION_MODES;
use super::{Term, documented, recorded};

/// What a key must hold. Anything else makes Claude Code ignore the whole file, unless it is a managed one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Any,
    Text,
    Choice(&'static [Term]),
    Switch,
    Number,
    List,
    /// A list of texts.
    Texts,
    Map,
}

pub(crate) struct Setting {
    /// Its name has a dot between nested keys.
    pub(crate) term: Term,
    pub(crate) kind: Kind,
}

pub(crate) const AGENT: &str = "agent";
pub(crate) const AUTO_MEMORY: &str = "autoMemoryEnabled";
pub(crate) const AVAILABLE_MODELS: &str = "availableModels";
pub(crate) const DEFAULT_MODE: &str = "permissions.defaultMode";
pub(crate) const DENY: &str = "permissions.deny";
pub(crate) const DISABLE_AUTO: &str = "permissions.disableAutoMode";
pub(crate) const DISABLE_BYPASS: &str = "permissions.disableBypassPermissionsMode";
pub(crate) const DISABLE_WORKFLOWS: &str = "disableWorkflows";
pub(crate) const EFFORT: &str = "effortLevel";
pub(crate) const ENABLED_PLUGINS: &str = "enabledPlugins";
pub(crate) const ENV: &str = "env";
pub(crate) const GIT_INSTRUCTIONS: &str = "includeGitInstructions";
pub(crate) const MANAGED_RULES_ONLY: &str = "allowManagedPermissionRulesOnly";
pub(crate) const MODEL: &str = "model";
pub(crate) const PLUGINS_ONLY: &str = "strictPluginOnlyCustomization";

const fn setting(term: Term, kind: Kind) -> Setting {
    Setting { term, kind }
}

#[rustfmt::skip]
pub(crate) const SETTINGS: &[Setting] = &[
    setting(recorded(MODEL, "The session's model."), Kind::Text),
    setting(recorded(AVAILABLE_MODELS, "The models that may be used. An alias of another gives the newest listed model of its family; failing that, the request is dropped."), Kind::List),
    setting(recorded(EFFORT, "The effort level. It cannot be `max`, and in the user's file it does nothing on current models."), Kind::Any),
    setting(recorded(AGENT, "Runs the main conversation as this agent."), Kind::Text),
    setting(recorded(ENV, "Variables, which beat the shell's."), Kind::Map),
    setting(recorded("permissions", "Permission rules and the starting mode."), Kind::Map),
    setting(recorded(DENY, "A tool's name removes the tool; `Agent(name)` removes that agent."), Kind::List),
    setting(documented("permissions.allow", "Answers permission prompts in advance. It adds no tool."), Kind::List),
    setting(recorded("permissions.additionalDirectories", "More folders to work in. Unlike `--add-dir`, their agents are not read."), Kind::Texts),
    setting(recorded(DEFAULT_MODE, "The session's permission mode. A project's files cannot choose `auto` or `bypassPermissions`."), Kind::Choice(PERMISSION_MODES)),
    setting(recorded(DISABLE_AUTO, "`disable` keeps the session out of `auto`."), Kind::Any),
    setting(recorded(DISABLE_BYPASS, "`disable` keeps the session out of `bypassPermissions`."), Kind::Any),
    setting(recorded(MANAGED_RULES_ONLY, "In managed settings, voids the permission rules of every other file."), Kind::Any),
    setting(recorded(DISABLE_WORKFLOWS, "`true` removes Workflow."), Kind::Any),
    setting(recorded(ENABLED_PLUGINS, "Which installed plugins load."), Kind::Map),
    setting(recorded(AUTO_MEMORY, "`false` makes the `memory` field do nothing."), Kind::Switch),
    setting(recorded(GIT_INSTRUCTIONS, "`false` leaves the git status out of an agent's context."), Kind::Switch),
    setting(recorded(PLUGINS_ONLY, "In managed settings, drops the agents, skills and MCP servers of users and projects, or those that it lists."), Kind::Any),
];

/// Common keys that change nothing for an agent, but can lose their file by holding the wrong type.
pub(crate) const BYSTANDERS: &[(&str, Kind)] = &[
    ("alwaysThinkingEnabled", Kind::Switch),
    ("apiKeyHelper", Kind::Text),
    ("attribution", Kind::Map),
    ("cleanupPeriodDays", Kind::Number),
    ("disableAllHooks", Kind::Switch),
    ("enableAllProjectMcpServers", Kind::Switch),
    ("includeCoAuthoredBy", Kind::Switch),
    ("language", Kind::Text),
    ("outputStyle", Kind::Text),
    ("permissions.ask", Kind::List),
    ("sandbox", Kind::Map),
    ("statusLine", Kind::Map),
];
