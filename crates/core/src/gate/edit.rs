//! What was done to an agent's definition.

use crate::analysis::Agent;
use crate::engine::node::find;
use crate::engine::text::{Place, Source};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    Added(&'static str),
    Changed(&'static str),
    Removed(&'static str),
    /// The definition in this file has the name now. `None` is the built-in one.
    Replaced(Option<Source>),
}

impl Edit {
    /// What differs in `fields`. Between two definitions that are not the same one, that alone is said.
    pub(super) fn between(before: Agent, after: Agent, fields: &[&'static str]) -> Vec<Self> {
        if before.file() != after.file() {
            return vec![Self::Replaced(after.file().cloned())];
        }
        let edit = |field: &&'static str| match (written(before, field), written(after, field)) {
            (None, Some(_)) => Some(Self::Added(field)),
            (Some(_), None) => Some(Self::Removed(field)),
            (old, new) => (old != new).then_some(Self::Changed(field)),
        };
        fields.iter().filter_map(edit).collect()
    }

    /// The field that it left in the definition.
    pub(super) fn place(&self, after: Agent) -> Option<Place> {
        let (Self::Added(field) | Self::Changed(field)) = self else { return None };
        find(&after.definition.entries, field).map(|entry| after.definition.place(entry.span()))
    }
}

fn written<'a>(agent: Agent<'a>, field: &str) -> Option<&'a str> {
    find(&agent.definition.entries, field).and_then(|entry| agent.definition.text().get(entry.span()))
}
