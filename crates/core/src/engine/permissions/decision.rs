//! The answer about one use of a tool.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use super::cause::Code;
use super::{Cause, Hook, HooksOff, PermissionRule};
use crate::engine::trace::Origin;

/// What becomes of a use. Its `Display` is a short label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing stops it, whether or not it then succeeds.
    Runs,
    /// It needs a person's approval.
    Asks,
    /// A rule or the mode refuses it.
    Denied,
    /// The agent does not have the tool.
    NoTool,
    /// It depends on a hook, on `auto` mode, or on something that we cannot judge.
    Unknown,
}

impl Outcome {
    /// Every outcome.
    pub const ALL: &[Self] = &[Self::Runs, Self::Asks, Self::Denied, Self::NoTool, Self::Unknown];

    /// Its name in JSON and in lessons.
    pub fn id(self) -> &'static str {
        match self {
            Self::Runs => "runs",
            Self::Asks => "asks",
            Self::Denied => "denied",
            Self::NoTool => "no-tool",
            Self::Unknown => "unknown",
        }
    }

    /// The outcome of this name.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|outcome| outcome.id() == id)
    }

    /// Whether it is certain that the use does not run without a person's approval.
    pub fn is_stopped(self) -> bool {
        matches!(self, Self::Asks | Self::Denied | Self::NoTool)
    }

    /// As the start of a sentence.
    fn clause(self) -> &'static str {
        match self {
            Self::Runs => "It runs without asking",
            Self::Asks => "It needs approval",
            Self::Denied => "It is denied",
            Self::NoTool => "The agent does not have this tool",
            Self::Unknown => "We cannot tell whether it runs",
        }
    }
}

not_migrated!(Outcome);
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::NoTool { "no tool" } else { self.id() })
    }
}

/// What becomes of one use, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// What becomes of it.
    pub outcome: Outcome,
    /// What decides it, unless a hook does.
    pub cause: Cause,
    /// The subcommand or path that `cause` is about, if that is not the whole use.
    pub part: Option<String>,
    /// Other rules that match it and would have had another effect.
    pub beaten: Vec<PermissionRule>,
    /// The hooks that would see it. They are never run.
    pub hooks: Vec<Hook>,
    /// What becomes of it if they say nothing, when they could change that.
    pub if_hooks_are_silent: Option<Outcome>,
    /// What else a person should know.
    pub notes: Vec<Note>,
}

impl Decision {
    /// The deciding line, if there is one.
    pub fn origin(&self) -> Option<&Origin> {
        self.cause.origin()
    }

    /// The outcome and its cause, in a sentence or two.
    pub fn summary(&self) -> String {
        let cause = &self.cause;
        let part = self.part.as_deref().map(|part| format!(" The part that decides is {}.", Code(part)));
        let part = part.unwrap_or_default();
        match self.if_hooks_are_silent {
            None => format!("{}, because {cause}.{part}", self.outcome.clause()),
            Some(silent) => {
                let silent = silent.clause().to_lowercase();
                format!("A hook may allow or block it. If the hooks stay silent, {silent}, because {cause}.{part}")
            }
        }
    }

    /// The rule that decides it, if one does.
    pub fn rule(&self) -> Option<&PermissionRule> {
        match &self.cause {
            Cause::Rule(rule) => Some(rule),
            _ => None,
        }
    }
}

/// Something to know beside a decision. Its `Display` is a whole sentence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Note {
    /// Asking comes to a prompt.
    PromptInTerminal,
    /// Asking comes to a failure.
    FailsUnderPrint,
    /// This rule would match, but the folder is not trusted.
    UntrustedRule(PermissionRule),
    /// This rule would match, but only managed rules count.
    UnmanagedRule(PermissionRule),
    /// This rule would match, but `auto` mode sets it aside.
    DroppedInAuto(PermissionRule),
    /// The agent's own hooks do not run.
    HooksOff(HooksOff),
    /// The tool's server is not in the workspace, or its tools were not given.
    AssumedTool,
    /// This release is so old that a few of its answers are not modelled.
    OlderRelease,
}

impl Note {
    /// The line that it is about.
    pub fn origin(&self) -> Option<&Origin> {
        match self {
            Self::UntrustedRule(rule) | Self::UnmanagedRule(rule) | Self::DroppedInAuto(rule) => Some(&rule.origin),
            Self::HooksOff(why) => why.origin(),
            _ => None,
        }
    }
}

not_migrated!(Note);
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PromptInTerminal => {
                f.write_str("In a terminal, Claude Code shows a prompt and waits for your answer.")
            }
            Self::FailsUnderPrint => f.write_str("Under `-p` nobody can approve it, so the use fails."),
            Self::UntrustedRule(rule) => write!(f, "Until the folder is trusted, {rule} does not count."),
            Self::UnmanagedRule(rule) => write!(f, "Only managed rules count in this session, so {rule} does not."),
            Self::DroppedInAuto(rule) => write!(f, "In `auto` mode {rule} does not count, as it could run any code."),
            Self::HooksOff(why) => write!(f, "The agent's own hooks do not run, because {why}."),
            Self::OlderRelease => {
                f.write_str("On a release this old, a few answers are wrong, and such a use may run.")
            }
            Self::AssumedTool => f.write_str("We assume that an MCP server provides this tool."),
        }
    }
}
