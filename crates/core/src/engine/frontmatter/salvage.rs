//! Recovers what the author meant from frontmatter that Claude Code cannot read, one field at a
//! time, so that one fault does not hide the others.

use super::meant::{self, indent, key};
use super::mend::{self, Mend};
use super::{Document, Syntax, read_block};
use crate::engine::catalogue::fields::{FIELDS, Field};
use crate::engine::node::Entry;
use crate::engine::text::{Span, loosely, span_of};

#[derive(Debug, Default)]
pub(crate) struct Salvage {
    /// The lines that were meant as frontmatter, without fences.
    pub(crate) region: Span,
    /// The line that was meant to close them, whether or not it is `---`.
    pub(crate) closing: Option<Span>,
    pub(crate) entries: Vec<Entry>,
    /// The fields that are not valid YAML even alone.
    pub(crate) broken: Vec<Mend>,
}

impl Salvage {
    pub(crate) fn of(text: &str, document: &Document) -> Self {
        if matches!(&document.syntax, Syntax::Broken(error) if error.past_limit) {
            return Self::default();
        }
        let (lines, closing) = meant::lines(text, document);
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return Self::default() };
        let region = span_of(text, first).start..span_of(text, last).end;
        let mut salvage = Self { region, closing: closing.map(|line| span_of(text, line)), ..Self::default() };
        let margin = &first[..first.len() - first.trim_start_matches([' ', '\t']).len()];
        for chunk in chunks(text, &lines) {
            let (syntax, entries) = read_block(text, chunk.clone());
            let is_sound = |entry: &Entry| !entry.key.contains(['*', '：']);
            let is_aligned = entries.is_empty() || indent(&text[chunk.clone()]) == margin.len();
            if syntax == Syntax::Valid && is_aligned && entries.iter().all(is_sound) {
                salvage.entries.extend(entries);
            } else {
                let (mend, entry) =
                    mend::field(text, chunk, margin, is_aligned && matches!(syntax, Syntax::Repaired { .. }));
                salvage.entries.extend(entry);
                salvage.broken.push(mend);
            }
        }
        salvage
    }
}

/// One span for each field. A description runs on, over unindented lines too, to the next known field.
fn chunks(text: &str, lines: &[&str]) -> Vec<Span> {
    let margin = lines.first().map_or(0, |line| indent(line));
    let is_list = lines.first().is_some_and(|line| line.starts_with("- "));
    let last_example = lines.iter().rposition(|line| line.contains("</example>")).unwrap_or(0);
    let mut chunks: Vec<Span> = Vec::new();
    let (mut in_description, mut runs_on, mut in_example) = (false, false, false);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let at_margin = indent(line) <= margin;
        let key = key(line).filter(|_| !in_example && (is_list || !line.trim_start().starts_with("- ")));
        let is_dialogue = |key: &str| key.starts_with(char::is_uppercase) || ["user", "assistant"].contains(&key);
        let starts = key.filter(|key| match Field::named(key) {
            Some(_) => at_margin || (indent(line) == margin + 1 && line.starts_with(' ')),
            None => at_margin && (!in_description || is_slip(key) || !runs_on && !is_dialogue(key)),
        });
        match (starts, chunks.last_mut()) {
            (None, Some(chunk)) => {
                runs_on |= at_margin && !line.starts_with('#');
                chunk.end = span_of(text, line).end;
            }
            _ => {
                (in_description, runs_on) = (starts == Some("description"), false);
                chunks.push(span_of(text, line));
            }
        }
        match (line.rfind("<example>"), line.rfind("</example>")) {
            (None, None) => {}
            (opened, closed) if opened > closed => in_example = in_description && index < last_example,
            _ => (in_example, runs_on) = (false, false),
        }
    }
    chunks
}

/// Such as `Model` or `allowed-tools`, which must not be taken for part of a description.
fn is_slip(key: &str) -> bool {
    let key = loosely(key);
    key.ends_with("tools") || FIELDS.iter().any(|field| field.term.name.eq_ignore_ascii_case(&key))
}
