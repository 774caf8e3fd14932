//! Where a value came from.

use whichagent_words::{Message, Phrase, Words, code};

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
    Default(Phrase),
    /// The inner origin asked for a model, and this step made it another than its name suggests.
    Adjusted(Box<Origin>, Box<Adjustment>),
}

/// A step between the model that is asked for and the one that is sent. Its `Display` follows a comma.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Adjustment {
    /// This variable says which model the alias stands for.
    AliasMoved(&'static str, Origin),
    /// This setting leaves only an older model of the family.
    Narrowed(Origin),
    /// This setting rules out the usual default.
    DefaultMoved(Origin),
    /// This entry of `modelOverrides` gives the id that is sent.
    Overridden(Origin),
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
    Teammate,
    TeammateWaits,
}

impl Fallback {
    const fn origin(self) -> Origin {
        Origin::Default(match self {
            Self::Plain => phrase!(fallback_plain),
            Self::StartingModel => phrase!(fallback_starting_model),
            Self::ModelsEffort => phrase!(fallback_models_effort),
            Self::ModelsEffortLimit => phrase!(fallback_models_effort_limit),
            Self::TerminalMode | Self::TerminalForkMode => phrase!(fallback_terminal_mode),
            Self::PrintMode => phrase!(fallback_print_mode),
            Self::NestedCallWaits => phrase!(fallback_nested_call_waits),
            Self::OutsideGit => phrase!(fallback_outside_git),
            Self::ResearcherName => phrase!(fallback_researcher_name),
            Self::Teammate => phrase!(fallback_teammate),
            Self::TeammateWaits => phrase!(fallback_teammate_waits),
            Self::Windows => phrase!(fallback_windows),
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
            Self::AliasMoved(_, origin)
            | Self::Narrowed(origin)
            | Self::DefaultMoved(origin)
            | Self::Overridden(origin) => origin.place(),
            Self::PlanMode(..) | Self::CallersVersion(_) | Self::Retired(_) | Self::ExploreLimit => None,
        }
    }
}

impl Words for Origin {
    fn words(&self) -> Message {
        match self {
            Self::Field(name, _) => say!(origin_field, name),
            Self::Setting(key, _) => say!(origin_setting, key),
            Self::Flag(name, _) | Self::Variable(name, _) => code(name),
            Self::Call => say!(origin_call),
            Self::Session(origin) => say!(origin_session, origin = origin.words()),
            Self::Parent(name) => say!(origin_parent, name),
            Self::BuiltIn => say!(origin_built_in),
            Self::Default(which) => which.words(),
            Self::Adjusted(asked, step) => say!(origin_adjusted, asked = asked.words(), step = step.words()),
        }
    }
}

display!(Origin);

impl Words for Adjustment {
    fn words(&self) -> Message {
        match self {
            Self::AliasMoved(alias, variable) => say!(adjustment_alias_moved, variable, alias),
            Self::Narrowed(setting) => say!(adjustment_narrowed, setting),
            Self::DefaultMoved(setting) => say!(adjustment_default_moved, setting),
            Self::Overridden(setting) => say!(adjustment_overridden, setting),
            Self::PlanMode(asked, sent) => say!(adjustment_plan_mode, asked, sent),
            Self::CallersVersion(alias) => say!(adjustment_callers_version, alias),
            Self::Retired(alias) => say!(adjustment_retired, alias),
            Self::ExploreLimit => say!(adjustment_explore_limit),
        }
    }
}
