//! Writes text as YAML that Claude Code reads as that same text.

use super::line::{is_blank, margin};
use super::value_alone;

/// The text as it is, or in quotes if YAML would read it as anything else.
pub(crate) fn plain_or_quoted(text: &str) -> String {
    let is_plain = value_alone(text).is_some_and(|it| it.as_str() == Some(text));
    if is_plain && !needs_escapes(text) { text.into() } else { quoted(text) }
}

/// One line of YAML that is exactly `text`. A `---` in it is escaped, or it would end the frontmatter.
pub(crate) fn quoted(text: &str) -> String {
    if text.contains(['"', '\\']) && !needs_escapes(text) {
        return format!("'{}'", text.replace('\'', "''"));
    }
    let as_json = serde_json::Value::from(text).to_string();
    // In a longer run of hyphens, the first pass leaves three together again.
    as_json.replace("---", "-\\x2D-").replace("---", "-\\x2D-")
}

fn needs_escapes(text: &str) -> bool {
    text.contains("---") || text.contains(|c: char| c.is_control() && c != '\t')
}

/// The lines as comments.
pub(crate) fn commented(lines: &str) -> String {
    let mark = |line: &str| if is_blank(line) || line.starts_with('#') { "" } else { "# " };
    lines.split_inclusive('\n').flat_map(|line| [mark(line), line]).collect()
}

/// YAML for the text that `written`, all that follows a key's colon, is meant as. Several lines become a block.
pub(crate) fn text_value(written: &str, key_margin: &str, line_end: &str) -> String {
    let (start, body) = Start::of(written.trim_start_matches([' ', '\t']).trim_end());
    let body = unquoted(body);
    let lines: Vec<&str> = body.lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect();

    let below_the_key = lines.iter().skip(usize::from(start == Start::BesideKey));
    let shared_indent = below_the_key.filter(|line| !line.is_empty()).map(|line| margin(line).len()).min().unwrap_or(0);
    let lines = unindented(&lines, shared_indent);
    if lines.len() < 2 || needs_escapes(&lines.concat()) {
        return quoted(&lines.join("\n"));
    }
    let is_folded = match start {
        // Indented lines below the first are one long line, wrapped.
        Start::BesideKey => shared_indent > key_margin.len(),
        Start::BelowKey => false,
        Start::FoldedBlock => true,
    };
    let mut block = String::from(if is_folded { ">-" } else { "|-" });
    for line in lines {
        block.push_str(line_end);
        if !line.is_empty() {
            block.extend([key_margin, "  ", line]);
        }
    }
    block
}

/// Where a value's text starts.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    BesideKey,
    /// On the next line, with or without a `|` after the key.
    BelowKey,
    /// On the next line, with a `>` after the key.
    FoldedBlock,
}

impl Start {
    /// Also gives the text from there on.
    fn of(written: &str) -> (Self, &str) {
        let Some((first_line, below)) = written.split_once('\n') else { return (Self::BesideKey, written) };
        match first_line.trim().as_bytes() {
            [] | [b'|'] | [b'|', _] => (Self::BelowKey, below),
            [b'>'] | [b'>', _] => (Self::FoldedBlock, below),
            _ => (Self::BesideKey, written),
        }
    }
}

/// The first line loses all its indentation, since that would set the indentation of the whole block.
fn unindented<'a>(lines: &[&'a str], shared_indent: usize) -> Vec<&'a str> {
    let Some((first, rest)) = lines.split_first() else { return Vec::new() };
    let rest = rest.iter().map(|line| &line[shared_indent.min(margin(line).len())..]);
    [&first[margin(first).len()..]].into_iter().chain(rest).collect()
}

/// The text without quotes that were meant to stand around all of it.
pub(super) fn unquoted(written: &str) -> String {
    let Some(quote @ ('"' | '\'')) = written.chars().next() else { return written.into() };
    let inner = written[1..].strip_suffix(quote).unwrap_or(&written[1..]);
    if quotes_only_its_start(inner, quote) {
        return written.into();
    }
    if quote == '"' { inner.replace("\\\"", "\"") } else { inner.replace("''", "'") }
}

/// As in `"Fast" reviews`, where the next quote closes the first, and neither opens a quotation nor is an apostrophe.
fn quotes_only_its_start(inner: &str, quote: char) -> bool {
    let Some((before, after)) = inner.split_once(quote) else { return false };
    !before.ends_with([' ', '\\', '(', '\n']) && !after.starts_with(|c: char| c.is_alphanumeric() || c == quote)
}
