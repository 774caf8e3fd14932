//! Puts what users wrote into sentences.

use crate::engine::catalogue::Term;

/// The most characters of a user's text that a message repeats.
const LENGTH: usize = 60;
/// The most names that a message lists.
const NAMES: usize = 4;

/// A user's text as code: short, on one line, and with nothing in it that would end the code.
pub(crate) fn code(text: &str) -> String {
    let shown = |c: char| match c {
        '`' => '\'',
        '\n' => '⏎',
        _ if c.is_control() => ' ',
        _ => c,
    };
    let start: String = text.chars().take(LENGTH).map(shown).collect();
    format!("`{start}{}`", if text.chars().nth(LENGTH).is_some() { "…" } else { "" })
}

/// "`a`, `b` and `c`", or the first few "and 5 more".
pub(crate) fn listed(names: &[&str]) -> String {
    let mut parts: Vec<String> = names.iter().take(NAMES).map(|name| code(name)).collect();
    parts.extend((names.len() > NAMES).then(|| format!("{} more", names.len() - NAMES)));
    joined(&parts, " and ")
}

/// "`a`, `b` or `c`".
pub(crate) fn one_of_these(terms: &[Term]) -> String {
    joined(&terms.iter().map(|term| code(term.name)).collect::<Vec<_>>(), " or ")
}

fn joined(parts: &[String], last_joint: &str) -> String {
    match parts {
        [first @ .., last] if !first.is_empty() => [&first.join(", "), last_joint, last].concat(),
        _ => parts.concat(),
    }
}

/// The wording for `count` things.
pub(crate) fn by_number<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}
