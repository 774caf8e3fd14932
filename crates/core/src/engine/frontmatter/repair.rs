//! What Claude Code does to frontmatter that does not parse: it quotes values, and tries again.

use super::line::leading_tabs;
use super::rewrite::{Change, Rewritten};
use super::{parse_valid, yaml};
use crate::engine::node::Node;
use crate::engine::release::{Behaviour, Release};
use crate::engine::text::{Span, is_space, span_of};
use crate::order::Map;

/// A value that holds one of these, or `: `, is quoted.
const SPECIAL: [char; 13] = ['{', '}', '[', ']', '*', '&', '#', '!', '|', '>', '%', '@', '`'];

/// Frontmatter that parses after the repair.
pub(super) struct Repaired {
    pub(super) root: Node,
    /// The values that were put in quotes, in order.
    pub(super) quoted: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Passes over lines that end in CR.
    Plain,
    /// Drops each such CR, but gives up where quoting might change what valid YAML means.
    Crlf,
}

pub(super) fn parse(source: &Rewritten, release: Release) -> Option<Repaired> {
    if let Some(repaired) = attempt(source, Pass::Plain, release) {
        return Some(repaired);
    }
    if !source.text.contains('\r') || !release.has(Behaviour::RepairsCrlf) {
        return None;
    }
    attempt(source, Pass::Crlf, release).filter(|repaired| !repaired.overrides_valid_value())
}

fn attempt(source: &Rewritten, pass: Pass, release: Release) -> Option<Repaired> {
    let (mut changes, mut quoted): (Vec<Change>, Vec<Span>) = (Vec::new(), Vec::new());
    let span = |part: &str| span_of(&source.text, part);
    for whole_line in source.text.split('\n') {
        let line = if pass == Pass::Crlf { whole_line.strip_suffix('\r').unwrap_or(whole_line) } else { whole_line };
        let (tabs, dropped_cr) = (leading_tabs(line), &whole_line[line.len()..]);
        if !tabs.is_empty() {
            changes.push((span(tabs), "  ".repeat(tabs.len())));
        }
        if let Some(entry) = SimpleEntry::of(line).filter(|entry| entry.needs_quotes(release)) {
            if pass == Pass::Crlf && entry.may_be_valid() {
                return None;
            }
            quoted.push(source.span_in_file(&span(entry.value)));
            changes.push((span(entry.gap), " ".into()));
            changes
                .push((span(entry.value), format!("\"{}\"", entry.value.replace('\\', "\\\\").replace('"', "\\\""))));
        }
        if !dropped_cr.is_empty() {
            changes.push((span(dropped_cr), String::new()));
        }
    }
    if changes.is_empty() {
        return None;
    }
    Some(Repaired { root: yaml::parse(&source.with(changes), release).ok()?, quoted })
}

impl Repaired {
    /// Whether a later line gives another value to a key whose own was quoted, though valid as it stood.
    fn overrides_valid_value(&self) -> bool {
        let entries = self.root.entries();
        let last: Map<_, _> = entries.iter().map(|entry| (&entry.key, &entry.value.value)).collect();
        let mut overridden = entries.iter().filter(|entry| *last[&entry.key] != entry.value.value);
        overridden.any(|entry| {
            let was_quoted = self.quoted.binary_search_by_key(&entry.value.span.start, |span| span.start).is_ok();
            was_quoted && entry.value.as_str().and_then(parse_valid).is_some_and(|node| node.as_str().is_some())
        })
    }
}

/// An unindented `key: value`, the only kind of line that the repair quotes.
struct SimpleEntry<'a> {
    /// The white space after the colon.
    gap: &'a str,
    value: &'a str,
}

impl<'a> SimpleEntry<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (key, rest) = line.split_once(':')?;
        let value = rest.trim_start_matches(is_space);
        let gap = &rest[..rest.len() - value.len()];
        let is_simple_key = !key.is_empty() && key.bytes().all(|it| it.is_ascii_alphabetic() || b"_-".contains(&it));
        // To JavaScript each of these ends a line.
        let is_one_line = !value.contains(['\r', '\u{2028}', '\u{2029}']);
        (is_simple_key && !gap.is_empty() && is_one_line).then_some(Self { gap, value })
    }

    fn needs_quotes(&self, release: Release) -> bool {
        let value = self.value;
        let is_special = value.contains(SPECIAL) || value.contains(": ");
        let is_quoted = ['"', '\''].into_iter().any(|quote| value.starts_with(quote) && value.ends_with(quote));
        if !is_special || is_quoted {
            return false;
        }
        match self.after_closed_value() {
            Some("") => false,
            Some(_) => !release.has(Behaviour::RepairSkipsClosedValues),
            None => true,
        }
    }

    /// If the value is a valid `[…]` list or quoted text, the white space and the comment that follow it.
    fn after_closed_value(&self) -> Option<&'a str> {
        if !self.value.starts_with(['[', '"', '\'']) {
            return None;
        }
        let node = parse_valid(self.value).filter(|node| node.as_map().is_none())?;
        let rest = &self.value[node.span.end.min(self.value.len())..];
        matches!(rest.trim_start().chars().next(), None | Some('#')).then_some(rest)
    }

    /// Whether the line may hold YAML's own syntax, which quotes would turn into text.
    fn may_be_valid(&self) -> bool {
        let value = self.value;
        let has_odd_gap = !self.gap.is_ascii() && !value.contains(": ");
        let has_comment = value.contains(" #") || value.contains("\t#");
        let starts_with_syntax = match value.chars().next() {
            Some('#' | '&' | '!' | '|' | '>' | '\'' | '"') => true,
            Some('[') => !value.trim_end().ends_with(']'),
            Some('{') => !value.contains('}') || (value.trim_end().ends_with('}') && parse_valid(value).is_some()),
            Some('*') => is_anchor_name(value[1..].split([' ', ',']).next().unwrap_or_default()),
            _ => false,
        };
        has_odd_gap || has_comment || starts_with_syntax
    }
}

fn is_anchor_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}
