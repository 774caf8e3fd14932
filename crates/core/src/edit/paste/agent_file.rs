//! Whether a text was meant as an agent's file. People paste the file that does not work, so slips must not hide it.

use crate::engine::catalogue::fields::FIELDS;
use crate::engine::frontmatter::is_invisible;
use crate::engine::text::nearest;

/// How far down a text the fields are looked for.
const MOST_LINES: usize = 60;
/// How many words of one line are looked at, where the whole frontmatter is run onto it.
const MOST_WORDS: usize = 400;
const REQUIRED: [&str; 2] = ["name", "description"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Likeness {
    /// It begins with an agent's frontmatter.
    Whole,
    /// A line of it gives a name or a description.
    Partial,
    None,
}

pub(super) fn likeness(text: &str) -> Likeness {
    let lines: Vec<&str> = text.lines().skip_while(|line| is_caption(line)).take(MOST_LINES).collect();
    if begins_with_frontmatter(&lines) {
        Likeness::Whole
    } else if lines.iter().filter_map(|line| field_of_line(line)).any(|field| REQUIRED.contains(&field)) {
        Likeness::Partial
    } else {
        Likeness::None
    }
}

/// What an article puts above a file: a code fence, or the file's path.
fn is_caption(line: &str) -> bool {
    let line = line.trim_matches(is_invisible);
    let is_path = line.split_whitespace().count() <= 4 && line.contains(".md") && field_of_line(line).is_none();
    line.is_empty() || line.starts_with("```") || is_path
}

fn begins_with_frontmatter(lines: &[&str]) -> bool {
    let Some((first, rest)) = lines.split_first() else { return false };
    let is_opened = first.trim_matches(is_invisible).starts_with(is_dash) && !first.trim_start().starts_with("- ");
    if !is_opened && field_of_line(first).is_none() {
        return false;
    }
    let closing = rest.iter().position(|line| is_dashes(line));
    let block = &rest[..closing.unwrap_or(rest.len())];
    let margin = indent(first);

    let run_on =
        lines.iter().take(2).flat_map(|line| line.split_whitespace().take(MOST_WORDS)).filter_map(field_of_line);
    let own_lines = block.iter().filter(|line| indent(line) <= margin + 1).filter_map(|line| field_of_line(line));
    let fields: Vec<&str> = run_on.chain(own_lines).collect();
    let required = REQUIRED.iter().filter(|field| fields.contains(field)).count();
    required == REQUIRED.len() || (required > 0 && is_opened && closing.is_some())
}

/// The field that a line was meant to set, in any case, mistyped, or in Markdown's bold.
fn field_of_line(line: &str) -> Option<&'static str> {
    let (label, _) = line.split_once([':', '：'])?;
    let label = label.trim_matches(|c: char| is_invisible(c) || is_dash(c) || c == '*');
    let is_one_word = label.chars().all(|c| c.is_alphabetic() || c == '-' || c == '_');
    nearest(label, FIELDS.iter().map(|field| field.term.name)).filter(|_| is_one_word)
}

/// Editors and chat programs turn `---` into a long dash.
fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—' | '+')
}

fn is_dashes(line: &str) -> bool {
    let line = line.trim_matches(is_invisible);
    !matches!(line, "" | "-") && line.chars().all(is_dash)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
