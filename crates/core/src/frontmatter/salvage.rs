//! Recovers what the author meant from frontmatter that Claude Code cannot read, one field at a
//! time, so that one fault does not hide the others.

use super::{Document, Syntax, read_block};
use crate::catalogue::fields::Field;
use crate::node::{Entry, Node, Value};
use crate::text::{Span, span_of, without_bom};

#[derive(Debug, Default)]
pub(crate) struct Salvage {
    /// The lines that were meant as frontmatter, without fences.
    pub(crate) region: Span,
    pub(crate) entries: Vec<Entry>,
    /// The entries that do not parse even alone. Each has its raw text as its value in `entries`.
    pub(crate) broken: Vec<Span>,
}

impl Salvage {
    pub(crate) fn of(text: &str, document: &Document) -> Self {
        if matches!(&document.syntax, Syntax::Broken(error) if error.past_limit) {
            return Self::default();
        }
        let lines = meant_lines(text, document);
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return Self::default() };
        let mut salvage = Self { region: span_of(text, first).start..span_of(text, last).end, ..Self::default() };
        for chunk in chunks(text, &lines) {
            match read_block(text, chunk.clone()) {
                (Syntax::Valid | Syntax::Repaired { .. }, entries) => salvage.entries.extend(entries),
                (Syntax::Broken(_) | Syntax::NoMap(_), _) => {
                    salvage.entries.extend(raw_entry(text, &text[chunk.clone()]));
                    salvage.broken.push(span_of(text, text[chunk].trim()));
                }
            }
        }
        salvage
    }
}

/// The key of a line such as `key: value`, also when its colon is full-width or lacks the space.
fn key(line: &str) -> Option<&str> {
    let key = line.split_once([':', '：'])?.0.trim();
    let is_word = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    (is_word && key.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(key)
}

pub(super) fn known_key(line: &str) -> Option<&str> {
    key(line).filter(|key| Field::named(key).is_some())
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_fence(line: &str) -> bool {
    let line = line.trim();
    !line.is_empty() && (["...", "```", "+++"].contains(&line) || line.chars().all(|c| "-–—".contains(c)))
}

/// From the opening fence, or else the first field, to a line that is a fence. With no such line,
/// only as far as the lines look like YAML.
fn meant_lines<'a>(text: &'a str, document: &Document) -> Vec<&'a str> {
    let mut lines: Vec<&str> = match &document.fences {
        Ok(fences) => text[fences.block.start..].lines().collect(),
        Err(_) => {
            let lines: Vec<&str> = without_bom(text).lines().collect();
            let Some(field) = lines.iter().position(|line| matches!(key(line), Some("name" | "description"))) else {
                return Vec::new();
            };
            let first = lines[..field].iter().rposition(|line| key(line).is_none()).map_or(0, |other| other + 1);
            lines[first..].to_vec()
        }
    };
    let margin = lines.first().map_or(0, |line| indent(line));
    let is_prose = |line: &&str| indent(line) <= margin && key(line).is_none() && !line.trim().starts_with("- ");
    let closing = lines.iter().position(|line| indent(line) <= margin && is_fence(line));
    lines.truncate(closing.or_else(|| lines.iter().position(is_prose)).unwrap_or(lines.len()));
    lines
}

/// One span for each field. A description runs on, over unindented lines too, to the next known field.
fn chunks(text: &str, lines: &[&str]) -> Vec<Span> {
    let margin = lines.first().map_or(0, |line| indent(line));
    let mut chunks: Vec<Span> = Vec::new();
    let (mut in_description, mut runs_on) = (false, false);
    for line in lines {
        let span = span_of(text, line);
        let at_margin = indent(line) <= margin;
        let is_example_line = |key: &str| key.starts_with(char::is_uppercase) || ["user", "assistant"].contains(&key);
        let starts = key(line).filter(|key| {
            Field::named(key).is_some() && (at_margin || (indent(line) == margin + 1 && !in_description))
                || at_margin && !(in_description && (runs_on || is_example_line(key)))
        });
        match (starts, chunks.last_mut()) {
            (None, Some(chunk)) => {
                runs_on |= at_margin && !line.trim().is_empty();
                chunk.end = span.end;
            }
            _ => {
                (in_description, runs_on) = (starts == Some("description"), false);
                chunks.push(span);
            }
        }
    }
    chunks
}

fn raw_entry(text: &str, chunk: &str) -> Option<Entry> {
    let key = key(chunk)?;
    let value = chunk.split_once([':', '：'])?.1.trim();
    let value = Node { value: Value::Text(value.into()), span: span_of(text, value) };
    Some(Entry { key: key.into(), key_span: span_of(text, key), value })
}
