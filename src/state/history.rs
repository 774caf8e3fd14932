//! The steps that can be undone and redone, in order.

use std::collections::VecDeque;
use std::rc::Rc;
use whichagent_words::Message;

use super::snapshot::{Selection, Snapshot};
use super::{Document, State};

/// The oldest steps are forgotten past this many, or once they hold this many bytes of files. The last always stays.
pub(super) const MOST_STEPS: usize = 1_000;
pub(super) const MOST_BYTES: usize = 128 << 20;

/// One act of the person: a click, a paste, or a run of typing. A later one is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gesture(pub(crate) u32);

/// What a step did.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deed {
    Typing(Document),
    FormEdit,
    PickingRelease,
    /// Took the edits of another tab.
    Following,
    /// With the notice that announced it.
    Change(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Undo,
    Redo,
}

#[derive(PartialEq)]
struct Step {
    deed: Deed,
    gesture: Gesture,
    /// The other side of the step: what was before it while it can be undone, and after it while it can be redone.
    other_side: Snapshot,
    selection_before: Selection,
    selection_after: Selection,
}

/// Clones share their steps.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct History {
    /// The oldest first.
    done: VecDeque<Rc<Step>>,
    /// The next to redo last.
    undone: VecDeque<Rc<Step>>,
}

impl History {
    /// What the next step in this direction is about, if there is one.
    pub(crate) fn next(&self, direction: Direction) -> Option<&Deed> {
        let steps = match direction {
            Direction::Undo => &self.done,
            Direction::Redo => &self.undone,
        };
        steps.back().map(|step| &step.deed)
    }

    /// Whether this gesture or a later one made a step.
    pub(crate) fn has_step_since(&self, gesture: Gesture) -> bool {
        [self.done.back(), self.undone.front()].into_iter().flatten().any(|step| step.gesture >= gesture)
    }

    /// Adds the step from `before` to `after`. More of the same deed in one gesture joins the last step.
    pub(super) fn record(&mut self, deed: Deed, gesture: Gesture, before: &State, after: &State) {
        let mut start = before.clone();
        let mut selection_before = Selection::of(before);
        if let Some(last) = self.done.pop_back_if(|last| last.gesture == gesture && last.deed == deed) {
            last.other_side.restore(&mut start);
            selection_before = last.selection_before.clone();
        }
        let (other_side, selection_after) = (Snapshot::of(&start, after), Selection::of(after));
        self.done.push_back(Rc::new(Step { deed, gesture, other_side, selection_before, selection_after }));
        self.undone.clear();
        self.forget_oldest();
    }

    /// Takes `state` one step back or forward, and says what that step did.
    pub(super) fn travel(&mut self, direction: Direction, state: &mut State) -> Option<Deed> {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.done, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.done),
        };
        let step = from.pop_back()?;
        let left = state.clone();
        step.other_side.restore(state);
        match direction {
            Direction::Undo => step.selection_before.restore(state),
            Direction::Redo => step.selection_after.restore(state),
        }
        to.push_back(Rc::new(Step {
            deed: step.deed.clone(),
            gesture: step.gesture,
            other_side: Snapshot::of(&left, state),
            selection_before: step.selection_before.clone(),
            selection_after: step.selection_after.clone(),
        }));
        Some(step.deed.clone())
    }

    fn forget_oldest(&mut self) {
        let mut bytes: usize = self.done.iter().map(|step| step.other_side.bytes()).sum();
        while self.done.len() > MOST_STEPS || (bytes > MOST_BYTES && self.done.len() > 1) {
            bytes -= self.done.pop_front().map_or(0, |oldest| oldest.other_side.bytes());
        }
    }
}
