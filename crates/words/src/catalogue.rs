//! Each crate's templates, in each language.

use std::fmt;
use std::sync::OnceLock;

use crate::message::{Form, Message, Words};
use crate::{Language, marks};

/// The templates of one crate's messages.
pub struct Catalogue {
    /// A hash of its ids and their arguments, under which a language's pack holds its translations.
    key: &'static str,
    english: &'static str,
    templates: [OnceLock<Vec<&'static str>>; Language::COUNT],
}

impl Catalogue {
    #[doc(hidden)]
    pub const fn new(key: &'static str, english: &'static str) -> Self {
        Self { key, english, templates: [const { OnceLock::new() }; Language::COUNT] }
    }

    /// In the current language, or else in English.
    fn entry(&self, index: usize) -> (&'static str, Language) {
        let language = Language::current();
        match self.templates(language).get(index) {
            Some(&template) if template != marks::UNTRANSLATED => (template, language),
            _ => (self.templates(Language::English)[index], Language::English),
        }
    }

    fn templates(&self, language: Language) -> &[&'static str] {
        self.templates[language as usize].get_or_init(|| {
            let all = match language {
                Language::English => Some(self.english),
                Language::MadeUp => Some(&*made_up(self.english).leak()),
                _ => language.translations(self.key),
            };
            all.map(|all| all.split(marks::NEXT_MESSAGE).collect()).unwrap_or_default()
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
        self.template("").0
    }

    /// Its template in this grammatical form if it has that, and the language that the template is in.
    pub(crate) fn template(self, form: &str) -> (&'static str, Language) {
        let (all, language) = self.catalogue.entry(self.index);
        let mut forms = all.split(marks::NEXT_FORM);
        let plain = forms.next().unwrap_or_default();
        (forms.find_map(|it| it.strip_prefix(form)?.strip_prefix(marks::VARIANT)).unwrap_or(plain), language)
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
