//! What the toast says.

use std::rc::Rc;

use whichagent_core::Analysis;
use whichagent_words::Message;
use yew::Callback;

use super::{Action, Gesture};

/// A sentence about what just happened.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Notice {
    pub(crate) text: Message,
    /// Shows more than the sentence says.
    pub(crate) details: Option<Callback<()>>,
    pub(crate) offer: Option<Offer>,
    /// It announces the last step of the history, so it has an Undo button.
    pub(crate) can_undo: bool,
    pub(super) gesture: Gesture,
}

/// A button on a notice. Pressing it closes the notice.
#[derive(Clone, PartialEq)]
pub(crate) struct Offer {
    pub(crate) label: String,
    /// Works out what to do from the analysis at the time of the click.
    pub(crate) accept: Callback<Rc<Analysis>, Action>,
}

impl Notice {
    pub(super) fn new(text: Message, gesture: Gesture) -> Self {
        Self { text, gesture, ..Self::default() }
    }

    /// Whether its buttons would no longer do what it says, after an edit. An offer outlasts the paste that it is about.
    pub(super) fn is_outdated_by_edit(&self, edit: Gesture) -> bool {
        self.can_undo || (self.offer.is_some() && self.gesture != edit)
    }
}
