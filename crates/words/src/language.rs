//! The language that messages are worded in, and each crate's templates in it.

use std::fmt;
use std::sync::OnceLock;

use crate::marks;
use crate::message::{Form, Message, Words};

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// A language that there are catalogues for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// The language that the catalogues are written in.
    #[default]
    English,
    /// English with longer words and no plain letter. It shows what is not in a catalogue, and what has no room to grow.
    MadeUp,
}

impl Language {
    /// The language with this tag: `en`, or `en-XA` for the made-up one.
    pub fn tagged(tag: &str) -> Option<Self> {
        match tag {
            "en" => Some(Self::English),
            "en-XA" => Some(Self::MadeUp),
            _ => None,
        }
    }

    /// Makes it the language of this program. That has no effect once a message has been worded.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }
}

/// The templates of one crate's messages.
pub struct Catalogue {
    english: &'static str,
    templates: OnceLock<Vec<&'static str>>,
}

impl Catalogue {
    #[doc(hidden)]
    pub const fn new(english: &'static str) -> Self {
        Self { english, templates: OnceLock::new() }
    }

    fn templates(&self) -> &[&'static str] {
        self.templates.get_or_init(|| {
            let all = match CHOSEN.get_or_init(Language::default) {
                Language::English => self.english,
                Language::MadeUp => made_up(self.english).leak(),
            };
            all.split(marks::NEXT_MESSAGE).collect()
        })
    }
}

/// The id of an entry in a catalogue. One that has no arguments can stand in a constant.
#[derive(Clone, Copy)]
pub struct Phrase {
    catalogue: &'static Catalogue,
    index: usize,
}

impl Phrase {
    #[doc(hidden)]
    pub const fn new(catalogue: &'static Catalogue, index: usize) -> Self {
        Self { catalogue, index }
    }

    #[doc(hidden)]
    pub fn with(self, arguments: &[&dyn Words]) -> Message {
        Message::new(Form::Entry(self, arguments.iter().map(|argument| argument.words()).collect()))
    }

    /// It as a message.
    pub fn message(self) -> Message {
        self.with(&[])
    }

    /// Its words, for a label that has no code in it.
    pub fn text(self) -> &'static str {
        self.catalogue.templates()[self.index]
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.catalogue, other.catalogue) && self.index == other.index
    }
}

impl Eq for Phrase {}

impl fmt::Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

crate::display!(Phrase);

/// Code and the keys of variants stay as they are.
fn made_up(english: &str) -> String {
    const LETTERS: &str = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";
    let (mut text, mut is_code, mut is_key) = (String::new(), false, false);
    for character in english.chars() {
        is_code ^= character == '`';
        is_key ^= character == marks::KEY || character == marks::VARIANT;
        let position = ('a'..='z').chain('A'..='Z').position(|letter| letter == character);
        match position.filter(|_| !is_code && !is_key).and_then(|position| LETTERS.chars().nth(position)) {
            Some(letter) => text.extend(std::iter::repeat_n(letter, if "aeiou".contains(character) { 2 } else { 1 })),
            None => text.push(character),
        }
    }
    text
}
