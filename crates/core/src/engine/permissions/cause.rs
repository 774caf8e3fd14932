//! Why a use has its outcome, and the words for it.

use whichagent_words::{Message, Words, code};

use super::PermissionRule;
use crate::engine::launch::{Refusal, ToolCause};
use crate::engine::trace::Origin;

/// What decides a use. Its `Display` completes "because …".
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cause {
    /// This rule matches.
    Rule(PermissionRule),
    /// It needs an allow rule, and none matches.
    NoRule,
    /// A check that is built into Claude Code wants approval.
    Check(Check),
    /// This setting fences such a use in to the working folders.
    Fence(Origin),
    /// The call of an agent is refused.
    Refused(Refusal),
    /// The skill has fields such as `allowed-tools`, so loading it needs an allow rule.
    SkillNeedsRule,
    /// The skill has `disable-model-invocation`.
    SkillOnlyForPeople,
    /// The mode of this name lets it run.
    Mode(&'static str, Origin),
    /// Plan mode holds it back.
    PlanMode(Origin),
    /// It would need approval for the inner cause, and `dontAsk` mode refuses instead.
    DontAsk(Box<Cause>, Origin),
    /// No rule settles it, so the classifier of `auto` mode does.
    Classifier(Origin),
    /// Claude Code takes the command for read-only.
    ReadOnlyCommand,
    /// It only reads, inside the working folders.
    InWorkingFolder,
    /// The file is in an agent's memory folder.
    Memory,
    /// The tool needs no permission.
    Unrestricted,
    /// This step took the tool away. With none, the session never had it.
    NoTool(Option<ToolCause>, Option<Origin>),
    /// We cannot tell.
    Doubt(Doubt),
}

/// A reason of Claude Code's own to ask. Its `Display` completes "because …".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// The path is outside the working folders.
    OutsideWorkingFolders,
    /// It writes to a path such as `.git` or `.claude`.
    ProtectedPath,
    /// It removes a path such as `/`, `~` or the working folder.
    CriticalPath,
    /// The shell works out part of the command, or of a path in it.
    Expansion,
    /// Part of it runs in a subshell.
    Subshell,
    /// It has a group, a function or another form that Claude Code does not follow.
    ComplexSyntax,
    /// It ends in `&`.
    Background,
    /// It changes folder, and then runs git, writes, or changes folder again.
    ChangesFolder,
    /// It reads a relative path after `cd`, while a `Read` deny rule exists.
    RelativeReadAfterCd,
    /// A path has `..` after a folder's name.
    ParentAfterFolder,
    /// `cp` or `mv` has flags.
    CopyWithFlags,
}

/// Why we cannot tell what happens. Its `Display` completes "because …".
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Doubt {
    /// We cannot parse the command.
    Unreadable,
    /// The command has a flag or a form that was not recorded.
    UnrecordedForm,
    /// PowerShell is not parsed.
    PowerShell,
    /// The use lacks this parameter.
    NoInput(&'static str),
    /// The path is absolute, and may be inside the workspace.
    AbsolutePath,
    /// This rule allows a folder that the workspace may be in.
    MayBeAllowed(PermissionRule),
    /// The domain may be on Claude Code's own list of documentation sites.
    Domain,
    /// It depends on the fields of a skill that the workspace does not have.
    Skill,
    /// The workspace has no agent of that name, and may not be the whole set-up.
    Agent,
    /// This setting runs commands in a sandbox, if the machine has one.
    Sandbox(Origin),
    /// The tool is one that we do not model.
    Tool,
    /// It was recorded on a later release, and this one may differ.
    Release,
}

impl Cause {
    /// Its name in JSON.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Rule(_) => "rule",
            Self::NoRule | Self::SkillNeedsRule => "no-rule",
            Self::Check(_) => "built-in-check",
            Self::Fence(_) => "fence",
            Self::Refused(_) | Self::SkillOnlyForPeople => "refused-call",
            Self::Mode(..) | Self::PlanMode(_) | Self::DontAsk(..) => "mode",
            Self::Classifier(_) => "classifier",
            Self::ReadOnlyCommand => "read-only-command",
            Self::InWorkingFolder => "working-folder",
            Self::Memory => "memory",
            Self::Unrestricted => "unrestricted",
            Self::NoTool(..) => "no-tool",
            Self::Doubt(_) => "cannot-tell",
        }
    }

    /// The rule, field, flag or setting behind it.
    pub fn origin(&self) -> Option<&Origin> {
        match self {
            Self::Rule(rule) | Self::Doubt(Doubt::MayBeAllowed(rule)) => Some(&rule.origin),
            Self::Mode(_, origin)
            | Self::PlanMode(origin)
            | Self::DontAsk(_, origin)
            | Self::Classifier(origin)
            | Self::Fence(origin)
            | Self::Doubt(Doubt::Sandbox(origin)) => Some(origin),
            Self::NoTool(_, origin) => origin.as_ref(),
            _ => None,
        }
    }
}

