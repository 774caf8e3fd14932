//! The definition that a rule checks, with what the stages made of it.

use std::cell::OnceCell;
use std::ops::Deref;

use super::document;
use crate::analysis::Agent;
use crate::engine::catalogue::fields::{Field, PLUGIN_DESCRIPTIONS};
use crate::engine::catalogue::hooks::GUARDS;
use crate::engine::definition::fields::Names;
use crate::engine::definition::{Definition, Fault, Form};
use crate::engine::discovery::Unread;
use crate::engine::frontmatter::mend::Mend;
use crate::engine::frontmatter::{Document, Syntax, Unframed, is_prose, value_alone};
use crate::engine::launch::{Launch, Tools};
use crate::engine::node::{Entry, find, last_of_each};
use crate::engine::session::{Session, rule};
use crate::engine::text::Span;
use crate::engine::workspace::Call;

/// The labels of an example, which YAML reads as keys.
const DIALOGUE_LABELS: [&str; 6] = ["context", "user", "assistant", "commentary", "example", "examples"];

pub(crate) struct Subject<'a> {
    pub(crate) agent: Agent<'a>,
    pub(crate) session: &'a Session,
    /// The entries of `tools`, and of `disallowedTools`.
    pub(crate) allowed: Vec<Item<'a>>,
    pub(crate) disallowed: Vec<Item<'a>>,
    /// The `---` line that was meant to close the frontmatter, if an earlier `---` does.
    pub(crate) meant_closing: Option<Span>,
    /// Values that were valid YAML, and that the repair turned into text.
    pub(crate) garbled: Vec<&'a Entry>,
    /// The entries whose keys mean nothing to Claude Code and are not the team's own, or the first few of very many.
    pub(crate) unknown: Vec<&'a Entry>,
    launch: OnceCell<Launch>,
}

/// One of an agent's two lists of tools.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ToolList {
    Allowed,
    Disallowed,
}

impl ToolList {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Allowed => "tools",
            Self::Disallowed => "disallowedTools",
        }
    }
}

/// An entry of a list of tools.
pub(crate) struct Item<'a> {
    pub(crate) list: ToolList,
    pub(crate) written: &'a str,
    /// Under today's name.
    pub(crate) tool: &'a str,
    pub(crate) specifier: Option<&'a str>,
    pub(crate) span: &'a Span,
}

impl Item<'_> {
    fn all_of(list: ToolList, names: &Names) -> Vec<Item<'_>> {
        let mut items = Vec::new();
        for name in &names.value {
            let (tool, specifier) = rule::parts(&name.value);
            items.push(Item { list, written: &name.value, tool, specifier, span: &name.span });
        }
        items
    }

    /// Whether it is meant to take a tool away, so that a mistake in it widens access.
    pub(crate) fn disallows(&self) -> bool {
        self.list == ToolList::Disallowed
    }

    pub(crate) fn names<'a>(items: &[&'a Self]) -> Vec<&'a str> {
        items.iter().map(|item| item.written).collect()
    }

    pub(crate) fn spans<'a>(items: &[&'a Self]) -> Vec<&'a Span> {
        items.iter().map(|item| item.span).collect()
    }
}

impl Deref for Subject<'_> {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        self.agent.definition
    }
}

