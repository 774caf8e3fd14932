//! A message, and what can be an argument of one.

use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use crate::Phrase;

/// Something for a person to read, which is not worded yet. Its `Display` words it, with code between backticks.
#[derive(Clone, PartialEq, Eq)]
pub struct Message(Arc<Form>);

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Form {
    Nothing,
    /// An entry of a catalogue, with its arguments.
    Entry(Phrase, Vec<Message>),
    /// Items, with this between them.
    List(Phrase, Vec<Message>),
    /// A clause that gets a capital and a full stop.
    Sentence(Message),
    Literal(Literal, String),
    Count(i64),
    Choice(&'static str),
    Slot(usize),
}

/// The kinds of argument that are the same in every language. They may come from a person's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Literal {
    /// A name, or another program's words. It is code only between an entry's backticks.
    Text,
    /// Shown as code.
    Code,
    /// A path in a workspace, shown as code. Whoever knows the real path shows that.
    Path,
}

/// What can be said, and so be an argument. A string is said as it is, and a number can choose a plural.
pub trait Words {
    /// It as a message.
    fn words(&self) -> Message;
}

/// Text that is shown as code.
pub fn code(text: &str) -> Message {
    Message::new(Form::Literal(Literal::Code, text.into()))
}

/// A path in a workspace.
pub fn path(path: &str) -> Message {
    Message::new(Form::Literal(Literal::Path, path.into()))
}

/// The argument that chooses the variant with this key. A `bool` chooses `true` or `false`.
pub fn choice(key: &'static str) -> Message {
    Message::new(Form::Choice(key))
}

/// The place in a sentence for something that is no text, such as a link.
pub fn slot(number: usize) -> Message {
    Message::new(Form::Slot(number))
}

impl Message {
    /// It is one pointer, which keeps the code small at each of the many places that make or pass one.
    pub(crate) fn new(form: Form) -> Self {
        Self(form.into())
    }

    pub(crate) fn form(&self) -> &Form {
        &self.0
    }

    /// This clause with a capital and a full stop.
    #[must_use]
    pub fn sentence(self) -> Self {
        Self::new(Form::Sentence(self))
    }

    /// Lets `change` mask, escape or replace each literal argument, at any depth.
    #[must_use]
    pub fn map_literals(mut self, change: &dyn Fn(Literal, &mut String)) -> Self {
        self.change_literals(change);
        self
    }

    /// The same, in place.
    pub fn change_literals(&mut self, change: &dyn Fn(Literal, &mut String)) {
        match Arc::make_mut(&mut self.0) {
            Form::Literal(kind, text) => change(*kind, text),
            Form::Entry(_, parts) | Form::List(_, parts) => parts.iter_mut().for_each(|it| it.change_literals(change)),
            Form::Sentence(clause) => clause.change_literals(change),
            Form::Nothing | Form::Count(_) | Form::Choice(_) | Form::Slot(_) => {}
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::new(Form::Nothing)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(f)
    }
}

impl std::error::Error for Message {}

impl Words for Message {
    fn words(&self) -> Message {
        self.clone()
    }
}

impl Words for Phrase {
    fn words(&self) -> Message {
        self.message()
    }
}

impl Words for str {
    fn words(&self) -> Message {
        Message::new(Form::Literal(Literal::Text, self.into()))
    }
}

impl Words for char {
    fn words(&self) -> Message {
        self.to_string().words()
    }
}

impl Words for bool {
    fn words(&self) -> Message {
        choice(if *self { "true" } else { "false" })
    }
}

impl<T: Words + ?Sized> Words for &T {
    fn words(&self) -> Message {
        (**self).words()
    }
}

macro_rules! are_texts {
    ($($type:ty),+) => {$(
        impl Words for $type {
            fn words(&self) -> Message {
                str::words(self)
            }
        }
    )+};
}

macro_rules! are_counts {
    ($($type:ty),+) => {$(
        impl Words for $type {
            fn words(&self) -> Message {
                Message::new(Form::Count(i64::try_from(*self).unwrap_or(i64::MAX)))
            }
        }
    )+};
}

are_texts!(String, Box<str>, Rc<str>, Arc<str>, Cow<'_, str>);
are_counts!(usize, u32, u64, i32, i64);
