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