impl<'a> Subject<'a> {
    pub(crate) fn of(agent: Agent<'a>) -> Self {
        let definition = agent.definition;
        let document = if let Form::File { document, .. } = &definition.form { Some(document) } else { None };
        let garbled = document.map(|document| garbled(document, definition.text())).unwrap_or_default();
        let items = |list: ToolList, names: &'a Option<Names>| match names {
            Some(names) if garbled.iter().all(|entry| *entry.key != *list.key()) => Item::all_of(list, names),
            _ => Vec::new(),
        };
        Self {
            agent,
            session: &agent.analysis.setup.session,
            allowed: items(ToolList::Allowed, &definition.written.tools),
            disallowed: items(ToolList::Disallowed, &definition.written.disallowed_tools),
            meant_closing: document.and_then(|document| document.meant_closing(definition.text())),
            garbled,
            unknown: unknown(agent),
            launch: OnceCell::new(),
        }
    }

    /// `None` in `--agents`.
    pub(crate) fn document(&self) -> Option<&Document> {
        if let Form::File { document, .. } = &self.form { Some(document) } else { None }
    }

    pub(crate) fn unframed(&self) -> Option<&Unframed> {
        self.document()?.fences.as_ref().err()
    }

    pub(crate) fn entry(&self, key: &str) -> Option<&Entry> {
        find(&self.entries, key)
    }

    /// Whether `entry` is its `hooks`, with one that can block a tool.
    pub(crate) fn has_guard(&self, entry: &Entry) -> bool {
        &*entry.key == "hooks" && GUARDS.iter().any(|event| entry.value.get(event).is_some())
    }

    /// The lines of a dialogue under the description, in frontmatter that is valid all the same.
    pub(crate) fn dialogue(&self) -> &[Entry] {
        let description = self.entries.iter().rposition(|entry| &*entry.key == "description");
        let (Some(description), Some(_)) = (description, self.document()) else { return &[] };
        let below = &self.entries[description + 1..];
        let is_label = |entry: &&Entry| DIALOGUE_LABELS.iter().any(|label| entry.key.eq_ignore_ascii_case(label));
        let labelled = &below[..below.iter().take_while(is_label).count()];
        if labelled.iter().any(|entry| entry.key.eq_ignore_ascii_case("user")) { labelled } else { &[] }
    }

    /// The unknown entries that are meant as keys, and are not lines of a dialogue.
    pub(crate) fn unknown_keys(&self) -> impl Iterator<Item = &'a Entry> {
        let dialogue = self.dialogue();
        let is_key = |entry: &&Entry| dialogue.iter().take(super::MOST).all(|line| line.key != entry.key);
        self.unknown.iter().copied().filter(is_key).collect::<Vec<_>>().into_iter()
    }

    /// The fields that are not valid YAML even alone, in a file that has a `name` or a `description`.
    pub(crate) fn broken_fields(&self) -> &[Mend] {
        match self.salvage() {
            Some(salvage) if self.has_identity() => &salvage.broken,
            _ => &[],
        }
    }

    pub(crate) fn is_garbled(&self, key: &str) -> bool {
        self.garbled.iter().any(|entry| *entry.key == *key)
    }

    pub(crate) fn has_identity(&self) -> bool {
        document::has_identity(self)
    }

    pub(crate) fn is_documentation(&self) -> bool {
        document::is_document(self, self.agent.analysis.workspace().files.len() > 1)
    }

    pub(crate) fn is_meant_as_agent(&self) -> bool {
        let is_other_format = self.home.unread == Some(Unread::Extension) && !self.has_identity();
        !is_other_format && !self.is_documentation() && !self.faults.iter().any(Fault::is_our_limit)
    }

    /// Whether the main conversation runs under its name.
    pub(crate) fn runs_session(&self) -> bool {
        self.agent.analysis.conversation().agent.as_ref().is_some_and(|main| main.value == self.name)
    }

    /// What it gets in a plain call.
    pub(crate) fn launch(&self) -> &Launch {
        self.launch.get_or_init(|| self.agent.launch(&Call::default()))
    }

    pub(crate) fn tools(&self) -> &Tools {
        &self.launch().tools
    }

    /// Whether its `tools` is a list that limits its launch.
    pub(crate) fn has_tool_list(&self) -> bool {
        self.launches_as_written() && self.written.tool_list().is_some()
    }

    /// Whether the fields that it is written with are the ones that its launch reads.
    pub(crate) fn launches_as_written(&self) -> bool {
        self.home.plugin.is_none() || self.salvage().is_none()
    }
}

fn garbled<'a>(document: &'a Document, text: &str) -> Vec<&'a Entry> {
    let Syntax::Repaired { quoted, .. } = &document.syntax else { return Vec::new() };
    let is_quoted = |entry: &&Entry| quoted.binary_search_by_key(&entry.value.span.start, |span| span.start).is_ok();
    let is_changed = |entry: &&Entry| is_changed_by_quotes(&entry.key, &text[entry.value.span.clone()]);
    document.entries.iter().filter(is_quoted).filter(is_changed).take(super::MOST).collect()
}

/// Whether a field's value is valid YAML, which says something else in quotes. Sentences gain by them.
fn is_changed_by_quotes(key: &str, value: &str) -> bool {
    let says_otherwise = || value_alone(value).is_some_and(|it| it.as_str() != Some(value.trim()));
    Field::named(key).is_some() && !is_prose(key) && says_otherwise()
}

fn unknown(Agent { analysis, definition }: Agent<'_>) -> Vec<&Entry> {
    let is_known = |key: &str| {
        Field::named(key).is_some()
            || (key == "prompt" && matches!(definition.form, Form::Flag(_)))
            || (definition.home.plugin.is_some() && PLUGIN_DESCRIPTIONS.contains(&key))
            || analysis.setup.config.own_fields.iter().any(|own| own == key)
    };
    last_of_each(&definition.entries).into_iter().filter(|entry| !is_known(&entry.key)).take(super::MOST * 10).collect()
}
