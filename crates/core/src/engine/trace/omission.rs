//! Why an instruction file or a skill does not reach an agent's context.

use std::fmt;

use super::Origin;
use crate::engine::release::Release;

/// Why something is left out of a context. Its `Display` completes "because …".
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
    NoSuchSkill,
    /// The workspace is incomplete, so the skill may exist.
    SkillNotGiven,
    /// This many skills are preloaded already.
    TooManySkills(usize),
    ModelInvocationDisabled,
    PluginSkillWithoutDescription,
    SkillWaitsForPaths,
}

not_migrated!(Omission);
impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TurnedOff(switch) => return write!(f, "{switch} leaves it out"),
            Self::ReadDenied(rule) => return write!(f, "{rule} denies Read"),
            Self::NotInRelease(release) => return write!(f, "Claude Code {release} does not read such a file"),
            Self::TooManySkills(most) => return write!(f, "only the first {most} are preloaded"),
            Self::ProjectHasOwnInstructions => "the project has instruction files of its own",
            Self::RepeatsAnotherFile => "it only repeats another file",
            Self::RuleWaitsForPaths => "it waits until a file in its `paths` is read",
            Self::EmptyFile => "it is empty",
            Self::Researcher => "this built-in gets no instruction files",
            Self::OmitClaudeMd => "`omitClaudeMd` leaves it out",
            Self::StarVoidsList => "a `*` voids the whole list",
            Self::NoSuchSkill => "no skill has this name",
            Self::SkillNotGiven => "it is not among the files given, so it is not checked",
            Self::ModelInvocationDisabled => "the skill has `disable-model-invocation`",
            Self::PluginSkillWithoutDescription => "a plugin's skill needs a `description`",
            Self::SkillWaitsForPaths => "the skill waits until a file in its `paths` is read",
        })
    }
}
