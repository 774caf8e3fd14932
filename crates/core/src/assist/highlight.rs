//! Colours that follow Claude Code's reading, so that a stray `---` or ` #` shows what it cuts off.

use std::ops::Range;

use super::{Format, json};
use crate::analysis::Analysis;
use crate::engine::frontmatter::{Document, Salvage};
use crate::engine::node::{Entry, Node, Value};
use crate::engine::text::{Source, Span, span_of};

/// The most tokens of one file. What lies beyond stays plain.
const MOST_TOKENS: usize = 5_000;

/// How a text is read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Highlighting {
    /// From the opening `---` to the closing one, if Claude Code finds frontmatter.
    pub frontmatter: Option<Range<usize>>,
    /// In order, and apart from each other.
    pub tokens: Vec<(Range<usize>, TokenKind)>,
}

/// What a stretch of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TokenKind {
    /// A `---`.
    Fence,
    /// A key of a map.
    Key,
    /// A value that is text.
    Text,
    /// A number, a boolean or a null.
    Literal,
    /// A YAML comment.
    Comment,
}

/// Reads JSON, or the frontmatter of any other file.
pub fn highlight(analysis: &Analysis, file: impl Into<Source>) -> Highlighting {
    let file = &file.into();
    let text = analysis.text(file);
    let mut found = match Format::of(analysis, file) {
        Some(Format::Frontmatter | Format::Skill) => of_markdown(text),
        Some(Format::Config) => Highlighting::default(),
        None if !file.path().is_some_and(|path| path.ends_with(".json")) => of_markdown(text),
        _ => Highlighting { frontmatter: None, tokens: of_json(text) },
    };
    found.tokens.truncate(MOST_TOKENS);
    found
}

fn of_json(text: &str) -> Vec<(Span, TokenKind)> {
    let token = |span: Span| match text.as_bytes()[span.start] {
        b'"' if text[span.end..].trim_start().starts_with(':') => Some((span, TokenKind::Key)),
        b'"' => Some((span, TokenKind::Text)),
        first => (first.is_ascii_alphanumeric() || first == b'-').then_some((span, TokenKind::Literal)),
    };
    json::tokens(text).filter_map(token).take(MOST_TOKENS).collect()
}

fn of_markdown(text: &str) -> Highlighting {
    let document = Document::read(text);
    let Ok(fences) = &document.fences else { return Highlighting::default() };
    // A line that is half typed should not take the colour from the others.
    let salvaged = document.is_lost().then(|| Salvage::of(text, &document).entries);
    let tokens = vec![(fences.open.clone(), TokenKind::Fence)];
    let mut painter = Painter { text: &text[..fences.block.end], at: fences.block.start, tokens };
    painter.entries(salvaged.as_ref().unwrap_or(&document.entries));
    painter.comments_before(fences.block.end);
    painter.tokens.push((fences.close.clone(), TokenKind::Fence));
    Highlighting { frontmatter: Some(fences.open.start..fences.close.end), tokens: painter.tokens }
}

/// Goes through the YAML once. What an alias or a merge key brings lies behind it, and is passed over.
struct Painter<'a> {
    text: &'a str,
    at: usize,
    tokens: Vec<(Span, TokenKind)>,
}

impl Painter<'_> {
    fn entries(&mut self, entries: &[Entry]) {
        for entry in entries {
            self.token(&entry.key_span, TokenKind::Key);
            self.node(&entry.value);
        }
    }

    fn node(&mut self, node: &Node) {
        match &node.value {
            Value::Map(entries) => self.entries(entries),
            Value::List(items) => items.iter().for_each(|item| self.node(item)),
            Value::Text(_) => self.token(&node.span, TokenKind::Text),
            Value::Null | Value::Bool(_) | Value::Number(_) => self.token(&node.span, TokenKind::Literal),
        }
    }

    fn token(&mut self, span: &Span, kind: TokenKind) {
        if self.at <= span.start && span.start < span.end && span.end <= self.text.len() {
            self.comments_before(span.start);
            self.tokens.push((span.clone(), kind));
            self.at = span.end;
        }
    }

    /// Between two tokens, a `#` can only start a comment.
    fn comments_before(&mut self, end: usize) {
        let comments = self.text[self.at..end].lines().filter_map(|line| Some(&line[line.find('#')?..]));
        self.tokens.extend(comments.map(|comment| (span_of(self.text, comment), TokenKind::Comment)));
    }
}
