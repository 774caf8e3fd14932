//! What an editor shows beside the text: highlighting, completion, hover, inline hints and where names lead.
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
mod names;
mod references;
mod toml;
mod vocabulary;

use std::ops::Range;

use whichagent_words::Message;

pub use highlight::{Highlighting, TokenKind, highlight};
pub use hints::{InlineHint, hints, summary_hints};
pub use names::{Named, Naming, named_at, namings};
pub(crate) use names::{Role, written_name};

use self::cursor::Cursor;
use crate::analysis::Analysis;
use crate::config;
use crate::engine::discovery::{FileKind, Scope, kind_by_path};
use crate::engine::frontmatter::Document;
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
    /// What to write: the name with the colon, the `=` or the quotes that it lacks.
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

/// What may be written at `offset`, in an agent, a skill, settings, `whichagent.toml` or a reference. The text need
/// not parse.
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
    let (before, after) = (&text[..cursor.word.start], &text[cursor.word.end..]);
    let punctuated = |word: &str| match (format, vocabulary.are_keys) {
        (Format::Frontmatter | Format::Skill, true) if !after.starts_with(':') => format!("{word}: "),
        (Format::Config, true) if !word.starts_with('[') && !after.trim_start().starts_with('=') => {
            format!("{word} = ")
        }
        (Format::Config, false) if !before.ends_with(['"', '\'', '(']) => format!("\"{word}\""),
        _ => word.into(),
    };
    // A field that is already written would only override itself.
    let is_field = format.is_yaml() && cursor.keys.is_empty();
    let of_skill = if format == Format::Skill { Document::read(text).entries } else { Vec::new() };
    let written = analysis.agents_in(file).flat_map(|agent| &agent.definition.entries).chain(&of_skill);
    let written = written.filter(|_| is_field);
    let written: Vec<&str> = written.filter(|entry| entry.key_span != cursor.word).map(|entry| &*entry.key).collect();
    let words = vocabulary.words.into_iter().filter(|word| word.is_offered && !written.contains(&word.name.as_str()));
    let items = words.map(|word| Completion {
        insert: punctuated(&word.name),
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
    /// A skill's or a command's file.
    Skill,
    /// `whichagent.toml`.
    Config,
}

impl Format {
    fn of(analysis: &Analysis, file: &Source) -> Option<Self> {
        match analysis.agents_in(file).next() {
            Some(agent) if agent.scope() != Scope::Flag => Some(Self::Frontmatter),
            _ if *file == Source::AgentsFlag || *file == analysis.setup.flag.source() => Some(Self::Agents),
            _ if file.path() == Some(config::PATH) => Some(Self::Config),
            _ => match kind_by_path(file.path()?) {
                FileKind::Settings => Some(Self::Settings),
                FileKind::Skill if file.name().ends_with(".md") => Some(Self::Skill),
                _ => None,
            },
        }
    }

    fn is_yaml(self) -> bool {
        matches!(self, Self::Frontmatter | Self::Skill)
    }
}
