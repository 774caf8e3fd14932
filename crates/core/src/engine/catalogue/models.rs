//! Model families and their aliases, and the effort levels.

use super::{Term, recorded};
use crate::engine::release::Release;
pub(crate) use crate::engine::release::{ID_PREFIX, Model};

/// A line of models. Its name is the alias of its newest one.
#[derive(Debug, PartialEq)]
pub(crate) struct Family {
    pub(crate) name: &'static str,
    /// The variable that moves the alias.
    pub(crate) variable: &'static str,
}

pub(crate) const OPUS: Family = Family { name: "opus", variable: "ANTHROPIC_DEFAULT_OPUS_MODEL" };
pub(crate) const SONNET: Family = Family { name: "sonnet", variable: "ANTHROPIC_DEFAULT_SONNET_MODEL" };
pub(crate) const HAIKU: Family = Family { name: "haiku", variable: "ANTHROPIC_DEFAULT_HAIKU_MODEL" };
pub(crate) const FABLE: Family = Family { name: "fable", variable: "ANTHROPIC_DEFAULT_FABLE_MODEL" };

pub(crate) const FAMILIES: [&Family; 4] = [&OPUS, &SONNET, &HAIKU, &FABLE];

impl Family {
    /// The family whose alias is `name`, in any case.
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        FAMILIES.into_iter().find(|family| name.eq_ignore_ascii_case(family.name))
    }

    /// The family that a model id is of.
    pub(crate) fn of_model(id: &str) -> Option<&'static Self> {
        FAMILIES.into_iter().find(|family| id.contains(family.name))
    }
}

/// Asks for the model that a session starts on. A `model` field cannot use it.
pub(crate) const DEFAULT: &str = "default";
/// Stands for Opus in plan mode, and for Sonnet outside it.
pub(crate) const OPUS_PLAN: &str = "opusplan";
/// Stands for Opus. On some releases it stands for Fable, unless `availableModels` leaves that out.
pub(crate) const BEST: &str = "best";

/// What the id of a model above Opus holds.
pub(crate) const ABOVE_OPUS: [&str; 2] = [FABLE.name, "mythos"];

/// The versions that run at no higher effort than `high` while thinking is off.
pub(crate) const THINK_FOR_TOP_EFFORT: [&str; 1] = ["opus-5"];

pub(crate) struct Alias {
    pub(crate) term: Term,
    pub(crate) family: &'static Family,
}

pub(crate) const ALIASES: &[Alias] = &[
    Alias { term: recorded("haiku", phrase!(models_alias_haiku)), family: &HAIKU },
    Alias { term: recorded("sonnet", phrase!(models_alias_sonnet)), family: &SONNET },
    Alias { term: recorded("opus", phrase!(models_alias_opus)), family: &OPUS },
    Alias { term: recorded("fable", phrase!(models_alias_fable)), family: &FABLE },
    Alias { term: recorded(BEST, phrase!(models_alias_best)), family: &OPUS },
    Alias { term: recorded(OPUS_PLAN, phrase!(models_alias_opusplan)), family: &SONNET },
];

pub(crate) const INHERIT: Term = recorded("inherit", phrase!(models_alias_inherit));

/// Asks for a long context, and is dropped from the id.
pub(crate) const LONG_CONTEXT: &str = "[1m]";

/// Every marker that is dropped from an id, wherever it stands.
pub(crate) const MARKERS: [&str; 4] = [LONG_CONTEXT, "[1M]", "[2m]", "[2M]"];

pub(crate) const EFFORT_LEVELS: &[Term] = &[
    recorded("low", phrase!(models_effort_low)),
    recorded("medium", phrase!(models_effort_medium)),
    recorded("high", phrase!(models_effort_high)),
    recorded("xhigh", phrase!(models_effort_xhigh)),
    recorded("max", phrase!(models_effort_max)),
];

/// The session's `--effort` can also be this, which is sent as `xhigh`.
pub(crate) const ULTRACODE: &str = "ultracode";

impl Model {
    /// The model that an id names in the latest release.
    pub(crate) fn known(id: &str) -> Option<&'static Self> {
        Release::latest().model(id)
    }
}
