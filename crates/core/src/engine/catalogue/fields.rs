//! The fields of an agent's definition.

use super::models::EFFORT_LEVELS;
use super::{SELF_EVIDENT, Term, documented, recorded};

/// What a field accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Text,
    /// A list, or in a file also a text of names between commas or spaces.
    Names,
    /// Exactly one of these.
    Choice(&'static [Term]),
    /// One of these in any case, or a number.
    Level(&'static [Term]),
    /// An integer of at least this.
    Count(i64),
    Switch,
    Hooks,
    Servers,
    /// A map with the key `cacheTtl`.
    Experimental,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Field {
    pub(crate) term: Term,
    pub(crate) shape: Shape,
    /// Whether it has any effect in a plugin's agent.
    pub(crate) in_plugin: bool,
    /// Whether it has any effect in `--agents`.
    pub(crate) in_flag: bool,
}

const fn field(term: Term, shape: Shape) -> Field {
    Field { term, shape, in_plugin: true, in_flag: true }
}

impl Field {
    const fn not_in_plugin(self) -> Self {
        Self { in_plugin: false, ..self }
    }

    const fn not_in_flag(self) -> Self {
        Self { in_flag: false, ..self }
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        FIELDS.iter().find(|field| field.term.name == name)
    }
}

#[rustfmt::skip]
pub(crate) const FIELDS: &[Field] = &[
    field(recorded("name", phrase!(fields_about_name)), Shape::Text).not_in_flag(),
    field(recorded("description", phrase!(fields_about_description)), Shape::Text),
    field(recorded("tools", phrase!(fields_about_tools)), Shape::Names),
    field(recorded("disallowedTools", phrase!(fields_about_disallowed_tools)), Shape::Names),
    field(recorded("model", phrase!(fields_about_model)), Shape::Text),
    field(recorded("effort", phrase!(fields_about_effort)), Shape::Level(EFFORT_LEVELS)),
    field(recorded("permissionMode", phrase!(fields_about_permission_mode)), Shape::Choice(PERMISSION_MODES)).not_in_plugin(),
    field(recorded("maxTurns", phrase!(fields_about_max_turns)), Shape::Count(1)),
    field(recorded("skills", phrase!(fields_about_skills)), Shape::Names),
    field(recorded("memory", phrase!(fields_about_memory)), Shape::Choice(MEMORY_SCOPES)),
    field(recorded("background", phrase!(fields_about_background)), Shape::Switch),
    field(recorded("isolation", phrase!(fields_about_isolation)), Shape::Choice(ISOLATIONS)),
    field(recorded("omitClaudeMd", phrase!(fields_about_omit_claude_md)), Shape::Switch),
    field(recorded("hooks", phrase!(fields_about_hooks)), Shape::Hooks).not_in_plugin(),
    field(recorded("mcpServers", phrase!(fields_about_mcp_servers)), Shape::Servers).not_in_plugin(),
    field(recorded("experimental", phrase!(fields_about_experimental)), Shape::Experimental).not_in_flag(),
    field(documented("color", phrase!(fields_about_color)), Shape::Choice(COLORS)).not_in_flag(),
    field(documented("autoCompactWindow", phrase!(fields_about_auto_compact_window)), Shape::Count(100_000)),
    field(documented("initialPrompt", phrase!(fields_about_initial_prompt)), Shape::Text).not_in_plugin(),
];

/// A plugin's agent takes its description from the first of these.
pub(crate) const PLUGIN_DESCRIPTIONS: [&str; 3] = ["description", "when_to_use", "when-to-use"];

/// The names of the permission modes that the stages treat apart.
pub(crate) mod modes {
    pub(crate) const AUTO: &str = "auto";
    pub(crate) const BYPASS: &str = "bypassPermissions";
    pub(crate) const DEFAULT: &str = "default";
    pub(crate) const DONT_ASK: &str = "dontAsk";
    pub(crate) const PLAN: &str = "plan";
}

pub(crate) const PERMISSION_MODES: &[Term] = &[
    recorded("default", phrase!(fields_mode_default)),
    recorded("manual", phrase!(fields_mode_manual)).since("2.1.200"),
    recorded("acceptEdits", phrase!(fields_mode_accept_edits)),
    documented("auto", phrase!(fields_mode_auto)),
    recorded("dontAsk", phrase!(fields_mode_dont_ask)),
    recorded("bypassPermissions", phrase!(fields_mode_bypass_permissions)),
    recorded("plan", phrase!(fields_mode_plan)),
];

/// The modes of a caller that its subagents cannot leave.
pub(crate) const BINDING_MODES: [&str; 4] = ["acceptEdits", "bypassPermissions", "plan", "auto"];

/// The mode's own name, for a name that it is also known by.
pub(crate) fn canonical_mode(mode: &'static str) -> &'static str {
    if mode == "manual" { "default" } else { mode }
}

pub(crate) const MEMORY_SCOPES: &[Term] = &[
    recorded("user", phrase!(fields_memory_user)),
    recorded("project", phrase!(fields_memory_project)),
    recorded("local", phrase!(fields_memory_local)),
];

/// The only isolation that a plugin's agent can have.
pub(crate) const WORKTREE: &str = "worktree";

pub(crate) const ISOLATIONS: &[Term] =
    &[recorded(WORKTREE, phrase!(fields_isolation_worktree)), recorded("remote", phrase!(fields_isolation_remote))];

/// The default first.
pub(crate) const CACHE_TTLS: &[Term] =
    &[recorded("5m", phrase!(fields_cache_5m)), recorded("1h", phrase!(fields_cache_1h))];

pub(crate) const COLORS: &[Term] = &[
    documented("red", SELF_EVIDENT),
    documented("blue", SELF_EVIDENT),
    documented("green", SELF_EVIDENT),
    documented("yellow", SELF_EVIDENT),
    documented("purple", SELF_EVIDENT),
    documented("orange", SELF_EVIDENT),
    documented("pink", SELF_EVIDENT),
    documented("cyan", SELF_EVIDENT),
];
