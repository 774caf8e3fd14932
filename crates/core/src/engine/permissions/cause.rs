//! Why a use has its outcome, and the words for it.

use std::fmt;

use super::PermissionRule;
use crate::engine::launch::ToolCause;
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
    /// It depends on the skill's own fields.
    Skill,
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
            Self::NoRule => "no-rule",
            Self::Check(_) => "built-in-check",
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
            | Self::Doubt(Doubt::Sandbox(origin)) => Some(origin),
            Self::NoTool(_, origin) => origin.as_ref(),
            _ => None,
        }
    }
}

not_migrated!(Cause);
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(rule) => write!(f, "{rule} matches it"),
            Self::NoRule => f.write_str("no allow rule matches it"),
            Self::Check(check) => check.fmt(f),
            Self::Mode(mode, _) => write!(f, "`{mode}` mode allows it"),
            Self::PlanMode(_) => f.write_str("plan mode allows no changes"),
            Self::DontAsk(cause, _) => write!(f, "{cause}, and `dontAsk` mode refuses whatever would ask"),
            Self::Classifier(_) => f.write_str("no rule settles it, so the classifier of `auto` mode decides"),
            Self::ReadOnlyCommand => f.write_str("Claude Code takes the command for read-only"),
            Self::InWorkingFolder => f.write_str("it only reads, inside the working folders"),
            Self::Memory => f.write_str("the file is in a folder of agents' memory"),
            Self::Unrestricted => f.write_str("this tool needs no permission"),
            Self::NoTool(_, Some(origin)) => write!(f, "{origin} leaves it out"),
            Self::NoTool(Some(step), None) => write!(f, "it is taken away ({step})"),
            Self::NoTool(None, None) => f.write_str("the session has no tool of that name"),
            Self::Doubt(doubt) => doubt.fmt(f),
        }
    }
}

not_migrated!(Check);
impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutsideWorkingFolders => "the path is outside the working folders",
            Self::ProtectedPath => "it writes to a protected path, which no allow rule can approve",
            Self::CriticalPath => "it removes a critical folder, which no rule or mode can approve",
            Self::Expansion => "the shell fills in part of it, so Claude Code cannot check it in advance",
            Self::ComplexSyntax => {
                "it has shell syntax that Claude Code does not follow, such as `{ … }` or a function"
            }
            Self::Subshell => "part of it runs in a subshell",
            Self::Background => "it keeps running in the background, after `&`",
            Self::ChangesFolder => "it changes folder and also runs git, writes a file or changes folder again",
            Self::RelativeReadAfterCd => {
                "it reads a relative path after `cd`, which Claude Code cannot check against the `Read` deny rules"
            }
            Self::ParentAfterFolder => "the path has `..` after a folder, which could follow a link to anywhere",
            Self::CopyWithFlags => "Claude Code does not check the paths of `cp` or `mv` with flags",
        })
    }
}

not_migrated!(Doubt);
impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable => f.write_str("whichagent cannot read the command as shell syntax"),
            Self::UnrecordedForm => f.write_str("we have not recorded how Claude Code treats a command of this form"),
            Self::PowerShell => f.write_str("whichagent does not read PowerShell's syntax"),
            Self::NoInput(parameter) => write!(f, "the use has no `{parameter}`"),
            Self::AbsolutePath => {
                f.write_str("the files do not tell whether this absolute path is inside the working folders")
            }
            Self::MayBeAllowed(rule) => write!(f, "the files do not tell whether the project lies under {rule}"),
            Self::Domain => f.write_str(
                "no rule matches it, and it asks unless the site is on Claude Code's unpublished list of documentation sites",
            ),
            Self::Skill => f.write_str("no rule matches it, and a skill asks only if it has fields such as `allowed-tools`"),
            Self::Sandbox(_) => f.write_str("it runs without asking if the sandbox works on that machine, and asks if not"),
            Self::Tool => f.write_str("whichagent does not model this tool"),
            Self::Release => f.write_str("this release of Claude Code may treat it differently from those that we recorded"),
        }
    }
}

/// Users' text between backticks, on one line and of a length that fits a sentence.
pub(super) struct Code<'a>(pub(super) &'a str);

not_migrated!(Code<'_>);
impl fmt::Display for Code<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 120;
        let shown = &self.0[..self.0.floor_char_boundary(LONGEST)];
        let ellipsis = if shown.len() < self.0.len() { "…" } else { "" };
        write!(f, "`{}{ellipsis}`", shown.replace('`', "'").replace(char::is_control, " "))
    }
}
