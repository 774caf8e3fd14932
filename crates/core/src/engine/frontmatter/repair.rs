//! What Claude Code does to frontmatter that does not parse: it quotes values, and tries again.

use std::collections::BTreeMap;

use super::rewrite::{Change, Rewritten};
use super::yaml;
use crate::engine::node::Node;
use crate::engine::text::{Span, is_space, span_of};

/// A value that holds one of these, or `: `, is quoted.
const SPECIAL: [char; 13] = ['{', '}', '[', ']', '*', '&', '#', '!', '|', '>', '%', '@', '`'];

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Passes over lines that end in CR.
    First,
    /// Drops each such CR, but gives up where quoting might change what valid YAML means.
    Second,
}

/// The repaired frontmatter, with the span of each value that was quoted.
pub(super) fn parse(source: &Rewritten) -> Option<(Node, Vec<Span>)> {
    let attempt = |pass| {
        let (changes, quoted) = changes(source, pass)?;
        if changes.is_empty() {
            return None;
        }
        let root = yaml::parse(&source.with(changes)).ok()?;
        (pass == Pass::First || !overrides_valid_value(&root, &quoted)).then_some((root, quoted))
    };
    attempt(Pass::First).or_else(|| source.text.contains('\r').then(|| attempt(Pass::Second))?)
}

/// Whether a later line gives another value to a key whose own was quoted, though valid as it stood.
fn overrides_valid_value(root: &Node, quoted: &[Span]) -> bool {
    let last: BTreeMap<_, _> = root.entries().iter().map(|entry| (&entry.key, &entry.value.value)).collect();
    let is_valid = |text: &str| parse_alone(text).is_some_and(|node| node.as_str().is_some());
    root.entries().iter().filter(|entry| *last[&entry.key] != entry.value.value).any(|entry| {
        let was_quoted = quoted.binary_search_by_key(&entry.value.span.start, |span| span.start).is_ok();
        was_quoted && entry.value.as_str().is_some_and(is_valid)
    })
}

fn changes(source: &Rewritten, pass: Pass) -> Option<(Vec<Change>, Vec<Span>)> {
    let (mut changes, mut quoted) = (Vec::new(), Vec::new());
    for whole in source.text.split('\n') {
        let line = if pass == Pass::Second { whole.strip_suffix('\r').unwrap_or(whole) } else { whole };
        let tabs = &line[..line.len() - line.trim_start_matches('\t').len()];
        if !tabs.is_empty() {
            changes.push((span_of(&source.text, tabs), "  ".repeat(tabs.len())));
        }
        if let Some((gap, value)) = simple_entry(line).filter(|(_, value)| needs_quotes(value)) {
            if pass == Pass::Second && (may_be_syntax(value) || !(gap.is_ascii() || value.contains(": "))) {
                return None;
            }
            let span = span_of(&source.text, value);
            quoted.push(source.span_in_file(&span));
            changes.push((span_of(&source.text, gap), " ".into()));
            changes.push((span, format!("\"{}\"", value.replace('\\', "\\\\").replace('"', "\\\""))));
        }
        if line.len() < whole.len() {
            changes.push((span_of(&source.text, &whole[line.len()..]), String::new()));
        }
    }
    Some((changes, quoted))
}

/// For an unindented `key: value`, the white space after the colon and the value.
fn simple_entry(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(':')?;
    let value = rest.trim_start_matches(is_space);
    let is_simple = !key.is_empty()
        && key.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-".contains(&byte))
        && value.len() < rest.len()
        && !value.contains(['\r', '\u{2028}', '\u{2029}']);
    is_simple.then(|| (&rest[..rest.len() - value.len()], value))
}

fn needs_quotes(value: &str) -> bool {
    (value.contains(SPECIAL) || value.contains(": ")) && !is_quoted(value) && !is_complete(value)
}

fn is_quoted(value: &str) -> bool {
    ['"', '\''].into_iter().any(|quote| value.starts_with(quote) && value.ends_with(quote))
}

/// A valid `[…]` list or quoted text, with or without white space and a comment after it.
fn is_complete(value: &str) -> bool {
    value.starts_with(['[', '"', '\''])
        && parse_alone(value).is_some_and(|node| {
            let rest = value[node.span.end.min(value.len())..].trim_start();
            node.as_map().is_none() && (rest.is_empty() || rest.starts_with('#'))
        })
}

fn may_be_syntax(value: &str) -> bool {
    value.contains(" #")
        || value.contains("\t#")
        || value.starts_with(['#', '&', '!', '|', '>', '\'', '"'])
        || (value.starts_with('[') && !value.trim_end().ends_with(']'))
        || (value.starts_with('{') && (!value.contains('}') || is_flow_map(value)))
        || starts_with_alias(value)
}

fn is_flow_map(value: &str) -> bool {
    value.trim_end().ends_with('}') && parse_alone(value).is_some()
}

fn starts_with_alias(value: &str) -> bool {
    let name = value.strip_prefix('*').and_then(|rest| rest.split([' ', ',']).next()).unwrap_or_default();
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

fn parse_alone(value: &str) -> Option<Node> {
    yaml::parse(&Rewritten::of(value, 0..value.len())).ok()
}
