//! Rewrites one field that is not valid YAML, so that it says what it seems to mean.

use super::line::{indent, is_blank, leading_tabs, split};
use super::write::{commented, plain_or_quoted, quoted, text_value, unquoted};
use super::{is_prose, is_valid_value, parse_valid};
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

impl Mend {
    /// Mends the lines at `span`, in frontmatter whose keys stand after `margin`. Also gives what they then say.
    pub(super) fn of(text: &str, span: Span, margin: &str) -> (Self, Option<Entry>) {
        let lines = &text[span.clone()];
        let first_line = span_of(text, lines.lines().next().unwrap_or(lines).trim());
        let no_key = span.start..span.start;
        let mut mend =
            Self { span, key: no_key, fault: first_line, flaw: Flaw::Stray, is_repairable: false, text: None };

        let Some((key, value)) = split(lines) else {
            mend.text = Some(commented(lines)).filter(|comments| parse_valid(comments).is_some_and(|it| it.is_null()));
            return (mend, None);
        };
        let value = value.trim_start_matches(|c: char| c.is_whitespace() && !"\r\n".contains(c));
        let field = BrokenField { key, value, margin, line_end: line_end(text) };
        mend.key = span_of(text, key);
        mend.flaw = Flaw::Unquoted;

        let Some(valid) = field.first_valid_rewriting() else { return (mend, None) };
        if let Some(line) = field.line_at_fault(valid.flaw) {
            mend.fault = span_of(text, line.trim());
        }
        mend.flaw = valid.flaw;
        mend.text = Some(valid.text);
        let value = placed(&valid.value, &span_of(text, value.trim()));
        let entry = Entry { key: key.into(), key_span: mend.key.clone(), value };
        (mend, Some(entry))
    }
}

struct BrokenField<'a> {
    key: &'a str,
    /// All that follows the colon, over all the field's lines.
    value: &'a str,
    margin: &'a str,
    line_end: &'a str,
}

/// A way to write a value again.
#[derive(Clone, Copy)]
enum Remedy {
    /// Only the key is written anew.
    KeepValue,
    AsText,
    AsNames,
    QuoteNestedValues,
    CommentOutStrayLines,
}

/// A field, written again as valid YAML.
struct Rewriting {
    /// What was wrong, to judge by what helped.
    flaw: Flaw,
    text: String,
    value: Value,
}

impl<'a> BrokenField<'a> {
    fn first_valid_rewriting(&self) -> Option<Rewriting> {
        self.remedies().iter().find_map(|remedy| self.rewritten(*remedy))
    }

    /// What is worth trying on a field of this kind, the mildest first.
    fn remedies(&self) -> &'static [Remedy] {
        use Remedy::{AsNames, AsText, CommentOutStrayLines, KeepValue, QuoteNestedValues};
        match Field::named(self.key).map(|field| field.shape) {
            _ if is_prose(self.key) => &[KeepValue, AsText],
            Some(Shape::Names) => &[KeepValue, CommentOutStrayLines, AsNames],
            Some(Shape::Hooks | Shape::Servers | Shape::Experimental) => {
                &[KeepValue, QuoteNestedValues, CommentOutStrayLines]
            }
            _ if !self.value.contains('\n') => &[KeepValue, AsText],
            Some(_) => &[KeepValue, CommentOutStrayLines],
            None => &[KeepValue, QuoteNestedValues, AsText],
        }
    }

    /// `None` if the remedy does not make one valid field of it.
    fn rewritten(&self, remedy: Remedy) -> Option<Rewriting> {
        let (flaw, value) = match remedy {
            Remedy::KeepValue => (Flaw::Key, self.value.into()),
            Remedy::AsText => (self.flaw_as_text(), text_value(self.value, self.margin, self.line_end)),
            Remedy::AsNames => (Flaw::List, as_names(self.value)),
            Remedy::QuoteNestedValues => (Flaw::Unquoted, self.value.split_inclusive('\n').map(quote_value).collect()),
            Remedy::CommentOutStrayLines => (Flaw::Stray, self.without_stray_lines()),
        };
        let colon = if value.starts_with(['\r', '\n']) { ":" } else { ": " };
        let text = [self.margin, self.key, colon, &value].concat();

        let root = parse_valid(&text)?;
        let [entry] = root.entries() else { return None };
        if is_prose(self.key) && entry.value.as_str().is_none() {
            return None;
        }
        Some(Rewriting { flaw, value: entry.value.value.clone(), text })
    }

    fn flaw_as_text(&self) -> Flaw {
        if self.value.starts_with(['"', '\'']) {
            Flaw::Quotes
        } else if self.value.contains('\n') && is_prose(self.key) {
            Flaw::RunOn
        } else {
            Flaw::Unquoted
        }
    }

    fn without_stray_lines(&self) -> String {
        let lines = self.value.split_inclusive('\n');
        lines.map(|line| if self.is_stray(line) { commented(line) } else { line.into() }).collect()
    }

    /// Whether `line`, a slice of the value, is a later line that is neither indented nor an item.
    fn is_stray(&self, line: &str) -> bool {
        let is_first = span_of(self.value, line).start == 0;
        let is_item = line.trim_start().starts_with("- ") || (self.value.starts_with('[') && line.contains([',', ']']));
        !is_first && !is_item && indent(line) <= self.margin.len()
    }

    /// `None` if it is the line of the key.
    fn line_at_fault(&self, flaw: Flaw) -> Option<&'a str> {
        let mut lines = self.value.lines();
        match flaw {
            Flaw::Key => None,
            Flaw::Stray => lines.find(|line| !is_blank(line) && self.is_stray(line)),
            Flaw::RunOn => lines.skip(1).find(|line| !is_blank(line)),
            Flaw::Unquoted | Flaw::Quotes | Flaw::List => lines.find(|line| !is_blank(line)),
        }
    }
}

/// The names in a list of any form, as one text. Comments would be taken for names, so they stay behind it.
fn as_names(list: &str) -> String {
    let (mut names, mut comments) = (Vec::new(), String::new());
    for line in list.lines().map(str::trim_start) {
        let comment_start = if line.starts_with('#') { Some(0) } else { line.find(" #") };
        let (items, comment) = line.split_at(comment_start.unwrap_or(line.len()));
        let items = rule::split(items).map(|item| item.trim_matches(['[', ']', '"', '\'']));
        names.extend(items.filter(|item| !matches!(*item, "" | "-" | "|" | ">")));
        if !comment.is_empty() {
            comments.extend([" ", comment.trim_start()]);
        }
    }
    plain_or_quoted(&names.join(", ")) + &comments
}

/// A nested line with its value in quotes if it needs them, and with spaces for leading tabs.
fn quote_value(line: &str) -> String {
    let tabs = leading_tabs(line).len();
    let value = split(line).map_or("", |(_, value)| value.trim());
    let line = if is_valid_value(value) { line.into() } else { line.replacen(value, &quoted(&unquoted(value)), 1) };
    "  ".repeat(tabs) + &line[tabs..]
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
