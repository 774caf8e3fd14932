//! What becomes of a definition, in a word and in a sentence.

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_words::{Message, Words, path};

use super::{Agent, Analysis};
use crate::diagnostic::Severity;
use crate::engine::definition::Definition;
use crate::engine::discovery::Scope;
use crate::engine::launch::Obstacle;
use crate::engine::text::Place;

/// What becomes of a definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Standing {
    /// It wins its name, and can be launched.
    Wins,
    /// It wins its name, and the main conversation runs as it.
    #[serde(rename = "runs-the-session")]
    RunsSession,
    /// Another file in the same folder has its name, and which of them wins is unspecified.
    Tied,
    /// A stronger definition has its name.
    Shadowed,
    /// Claude Code never opens it.
    NeverRead,
    /// Claude Code opens it, and drops it.
    Skipped,
    /// It wins, and a rule denies it.
    Denied,
    /// It wins, and the main conversation cannot call it.
    #[serde(rename = "cannot-be-called")]
    Uncallable,
    /// It is offered, and every launch is refused.
    NeverLaunches,
}

impl Words for Standing {
    fn words(&self) -> Message {
        match self {
            Self::Wins => say!(standing_wins),
            Self::RunsSession => say!(standing_runs_session),
            Self::Tied => say!(standing_tied),
            Self::Shadowed => say!(standing_shadowed),
            Self::NeverRead => say!(standing_never_read),
            Self::Skipped => say!(standing_skipped),
            Self::Denied => say!(standing_denied),
            Self::Uncallable => say!(standing_uncallable),
            Self::NeverLaunches => say!(standing_never_launches),
        }
    }
}

display!(Standing);

impl Standing {
    /// Every standing.
    pub const ALL: &[Self] = &[
        Self::Wins,
        Self::RunsSession,
        Self::Tied,
        Self::Shadowed,
        Self::NeverRead,
        Self::Skipped,
        Self::Denied,
        Self::Uncallable,
        Self::NeverLaunches,
    ];

    /// How bad it is. `None` when the agent works.
    pub fn severity(self) -> Option<Severity> {
        match self {
            Self::Wins | Self::RunsSession => None,
            Self::Shadowed => Some(Severity::Hint),
            Self::Tied | Self::Denied | Self::Uncallable => Some(Severity::Warning),
            Self::NeverRead | Self::Skipped | Self::NeverLaunches => Some(Severity::Error),
        }
    }
}

/// What becomes of a definition, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// One plain sentence.
    pub sentence: Message,
    /// How bad it is. `None` when the agent works.
    pub severity: Option<Severity>,
    /// Where the cause is written.
    pub cause: Option<Place>,
}

impl Analysis {
    /// Why Claude Code would not start, if it would not. No call is then ever made.
    pub fn start_verdict(&self) -> Option<Verdict> {
        let fault = self.start_faults.first()?;
        let sentence = say!(verdict_no_start, reason = fault.reason);
        Some(Verdict { sentence, severity: Some(Severity::Error), cause: Some(fault.place.clone()) })
    }
}

impl Agent<'_> {
    /// What becomes of it, supposing that Claude Code starts.
    pub fn standing(self) -> Standing {
        let Self { analysis, definition } = self;
        if definition.home.unread.is_some() {
            return Standing::NeverRead;
        }
        if !definition.faults.is_empty() {
            return Standing::Skipped;
        }
        if analysis.roster.twin(definition).is_some() {
            return Standing::Tied;
        }
        if analysis.winner(self.name()) != Some(self) {
            return Standing::Shadowed;
        }
        if self.runs_session() {
            return Standing::RunsSession;
        }
        match analysis.main_caller().obstacle(definition) {
            Some(Obstacle::Denied(_) | Obstacle::BuiltInWithoutTools) => Standing::Denied,
            Some(_) => Standing::Uncallable,
            None if self.never_launches() => Standing::NeverLaunches,
            None => Standing::Wins,
        }
    }

    /// Its standing in a sentence, or the reason why Claude Code would not start.
    pub fn verdict(self) -> Verdict {
        if let Some(verdict) = self.analysis.start_verdict() {
            return verdict;
        }
        let standing = self.standing();
        let (sentence, cause) = self.explain(standing).unwrap_or_default();
        Verdict { sentence, severity: standing.severity(), cause }
    }

    fn explain(self, standing: Standing) -> Option<(Message, Option<Place>)> {
        let Self { analysis, definition } = self;
        let place_of = |definition: &Definition| Agent { analysis, definition }.place();
        Some(match standing {
            Standing::Wins => (self.victory(), None),
            Standing::RunsSession => {
                let origin = &analysis.conversation().agent.as_ref()?.origin;
                (say!(verdict_runs_session, origin), origin.place().cloned())
            }
            Standing::Tied => {
                let twin = analysis.roster.twin(definition)?;
                let is_assumed = analysis.winner(self.name()) == Some(self);
                (say!(verdict_tied, twin = path(twin.file.name()), is_assumed), place_of(twin))
            }
            Standing::Shadowed => {
                let winner = analysis.roster.winner(self.name())?;
                (say!(verdict_shadowed, winner = whereabouts(winner, definition)), place_of(winner))
            }
            Standing::NeverRead => {
                let why = definition.home.unread.as_ref()?;
                let sentence = match self.file() {
                    Some(_) => say!(verdict_never_read, why),
                    None => say!(verdict_not_in_session, why),
                };
                (sentence, why.place().cloned())
            }
            Standing::Skipped => {
                let fault = definition.faults.first()?;
                let sentence =
                    if fault.is_our_limit() { say!(verdict_not_checked, fault) } else { say!(verdict_skipped, fault) };
                (sentence, fault.span().map(|span| definition.place(span)))
            }
            Standing::Denied | Standing::Uncallable => {
                let obstacle = analysis.main_caller().obstacle(definition)?;
                (why_uncallable(&obstacle), obstacle.place().cloned())
            }
            Standing::NeverLaunches => {
                let list = definition.fields().tools.as_ref().map(|list| definition.place(list.span.clone()));
                (say!(verdict_never_launches, why = Obstacle::NoTools(None)), list)
            }
        })
    }

    fn victory(self) -> Message {
        match self.scope() {
            Scope::BuiltIn if self.analysis.workspace().complete => say!(verdict_built_in),
            Scope::BuiltIn => say!(verdict_built_in_among_these),
            Scope::Plugin => say!(verdict_from_plugin, name = self.name()),
            Scope::Managed => say!(verdict_from_managed),
            Scope::Flag => say!(verdict_from_flag),
            Scope::Project => say!(verdict_from_project),
            Scope::User => say!(verdict_from_user),
            Scope::Added => say!(verdict_from_added),
        }
    }
}

fn why_uncallable(obstacle: &Obstacle) -> Message {
    match obstacle {
        Obstacle::Denied(rule) => say!(verdict_denied, rule),
        Obstacle::AgentToolRemoved(_, Some(origin)) => {
            say!(verdict_no_agent_tool, origin)
        }
        Obstacle::NotListed { .. } => {
            say!(verdict_not_listed)
        }
        other => say!(verdict_hidden, why = other),
    }
}

/// Names `winner` so that it cannot be mistaken for `loser`.
pub(crate) fn whereabouts(winner: &Definition, loser: &Definition) -> Message {
    match winner.home.scope {
        scope if scope == loser.home.scope => path(winner.file.name()),
        Scope::Flag => say!(verdict_winner_in_flag),
        Scope::Added => say!(verdict_winner_in_added_folder),
        Scope::BuiltIn => say!(verdict_winner_built_in),
        scope => say!(verdict_winner_in_scope, scope),
    }
}
