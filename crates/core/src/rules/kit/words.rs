//! Puts what users wrote into sentences.

use whichagent_words::{Message, and, or, path};

use crate::engine::catalogue::Term;

/// The most characters of a user's text that a message repeats.
const LENGTH: usize = 60;
/// The most names that a message lists.
const NAMES: usize = 4;

/// A user's text as [short] code.
pub(crate) fn code(text: &str) -> Message {
    whichagent_words::code(&short(text))
}

/// The message with each of a user's texts in it made [short].
pub(crate) fn shortened(message: &Message) -> Message {
    message.clone().map_literals(&|_, text| *text = short(text))
}

/// The start of a text, on one line, and with nothing in it that looks like the end of code.
fn short(text: &str) -> String {
    let shown = |c: char| match c {
        '`' => '\'',
        '\n' => '⏎',
        _ if c.is_control() => ' ',
        _ => c,
    };
    let start: String = text.chars().take(LENGTH).map(shown).collect();
    start + if text.chars().nth(LENGTH).is_some() { "…" } else { "" }
}

/// "`a`, `b` and `c`", or the first few "and 5 more".
pub(crate) fn listed(names: &[&str]) -> Message {
    first_few(names, code)
}

/// The same for paths in the workspace.
pub(crate) fn listed_paths(paths: &[&str]) -> Message {
    first_few(paths, path)
}

fn first_few(names: &[&str], show: fn(&str) -> Message) -> Message {
    let more = (names.len() > NAMES).then(|| say!(finding_more_names, count = names.len() - NAMES));
    and(names.iter().take(NAMES).map(|name| show(name)).chain(more))
}

/// "`a`, `b` or `c`".
pub(crate) fn one_of_these(terms: &[Term]) -> Message {
    or(terms.iter().map(|term| code(term.name)))
}
