//! The control characters of a compiled catalogue. The compiler writes them, and `wording` reads them.
//!
//! An argument is named by one digit, its position. Backticks stand around code.

/// Parts one message's template from the next.
pub(crate) const NEXT_MESSAGE: char = '\0';
/// Before an argument.
pub(crate) const ARGUMENT: char = '\u{1}';
/// Before an argument that starts with a capital.
pub(crate) const CAPITAL: char = '\u{2}';
/// Before the argument that chooses one of the variants which follow. The last variant is the default.
pub(crate) const SELECT: char = '\u{3}';
/// Before a variant's key.
pub(crate) const KEY: char = '\u{4}';
/// Between a variant's key and its template.
pub(crate) const VARIANT: char = '\u{5}';
/// After the last variant.
pub(crate) const END: char = '\u{6}';
/// A backtick that is shown as one.
pub(crate) const BACKTICK: char = '\u{7}';
/// Before the key of the grammatical form that is asked of the next argument. [`VARIANT`] ends the key, and an empty
/// one hands on the form that was asked of this message.
pub(crate) const FORM: char = '\u{8}';
/// After a translation's plain template, before each other form of it: a key, [`VARIANT`], and a template.
pub(crate) const NEXT_FORM: char = '\u{10}';
/// In a language's pack, before each catalogue: its key, and then its templates.
pub(crate) const NEXT_CATALOGUE: char = '\u{11}';
/// Stands in the place of a template that has no current translation.
pub(crate) const UNTRANSLATED: &str = "\u{12}";
