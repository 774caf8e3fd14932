//! What an editor shows beside the text: highlighting, completion, hover and inline hints.
//!
//! Each function takes a path or a [`Source`], and counts bytes in its [text](Analysis::text).
//!
//! ```
//! use whichagent_core::{Workspace, analyze, assist};
//!
//! let (path, text) = ("project/.claude/agents/a.md", "---\nmodel: hai");
//! let mut workspace = Workspace::default();
//! workspace.files.insert(path.into(), text.into());
//!
//! let offered = assist::complete(&analyze(&workspace), path, text.len()).unwrap();
//! assert_eq!(&text[offered.span], "hai");
//! assert!(offered.items.iter().any(|item| item.label == "haiku"));
//! ```

mod cursor;
mod highlight;
mod hints;
mod json;
mod references;
mod vocabulary;

use std::ops::Range;

use whichagent_words::Message;

pub use highlight::{Highlighting, TokenKind, highlight};
pub use hints::{InlineHint, hints};

use self::cursor::Cursor;
use crate::analysis::Analysis;
use crate::engine::discovery::{FileKind, Scope, kind_by_path};
use crate::engine::session::rule;
use crate::engine::text::Source;

/// What may be written at one place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completions {
    /// The word that an item replaces. It is empty where nothing is typed yet.
    pub span: Range<usize>,
    /// The most usual first. They are not filtered by what is typed.
    pub items: Vec<Completion>,
}

/// One thing that may be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// Its name.
    pub label: String,
    /// What to write: the name and, after a key in YAML, its colon.
    pub insert: String,
    /// What it means. Paragraphs have a blank line between them.
    pub about: Message,
}

/// What a word means.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hover {
    /// The word.
    pub span: Range<usize>,
    /// Paragraphs, with a blank line between them.
    pub text: Message,
}

/// What may be written at `offset`, in an agent's definition, a settings file or a reference. The text need not parse.
pub fn complete(analysis: &Analysis, file: impl Into<Source>, offset: usize) -> Option<Completions> {
    let file = &file.into();
    if !analysis.text(file).is_char_boundary(offset) {
        return None;
    }
    references::complete(analysis, file, offset).or_else(|| complete_word(analysis, file, offset))
}

fn complete_word(analysis: &Analysis, file: &Source, offset: usize) -> Option<Completions> {
    let (text, format) = (analysis.text(file), Format::of(analysis, file)?);
    let cursor = Cursor::at(text, offset, format)?;
    let vocabulary = vocabulary::at(analysis, file, format, &cursor)?;
    let lacks_colon = !text[cursor.word.end..].starts_with(':');
    let suffix = if vocabulary.are_keys && format == Format::Frontmatter && lacks_colon { ": " } else { "" };
    // A field that is already written would only override itself.
    let is_field = format == Format::Frontmatter && cursor.keys.is_empty();
    let written = analysis.agents_in(file).filter(|_| is_field).flat_map(|agent| &agent.definition.entries);
    let written: Vec<&str> = written.filter(|entry| entry.key_span != cursor.word).map(|entry| &*entry.key).collect();
    let words = vocabulary.words.into_iter().filter(|word| word.is_offered && !written.contains(&word.name.as_str()));
    let items = words.map(|word| Completion {
        insert: word.name.clone() + suffix,
        label: word.name,
        about: word.about.unwrap_or_default(),
    });
    Some(Completions { span: cursor.word, items: items.collect() }).filter(|found| !found.items.is_empty())
}

/// What the word at `offset` means, if it is one that Claude Code knows there.
pub fn hover(analysis: &Analysis, file: impl Into<Source>, offset: usize) -> Option<Hover> {
    let file = &file.into();
    references::hover(analysis, file, offset).or_else(|| hover_word(analysis, file, offset))
}

fn hover_word(analysis: &Analysis, file: &Source, offset: usize) -> Option<Hover> {
    let (text, format) = (analysis.text(file), Format::of(analysis, file)?);
    let cursor = Cursor::at(text, offset, format)?;
    let (written, _) = rule::parts(&text[cursor.word.clone()]);
    let known = vocabulary::at(analysis, file, format, &cursor)?.words.into_iter().find(|word| word.name == written)?;
    Some(Hover { span: cursor.word, text: known.about? })
}

/// The kinds of text whose words we know.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Format {
    /// An agent's file.
    Frontmatter,
    /// The JSON of `--agents`.
    Agents,
    Settings,
}

impl Format {
    fn of(analysis: &Analysis, file: &Source) -> Option<Self> {
        match analysis.agents_in(file).next() {
            Some(agent) if agent.scope() != Scope::Flag => Some(Self::Frontmatter),
            _ if *file == Source::AgentsFlag || *file == analysis.setup.flag.source() => Some(Self::Agents),
            _ => (kind_by_path(file.path()?) == FileKind::Settings).then_some(Self::Settings),
        }
    }
}
