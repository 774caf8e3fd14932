//! What becomes of a definition, in a word and in a sentence.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Agent, Analysis};
use crate::diagnostic::Severity;
use crate::engine::definition::Definition;
use crate::engine::discovery::Scope;
use crate::engine::launch::Obstacle;
use crate::engine::text::Place;

/// What becomes of a definition. Its `Display` is a word or two.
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

not_migrated!(Standing);
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wins => "wins",
            Self::RunsSession => "runs the session",
            Self::Tied => "tied",
            Self::Shadowed => "shadowed",
            Self::NeverRead => "never read",
            Self::Skipped => "skipped",
            Self::Denied => "denied",
            Self::Uncallable => "cannot be called",
            Self::NeverLaunches => "never launches",
        })
    }
}

impl Standing {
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
    /// One plain sentence, with code between backticks.
    pub sentence: String,
    /// How bad it is. `None` when the agent works.
    pub severity: Option<Severity>,
    /// Where the cause is written.
    pub cause: Option<Place>,
}

impl Analysis {
    /// Why Claude Code would not start, if it would not. No call is then ever made.
    pub fn start_verdict(&self) -> Option<Verdict> {
        let fault = self.start_faults.first()?;
        let sentence = format!("Claude Code would not start, because {}.", fault.reason);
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

    fn explain(self, standing: Standing) -> Option<(String, Option<Place>)> {
        let Self { analysis, definition } = self;
        let place_of = |definition: &Definition| Agent { analysis, definition }.place();
        Some(match standing {
            Standing::Wins => (self.victory(), None),
            Standing::RunsSession => {
                let origin = &analysis.conversation().agent.as_ref()?.origin;
                (format!("The main conversation runs as this agent, because of {origin}."), origin.place().cloned())
            }
            Standing::Tied => {
                let twin = analysis.roster.twin(definition)?;
                let which = if analysis.winner(self.name()) == Some(self) { "this one" } else { "that one" };
                let tie = format!("Tied with `{}`, which has the same name in the same folder", twin.file);
                (
                    format!("{tie}. Claude Code does not say which of them it uses, and we assume {which}."),
                    place_of(twin),
                )
            }
            Standing::Shadowed => {
                let winner = analysis.roster.winner(self.name())?;
                (
                    format!(
                        "Shadowed by {}, which has the same name. Claude Code uses that one, and nothing of this one.",
                        whereabouts(winner, definition)
                    ),
                    place_of(winner),
                )
            }
            Standing::NeverRead => {
                let why = definition.home.unread.as_ref()?;
                let lead = if self.file().is_some() { "Never read" } else { "Not in this session" };
                (format!("{lead}, because {why}."), why.place().cloned())
            }
            Standing::Skipped => {
                let fault = definition.faults.first()?;
                let lead = if fault.is_our_limit() { "Not checked" } else { "Skipped" };
                (format!("{lead}, because {fault}."), fault.span().map(|span| definition.place(span)))
            }
            Standing::Denied | Standing::Uncallable => {
                let obstacle = analysis.main_caller().obstacle(definition)?;
                (why_uncallable(&obstacle), obstacle.place().cloned())
            }
            Standing::NeverLaunches => {
                let list = definition.fields().tools.as_ref().map(|list| definition.place(list.span.clone()));
                (format!("Claude can call it, but every launch is refused, because {}.", Obstacle::NoTools(None)), list)
            }
        })
    }

    fn victory(self) -> String {
        let source = match self.scope() {
            Scope::BuiltIn if self.analysis.workspace().complete => {
                return "It is built in, and nothing replaces it.".into();
            }
            Scope::BuiltIn => return "It is built in, and none of these files replaces it.".into(),
            Scope::Plugin => return format!("Claude Code loads it from its plugin, under the name `{}`.", self.name()),
            Scope::Managed => "your organisation's managed folder",
            Scope::Flag => "the `--agents` flag",
            Scope::Project => "the project",
            Scope::User => "your user folder",
            Scope::Added => "an added folder",
        };
        format!("Claude Code loads it from {source}.")
    }
}

fn why_uncallable(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Denied(rule) => format!("It loads, but {rule} denies it."),
        Obstacle::AgentToolRemoved(_, Some(origin)) => {
            format!("It loads, but nothing can call it: {origin} leaves the session no Agent tool.")
        }
        Obstacle::NotListed { .. } => {
            "It loads, but the agent that runs the session does not list it in `Agent(…)`.".into()
        }
        other => format!("Hidden, because {other}."),
    }
}

/// Names `winner` so that it cannot be mistaken for `loser`.
pub(crate) fn whereabouts(winner: &Definition, loser: &Definition) -> String {
    match winner.home.scope {
        scope if scope == loser.home.scope => format!("`{}`", winner.file),
        Scope::Flag => "the definition in `--agents`".into(),
        Scope::Added => "the definition in an added folder".into(),
        Scope::BuiltIn => "the built-in definition".into(),
        scope => format!("the definition in {scope}"),
    }
}
