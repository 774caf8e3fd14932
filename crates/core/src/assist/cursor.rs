//! Where an offset lies in the structure of a text. It goes by layout alone, because what is being typed seldom parses.

use super::{Format, json, toml};
use crate::engine::frontmatter::{Document, Unframed};
use crate::engine::text::{Span, span_of};

#[derive(Debug, PartialEq)]
pub(super) struct Cursor<'a> {
    /// The keys that lead here, outermost first. Lists add none.
    pub(super) keys: Vec<&'a str>,
    /// Whether a key can stand here. In YAML a list's item can too.
    pub(super) may_be_key: bool,
    /// The tool between whose parentheses this is.
    pub(super) specifies: Option<&'a str>,
    pub(super) word: Span,
}

impl<'a> Cursor<'a> {
    pub(super) fn at(text: &'a str, offset: usize, format: Format) -> Option<Self> {
        let offset = text.floor_char_boundary(offset);
        match format {
            Format::Frontmatter | Format::Skill => Self::in_yaml(text, offset),
            Format::Agents | Format::Settings => Self::in_json(text, offset),
            Format::Config => Self::in_toml(text, offset),
        }
    }

    fn in_toml(text: &'a str, offset: usize) -> Option<Self> {
        let toml::Spot { keys, bounds, is_key } = toml::spot(text, offset)?;
        let written = text.get(bounds.clone())?.trim();
        let header = span_of(text, written);
        if is_key && written.starts_with('[') && (header.start..=header.end).contains(&offset) {
            return Some(Self { keys: Vec::new(), may_be_key: true, specifies: None, word: header });
        }
        Some(Self::within(text, bounds, offset, keys, is_key))
    }

    fn in_yaml(text: &'a str, offset: usize) -> Option<Self> {
        let yaml = match Document::read(text).fences {
            Ok(fences) => fences.open.end..fences.close.start,
            Err(Unframed::Unclosed(open)) => open.end..text.len(),
            Err(_) => return None,
        };
        let (above, typed) = text[..yaml.end].get(yaml.start..offset)?.rsplit_once('\n')?;
        let (mut column, content) = split_margin(typed);
        if content.starts_with('#') || content.contains(" #") {
            return None;
        }
        let own = content.split_once(": ").map(|(key, _)| key);
        let mut keys: Vec<&str> = own.into_iter().collect();
        for (margin, content) in above.lines().rev().map(split_margin) {
            if margin < column && !content.is_empty() && !content.starts_with('#') {
                column = margin;
                keys.insert(0, content.split_once(':')?.0);
            }
        }
        let mut cursor = Self::within(text, span_of(text, content).start..yaml.end, offset, keys, own.is_none());
        if own.is_none() && text[cursor.word.clone()].ends_with(':') {
            cursor.word.end -= 1;
        }
        (offset <= cursor.word.end).then_some(cursor)
    }

    /// Only inside a string.
    fn in_json(text: &'a str, offset: usize) -> Option<Self> {
        // For each open object or array: whether it is an object, and the key whose value is being written.
        let mut open: Vec<(bool, Option<&str>)> = Vec::new();
        let mut string = "";
        for token in json::tokens(text).take_while(|token| token.start < offset) {
            match (text.as_bytes()[token.start], open.last_mut()) {
                (bracket @ (b'{' | b'['), _) => open.push((bracket == b'{', None)),
                (b'}' | b']', _) => drop(open.pop()),
                (b':', Some((_, key))) => *key = Some(string),
                (b',', Some((_, key))) => *key = None,
                (b'"', _) if offset <= json::inside(text, &token).end => {
                    let keys = open.iter().filter_map(|(_, key)| *key).collect();
                    let is_key = open.last() == Some(&(true, None));
                    return Some(Self::within(text, json::inside(text, &token), offset, keys, is_key));
                }
                (b'"', _) => string = &text[json::inside(text, &token)],
                _ => {}
            }
        }
        None
    }

    /// Finds the word around `offset`, and the open parenthesis before it, inside `bounds`.
    fn within(text: &'a str, bounds: Span, offset: usize, keys: Vec<&'a str>, may_be_key: bool) -> Self {
        let ends_word = |c: char| c.is_whitespace() || ",[]{}()|\"'".contains(c);
        let last_word = |text: &'a str| text.rsplit(ends_word).next().unwrap_or_default();
        let (before, after) = (&text[bounds.start..offset], &text[offset..bounds.end]);
        let unclosed = before.rsplit_once('(').filter(|(_, inside)| !inside.contains(')'));
        let word = offset - last_word(before).len()..offset + after.find(ends_word).unwrap_or(after.len());
        Self { keys, may_be_key, specifies: unclosed.map(|(tool, _)| last_word(tool)), word }
    }
}

/// A line's indentation, with the dashes of list items, and the rest.
fn split_margin(line: &str) -> (usize, &str) {
    let mut content = line.trim_start();
    while let Some(item) = content.strip_prefix("- ") {
        content = item.trim_start();
    }
    (line.len() - content.len(), content)
}
