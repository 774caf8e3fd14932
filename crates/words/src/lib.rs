//! What a person reads, as data. A [`Message`] is an entry of a Fluent catalogue with typed arguments. It is worded
//! only where it is shown, so paths, masks and escapes apply to its arguments, and no code takes a sentence apart.
//!
//! A crate keeps its catalogue in `locales/en`, compiles it in its build script, and names it with [`catalogue!`].
//! Then `say!(id, argument = value)` makes a message, and a wrong id or argument does not compile.
//! Translations are no part of a crate: a program [supplies](Language::supply) them as one pack for each language.

#![warn(missing_docs)]

mod catalogue;
mod language;
mod lists;
mod marks;
mod message;
mod pack;
mod wording;

extern crate self as whichagent_words;

pub use catalogue::{Catalogue, Phrase};
pub use language::Language;
pub use lists::{and, commas, or, sentences, separated};
pub use message::{Literal, Message, Words, choice, code, path, slot};
pub use pack::{Pack, Passage};
pub use wording::Piece;

/// Includes the crate's compiled catalogue, for [`say!`] and [`phrase!`]. It stands at the crate's root.
#[macro_export]
macro_rules! catalogue {
    () => {
        #[allow(non_camel_case_types, non_upper_case_globals, reason = "the items are named by their Fluent ids")]
        mod words {
            use whichagent_words::{Catalogue, Message, Phrase, Words};

            include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
        }
    };
}

/// A message of the calling crate's catalogue. As in a struct, `name` alone stands for `name = name`.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "it means the caller's catalogue")]
macro_rules! say {
    ($id:ident) => { crate::words::$id.message() };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        crate::words::$id { $($name: &$crate::say!(@value $name $($value)?)),+ }.message()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A message without arguments, as a constant: a [`Phrase`] or a [`Passage`].
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "it means the caller's catalogue")]
macro_rules! phrase {
    ($id:ident) => {
        crate::words::$id
    };
}

/// Gives a type that has [`Words`] the same words as its `Display`, which an error needs.
#[macro_export]
macro_rules! display {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::Words::words(self), f)
            }
        }
    };
}

catalogue!();
