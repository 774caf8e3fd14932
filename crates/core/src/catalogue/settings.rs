//! The keys of a settings file that change what an agent gets.

use super::fields::PERMISSION_MODES;
use super::{Term, recorded};

/// What a key must hold. Anything else makes Claude Code ignore the whole file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Any,
    Text,
    Choice(&'static [Term]),
    Switch,
    List,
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
pub(crate) const EFFORT: &str = "effortLevel";
pub(crate) const ENABLED_PLUGINS: &str = "enabledPlugins";
pub(crate) const ENV: &str = "env";
pub(crate) const GIT_INSTRUCTIONS: &str = "includeGitInstructions";
pub(crate) const MODEL: &str = "model";
pub(crate) const PLUGINS_ONLY: &str = "strictPluginOnlyCustomization";

const fn setting(term: Term, kind: Kind) -> Setting {
    Setting { term, kind }
}

#[rustfmt::skip]
pub(crate) const SETTINGS: &[Setting] = &[
    setting(recorded(MODEL, "The session's model."), Kind::Text),
    setting(recorded(AVAILABLE_MODELS, "The models that may be used. A subagent that asks for another gets its caller's."), Kind::List),
    setting(recorded(EFFORT, "The effort level. In the user's file it does nothing on current models."), Kind::Any),
    setting(recorded(AGENT, "Runs the main conversation as this agent."), Kind::Text),
    setting(recorded(ENV, "Variables, which beat the shell's."), Kind::Map),
    setting(recorded("permissions", "Permission rules and the starting mode."), Kind::Map),
    setting(recorded(DENY, "A tool's name removes the tool; `Agent(name)` removes that agent."), Kind::List),
    setting(recorded("permissions.allow", "Answers permission prompts in advance. It adds no tool."), Kind::List),
    setting(recorded("permissions.additionalDirectories", "More folders to work in. Unlike `--add-dir`, their agents are not read."), Kind::List),
    setting(recorded(DEFAULT_MODE, "The session's permission mode."), Kind::Choice(PERMISSION_MODES)),
    setting(recorded(ENABLED_PLUGINS, "Which installed plugins load."), Kind::Map),
    setting(recorded(AUTO_MEMORY, "`false` makes the `memory` field do nothing."), Kind::Switch),
    setting(recorded(GIT_INSTRUCTIONS, "`false` leaves the git status out of an agent's context."), Kind::Switch),
    setting(recorded(PLUGINS_ONLY, "In managed settings, drops user and project agents."), Kind::Any),
];
