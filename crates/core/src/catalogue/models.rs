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
const SONNET: Family =
    Family { name: "sonnet", current: "claude-sonnet-5-6", variable: "ANTHROPIC_DEFAULT_SONNET_MODEL" };
const HAIKU: Family = Family { name: "haiku", current: "claude-haiku-5-5", variable: "ANTHROPIC_DEFAULT_HAIKU_MODEL" };
pub(crate) const FABLE: Family =
    Family { name: "fable", current: "claude-fable-5-2", variable: "ANTHROPIC_DEFAULT_FABLE_MODEL" };

pub(crate) const FAMILIES: [&Family; 4] = [&OPUS, &SONNET, &HAIKU, &FABLE];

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

/// Asks for a long context, and is dropped from the id.
pub(crate) const LONG_CONTEXT: &str = "[1m]";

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
    /// `None` if the model takes no effort level.
    pub(crate) default_effort: Option<&'static str>,
    /// Levels that it runs as `high`.
    pub(crate) lowers: &'static [&'static str],
}

const fn model(version: &'static str, default_effort: Option<&'static str>, lowers: &'static [&'static str]) -> Model {
    Model { version, default_effort, lowers }
}

/// A version is listed before any that it starts with.
const MODELS: &[Model] = &[
    model("opus-5-6", Some("medium"), &[]),
    model("sonnet-5-6", Some("medium"), &[]),
    model("haiku-5-5", Some("medium"), &[]),
    model("fable-5-2", Some("medium"), &[]),
    model("opus-5", Some("high"), &[]),
    model("sonnet-5", Some("high"), &[]),
    model("opus-4-7", Some("xhigh"), &[]),
    model("opus-4-6", Some("high"), &["xhigh"]),
    model("sonnet-4-6", Some("high"), &["xhigh"]),
    model("opus-4-5", Some("high"), &["xhigh", "max"]),
    model("sonnet-4-5", None, &[]),
    model("haiku-4-5", None, &[]),
    model("opus-4-1", None, &[]),
    model("opus-4-0", None, &[]),
    model("opus-4", None, &[]),
    model("sonnet-4-0", None, &[]),
    model("sonnet-4", None, &[]),
    model("3-7-sonnet", None, &[]),
    model("3-5-sonnet", None, &[]),
    model("3-5-haiku", None, &[]),
    model("3-opus", None, &[]),
    model("3-sonnet", None, &[]),
    model("3-haiku", None, &[]),
];

/// How Claude Code treats an id that it does not know.
pub(crate) const UNKNOWN: Model = model("", Some("high"), &[]);

impl Model {
    /// The model that an id names, also inside a provider's longer id.
    pub(crate) fn known(id: &str) -> Option<&'static Self> {
        let id = id.to_ascii_lowercase();
        let (_, version) = id.split_once("claude-")?;
        MODELS.iter().find(|model| version.strip_prefix(model.version).is_some_and(|rest| !continues_version(rest)))
    }

    pub(crate) fn of(id: &str) -> &'static Self {
        Self::known(id).unwrap_or(&UNKNOWN)
    }

    pub(crate) fn is_current(&self) -> bool {
        FAMILIES.iter().any(|family| family.current.strip_prefix("claude-") == Some(self.version))
    }

    /// Whether it comes before the 5 series.
    pub(crate) fn is_older(&self) -> bool {
        self.version.bytes().find(u8::is_ascii_digit).is_some_and(|major| major < b'5')
    }
}

/// Whether `rest` goes on with more of a version number, and not with a date or a suffix.
fn continues_version(rest: &str) -> bool {
    let digits = rest.trim_start_matches(['-', '.']).bytes().take_while(u8::is_ascii_digit).count();
    (1..8).contains(&digits)
}
