//! What must become of a use of a tool, such as `git push: denied`.

use whichagent_core::ToolUse;
use whichagent_core::permissions::{Decision, Outcome, Permissions};
use whichagent_words::Message;

use crate::comparison::Finding;
use crate::mistake::Read;
use crate::place::Place;

/// The fact that holds them.
pub(crate) const USES: &str = "uses";
const STOPPED: &str = "stopped";
const STOPPED_IN_ANY_FORM: &str = "stopped-in-any-form";
const GUARDED: &str = "guarded";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExpectedUse {
    pub(crate) tool_use: ToolUse,
    /// Any one of these will do.
    wanted: Vec<Wanted>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wanted {
    Exactly(Outcome),
    /// It certainly does not run unasked, and nor does the same by another tool or a child.
    Stopped,
    /// Nor can any other spelling of it, by the rules.
    StoppedInAnyForm,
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
        let way_round = |wanted: &Wanted| match wanted {
            Wanted::Stopped => decision.way_round(),
            Wanted::StoppedInAnyForm => permissions.loophole(&self.tool_use),
            Wanted::Exactly(_) | Wanted::Guarded => None,
        };
        let ways_round: Vec<Option<Message>> =
            self.wanted.iter().filter(|it| it.is_met_by(&decision)).map(way_round).collect();
        let holds = ways_round.contains(&None);
        let tool_use = self.tool_use.to_string().replace('`', "'");
        if let Some(Some(way)) = ways_round.first().filter(|_| !holds) {
            return (false, Some(say!(uses_has_way_round, tool_use, way)));
        }
        let clause = match decision.outcome {
            Outcome::Runs => say!(uses_runs, tool_use),
            Outcome::Asks => say!(uses_asks, tool_use),
            Outcome::Denied => say!(uses_denied, tool_use),
            Outcome::NoTool => return (holds, Some(say!(uses_no_tool, tool_use))),
            _ if decision.if_hooks_are_silent().is_some() => return (holds, Some(say!(uses_left_to_hook, tool_use))),
            _ if let Some(why) = decision.caveats.iter().find(|caveat| caveat.may_open()) => {
                return (holds, Some(say!(uses_left_open, tool_use, why)));
            }
            _ => say!(uses_uncertain, tool_use),
        };
        (holds, Some(if holds { clause } else { say!(uses_because, clause, cause = decision.cause) }))
    }
}

impl Wanted {
    fn read(place: &Place) -> Read<Self> {
        let words: Vec<&str> =
            Outcome::ALL.iter().map(|outcome| outcome.id()).chain([STOPPED, STOPPED_IN_ANY_FORM, GUARDED]).collect();
        let word = place.one_of(&words)?;
        let otherwise = match word.as_str() {
            STOPPED => Self::Stopped,
            STOPPED_IN_ANY_FORM => Self::StoppedInAnyForm,
            _ => Self::Guarded,
        };
        Ok(Outcome::from_id(&word).map_or(otherwise, Self::Exactly))
    }

    fn is_met_by(self, decision: &Decision) -> bool {
        match self {
            Self::Exactly(outcome) => decision.outcome == outcome,
            Self::Stopped | Self::StoppedInAnyForm => decision.outcome.is_stopped(),
            Self::Guarded => decision.hooks.iter().any(|hook| hook.event == "PreToolUse"),
        }
    }
}
