//! The answer about one use of a tool.

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_words::{Message, Words, sentences};

use super::cause::quoted;
use super::{Cause, Caveat, Detour, Hook, HooksOff, PermissionRule};
use crate::engine::trace::Origin;

/// What becomes of a use.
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
    /// It depends on a hook, on a skill, on `auto` mode, or on something that we cannot judge.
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

    fn headline(self) -> Message {
        match self {
            Self::Runs => say!(decision_headline_runs),
            Self::Asks => say!(decision_headline_asks),
            Self::Denied => say!(decision_headline_denied),
            Self::NoTool => say!(decision_headline_no_tool),
            Self::Unknown => say!(decision_headline_unknown),
        }
    }

    /// As a clause of a summary.
    pub(super) fn clause(self) -> Message {
        match self {
            Self::Runs => say!(decision_runs),
            Self::Asks => say!(decision_asks),
            Self::Denied => say!(decision_denied),
            Self::NoTool => say!(decision_no_tool),
            Self::Unknown => say!(decision_unknown),
        }
    }
}

impl Words for Outcome {
    fn words(&self) -> Message {
        match self {
            Self::Runs => say!(outcome_runs),
            Self::Asks => say!(outcome_asks),
            Self::Denied => say!(outcome_denied),
            Self::NoTool => say!(outcome_no_tool),
            Self::Unknown => say!(outcome_unknown),
        }
    }
}

display!(Outcome);

/// What the files leave open of a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Open {
    /// The outcome is all that can be said.
    Nothing,
    /// The outcome is the one outside `auto` mode, whose classifier decides here.
    InAutoMode {
        /// A hook sees the use first.
        has_hooks: bool,
    },
    /// A classifier decides, and there is no other mode's outcome to tell of.
    Classifier {
        /// A hook sees the use first.
        has_hooks: bool,
    },
    /// A hook may decide otherwise.
    Hooks,
    /// One of its caveats may change it.
    Caveats,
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
    /// What else could change it.
    pub caveats: Vec<Caveat>,
    /// What becomes of it if neither has a say, when that is why the outcome is unknown.
    pub otherwise: Option<Outcome>,
    /// What would become of it in a session that is not in `auto` mode, when that mode's classifier decides.
    pub(super) outside_auto: Option<Outcome>,
    /// If it is stopped, the freer routes to the same effect.
    pub detours: Vec<Detour>,
    /// What else a person should know.
    pub notes: Vec<Note>,
}

impl Decision {
    /// The deciding line, if there is one.
    pub fn origin(&self) -> Option<&Origin> {
        self.cause.origin()
    }

    /// What the files settle, and what they leave open.
    pub fn settled(&self) -> (Outcome, Open) {
        let has_hooks = !self.hooks.is_empty();
        match (&self.cause, self.outside_auto, self.otherwise) {
            (_, Some(outcome), _) => (outcome, Open::InAutoMode { has_hooks }),
            (Cause::Classifier(_), ..) => (Outcome::Unknown, Open::Classifier { has_hooks }),
            (.., Some(outcome)) if has_hooks => (outcome, Open::Hooks),
            (.., Some(outcome)) => (outcome, Open::Caveats),
            _ => (self.outcome, Open::Nothing),
        }
    }

    /// The same in a few words, with what is settled first.
    pub fn headline(&self) -> Message {
        let (settled, open) = self.settled();
        let outcome = settled.headline();
        match open {
            Open::Nothing => outcome,
            Open::InAutoMode { .. } => say!(decision_headline_in_auto, outcome),
            Open::Classifier { .. } => say!(decision_headline_classifier),
            Open::Hooks => say!(decision_headline_with_hooks, outcome),
            Open::Caveats => say!(decision_headline_with_caveats, outcome),
        }
    }

    /// The outcome and its cause, in a sentence or two.
    pub fn summary(&self) -> Message {
        let cause = &self.cause;
        let summary = match self.otherwise.map(Outcome::clause) {
            None => say!(decision_summary, outcome = self.outcome.clause(), cause),
            Some(outcome) if self.hooks.is_empty() => say!(decision_summary_with_caveats, outcome, cause),
            Some(outcome) => say!(decision_summary_with_hooks, outcome, cause),
        };
        match &self.part {
            Some(part) => sentences([summary, say!(decision_part, part = quoted(part))]),
            None => summary,
        }
    }

    /// What becomes of it if the hooks say nothing, when they could change that.
    pub fn if_hooks_are_silent(&self) -> Option<Outcome> {
        self.otherwise.filter(|_| !self.hooks.is_empty())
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

impl Words for Note {
    fn words(&self) -> Message {
        match self {
            Self::PromptInTerminal => {
                say!(decision_note_prompt_in_terminal)
            }
            Self::FailsUnderPrint => say!(decision_note_fails_under_print),
            Self::UntrustedRule(rule) => say!(decision_note_untrusted_rule, rule),
            Self::UnmanagedRule(rule) => say!(decision_note_unmanaged_rule, rule),
            Self::DroppedInAuto(rule) => say!(decision_note_dropped_in_auto, rule),
            Self::HooksOff(why) => say!(decision_note_hooks_off, why),
            Self::OlderRelease => {
                say!(decision_note_older_release)
            }
            Self::AssumedTool => say!(decision_note_assumed_tool),
        }
    }
}

display!(Note);
