//! Rewrites one field that is not valid YAML, so that it says what it seems to mean.

use super::meant::{indent, split};
use super::{Syntax, read_block};
use crate::engine::catalogue::fields::{Field, Shape};
use crate::engine::node::{Entry, Node, Value};
use crate::engine::session::rule;
use crate::engine::text::{Span, line_end, span_of};

/// A field that is not valid YAML.
#[derive(Debug)]
pub(crate) struct Mend {
    /// Its lines.
    pub(crate) span: Span,
    /// Empty for lines that belong to no field.
    pub(crate) key: Span,
    /// The part of one line to underline.
    pub(crate) fault: Span,
    pub(crate) flaw: Flaw,
    /// Whether Claude Code's repair would do, were this field alone.
    pub(crate) is_repairable: bool,
    /// What to write in their place, if we can tell.
    pub(crate) text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    /// The indentation, the key or the colon.
    Key,
    /// A value that YAML reads as syntax.
    Unquoted,
    /// Quotes that do not pair, or a bad escape.
    Quotes,
    /// Text that goes on over more lines.
    RunOn,
    /// Names in no form that YAML has.
    List,
    /// Lines that belong to no field.
    Stray,
}

/// Mends the field at `span`, in frontmatter whose keys stand after `margin`.
pub(super) fn field(text: &str, span: Span, margin: &str, is_repairable: bool) -> (Mend, Option<Entry>) {
    let lines = &text[span.clone()];
    let first_line = span_of(text, lines.lines().next().unwrap_or(lines).trim());
    let (key, flaw) = (span.start..span.start, Flaw::Stray);
    let mut mend = Mend { span, key, fault: first_line, flaw, is_repairable, text: None };
    let Some((key, raw)) = split(lines) else {
        let comments = commented(lines, |_| true);
        mend.text = (read_block(&comments, 0..comments.len()).0 == Syntax::Valid).then_some(comments);
        return (mend, None);
    };
    let raw = raw.trim_start_matches(|c: char| c.is_whitespace() && !"\r\n".contains(c));
    (mend.key, mend.flaw) = (span_of(text, key), Flaw::Unquoted);
    let Some((flaw, written, value)) = rewritten(key, raw, margin, line_end(text)) else { return (mend, None) };
    let culprit = match flaw {
        Flaw::Key => None,
        Flaw::Stray => raw.lines().find(|line| !line.trim().is_empty() && is_stray(raw, line, margin)),
        Flaw::RunOn => raw.lines().skip(1).find(|line| !line.trim().is_empty()),
        Flaw::Unquoted | Flaw::Quotes | Flaw::List => raw.lines().find(|line| !line.trim().is_empty()),
    };
    let fault = culprit.map_or(mend.fault, |line| span_of(text, line.trim()));
    let entry =
        Entry { key: key.into(), key_span: mend.key.clone(), value: placed(&value, &span_of(text, raw.trim())) };
    (Mend { fault, flaw, text: Some(written), ..mend }, Some(entry))
}

/// The first rewriting of a field that is valid YAML, with what it took and the value that it has.
fn rewritten(key: &str, raw: &str, margin: &str, line_end: &str) -> Option<(Flaw, String, Value)> {
    let attempt = |flaw, value: &str| {
        let written = [margin, key, if value.starts_with(['\r', '\n']) { ":" } else { ": " }, value].concat();
        let (syntax, mut entries) = read_block(&written, 0..written.len());
        let value = entries.pop().filter(|_| syntax == Syntax::Valid && entries.is_empty())?.value.value;
        (!is_prose(key) || matches!(value, Value::Text(_))).then_some((flaw, written, value))
    };
    let is_long = raw.contains('\n');
    let as_text = || {
        let flaw = match raw.starts_with(['"', '\'']) {
            true => Flaw::Quotes,
            false if is_long && is_prose(key) => Flaw::RunOn,
            false => Flaw::Unquoted,
        };
        attempt(flaw, &text_value(raw, margin, line_end))
    };
    let without_stray = || attempt(Flaw::Stray, &commented(raw, |line| is_stray(raw, line, margin)));
    attempt(Flaw::Key, raw).or_else(|| match Field::named(key).map(|field| field.shape) {
        _ if is_prose(key) => as_text(),
        Some(Shape::Names) => without_stray().or_else(|| attempt(Flaw::List, &names(raw))),
        Some(Shape::Hooks | Shape::Servers | Shape::Experimental) => {
            attempt(Flaw::Unquoted, &nested(raw)).or_else(without_stray)
        }
        _ if !is_long => as_text(),
        Some(_) => without_stray(),
        None => attempt(Flaw::Unquoted, &nested(raw)).or_else(as_text),
    })
}

/// Whether a field holds sentences.
pub(crate) fn is_prose(key: &str) -> bool {
    matches!(key, "description" | "initialPrompt")
}

/// What one line's value is when it needs no repair.
pub(crate) fn value_alone(value: &str) -> Option<Node> {
    let alone = format!("key: {value}");
    let (syntax, mut entries) = read_block(&alone, 0..alone.len());
    entries.pop().filter(|_| syntax == Syntax::Valid).map(|entry| entry.value)
}

pub(crate) fn is_valid_value(value: &str) -> bool {
    value_alone(value).is_some()
}

/// Whether a field's value is valid YAML, which says something else in quotes. Sentences gain by them.
pub(crate) fn is_changed_by_quotes(key: &str, value: &str) -> bool {
    Field::named(key).is_some()
        && !is_prose(key)
        && value_alone(value).is_some_and(|it| it.as_str() != Some(value.trim()))
}

