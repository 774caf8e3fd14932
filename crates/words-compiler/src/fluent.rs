//! Reads Fluent files.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Message, Pattern};
use fluent_syntax::parser;

/// Each term's pattern, by its id.
pub(crate) type Terms<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// A file's path and its text.
pub(crate) type File = (PathBuf, String);

#[derive(Default)]
pub(crate) struct Parsed<'a> {
    pub(crate) terms: Terms<'a>,
    pub(crate) messages: Vec<Written<'a>>,
    /// What is no Fluent, each with its file and line. The entries around it are read all the same.
    pub(crate) faults: Vec<String>,
}

pub(crate) struct Written<'a> {
    pub(crate) file: &'a Path,
    pub(crate) message: Message<&'a str>,
    /// Its lines.
    pub(crate) source: &'a str,
    /// The comment lines just above it.
    pub(crate) comment: &'a str,
}

pub(crate) fn parse(files: &[File]) -> Parsed<'_> {
    let mut parsed = Parsed::default();
    for (file, text) in files {
        let (resource, errors) = parser::parse(text.as_str()).map_or_else(|partial| partial, |it| (it, Vec::new()));
        for error in errors {
            let line = text.bytes().take(error.pos.start).filter(|byte| *byte == b'\n').count() + 1;
            parsed.faults.push(format!("{}:{line}: {error}", file.display()));
        }
        for entry in resource.body {
            match entry {
                Entry::Term(term) => drop(parsed.terms.insert(term.id.name, term.value)),
                Entry::Message(message) => {
                    let lines = lines_of(text, message.id.name);
                    let (source, comment) = (&text[lines.clone()], comment_before(&text[..lines.start]));
                    parsed.messages.push(Written { file, message, source, comment });
                }
                _ => {}
            }
        }
    }
    parsed
}

/// The text without the message `id` and its comment.
pub(crate) fn without(text: &str, id: &str) -> String {
    let lines = lines_of(text, id);
    let start = lines.start - comment_before(&text[..lines.start]).len();
    [&text[..start], &text[lines.end..]].concat()
}

/// The bytes of the lines of a message, without the blank ones after it.
fn lines_of(text: &str, id: &str) -> Range<usize> {
    let (mut found, mut at) = (None::<Range<usize>>, 0);
    for line in text.split_inclusive('\n') {
        let own = at..at + line.len();
        at = own.end;
        match &mut found {
            None => found = line.strip_prefix(id).is_some_and(|rest| rest.trim_start().starts_with('=')).then_some(own),
            Some(_) if line.trim().is_empty() => {}
            Some(lines) if line.starts_with([' ', '{', '}', '[', '*']) => lines.end = own.end,
            Some(_) => break,
        }
    }
    found.unwrap_or_default()
}

fn comment_before(before: &str) -> &str {
    let lines = before.split_inclusive('\n').rev().take_while(|line| line.starts_with("# "));
    &before[before.len() - lines.map(str::len).sum::<usize>()..]
}
