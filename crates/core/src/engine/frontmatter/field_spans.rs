//! Cuts the lines of broken frontmatter into its fields, so that each can be read alone.

use super::line::{indent, is_blank, key, split};
use crate::engine::catalogue::fields::{FIELDS, Field, Shape};
use crate::engine::text::{Span, loosely, span_of};

/// One span for each field. A description runs on, over unindented lines too, to the next known field.
pub(super) fn field_spans(text: &str, lines: &[&str]) -> Vec<Span> {
    let Some(first) = lines.first() else { return Vec::new() };
    let layout = Layout {
        margin: indent(first),
        is_list: first.starts_with("- "),
        last_example_end: lines.iter().rposition(|line| line.contains("</example>")).unwrap_or(0),
    };
    let mut spans = vec![span_of(text, first)];
    let mut field = OpenField::at(first);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !is_blank(line)) {
        if index > 0 && layout.starts_field(line, &field) {
            field = OpenField::at(line);
            spans.push(span_of(text, line));
        } else if index > 0 {
            field.has_run_on |= indent(line) <= layout.margin && !line.starts_with('#');
            let last = spans.len() - 1;
            spans[last].end = span_of(text, line).end;
        }
        match (line.rfind("<example>"), line.rfind("</example>")) {
            (None, None) => {}
            (opened, closed) if opened > closed => {
                field.is_in_example = field.is_description() && index < layout.last_example_end;
            }
            _ => (field.is_in_example, field.has_run_on) = (false, false),
        }
    }
    spans
}

/// What holds for all the lines.
struct Layout {
    /// The indentation of the first field.
    margin: usize,
    /// Each field is written as the item of a list: `- name: reviewer`.
    is_list: bool,
    /// The last line with `</example>`. An example that opens after it is never closed, and hides no field.
    last_example_end: usize,
}

/// The field whose lines are being gathered.
struct OpenField<'a> {
    first_line: &'a str,
    /// It has gone on over a line that is not indented.
    has_run_on: bool,
    is_in_example: bool,
}

impl Layout {
    fn starts_field(&self, line: &str, open: &OpenField) -> bool {
        let is_item = !self.is_list && line.trim_start().starts_with("- ");
        let Some((key, value)) = split(line) else { return false };
        if is_item || open.is_in_example {
            return false;
        }
        let is_known = Field::named(key).is_some();
        if indent(line) <= self.margin {
            let ends_description = is_slip(key) || (!open.has_run_on && !is_dialogue(key));
            return is_known || !open.is_description() || ends_description;
        }
        let is_off_by_one = indent(line) == self.margin + 1 && line.starts_with(' ');
        (is_known && is_off_by_one) || (is_plainly_a_field(key, value) && !open.can_hold(line))
    }
}

impl<'a> OpenField<'a> {
    fn at(first_line: &'a str) -> Self {
        Self { first_line, has_run_on: false, is_in_example: false }
    }

    fn is_description(&self) -> bool {
        key(self.first_line) == Some("description")
    }

    /// Whether YAML lets this field have an indented `key: value` line below it: in a block, in quotes or in a map.
    fn can_hold(&self, line: &str) -> bool {
        let Some((key, value)) = split(self.first_line) else { return true };
        let value = value.trim();
        let is_list_of_names = Field::named(key).is_some_and(|field| field.shape == Shape::Names);
        let is_open = match value.chars().next() {
            None | Some('#' | '&') => !is_list_of_names,
            Some('|' | '>') => !line.starts_with('\t'),
            Some('{') => true,
            Some('[') => !value.contains(']'),
            Some(quote @ ('"' | '\'')) => !value[1..].contains(quote),
            Some(_) => false,
        };
        is_open && indent(line) > indent(self.first_line)
    }
}

/// A list of tools, or another optional field with one word or none: not a sentence that starts with `model:`.
fn is_plainly_a_field(key: &str, value: &str) -> bool {
    let is_optional = Field::named(key).is_some() && !matches!(key, "name" | "description");
    let is_tool_list = key.starts_with(char::is_lowercase) && loosely(key).ends_with("tools");
    is_tool_list || (is_optional && !value.trim().contains(' '))
}

/// Such as `Context` and `user`, which label the lines of an example.
fn is_dialogue(key: &str) -> bool {
    key.starts_with(char::is_uppercase) || ["user", "assistant"].contains(&key)
}

/// Such as `Model` or `allowed-tools`, which must not be taken for part of a description.
fn is_slip(key: &str) -> bool {
    let key = loosely(key);
    key.ends_with("tools") || FIELDS.iter().any(|field| field.term.name.eq_ignore_ascii_case(&key))
}
