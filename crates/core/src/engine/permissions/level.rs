//! How freely a capability can be used.

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_words::{Message, Words};

/// How freely a capability can be used. The greater level is the wider.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// It has no way to, or each use is refused.
    #[default]
    Never,
    /// Each use is refused but those that need no approval anyway, such as a command that only reads.
    OnlyExempt,
    /// It would be less, but a hook or something else that the files do not tell may let more happen.
    Unknown,
    /// Each use needs approval.
    AfterAsking,
    /// What some allow rules, hooks or skills name runs without asking.
    OnlyThese,
    /// The classifier of `auto` mode decides, and nobody is asked.
    Classifier,
    /// It runs without asking, but for what a deny or ask rule names.
    Freely,
}

impl Level {
    /// Its name in JSON and in lessons.
    pub fn id(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::OnlyExempt => "only-exempt",
            Self::Unknown => "unknown",
            Self::AfterAsking => "after-asking",
            Self::OnlyThese => "only-these",
            Self::Classifier => "classifier",
            Self::Freely => "freely",
        }
    }
}

impl Words for Level {
    fn words(&self) -> Message {
        match self {
            Self::Never => say!(allowance_level_never),
            Self::OnlyExempt => say!(allowance_level_only_exempt),
            Self::Unknown => say!(allowance_level_unknown),
            Self::AfterAsking => say!(allowance_level_after_asking),
            Self::OnlyThese => say!(allowance_level_only_these),
            Self::Classifier => say!(allowance_level_classifier),
            Self::Freely => say!(allowance_level_freely),
        }
    }
}

display!(Level);