impl Words for Cause {
    fn words(&self) -> Message {
        match self {
            Self::Rule(rule) => say!(cause_rule, rule),
            Self::NoRule => say!(cause_no_rule),
            Self::Check(check) => check.words(),
            Self::Fence(setting) => say!(cause_fence, setting),
            Self::Refused(refusal) => refusal.words(),
            Self::SkillOnlyForPeople => say!(cause_skill_only_for_people),
            Self::SkillNeedsRule => say!(cause_skill_needs_rule),
            Self::Mode(mode, _) => say!(cause_mode, mode),
            Self::PlanMode(_) => say!(cause_plan_mode),
            Self::DontAsk(cause, _) => say!(cause_dont_ask, cause = cause.words()),
            Self::Classifier(_) => say!(cause_classifier),
            Self::ReadOnlyCommand => say!(cause_read_only_command),
            Self::InWorkingFolder => say!(cause_in_working_folder),
            Self::Memory => say!(cause_memory),
            Self::Unrestricted => say!(cause_unrestricted),
            Self::NoTool(_, Some(origin)) => say!(cause_tool_left_out, origin),
            Self::NoTool(Some(step), None) => say!(cause_tool_taken_away, step),
            Self::NoTool(None, None) => say!(cause_no_such_tool),
            Self::Doubt(doubt) => doubt.words(),
        }
    }
}

display!(Cause);

impl Words for Check {
    fn words(&self) -> Message {
        match self {
            Self::OutsideWorkingFolders => say!(cause_check_outside_working_folders),
            Self::ProtectedPath => say!(cause_check_protected_path),
            Self::CriticalPath => say!(cause_check_critical_path),
            Self::Expansion => say!(cause_check_expansion),
            Self::ComplexSyntax => {
                say!(cause_check_complex_syntax)
            }
            Self::Subshell => say!(cause_check_subshell),
            Self::Background => say!(cause_check_background),
            Self::ChangesFolder => say!(cause_check_changes_folder),
            Self::RelativeReadAfterCd => {
                say!(cause_check_relative_read_after_cd)
            }
            Self::ParentAfterFolder => say!(cause_check_parent_after_folder),
            Self::CopyWithFlags => say!(cause_check_copy_with_flags),
        }
    }
}

display!(Check);

impl Words for Doubt {
    fn words(&self) -> Message {
        match self {
            Self::Unreadable => say!(cause_doubt_unreadable),
            Self::UnrecordedForm => say!(cause_doubt_unrecorded_form),
            Self::PowerShell => say!(cause_doubt_power_shell),
            Self::NoInput(parameter) => say!(cause_doubt_no_input, parameter),
            Self::AbsolutePath => {
                say!(cause_doubt_absolute_path)
            }
            Self::MayBeAllowed(rule) => say!(cause_doubt_may_be_allowed, rule),
            Self::Domain => say!(cause_doubt_domain),
            Self::Skill => say!(cause_doubt_skill),
            Self::Agent => say!(cause_doubt_agent),
            Self::Sandbox(_) => say!(cause_doubt_sandbox),
            Self::Tool => say!(cause_doubt_tool),
            Self::Release => say!(cause_doubt_release),
        }
    }
}

display!(Doubt);

/// Users' text as code, on one line and of a length that fits a sentence.
pub(crate) fn quoted(text: &str) -> Message {
    const LONGEST: usize = 120;
    let shown = &text[..text.floor_char_boundary(LONGEST)];
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    code(&(shown.replace('`', "'").replace(char::is_control, " ") + ellipsis))
}
