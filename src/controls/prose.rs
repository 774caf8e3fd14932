//! Shows messages.

use whichagent_words::{Message, Piece, Words};

use crate::ui::*;

/// A message, with its code as code. All of it stays text.
pub(crate) fn prose(words: &(impl Words + ?Sized)) -> Html {
    prose_around(&words.words(), &[])
}

/// The same, with markup in place of each [`slot`](whichagent_words::slot).
pub(crate) fn prose_around(message: &Message, slots: &[Html]) -> Html {
    let shown = |piece| match piece {
        Piece::Plain(text) => text.into(),
        Piece::Code(code) => html! { <code>{ clipped(&code) }</code> },
        Piece::Slot(number) => slots[number].clone(),
    };
    message.pieces().into_iter().map(shown).collect()
}

/// The start of a value from a user's file. A browser takes seconds to lay out megabytes of one.
pub(crate) fn clipped(value: &str) -> String {
    const LENGTH: usize = 1000;
    match value.char_indices().nth(LENGTH) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.to_owned(),
    }
}