/// A value that was parsed from other text, with every part of it at `span`.
fn placed(value: &Value, span: &Span) -> Node {
    let entry =
        |it: &Entry| Entry { key: it.key.clone(), key_span: span.clone(), value: placed(&it.value.value, span) };
    let value = match value {
        Value::List(items) => Value::List(items.iter().map(|item| placed(&item.value, span)).collect()),
        Value::Map(entries) => Value::Map(entries.iter().map(entry).collect()),
        scalar => scalar.clone(),
    };
    Node { value, span: span.clone() }
}

/// A later line of a value that is neither indented nor an item.
fn is_stray(value: &str, line: &str, margin: &str) -> bool {
    let is_item = line.trim_start().starts_with("- ") || line.contains([',', ']']) && value.starts_with('[');
    span_of(value, line).start > 0 && indent(line) <= margin.len() && !is_item
}

pub(crate) fn commented(lines: &str, goes: impl Fn(&str) -> bool) -> String {
    let mark = |line: &str| if goes(line) && !line.trim().is_empty() && !line.starts_with('#') { "# " } else { "" };
    lines.split_inclusive('\n').flat_map(|line| [mark(line), line]).collect()
}

/// The names in a list of any form, as one text. Comments would be taken for names, so they stay behind it.
fn names(raw: &str) -> String {
    let (mut names, mut comments) = (Vec::new(), String::new());
    for line in raw.lines() {
        let line = line.trim_start();
        let (items, comment) =
            line.split_at(if line.starts_with('#') { 0 } else { line.find(" #").unwrap_or(line.len()) });
        let items = rule::split(items).map(|item| item.trim_matches(['[', ']', '"', '\'']));
        names.extend(items.filter(|item| !matches!(*item, "" | "-" | "|" | ">")));
        comments.extend([if comment.starts_with('#') { " " } else { "" }, comment]);
    }
    plain_or_quoted(&names.join(", ")) + &comments
}

/// Nested lines with each value quoted that needs it, and spaces for leading tabs.
fn nested(raw: &str) -> String {
    let mend = |line: &str| {
        let tabs = line.len() - line.trim_start_matches('\t').len();
        let value = split(line).map_or("", |(_, value)| value.trim());
        let line = if is_valid_value(value) { line.into() } else { line.replacen(value, &quoted(&unquoted(value)), 1) };
        "  ".repeat(tabs) + &line[tabs..]
    };
    raw.split_inclusive('\n').map(mend).collect()
}

/// YAML for the text that `raw`, all that follows a key's colon, is meant as.
pub(crate) fn text_value(raw: &str, margin: &str, line_end: &str) -> String {
    let raw = raw.trim_start_matches([' ', '\t']).trim_end();
    let (first, _) = raw.split_once('\n').unwrap_or_default();
    let header = Some(first.trim()).filter(|it| it.starts_with(['|', '>']) && it.len() <= 2 || it.is_empty());
    let header = header.filter(|_| raw.contains('\n'));
    let text = unquoted(if header.is_some() { &raw[first.len() + 1..] } else { raw });
    let mut lines: Vec<&str> = text.lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect();
    let blanks = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let skip = usize::from(header.is_none());
    let common = lines.iter().skip(skip).filter(|line| !line.is_empty()).map(|line| blanks(line)).min().unwrap_or(0);
    for (index, line) in lines.iter_mut().enumerate() {
        *line = &line[if index == 0 { blanks(line) } else { common.min(blanks(line)) }..];
    }
    let text = lines.join("\n");
    if lines.len() < 2 || needs_escapes(&text.replace('\n', "")) {
        return quoted(&text);
    }
    let is_wrapped = header.map_or(common > margin.len(), |header| header.starts_with('>'));
    let mut block = String::from(if is_wrapped { ">-" } else { "|-" });
    for line in lines {
        block.push_str(line_end);
        block.extend([margin, "  ", line].into_iter().filter(|_| !line.is_empty()));
    }
    block
}

/// The text without quotes that were meant to stand around all of it.
fn unquoted(raw: &str) -> String {
    let Some(quote) = raw.chars().next().filter(|c| "\"'".contains(*c)) else { return raw.into() };
    let inner = raw[1..].strip_suffix(quote).unwrap_or(&raw[1..]);
    let closes_early = inner.split_once(quote).is_some_and(|(before, after)| {
        !before.ends_with([' ', '\\', '(', '\n']) && !after.starts_with(|c: char| c.is_alphanumeric() || c == quote)
    });
    match quote {
        _ if closes_early => raw.into(),
        '"' => inner.replace("\\\"", "\""),
        _ => inner.replace("''", "'"),
    }
}

fn needs_escapes(text: &str) -> bool {
    text.contains("---") || text.contains(|c: char| c.is_control() && c != '\t')
}

/// One line of YAML that is exactly `text`. A `---` in it is escaped, or it would end the frontmatter.
pub(crate) fn quoted(text: &str) -> String {
    if text.contains(['"', '\\']) && !needs_escapes(text) {
        return format!("'{}'", text.replace('\'', "''"));
    }
    serde_json::Value::from(text).to_string().replace("---", "-\\x2D-").replace("---", "-\\x2D-")
}

pub(crate) fn plain_or_quoted(text: &str) -> String {
    let is_plain = value_alone(text).is_some_and(|it| it.as_str() == Some(text));
    if is_plain && !needs_escapes(text) { text.into() } else { quoted(text) }
}
