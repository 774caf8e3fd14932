//! Reads each optional field as Claude Code does. A bad value drops that field alone.

use whichagent_words::{Message, Words};

use crate::engine::catalogue::fields::{CACHE_TTLS, Field, Shape, canonical_mode};
use crate::engine::catalogue::{Term, one_of};
use crate::engine::node::{Entry, Node, Value, find, last_of_each};
use crate::engine::session::hooks::Hooks;
use crate::engine::session::rule;
use crate::engine::text::{Span, leading_integer, loosely, trim};

/// A value, and where it is written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Written<T> {
    pub(crate) value: T,
    pub(crate) span: Span,
}

impl<T> Written<T> {
    /// A value that no file holds, such as a built-in's.
    pub(super) fn nowhere(value: T) -> Self {
        Self { value, span: 0..0 }
    }
}

/// A list of names, and where each is written.
pub(crate) type Names = Written<Vec<Written<String>>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effort {
    Level(&'static str),
    /// It is accepted, and then no level is sent.
    Number,
}

/// An item of `mcpServers`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ServerUse {
    pub(crate) name: String,
    /// How it is started or reached, if it is configured here and not by the session.
    pub(crate) inline: Option<Node>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Fields {
    pub(crate) tools: Option<Names>,
    pub(crate) disallowed_tools: Option<Names>,
    pub(crate) skills: Option<Names>,
    pub(crate) model: Option<Written<String>>,
    pub(crate) effort: Option<Written<Effort>>,
    pub(crate) permission_mode: Option<Written<&'static str>>,
    pub(crate) max_turns: Option<Written<i64>>,
    pub(crate) memory: Option<Written<&'static str>>,
    pub(crate) background: Option<Written<bool>>,
    pub(crate) isolation: Option<Written<&'static str>>,
    pub(crate) omit_claude_md: Option<Written<bool>>,
    pub(crate) hooks: Option<Written<Hooks>>,
    pub(crate) mcp_servers: Option<Written<Vec<Written<ServerUse>>>>,
    pub(crate) cache_ttl: Option<Written<&'static str>>,
    pub(crate) color: Option<Written<&'static str>>,
    pub(crate) auto_compact_window: Option<Written<i64>>,
    pub(crate) initial_prompt: Option<Written<String>>,
    /// Fields that are there, with a value that Claude Code drops.
    pub(crate) rejected: Vec<(&'static Field, Entry)>,
}

impl Fields {
    /// Reads those of `entries`, which lie in `text`, that `counts` lets through.
    pub(crate) fn read(entries: &[Entry], text: &str, counts: impl Fn(&Field) -> bool) -> Self {
        let mut fields = Self::default();
        for entry in last_of_each(entries) {
            if let Some(field) = Field::named(&entry.key).filter(|field| counts(field))
                && fields.store(field, entry, text).is_err()
            {
                fields.rejected.push((field, entry.clone()));
            }
        }
        fields
    }

    /// Stores the value of one field, unless Claude Code drops it.
    fn store(&mut self, field: &Field, entry: &Entry, text: &str) -> Result<(), Dropped> {
        let node = &entry.value;
        match (field.term.name, field.shape) {
            ("tools", _) => set(&mut self.tools, entry, Some(names(node, text))),
            ("disallowedTools", _) => set(&mut self.disallowed_tools, entry, Some(names(node, text))),
            ("skills", _) => set(&mut self.skills, entry, Some(names(node, text))),
            ("model", _) => set(&mut self.model, entry, non_blank_text(node)),
            ("initialPrompt", _) => set(&mut self.initial_prompt, entry, non_blank_text(node)),
            ("effort", Shape::Level(levels)) => set(&mut self.effort, entry, Effort::read(&node.stringified(), levels)),
            ("permissionMode", Shape::Choice(modes)) => {
                set(&mut self.permission_mode, entry, choice(node, modes).map(canonical_mode))
            }
            ("memory", Shape::Choice(terms)) => set(&mut self.memory, entry, choice(node, terms)),
            ("isolation", Shape::Choice(terms)) => set(&mut self.isolation, entry, choice(node, terms)),
            ("color", Shape::Choice(terms)) => set(&mut self.color, entry, choice(node, terms)),
            ("maxTurns", Shape::Count(least)) => set(&mut self.max_turns, entry, count(node, least)),
            ("autoCompactWindow", Shape::Count(least)) => set(&mut self.auto_compact_window, entry, count(node, least)),
            ("background", _) => set(&mut self.background, entry, switch(node)),
            ("omitClaudeMd", _) => set(&mut self.omit_claude_md, entry, switch(node)),
            ("hooks", _) => set(&mut self.hooks, entry, Some(Hooks::read(node))),
            ("mcpServers", _) => set(&mut self.mcp_servers, entry, node.as_list().map(servers)),
            ("experimental", _) => match cache_ttl_entry(node.entries()) {
                Some(ttl) => set(&mut self.cache_ttl, ttl, choice(&ttl.value, CACHE_TTLS)),
                None => node.as_map().map(drop).ok_or(Dropped),
            },
            // `name` and `description` decide whether the file loads, which each kind of definition judges for itself.
            _ => Ok(()),
        }
    }

    /// The `tools` list, unless it is absent or has a `*`, which both mean every tool.
    pub(crate) fn tool_list(&self) -> Option<&Names> {
        self.tools.as_ref().filter(|list| !has_star(list))
    }

    /// The `disallowedTools` list, unless it is absent or has a `*`, which voids it.
    pub(crate) fn disallowed_list(&self) -> Option<&Names> {
        self.disallowed_tools.as_ref().filter(|list| !has_star(list))
    }
}

/// A value that its field does not take.
struct Dropped;

fn set<T>(slot: &mut Option<Written<T>>, entry: &Entry, value: Option<T>) -> Result<(), Dropped> {
    *slot = Some(Written { value: value.ok_or(Dropped)?, span: entry.value_span() });
    Ok(())
}

fn has_star(list: &Names) -> bool {
    list.value.iter().any(|item| item.value == "*")
}

impl Effort {
    pub(crate) fn read(text: &str, levels: &[Term]) -> Option<Self> {
        let name = text.to_ascii_lowercase();
        match one_of(levels, if name == "med" { "medium" } else { &name }) {
            Some(level) => Some(Self::Level(level)),
            None => leading_integer(text).map(|_| Self::Number),
        }
    }
}

impl Words for Effort {
    fn words(&self) -> Message {
        if let Self::Level(level) = self { level.words() } else { say!(fields_effort_is_number) }
    }
}

/// Unlike a field's, this key is found however it is spelt.
fn cache_ttl_entry(experimental: &[Entry]) -> Option<&Entry> {
    find(experimental, "cacheTtl").or_else(|| experimental.iter().find(|entry| loosely(&entry.key) == "cachettl"))
}

fn non_blank_text(node: &Node) -> Option<String> {
    node.as_str().map(trim).filter(|text| !text.is_empty()).map(String::from)
}

fn choice(node: &Node, terms: &[Term]) -> Option<&'static str> {
    one_of(terms, node.as_str()?)
}

fn switch(node: &Node) -> Option<bool> {
    node.as_bool().or_else(|| node.as_str()?.parse().ok())
}

fn count(node: &Node, least: i64) -> Option<i64> {
    let count = match node.value {
        Value::Number(number) => (number.fract() == 0.0).then_some(number as i64),
        _ => leading_integer(&node.stringified()),
    };
    count.filter(|count| *count >= least)
}

/// The names in a text, or in a list's texts.
fn names(node: &Node, text: &str) -> Vec<Written<String>> {
    let items = node.as_list().unwrap_or(std::slice::from_ref(node));
    items.iter().flat_map(|item| names_in(item, text)).collect()
}

/// Escapes, folding or an alias may keep a name from standing in the file as it is. That name and
/// those after it get the span of the whole item.
fn names_in(item: &Node, text: &str) -> Vec<Written<String>> {
    let mut names = Vec::new();
    let mut unsearched = text.get(item.span.clone()).unwrap_or_default();
    for name in rule::split(item.as_str().unwrap_or_default()) {
        let span = match unsearched.split_once(name) {
            Some((_, after)) => {
                unsearched = after;
                let end = item.span.end - after.len();
                end - name.len()..end
            }
            None => {
                unsearched = "";
                item.span.clone()
            }
        };
        names.push(Written { value: name.into(), span });
    }
    names
}

/// An item of `mcpServers` is the name of one of the session's servers, or a map of inline ones.
fn servers(items: &[Node]) -> Vec<Written<ServerUse>> {
    let mut servers = Vec::new();
    for item in items {
        if let Some(name) = item.as_str() {
            servers.push(Written { value: ServerUse { name: name.into(), inline: None }, span: item.span.clone() });
        }
        for Entry { key, key_span, value } in item.entries() {
            servers.push(Written {
                value: ServerUse { name: key.to_string(), inline: Some(value.clone()) },
                span: key_span.clone(),
            });
        }
    }
    servers
}
