//! Where a value came from.

use std::fmt;

use crate::engine::text::Place;

/// Where a value came from. Its `Display` completes "from …".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// This field of an agent's definition.
    Field(&'static str, Place),
    /// This key of a settings file.
    Setting(&'static str, Place),
    /// This command-line flag.
    Flag(&'static str, Place),
    /// This variable, set in the shell or in a settings file.
    Variable(&'static str, Place),
    /// The call that launched the agent.
    Call,
    /// The main conversation, which has it from the inner origin.
    Session(Box<Origin>),
    /// The subagent of this name, which made the call.
    Parent(String),
    /// The definition of a built-in agent.
    BuiltIn,
    /// Nothing was said, so this default holds.
    Default(&'static str),
    /// The inner origin asked for a model, and this step made it another than its name suggests.
    Adjusted(Box<Origin>, Box<Adjustment>),
}

/// A step between the model that is asked for and the one that is sent. Its `Display` follows a comma.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Adjustment {
    /// This variable says which model the alias stands for.
    AliasMoved(&'static str, Origin),
    /// This `availableModels` setting leaves only an older model of the family.
    Narrowed(Origin),
    /// In plan mode, the first alias runs as the second.
    PlanMode(&'static str, &'static str),
    /// The caller runs on a model of this family, so the alias means that very model.
    CallersVersion(&'static str),
    /// The id is retired, and runs as this alias.
    Retired(&'static str),
    /// The built-in Explore goes no higher than Opus.
    ExploreLimit,
}

/// A default that holds when nothing is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fallback {
    Plain,
    StartingModel,
    ModelsEffort,
    ModelsEffortLimit,
    TerminalMode,
    PrintMode,
    TerminalForkMode,
    NestedCallWaits,
    OutsideGit,
    ResearcherName,
    Windows,
}

impl Fallback {
    const fn origin(self) -> Origin {
        Origin::Default(match self {
            Self::Plain => "the default",
            Self::StartingModel => "the default model",
            Self::ModelsEffort => "the model's default",
            Self::ModelsEffortLimit => "the model's limit",
            Self::TerminalMode => "the default in a terminal",
            Self::PrintMode => "this release's default under `-p`",
            Self::TerminalForkMode => "the default in a terminal",
            Self::NestedCallWaits => "the default for a nested call under `-p`",
            Self::OutsideGit => "a working folder outside git",
            Self::ResearcherName => "its name, because no agent named Explore or Plan gets it",
            Self::Windows => "the default on Windows",
        })
    }
}

impl From<Fallback> for Origin {
    fn from(fallback: Fallback) -> Self {
        fallback.origin()
    }
}

impl Origin {
    pub(crate) const DEFAULT: Self = Fallback::Plain.origin();

    /// Where the value is written, if anywhere.
    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Field(_, place) | Self::Setting(_, place) | Self::Flag(_, place) | Self::Variable(_, place) => {
                Some(place)
            }
            Self::Session(origin) => origin.place(),
            Self::Adjusted(asked, step) => step.place().or_else(|| asked.place()),
            Self::Call | Self::Parent(_) | Self::BuiltIn | Self::Default(_) => None,
        }
    }

    /// What asked for the value, before any [adjustment](Self::Adjusted).
    pub(crate) fn as_asked(&self) -> &Self {
        match self {
            Self::Adjusted(asked, _) => asked.as_asked(),
            _ => self,
        }
    }

    pub(crate) fn adjusted(self, step: Adjustment) -> Self {
        Self::Adjusted(self.into(), step.into())
    }
}

impl Adjustment {
    fn place(&self) -> Option<&Place> {
        match self {
            Self::AliasMoved(_, origin) | Self::Narrowed(origin) => origin.place(),
            Self::PlanMode(..) | Self::CallersVersion(_) | Self::Retired(_) | Self::ExploreLimit => None,
        }
    }
}

not_migrated!(Origin);
impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(name, _) => write!(f, "the `{name}` field"),
            Self::Setting(key, _) => write!(f, "the `{key}` setting"),
            Self::Flag(name, _) | Self::Variable(name, _) => write!(f, "`{name}`"),
            Self::Call => f.write_str("the call"),
            Self::Session(origin) => write!(f, "the session ({origin})"),
            Self::Parent(name) => write!(f, "the calling agent `{name}`"),
            Self::BuiltIn => f.write_str("the built-in definition"),
            Self::Default(which) => f.write_str(which),
            Self::Adjusted(asked, step) => write!(f, "{asked}, {step}"),
        }
    }
}

not_migrated!(Adjustment);
impl fmt::Display for Adjustment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AliasMoved(alias, variable) => write!(f, "where {variable} says what `{alias}` stands for"),
            Self::Narrowed(setting) => write!(f, "narrowed by {setting} to the newest model that it lists"),
            Self::PlanMode(asked, sent) => write!(f, "where plan mode runs `{asked}` as `{sent}`"),
            Self::CallersVersion(alias) => write!(f, "where `{alias}` means the caller's own version"),
            Self::Retired(alias) => write!(f, "where the retired id runs as `{alias}`"),
            Self::ExploreLimit => f.write_str("which goes no higher than Opus"),
        }
    }
}
