//! Why a candidate for a value is not in effect.

use whichagent_words::{Message, Words, path};

use super::{Omission, Origin};
use crate::engine::release::Release;
use crate::engine::text::Source;

/// Why a candidate lost. Its words complete "because …".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// This stronger candidate won.
    Outranked(Origin),
    /// The `env` of this settings file gives the variable another value.
    SetAgain(Source),
    /// This variable forces the model of every subagent.
    SetAside(Origin),
    ModelNotListed,
    ModelDenied,
    PlanModeTakesSessionsModel,
    /// A fork is a copy of its caller, whatever the call asks.
    ForkCopiesCaller,
    /// This release does not read it.
    NotInRelease(Release),

    IgnoredInMainConversation,
    IgnoredInPlugin,
    IgnoredInTeammate,
    IgnoredInAgentsFlag,
    /// It is no value that the field takes.
    Dropped,

    EffortIsForSessionsModel,
    EffortSettingIsMax,
    EffortInUserSettings,
    ModelTakesNoEffort,
    ModelHoldsItsEffort,
    ModelLacksEffortLevel,
    EffortAboveCap,
    EffortNeedsThinking,

    BypassDisabled,
    AutoDisabled,
    ModelLacksAuto,
    ModeNotForProjects,
    FieldNeverGrantsBypass,
    TeammateAsks,
    /// The caller is in this mode, which its subagents cannot leave.
    CallersMode(&'static str),

    BackgroundFalseDoesNotChoose,
    AutoMemoryOff,
    /// This setting, flag or variable keeps an agent's own hooks from running.
    HooksTurnedOff(Origin),
    HooksNeedTrust,
    LeftOut(Omission),
}

impl Words for Loss {
    fn words(&self) -> Message {
        match self {
            Self::Outranked(stronger) => say!(loss_outranked, stronger = stronger.as_asked()),
            Self::SetAgain(file) => say!(loss_set_again, file = path(file.name())),
            Self::SetAside(variable) => say!(loss_set_aside, variable),
            Self::CallersMode(mode) => say!(loss_callers_mode, mode),
            Self::NotInRelease(release) => say!(loss_not_in_release, release),
            Self::HooksTurnedOff(switch) => say!(loss_hooks_turned_off, switch),
            Self::LeftOut(omission) => omission.words(),
            Self::ModelDenied => say!(loss_model_denied),
            Self::EffortAboveCap => say!(loss_effort_above_cap),
            Self::EffortNeedsThinking => say!(loss_effort_needs_thinking),
            Self::ModelNotListed => say!(loss_model_not_listed),
            Self::PlanModeTakesSessionsModel => {
                say!(loss_plan_mode_takes_sessions_model)
            }
            Self::ForkCopiesCaller => say!(loss_fork_copies_caller),
            Self::IgnoredInMainConversation => say!(loss_ignored_in_main_conversation),
            Self::IgnoredInTeammate => say!(loss_ignored_in_teammate),
            Self::TeammateAsks => say!(loss_teammate_asks),
            Self::IgnoredInPlugin => say!(loss_ignored_in_plugin),
            Self::IgnoredInAgentsFlag => say!(loss_ignored_in_agents_flag),
            Self::Dropped => say!(loss_dropped),
            Self::EffortIsForSessionsModel => say!(loss_effort_is_for_sessions_model),
            Self::EffortSettingIsMax => say!(loss_effort_setting_is_max),
            Self::EffortInUserSettings => say!(loss_effort_in_user_settings),
            Self::ModelTakesNoEffort => say!(loss_model_takes_no_effort),
            Self::ModelHoldsItsEffort => {
                say!(loss_model_holds_its_effort)
            }
            Self::ModelLacksEffortLevel => say!(loss_model_lacks_effort_level),
            Self::BypassDisabled => say!(loss_bypass_disabled),
            Self::AutoDisabled => say!(loss_auto_disabled),
            Self::ModelLacksAuto => say!(loss_model_lacks_auto),
            Self::ModeNotForProjects => say!(loss_mode_not_for_projects),
            Self::FieldNeverGrantsBypass => say!(loss_field_never_grants_bypass),
            Self::BackgroundFalseDoesNotChoose => say!(loss_background_false_does_not_choose),
            Self::HooksNeedTrust => say!(loss_hooks_need_trust),
            Self::AutoMemoryOff => say!(loss_auto_memory_off),
        }
    }
}
