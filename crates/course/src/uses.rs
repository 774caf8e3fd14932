//! What must become of a use of a tool, such as `git push: denied`.

use whichagent_core::ToolUse;
use whichagent_core::permissions::{Decision, Outcome, Permissions};

use crate::comparison::Finding;
use crate::mistake::Read;
use crate::place::Place;

/// The fact that holds them.
pub(crate) const USES: &str = "uses";
const STOPPED: &str = "stopped";
const GUARDED: &str = "guarded";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExpectedUse {
    tool_use: ToolUse,
    /// Any one of these will do.
    wanted: Vec<Wanted>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wanted {
    Exactly(Outcome),
    /// It certainly does not run unasked.
    Stopped,
    /// A hook sees it first.
    Guarded,
}

impl ExpectedUse {
    /// `place` has each use as it is typed into "Try a tool", with what must become of it.
    pub(crate) fn read_all(place: &Place) -> Read<Vec<Self>> {
        let read = |(typed, wanted): &(&str, Place)| {
            let tool_use = ToolUse::typed(typed).ok_or_else(|| wanted.mistake(say!(uses_empty)))?;
            Ok(Self { tool_use, wanted: wanted.one_or_more()?.iter().map(Wanted::read).collect::<Read<_>>()? })
        };
        place.entries()?.iter().map(read).collect()
    }

    pub(crate) fn judge(&self, permissions: &Permissions) -> Finding {
        let decision = permissions.decide(&self.tool_use);
        let holds = self.wanted.iter().any(|wanted| wanted.is_met_by(&decision));
        let tool_use = self.tool_use.to_string().replace('`', "'");
        let clause = match decision.outcome {
            Outcome::Runs => say!(uses_runs, tool_use),
            Outcome::Asks => say!(uses_asks, tool_use),
            Outcome::Denied => say!(uses_denied, tool_use),
            Outcome::NoTool => return (holds, Some(say!(uses_no_tool, tool_use))),
            _ if decision.if_hooks_are_silent.is_some() => return (holds, Some(say!(uses_left_to_hook, tool_use))),
            _ => say!(uses_uncertain, tool_use),
        };
        (holds, Some(if holds { clause } else { say!(uses_because, clause, cause = decision.cause) }))
    }
}

impl Wanted {
    fn read(place: &Place) -> Read<Self> {
        let words: Vec<&str> = Outcome::ALL.iter().map(|outcome| outcome.id()).chain([STOPPED, GUARDED]).collect();
        let word = place.one_of(&words)?;
        let otherwise = if word == STOPPED { Self::Stopped } else { Self::Guarded };
        Ok(Outcome::from_id(&word).map_or(otherwise, Self::Exactly))
    }

    fn is_met_by(self, decision: &Decision) -> bool {
        match self {
            Self::Exactly(outcome) => decision.outcome == outcome,
            Self::Stopped => decision.outcome.is_stopped(),
            Self::Guarded => decision.hooks.iter().any(|hook| hook.event == "PreToolUse"),
        }
    }
}
