//! Picks one value from several candidates.

use whichagent_words::Words;

use super::{Beaten, Loss, Origin, Traced};

/// Picks a value from candidates that are offered strongest first, and remembers the rest.
pub(crate) struct Contest<T> {
    winner: Option<(T, Origin)>,
    beaten: Vec<Beaten>,
}

impl<T: Words + PartialEq> Contest<T> {
    pub(crate) fn new() -> Self {
        Self { winner: None, beaten: Vec::new() }
    }

    /// A candidate that wins unless an earlier one did.
    pub(crate) fn offer(&mut self, value: T, origin: impl Into<Origin>) {
        match &self.winner {
            Some((_, stronger)) => self.rule_out(value, origin.into(), Loss::Outranked(stronger.clone())),
            None => self.winner = Some((value, origin.into())),
        }
    }

    /// Like `offer`, but an `obstacle` keeps the candidate from winning.
    pub(crate) fn offer_unless(&mut self, value: T, origin: Origin, obstacle: Option<Loss>) {
        match obstacle {
            Some(loss) => self.rule_out(value, origin, loss),
            None => self.offer(value, origin),
        }
    }

    /// A candidate that cannot win.
    pub(crate) fn rule_out(&mut self, value: T, origin: Origin, loss: Loss) {
        self.beaten.push(Beaten::new(value, origin, loss));
    }

    /// Candidates that lost before they got here.
    pub(crate) fn remember(&mut self, beaten: impl IntoIterator<Item = Beaten>) {
        self.beaten.extend(beaten);
    }

    /// Ends with the value that holds when nothing won. If it wins, it brings along what it beat.
    /// If it loses, it is listed only when someone asked for it and it would have changed the value.
    pub(crate) fn or(mut self, last: Traced<T>) -> Traced<T> {
        let Some((value, origin)) = self.winner.take() else {
            self.beaten.extend(last.beaten);
            return Traced { beaten: self.beaten, ..last };
        };
        let is_default = matches!(last.origin.as_asked(), Origin::Default(_));
        if last.value != value && !is_default {
            self.rule_out(last.value, last.origin, Loss::Outranked(origin.clone()));
        }
        Traced { value, origin, beaten: self.beaten }
    }
}
