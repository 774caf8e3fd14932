//! Several things in one message.

use crate::message::{Form, Message, Words};
use crate::{Phrase, phrase, say};

/// "a, b and c".
pub fn and(items: impl IntoIterator<Item: Words>) -> Message {
    with_last_apart(messages(items), |most, last| say!(list_and, most, last))
}

/// "a, b or c".
pub fn or(items: impl IntoIterator<Item: Words>) -> Message {
    with_last_apart(messages(items), |most, last| say!(list_or, most, last))
}

/// "a, b, c".
pub fn commas(items: impl IntoIterator<Item: Words>) -> Message {
    separated(phrase!(between_items), items)
}

/// Whole sentences, one after another.
pub fn sentences(items: impl IntoIterator<Item: Words>) -> Message {
    separated(phrase!(between_sentences), items)
}

/// The items, with `separator` between each two.
pub fn separated(separator: Phrase, items: impl IntoIterator<Item: Words>) -> Message {
    Message::new(Form::List(separator, messages(items)))
}

fn messages(items: impl IntoIterator<Item: Words>) -> Vec<Message> {
    let mut messages = Vec::new();
    for item in items {
        messages.push(item.words());
    }
    messages
}

fn with_last_apart(mut items: Vec<Message>, join: fn(Message, Message) -> Message) -> Message {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join(Message::new(Form::List(phrase!(between_items), items)), last) }
}
