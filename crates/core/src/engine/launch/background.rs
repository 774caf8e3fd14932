//! Whether a subagent runs in the foreground or the background.

use whichagent_words::{Message, Words};

use super::Caller;
use crate::engine::catalogue::variables;
use crate::engine::definition::Definition;
use crate::engine::release::Behaviour;
use crate::engine::session::Forks;
use crate::engine::trace::{Contest, Fallback, Loss, Origin, Traced};
use crate::engine::workspace::Call;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Placement {
    Foreground,
    Background,
}

impl Placement {
    /// From the `background` of a field or a call.
    pub(crate) fn of(background: bool) -> Self {
        if background { Self::Background } else { Self::Foreground }
    }

    pub(super) fn is_background(self) -> bool {
        self == Self::Background
    }
}

impl Words for Placement {
    fn words(&self) -> Message {
        match self {
            Self::Foreground => say!(placement_foreground),
            Self::Background => say!(placement_background),
        }
    }
}

/// From the variable that turns the background off, the field, fork mode, the call, or else the default.
pub(super) fn placement(caller: Caller, definition: Option<&Definition>, call: &Call) -> Traced<Placement> {
    let session = caller.session;
    let mut contest = Contest::new();
    if caller.is_in_team() {
        contest.offer(Placement::Foreground, Fallback::TeammateWaits);
    }
    if let Some(variable) = session.environment.turned_on(variables::DISABLE_BACKGROUND) {
        contest.offer(Placement::Foreground, variable);
    }
    if let Some(definition) = definition
        && let Some(field) = &definition.fields().background
    {
        let obstacle = (!field.value).then_some(Loss::BackgroundFalseDoesNotChoose);
        contest.offer_unless(Placement::of(field.value), definition.origin("background", &field.span), obstacle);
    }
    if let Forks::ForkMode(origin) = session.forks() {
        contest.offer(Placement::of(!waits_for_callee(caller)), origin);
    }
    if let Some(background) = call.background {
        contest.offer(Placement::of(background), Origin::Call);
    }
    let mut chosen = contest.or(default(caller));
    // With only two values, a candidate that asked for the same one has lost nothing.
    let winner = chosen.value.words();
    chosen.beaten.retain(|beaten| beaten.value != winner);
    chosen
}

fn default(caller: Caller) -> Traced<Placement> {
    if waits_for_callee(caller) {
        return Traced::new(Placement::Foreground, Fallback::NestedCallWaits);
    }
    Traced::new(Placement::of(caller.session.release.has(Behaviour::BackgroundByDefault)), Origin::DEFAULT)
}

/// Under `-p`, a subagent waits for the agents that it calls.
fn waits_for_callee(caller: Caller) -> bool {
    let session = caller.session;
    let waits = match session.forks() {
        Forks::Off(_) => Behaviour::NestedCallWaitsWithoutForks,
        Forks::Allowed | Forks::ForkMode(_) => Behaviour::NestedCallWaits,
    };
    !session.terminal && caller.parent.is_some() && session.release.has(waits)
}
