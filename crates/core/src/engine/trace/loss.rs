//! Why a candidate for a value is not in effect.

use std::fmt;
use std::sync::Arc;

use super::{Omission, Origin};
use crate::engine::release::Release;

/// Why a candidate lost. Its `Display` completes "because …".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// This stronger candidate won.
    Outranked(Origin),
    /// The `env` of this settings file gives the variable another value.
    SetAgain(Arc<str>),
    /// This variable forces the model of every subagent.
    SetAside(Origin),
    ModelNotListed,
    PlanModeTakesSessionsModel,
    /// A fork is a copy of its caller, whatever the call asks.
    ForkCopiesCaller,
    /// This release does not read it.
    NotInRelease(Release),

    IgnoredInMainConversation,
    IgnoredInPlugin,
    IgnoredInAgentsFlag,
    /// It is no value that the field takes.
    Dropped,

    EffortIsForSessionsModel,
    EffortSettingIsMax,
    EffortInUserSettings,
    ModelTakesNoEffort,
    ModelHoldsItsEffort,
    ModelLacksEffortLevel,

    BypassDisabled,
    AutoDisabled,
    ModelLacksAuto,
    ModeNotForProjects,
    FieldNeverGrantsBypass,
    /// The caller is in this mode, which its subagents cannot leave.
    CallersMode(&'static str),

    BackgroundFalseDoesNotChoose,
    AutoMemoryOff,
    /// This setting, flag or variable keeps an agent's own hooks from running.
    HooksTurnedOff(Origin),
    HooksNeedTrust,
    LeftOut(Omission),
}

not_migrated!(Loss);
impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Outranked(stronger) => return write!(f, "{} comes first", stronger.as_asked()),
            Self::SetAgain(file) => return write!(f, "the `env` setting in `{file}` sets it again"),
            Self::SetAside(variable) => return write!(f, "{variable} sets it aside"),
            Self::CallersMode(mode) => return write!(f, "a caller in `{mode}` overrides the field"),
            Self::NotInRelease(release) => return write!(f, "Claude Code {release} does not read it"),
            Self::HooksTurnedOff(switch) => return write!(f, "{switch} turns them off"),
            Self::LeftOut(omission) => return omission.fmt(f),
            Self::ModelNotListed => "the `availableModels` setting does not list it",
            Self::PlanModeTakesSessionsModel => {
                "this release runs every agent in plan mode on the model that the session plans with"
            }
            Self::ForkCopiesCaller => "a fork always runs as its caller does",
            Self::IgnoredInMainConversation => "the field does nothing for the main conversation",
            Self::IgnoredInPlugin => "a plugin's agent cannot set it",
            Self::IgnoredInAgentsFlag => "`--agents` ignores this field",
            Self::Dropped => "Claude Code drops this value",
            Self::EffortIsForSessionsModel => "it holds on the session's model only",
            Self::EffortSettingIsMax => "the setting cannot be `max`",
            Self::EffortInUserSettings => "in the user's settings it does nothing on current models",
            Self::ModelTakesNoEffort => "this model takes no effort level",
            Self::ModelHoldsItsEffort => {
                "this release keeps the model at its default effort, unless `--effort` is given"
            }
            Self::ModelLacksEffortLevel => "this model does not have that level",
            Self::BypassDisabled => "`disableBypassPermissionsMode` forbids it",
            Self::AutoDisabled => "`disableAutoMode` forbids it",
            Self::ModelLacksAuto => "the model lacks this mode",
            Self::ModeNotForProjects => "a project's settings cannot choose this mode",
            Self::FieldNeverGrantsBypass => "the field never grants this mode",
            Self::BackgroundFalseDoesNotChoose => "`false` leaves the choice to the call",
            Self::HooksNeedTrust => "hooks run only from a folder that you have trusted",
            Self::AutoMemoryOff => "auto memory is off",
        })
    }
}
