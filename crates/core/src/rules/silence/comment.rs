//! `# whichagent-ignore: RULE`, above or beside a field.

use crate::diagnostic::Diagnostic;
use crate::engine::definition::{Definition, Form};
use crate::engine::frontmatter::Document;
use crate::engine::node::{Entry, Node, Value};
use crate::engine::text::{Span, line_at, span_of};
use crate::rules::kit::edits::whole_lines;

const MARK: &str = "whichagent-ignore";

pub(super) struct Comment<'a> {
    /// From its `#` to the end of its line.
    pub(super) span: Span,
    pub(super) rule: &'a str,
    /// The field that it stands beside or above. Below the last field, the rest of the file.
    covers: Span,
}

impl<'a> Comment<'a> {
    pub(super) fn all_in(definition: &'a Definition) -> impl Iterator<Item = Self> {
        let frontmatter = match &definition.form {
            Form::File { salvage: Some(salvage), .. } => salvage.region.clone(),
            Form::File { document: Document { fences: Ok(fences), .. }, .. } => 0..fences.close.end,
            _ => 0..0,
        };
        let marks = definition.text()[frontmatter].matches(MARK);
        marks.filter_map(move |mark| Self::at(definition, &span_of(definition.text(), mark)))
    }

    fn at(definition: &'a Definition, mark: &Span) -> Option<Self> {
        let text = definition.text();
        let line = line_at(text, mark.start);
        let before = text[line.start..mark.start].trim_end().strip_suffix('#')?;
        let rule = text[mark.end..line.end].trim_start_matches(':').split_whitespace().next().unwrap_or_default();

        let field = definition.entries.iter().map(Entry::span).find(|field| field.end >= line.start);
        let covers = field.map_or(line.end..text.len() + 1, |field| whole_lines(text, &field));
        Some(Self { span: line.start + before.len()..line.end, rule: rule.trim_end_matches([',', ':']), covers })
    }

    /// `finding` must be in its file.
    pub(super) fn silences(&self, finding: &Diagnostic) -> bool {
        finding.rule == self.rule && self.covers.contains(&finding.place.span.start)
    }

    /// Whether Claude Code reads the file the same without it. A comment can end up in a value, or end the frontmatter.
    pub(super) fn is_harmless(&self, definition: &Definition) -> bool {
        let Form::File { document: with, .. } = &definition.form else { return false };
        let text = definition.text();
        let line = line_at(text, self.span.start);
        let removed = match text[line.start..self.span.start].trim_end() {
            "" => whole_lines(text, &line),
            before => line.start + before.len()..line.end,
        };
        let bare = [&text[..removed.start], &text[removed.end..]].concat();
        let without = Document::read_on(&bare, definition.home.release);
        // A file without frontmatter is all prompt, with or without the comment.
        let has_same_prompt = with.fences.is_err() || text[with.body.clone()] == bare[without.body.clone()];
        with.is_lost() == without.is_lost() && has_same_prompt && say_the_same(&with.entries, &without.entries)
    }
}

/// Whether they are equal but for where they are written.
fn say_the_same(a: &[Entry], b: &[Entry]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.key == b.key && is_same_value(&a.value, &b.value))
}

fn is_same_value(a: &Node, b: &Node) -> bool {
    match (&a.value, &b.value) {
        (Value::Map(a), Value::Map(b)) => say_the_same(a, b),
        (Value::List(a), Value::List(b)) => a.len() == b.len() && a.iter().zip(&**b).all(|(a, b)| is_same_value(a, b)),
        (a, b) => a == b,
    }
}
