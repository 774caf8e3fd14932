//! Model aliases, and what each model does with an effort level.

use super::{Term, recorded};

/// A line of models, and the one that its alias stands for.
#[derive(Debug, PartialEq)]
pub(crate) struct Family {
    pub(crate) name: &'static str,
    pub(crate) current: &'static str,
    /// The variable that moves the alias.
    pub(crate) variable: &'static str,
}

pub(crate) const OPUS: Family =
    Family { name: "opus", current: "claude-opus-5-6", variable: "ANTHROPIC_DEFAULT_OPUS_MODEL" };
pub(crate) const SONNET: Family =
    Family { name: "sonnet", current: "claude-sonnet-5-6", variable: "ANTHROPIC_DEFAULT_SONNET_MODEL" };
pub(crate) const HAIKU: Family =
    Family { name: "haiku", current: "claude-haiku-5-5", variable: "ANTHROPIC_DEFAULT_HAIKU_MODEL" };
const FABLE: Family = Family { name: "fable", current: "claude-fable-5-2", variable: "ANTHROPIC_DEFAULT_FABLE_MODEL" };

pub(crate) const FAMILIES: [&Family; 4] = [&OPUS, &SONNET, &HAIKU, &FABLE];

/// What the id of a model above Opus holds.
pub(crate) const ABOVE_OPUS: [&str; 2] = [FABLE.name, "mythos"];

pub(crate) struct Alias {
    pub(crate) term: Term,
    pub(crate) family: &'static Family,
}

pub(crate) const ALIASES: &[Alias] = &[
    Alias { term: recorded("haiku", "The fastest and cheapest model."), family: &HAIKU },
    Alias { term: recorded("sonnet", "The model between Haiku and Opus."), family: &SONNET },
    Alias { term: recorded("opus", "The model that a session starts on."), family: &OPUS },
    Alias { term: recorded("fable", "The model above Opus."), family: &FABLE },
    Alias { term: recorded("best", "Stands for Opus."), family: &OPUS },
    Alias { term: recorded("opusplan", "Stands for Sonnet, outside plan mode."), family: &SONNET },
];

pub(crate) const INHERIT: Term = recorded("inherit", "The caller's model, whatever `CLAUDE_CODE_SUBAGENT_MODEL` says.");

/// What the id of every Claude model starts with.
pub(crate) const ID_PREFIX: &str = "claude-";

/// Asks for a long context, and is dropped from the id.
pub(crate) const LONG_CONTEXT: &str = "[1m]";

/// Every marker that is dropped from an id, wherever it stands.
pub(crate) const MARKERS: [&str; 4] = [LONG_CONTEXT, "[1M]", "[2m]", "[2M]"];

/// Ids that run as the current Opus.
pub(crate) const RETIRED: [&str; 4] =
    ["claude-opus-4-0", "claude-opus-4-1", "claude-opus-4-20250514", "claude-opus-4-1-20250805"];

pub(crate) const EFFORT_LEVELS: &[Term] = &[
    recorded("low", "The least work on each step."),
    recorded("medium", "The default on current models."),
    recorded("high", "More work on each step."),
    recorded("xhigh", "Between `high` and `max`. Older models run it as `high`."),
    recorded("max", "The most work on each step."),
];

#[derive(Debug, PartialEq)]
pub(crate) struct Model {
    /// Without `claude-` and a date.
    pub(crate) version: &'static str,
    /// What its full id ends in, if that has a date.
    date: &'static str,
    /// `None` if the model takes no effort level.
    pub(crate) default_effort: Option<&'static str>,
    /// Levels that it runs as `high`.
    pub(crate) lowers: &'static [&'static str],
    /// Whether a session on it has the task list's tools.
    pub(crate) has_task_list: bool,
}

const fn model(version: &'static str, default_effort: &'static str) -> Model {
    Model { version, date: "", default_effort: Some(default_effort), lowers: &[], has_task_list: false }
}

const fn older(version: &'static str, default_effort: Option<&'static str>, lowers: &'static [&'static str]) -> Model {
    Model { version, date: "", default_effort, lowers, has_task_list: true }
}

/// Newest first within each family.
pub(crate) const MODELS: &[Model] = &[
    model("fable-5-2", "medium"),
    model("fable-5-1", "high"),
    model("fable-5", "high"),
    model("mythos-5", "high"),
    model("opus-5-6", "medium"),
    model("opus-5-5", "medium"),
    model("opus-5", "high"),
    model("opus-4-8", "high"),
    older("opus-4-7", Some("xhigh"), &[]),
    older("opus-4-6", Some("high"), &["xhigh"]),
    Model { date: "-20251101", ..older("opus-4-5", Some("high"), &["xhigh", "max"]) },
    older("opus-4-1", None, &[]),
    older("opus-4-0", None, &[]),
    older("opus-4", None, &[]),
    model("sonnet-5-6", "medium"),
    model("sonnet-5-5", "medium"),
    model("sonnet-5", "high"),
    older("sonnet-4-6", Some("high"), &["xhigh"]),
    Model { date: "-20250929", ..older("sonnet-4-5", None, &[]) },
    older("sonnet-4-0", None, &[]),
    older("sonnet-4", None, &[]),
    model("haiku-5-5", "medium"),
    Model { date: "-20251001", ..older("haiku-4-5", None, &[]) },
    older("3-7", None, &[]),
    older("3-5", None, &[]),
    older("3", None, &[]),
];

/// How Claude Code treats an id that it does not know.
pub(crate) const UNKNOWN: Model = model("", "high");

impl Model {
    /// The model that an id names, also inside a provider's longer id, and with dots for hyphens.
    pub(crate) fn known(id: &str) -> Option<&'static Self> {
        let id = id.to_ascii_lowercase().replace('.', "-");
        let (_, version) = id.split_once(ID_PREFIX)?;
        MODELS.iter().find(|model| version.strip_prefix(model.version).is_some_and(|rest| !continues_version(rest)))
    }

    pub(crate) fn of(id: &str) -> &'static Self {
        Self::known(id).unwrap_or(&UNKNOWN)
    }

    /// Whether a session on it can be in `auto` mode, as on every model from the 4.6 series on.
    pub(crate) fn has_auto_mode(&self) -> bool {
        self.default_effort.is_some() && self.date.is_empty()
    }

    pub(crate) fn id(&self) -> String {
        [ID_PREFIX, self.version, self.date].concat()
    }
}

/// Whether the model is of the latest generation, or of one that Claude Code takes to be later.
pub(crate) fn is_current(id: &str) -> bool {
    let is_of = |family: &&Family| id.strip_prefix(ID_PREFIX).is_some_and(|version| version.starts_with(family.name));
    Model::known(id).map_or(FAMILIES.iter().any(is_of), |model| model.default_effort == Some("medium"))
}

/// Whether `rest` goes on with more of a version number, and not with a date or a suffix.
fn continues_version(rest: &str) -> bool {
    let digits = rest.trim_start_matches('-').bytes().take_while(u8::is_ascii_digit).count();
    (1..8).contains(&digits)
}
