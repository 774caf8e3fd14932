//! Splits a Markdown file into frontmatter and prompt, and reads the frontmatter as Claude Code does.
//!
//! The modules fall into three groups.
//! - What Claude Code reads: `framing` finds the fences, `yaml` parses what is between them with the help of `scalar`,
//!   `leniency` and `rewrite`, and `repair` is Claude Code's second try.
//! - What the author meant, when Claude Code reads nothing: `salvage` takes the lines that `meant` finds, cuts them
//!   into `field_spans`, and has `mend` make sense of each broken one. `line` reads one line as a person would.
//! - How to write a value so that Claude Code reads it as it is meant: `write`.

mod extent;
mod field_spans;
mod framing;
mod leniency;
mod line;
mod meant;
pub(crate) mod mend;
mod repair;
mod rewrite;
mod salvage;
mod scalar;
pub(crate) mod write;
mod yaml;

pub(crate) use extent::meant_end;
pub(crate) use framing::{Fences, Unframed, is_invisible};
pub(crate) use line::{known_key, labelled};
pub(crate) use salvage::Salvage;

use crate::engine::node::{Entry, Node, SyntaxError, Value};
use crate::engine::release::Release;
use crate::engine::text::{Span, span_of, trim};
use rewrite::Rewritten;

/// A file, as Claude Code reads it.
#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) fences: Result<Fences, Unframed>,
    /// What follows the frontmatter, or the whole file without one. Trimmed.
    pub(crate) body: Span,
    pub(crate) syntax: Syntax,
    /// What Claude Code sees. Empty when the frontmatter is missing, broken or no map.
    pub(crate) entries: Vec<Entry>,
    /// The release that reads it so.
    release: Release,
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
    /// As the latest release reads it.
    pub(crate) fn read(text: &str) -> Self {
        Self::read_on(text, Release::latest())
    }

    pub(crate) fn read_on(text: &str, release: Release) -> Self {
        let fences = framing::fences(text, release);
        let (syntax, entries, body_start) = match &fences {
            Ok(fences) => {
                let (syntax, entries) = read_block(text, fences.block.clone(), release);
                (syntax, entries, fences.close.end)
            }
            Err(_) => (Syntax::Valid, Vec::new(), 0),
        };
        let body = span_of(text, trim(&text[body_start..]));
        Self { fences, body, syntax, entries, release }
    }

    /// Whether Claude Code misses fields that may be written there.
    pub(crate) fn is_lost(&self) -> bool {
        self.fences.is_err() || matches!(self.syntax, Syntax::Broken(_) | Syntax::NoMap(_))
    }
}

/// Parses the YAML at `block` of `text`, with the repair if it needs one.
fn read_block(text: &str, block: Span, release: Release) -> (Syntax, Vec<Entry>) {
    let source = Rewritten::of(text, block);
    let (root, syntax) = match yaml::parse(&source, release) {
        Ok(root) => (root, Syntax::Valid),
        Err(error) if error.past_limit => return (Syntax::Broken(error), Vec::new()),
        Err(error) => match repair::parse(&source, release) {
            Some(repaired) => (repaired.root, Syntax::Repaired { error, quoted: repaired.quoted }),
            None => return (Syntax::Broken(error), Vec::new()),
        },
    };
    match root.value {
        Value::Map(entries) => (syntax, entries.to_vec()),
        Value::Null => (syntax, Vec::new()),
        _ => (Syntax::NoMap(root.span), Vec::new()),
    }
}

/// What a piece of YAML is, if it is valid without any repair.
fn parse_valid(yaml: &str) -> Option<Node> {
    yaml::parse(&Rewritten::of(yaml, 0..yaml.len()), Release::latest()).ok()
}

/// What stands after a key's colon, if that is valid without any repair.
pub(crate) fn value_alone(value: &str) -> Option<Node> {
    Some(parse_valid(&format!("key: {value}"))?.entries().last()?.value.clone())
}

pub(crate) fn is_valid_value(value: &str) -> bool {
    value_alone(value).is_some()
}

/// Whether a field holds sentences.
pub(crate) fn is_prose(key: &str) -> bool {
    matches!(key, "description" | "initialPrompt")
}
