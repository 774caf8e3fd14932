//! Splits a Markdown file into frontmatter and prompt, and reads the frontmatter as Claude Code does.

mod extent;
mod field_spans;
mod framing;
mod leniency;
mod meant;
pub(crate) mod mend;
mod repair;
mod rewrite;
mod salvage;
mod scalar;
mod yaml;

pub(crate) use extent::meant_end;
pub(crate) use framing::{Fences, Unframed, is_invisible};
pub(crate) use meant::{known_key, labelled};
pub(crate) use salvage::Salvage;

use crate::engine::node::{Entry, Node, SyntaxError, Value};
use crate::engine::text::{Span, span_of, trim};

/// A file, as Claude Code reads it.
#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) fences: Result<Fences, Unframed>,
    /// What follows the frontmatter, or the whole file without one. Trimmed.
    pub(crate) body: Span,
    pub(crate) syntax: Syntax,
    /// What Claude Code sees. Empty when the frontmatter is missing, broken or no map.
    pub(crate) entries: Vec<Entry>,
}

/// How the YAML between the fences fared.
#[derive(Debug, PartialEq)]
pub(crate) enum Syntax {
    /// It parses, or there is none.
    Valid,
    /// It has this error, and parses once these values are quoted and leading tabs are spaces.
    Repaired { error: SyntaxError, quoted: Vec<Span> },
    /// The frontmatter counts as empty.
    Broken(SyntaxError),
    /// It parses to a text or a list, so the frontmatter counts as empty.
    NoMap(Span),
}

impl Document {
    pub(crate) fn read(text: &str) -> Self {
        let fences = framing::fences(text);
        let (syntax, entries) = match &fences {
            Ok(fences) => read_block(text, fences.block.clone()),
            Err(_) => (Syntax::Valid, Vec::new()),
        };
        let body = span_of(text, trim(&text[fences.as_ref().map_or(0, |fences| fences.close.end)..]));
        Self { fences, body, syntax, entries }
    }

    /// Whether Claude Code misses fields that may be written there.
    pub(crate) fn is_lost(&self) -> bool {
        self.fences.is_err() || matches!(self.syntax, Syntax::Broken(_) | Syntax::NoMap(_))
    }
}

/// Parses the YAML at `block` of `text`, with the repairs if it needs them.
fn read_block(text: &str, block: Span) -> (Syntax, Vec<Entry>) {
    let source = rewrite::Rewritten::of(text, block);
    let (root, syntax) = match yaml::parse(&source) {
        Ok(root) => (root, Syntax::Valid),
        Err(error) if error.past_limit => return (Syntax::Broken(error), Vec::new()),
        Err(error) => match repair::parse(&source) {
            Some((root, quoted)) => (root, Syntax::Repaired { error, quoted }),
            None => return (Syntax::Broken(error), Vec::new()),
        },
    };
    match root {
        Node { value: Value::Map(entries), .. } => (syntax, entries.to_vec()),
        Node { value: Value::Null, .. } => (syntax, Vec::new()),
        Node { span, .. } => (Syntax::NoMap(span), Vec::new()),
    }
}
