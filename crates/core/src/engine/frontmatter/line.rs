//! Reads one line as a person would, where YAML may read it otherwise or not at all.

use crate::engine::catalogue::fields::Field;

/// How far down a document a label such as `**Name:**` is looked for.
const LABEL_LINES: usize = 40;

/// The key and the value of a line that is meant as `key: value`, also with a full-width colon,
/// `=`, no space, or Markdown's marks around the key.
pub(super) fn split(line: &str) -> Option<(&str, &str)> {
    let unlisted = line.trim_start().trim_start_matches("- ");
    let unmarked = unlisted.trim_start_matches('*');
    if !unmarked.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let length = unmarked.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte)).count();
    let (key, rest) = unmarked.split_at(length);
    let rest = rest.trim_start_matches(['*', ' ']);

    let is_bold = unmarked.len() < unlisted.len();
    if is_bold && let Some(value) = rest.strip_prefix(":**") {
        return Some((key, value));
    }
    if let Some(value) = rest.strip_prefix([':', '：']) {
        return Some((key, value));
    }
    // Any code has lines with `=`, so only a field's own name counts before one.
    let value = rest.strip_prefix('=')?;
    Field::named(key).map(|_| (key, value))
}

pub(super) fn key(line: &str) -> Option<&str> {
    split(line).map(|(key, _)| key)
}

/// The key of a line that is neither an item of a list nor in bold.
pub(super) fn plain_key(line: &str) -> Option<&str> {
    if line.trim_start().starts_with(['-', '*']) { None } else { key(line) }
}

/// The field that a line sets.
pub(crate) fn known_key(line: &str) -> Option<&str> {
    plain_key(line).filter(|key| Field::named(key).is_some())
}

/// The text after a label such as `- **name:**` near the top of a document, with its indented lines.
pub(crate) fn labelled(text: &str, label: &str) -> Option<String> {
    let mut lines = text.lines().take(LABEL_LINES);
    let (_, first) = lines.by_ref().filter_map(split).find(|(key, _)| key.eq_ignore_ascii_case(label))?;
    let more = lines.take_while(|line| indent(line) > 0 && !is_blank(line));
    let words: Vec<&str> = [first].into_iter().chain(more).flat_map(str::split_whitespace).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// How many bytes of white space a line starts with.
pub(super) fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The spaces and tabs that a line starts with.
pub(super) fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub(super) fn leading_tabs(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches('\t').len()]
}

pub(super) fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Whether a line is neither blank nor a comment.
pub(super) fn has_content(line: &str) -> bool {
    !is_blank(line) && !line.trim_start().starts_with('#')
}

/// `---`, or what a slip or a word processor makes of it.
pub(super) fn is_dashes(line: &str) -> bool {
    let line = line.trim();
    !matches!(line, "" | "-") && line.chars().all(|c| "-–—".contains(c))
}

/// Whether a line may be meant to open or close frontmatter.
pub(super) fn is_fence(line: &str) -> bool {
    is_dashes(line) || ["...", "```", "+++"].contains(&line.trim())
}
