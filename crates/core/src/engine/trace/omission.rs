//! Why an instruction file or a skill does not reach an agent's context.

use whichagent_words::{Message, Words};

use super::Origin;
use crate::engine::release::Release;

/// Why something is left out of a context. Its words complete "because …".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Omission {
    /// This flag, variable or setting turns it off.
    TurnedOff(Origin),
    /// This rule denies reading it.
    ReadDenied(Origin),
    /// It is an `AGENTS.md`, and the project has a `CLAUDE.md`.
    ProjectHasOwnInstructions,
    /// It is an `AGENTS.md`, which this release does not read.
    NotInRelease(Release),
    RepeatsAnotherFile,
    RuleWaitsForPaths,
    EmptyFile,
    /// The agent is the built-in Explore or Plan.
    Researcher,
    OmitClaudeMd,

    StarVoidsList,
    Teammate,
    NoSuchSkill,
    /// The workspace is incomplete, so the skill may exist.
    SkillNotGiven,
    /// This many skills are preloaded already.
    TooManySkills(usize),
    ModelInvocationDisabled,
    PluginSkillWithoutDescription,
    SkillWaitsForPaths,
}

impl Words for Omission {
    fn words(&self) -> Message {
        match self {
            Self::TurnedOff(switch) => say!(omission_turned_off, switch),
            Self::ReadDenied(rule) => say!(omission_read_denied, rule),
            Self::NotInRelease(release) => say!(omission_not_in_release, release),
            Self::TooManySkills(most) => say!(omission_too_many_skills, most),
            Self::ProjectHasOwnInstructions => say!(omission_project_has_own_instructions),
            Self::RepeatsAnotherFile => say!(omission_repeats_another_file),
            Self::RuleWaitsForPaths => say!(omission_rule_waits_for_paths),
            Self::EmptyFile => say!(omission_empty_file),
            Self::Researcher => say!(omission_researcher),
            Self::OmitClaudeMd => say!(omission_omit_claude_md),
            Self::Teammate => say!(omission_teammate),
            Self::StarVoidsList => say!(omission_star_voids_list),
            Self::NoSuchSkill => say!(omission_no_such_skill),
            Self::SkillNotGiven => say!(omission_skill_not_given),
            Self::ModelInvocationDisabled => say!(omission_model_invocation_disabled),
            Self::PluginSkillWithoutDescription => say!(omission_plugin_skill_without_description),
            Self::SkillWaitsForPaths => say!(omission_skill_waits_for_paths),
        }
    }
}
