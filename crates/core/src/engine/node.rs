//! YAML and JSON values, each with its span.

pub(crate) mod json;

use std::sync::Arc;

use whichagent_words::{Message, Phrase};

use crate::engine::text::Span;
use crate::limits;
use crate::order::{Order, Set};

/// Why a text could not be parsed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SyntaxError {
    pub(crate) message: Message,
    pub(crate) offset: usize,
    /// The text passed one of our limits, so what Claude Code makes of it is not known.
    pub(crate) past_limit: bool,
}

impl SyntaxError {
    pub(crate) fn new(message: Message, offset: usize) -> Self {
        Self { message, offset, past_limit: false }
    }

    pub(crate) fn past_limit(message: Message, offset: usize) -> Self {
        Self { message, offset, past_limit: true }
    }

    pub(crate) fn too_deep(offset: usize) -> Self {
        Self::past_limit(say!(node_too_deep, limit = limits::DEPTH), offset)
    }
}

/// Clones share their children, so an alias costs no more than its anchor.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    pub(crate) value: Value,
    /// With quotes, brackets or a block's `|`; without an anchor or a tag. Empty for a blank value.
    pub(crate) span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(Arc<str>),
    List(Arc<[Node]>),
    /// As written, with repeated keys.
    Map(Arc<[Entry]>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) key: Arc<str>,
    pub(crate) key_span: Span,
    pub(crate) value: Node,
}

impl Entry {
    /// From the key to the end of the value.
    pub(crate) fn span(&self) -> Span {
        self.key_span.start..self.value.span.end.max(self.key_span.end)
    }

    /// What to underline for a fault in the value: the value, or the key if the value is blank.
    pub(crate) fn value_span(&self) -> Span {
        if self.value.span.is_empty() { self.key_span.clone() } else { self.value.span.clone() }
    }
}

/// The entry that counts for `key`: the last.
pub(crate) fn find<'a>(entries: &'a [Entry], key: &str) -> Option<&'a Entry> {
    entries.iter().rfind(|entry| &*entry.key == key)
}

/// The entries that count, in order: of a repeated key, the last.
pub(crate) fn last_of_each(entries: &[Entry]) -> Vec<&Entry> {
    let mut seen = Set::new();
    let mut last: Vec<&Entry> = entries.iter().rev().filter(|entry| seen.insert(&*entry.key)).collect();
    last.reverse();
    last
}

impl Node {
    pub(crate) fn is_null(&self) -> bool {
        self.value == Value::Null
    }

    pub(crate) fn as_bool(&self) -> Option<bool> {
        if let Value::Bool(value) = self.value { Some(value) } else { None }
    }

    pub(crate) fn as_number(&self) -> Option<f64> {
        if let Value::Number(value) = self.value { Some(value) } else { None }
    }

    pub(crate) fn as_str(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub(crate) fn as_list(&self) -> Option<&[Node]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    pub(crate) fn as_map(&self) -> Option<&[Entry]> {
        if let Value::Map(entries) = &self.value { Some(entries) } else { None }
    }

    /// A map's entries; none for anything else.
    pub(crate) fn entries(&self) -> &[Entry] {
        self.as_map().unwrap_or_default()
    }

    /// A list's items; none for anything else.
    pub(crate) fn items(&self) -> &[Node] {
        self.as_list().unwrap_or_default()
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Node> {
        find(self.entries(), key).map(|entry| &entry.value)
    }

    /// Follows keys joined by dots.
    pub(crate) fn at(&self, keys: &str) -> Option<&Node> {
        keys.split('.').try_fold(self, Node::get)
    }

    /// JavaScript's `String(value)`, which is why a one-item list often acts as its item.
    pub(crate) fn stringified(&self) -> String {
        match &self.value {
            Value::Null => "null".into(),
            Value::Bool(value) => value.to_string(),
            Value::Number(number) => ryu_js::Buffer::new().format(*number).into(),
            Value::Text(text) => text.to_string(),
            Value::List(items) => {
                let shown = |item: &Node| if item.is_null() { String::new() } else { item.stringified() };
                items.iter().map(shown).collect::<Vec<_>>().join(",")
            }
            Value::Map(_) => "[object Object]".into(),
        }
    }

    /// A text that is the same for two values exactly if they mean the same, however they are laid out.
    pub(crate) fn canonical(&self) -> String {
        self.canonical_without(&[])
    }

    /// The same for a map without some of its keys.
    pub(crate) fn canonical_without(&self, left_out: &[&str]) -> String {
        match &self.value {
            Value::Text(text) => serde_json::Value::from(&**text).to_string(),
            Value::List(items) => format!("[{}]", items.iter().map(Self::canonical).collect::<Vec<_>>().join(",")),
            Value::Map(entries) => {
                let kept = last_of_each(entries).into_iter().filter(|entry| !left_out.contains(&&*entry.key));
                let mut members: Vec<_> =
                    kept.map(|it| format!("{}:{}", serde_json::Value::from(&*it.key), it.value.canonical())).collect();
                members.order();
                format!("{{{}}}", members.join(","))
            }
            Value::Null | Value::Bool(_) | Value::Number(_) => self.stringified(),
        }
    }

    /// "a list", "a number" and so on.
    pub(crate) fn kind(&self) -> Phrase {
        match self.value {
            Value::Null => phrase!(node_kind_empty),
            Value::Bool(_) => phrase!(node_kind_boolean),
            Value::Number(_) => phrase!(node_kind_number),
            Value::Text(_) => phrase!(node_kind_text),
            Value::List(_) => phrase!(node_kind_list),
            Value::Map(_) => phrase!(node_kind_map),
        }
    }
}
