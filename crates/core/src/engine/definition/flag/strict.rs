//! What each key of a definition in `--agents` must hold. Unlike in a file, nothing is converted.

use whichagent_words::{Message, Words, code, commas};

use crate::engine::catalogue::fields::{Field, Shape};
use crate::engine::catalogue::{Term, one_of_on};
use crate::engine::node::{Node, last_of_each};
use crate::engine::release::Release;
use crate::engine::session::hooks::Hooks;
use crate::engine::text::trim;

/// Its words complete "it is not …".
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    AnyText,
    FilledText,
    ModelName,
    Texts,
    Choice(&'static [Term]),
    ChoiceOrInteger(&'static [Term]),
    IntegerFrom(i64),
    Boolean,
    Hooks,
    Servers,
}

/// `None` for a key that is not checked.
pub(super) fn wanted_for(key: &str, release: Release) -> Option<Wanted> {
    match key {
        "prompt" | "initialPrompt" | "observer" => return Some(Wanted::AnyText),
        "model" => return Some(Wanted::ModelName),
        _ => {}
    }
    let field = Field::named(key).filter(|field| field.in_flag && release.has_field(key))?;
    match field.shape {
        Shape::Text => Some(Wanted::FilledText),
        Shape::Names => Some(Wanted::Texts),
        Shape::Choice(terms) => Some(Wanted::Choice(terms)),
        Shape::Level(terms) => Some(Wanted::ChoiceOrInteger(terms)),
        Shape::Count(least) => Some(Wanted::IntegerFrom(least)),
        Shape::Switch => Some(Wanted::Boolean),
        Shape::Hooks => Some(Wanted::Hooks),
        Shape::Servers => Some(Wanted::Servers),
        Shape::Experimental => None,
    }
}

impl Wanted {
    pub(super) fn accepts(self, node: &Node, release: Release) -> bool {
        let integer = node.as_number().filter(|number| number.fract() == 0.0);
        match self {
            Self::AnyText => node.as_str().is_some(),
            Self::FilledText => node.as_str().is_some_and(|text| !text.is_empty()),
            Self::ModelName => node.as_str().is_some_and(|text| !trim(text).is_empty()),
            Self::Texts => node.as_list().is_some_and(|items| items.iter().all(|item| item.as_str().is_some())),
            Self::Choice(terms) => node.as_str().is_some_and(|text| one_of_on(release, terms, text).is_some()),
            Self::ChoiceOrInteger(terms) => integer.is_some() || Self::Choice(terms).accepts(node, release),
            Self::IntegerFrom(least) => integer.is_some_and(|count| count >= least as f64),
            Self::Boolean => node.as_bool().is_some(),
            Self::Hooks => node.as_map().is_some_and(|all| last_of_each(all).len() == Hooks::read(node).events.len()),
            Self::Servers => node.as_list().is_some_and(|items| items.iter().all(is_server)),
        }
    }
}

/// Whether an item of `mcpServers` is a name, or a map of servers that each have a `command` or a `url`.
pub(crate) fn is_server(item: &Node) -> bool {
    let has_address =
        |config: &Node| ["command", "url"].iter().any(|key| config.get(key).and_then(Node::as_str).is_some());
    item.as_str().is_some()
        || item.as_map().is_some_and(|servers| servers.iter().all(|server| has_address(&server.value)))
}

impl Words for Wanted {
    fn words(&self) -> Message {
        match self {
            Self::AnyText => say!(strict_any_text),
            Self::FilledText => say!(strict_filled_text),
            Self::ModelName => say!(strict_model_name),
            Self::Texts => say!(strict_texts),
            Self::Choice(terms) | Self::ChoiceOrInteger(terms) => {
                say!(strict_choice, names = commas(terms.iter().map(|term| code(term.name))))
            }
            Self::IntegerFrom(least) => say!(strict_integer_from, least),
            Self::Boolean => say!(strict_boolean),
            Self::Hooks => say!(strict_hooks),
            Self::Servers => say!(strict_servers),
        }
    }
}
