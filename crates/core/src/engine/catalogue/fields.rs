//! The fields of an agent's definition.

use super::models::EFFORT_LEVELS;
use super::{Term, documented, recorded};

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
    field(recorded("name", "Required. What the agent is called and overridden by. No `:`, and no leading `-`."), Shape::Text).not_in_flag(),
    field(recorded("description", "Required. Tells Claude when to delegate. It stays in the main conversation's context."), Shape::Text),
    field(recorded("tools", "The only tools it gets. Left out, it gets them all; left blank, none."), Shape::Names),
    field(recorded("disallowedTools", "Tools taken away last, whatever granted them. A specifier takes the whole tool."), Shape::Names),
    field(recorded("model", "An alias, a full model id, or `inherit`. Left out, it is the caller's model."), Shape::Text),
    field(recorded("effort", "How hard the model works on each step."), Shape::Level(EFFORT_LEVELS)),
    field(recorded("permissionMode", "How its permission prompts are answered. It counts only under a caller in `default` or `dontAsk`."), Shape::Choice(PERMISSION_MODES)).not_in_plugin(),
    field(recorded("maxTurns", "The most requests that it makes before it is stopped."), Shape::Count(1)),
    field(recorded("skills", "Skills whose full text is in its context from the start."), Shape::Names),
    field(recorded("memory", "Gives it a folder of notes that outlasts the session, and with it Read, Write and Edit."), Shape::Choice(MEMORY_SCOPES)),
    field(recorded("background", "`true` keeps it in the background even when a call asks for the foreground."), Shape::Switch),
    field(recorded("isolation", "`worktree` runs it in a git worktree of its own."), Shape::Choice(ISOLATIONS)),
    field(recorded("omitClaudeMd", "`true` leaves out every instruction file but the managed one."), Shape::Switch),
    field(recorded("hooks", "Hooks that run while it does: event → list of `{matcher, hooks}`. A wrong shape can lose the file."), Shape::Hooks).not_in_plugin(),
    field(recorded("mcpServers", "A list of MCP servers, by name or inline, whose tools it gets whatever `tools` says."), Shape::Servers).not_in_plugin(),
    field(recorded("experimental", "`cacheTtl` sets how long its prompt stays cached."), Shape::Experimental).not_in_flag(),
    field(documented("color", "Its colour in the terminal."), Shape::Choice(COLORS)).not_in_flag(),
    field(documented("autoCompactWindow", "The context size, in tokens, at which its history is summarised."), Shape::Count(100_000)),
    field(documented("initialPrompt", "The first user turn, only when it runs the session with `--agent`."), Shape::Text).not_in_plugin(),
];

/// A plugin's agent takes its description from the first of these.
pub(crate) const PLUGIN_DESCRIPTIONS: [&str; 3] = ["description", "when_to_use", "when-to-use"];

/// The names of the permission modes that the stages treat apart.
pub(crate) mod modes {
    pub(crate) const AUTO: &str = "auto";
    pub(crate) const BYPASS: &str = "bypassPermissions";
    pub(crate) const DEFAULT: &str = "default";
    pub(crate) const PLAN: &str = "plan";
}

pub(crate) const PERMISSION_MODES: &[Term] = &[
    recorded("default", "Asks before edits and commands."),
    recorded("manual", "Another name for `default`.").since("2.1.200"),
    recorded("acceptEdits", "Edits files without asking."),
    documented("auto", "A classifier approves or blocks each action."),
    recorded("dontAsk", "Refuses whatever it would have to ask for."),
    recorded("bypassPermissions", "Never asks. Only the session can turn this on."),
    recorded("plan", "Explores and proposes, without changing anything."),
];

/// The modes of a caller that its subagents cannot leave.
pub(crate) const BINDING_MODES: [&str; 4] = ["acceptEdits", "bypassPermissions", "plan", "auto"];

/// The mode's own name, for a name that it is also known by.
pub(crate) fn canonical_mode(mode: &'static str) -> &'static str {
    if mode == "manual" { "default" } else { mode }
}

pub(crate) const MEMORY_SCOPES: &[Term] = &[
    recorded("user", "Notes in `~/.claude/agent-memory`, for all projects."),
    recorded("project", "Notes in `.claude/agent-memory`, to be committed."),
    recorded("local", "Notes in `.claude/agent-memory-local`, not to be committed."),
];

/// The only isolation that a plugin's agent can have.
pub(crate) const WORKTREE: &str = "worktree";

pub(crate) const ISOLATIONS: &[Term] = &[
    recorded(WORKTREE, "A git worktree of its own. Outside a repository every launch is refused."),
    recorded(
        "remote",
        "Also a worktree, as far as it could be recorded. In a plugin, or outside a repository, it does nothing.",
    ),
];

/// The default first.
pub(crate) const CACHE_TTLS: &[Term] = &[recorded("5m", "Five minutes, the default."), recorded("1h", "One hour.")];

pub(crate) const COLORS: &[Term] = &[
    documented("red", ""),
    documented("blue", ""),
    documented("green", ""),
    documented("yellow", ""),
    documented("purple", ""),
    documented("orange", ""),
    documented("pink", ""),
    documented("cyan", ""),
];
