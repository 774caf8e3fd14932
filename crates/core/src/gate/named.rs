//! Agents that a change deletes or renames, while something still names them.

use std::collections::HashMap;

use whichagent_words::{Message, Words};

use super::access::works;
use super::{Harm, Objection};
use crate::analysis::Analysis;
use crate::engine::catalogue::tools::AGENT;
use crate::engine::references::Written;
use crate::engine::session::rule;
use crate::engine::text::Place;
use crate::engine::workspace::Call;

pub(super) fn objections(before: &Analysis, after: &Analysis) -> Vec<Objection> {
    let gone = before.winners().filter(|agent| works(*agent) && after.ladder(agent.name()).next().is_none());
    // Each spelling that reached such an agent, with that agent's name.
    let mut spellings: HashMap<&str, &str> = gone.map(|agent| (agent.name(), agent.name())).collect();
    if spellings.is_empty() {
        return Vec::new();
    }
    for reference in before.references().iter() {
        if let [agent] = reference.agents()
            && spellings.contains_key(agent.as_str())
        {
            spellings.insert(&reference.name, agent);
        }
    }
    spellings.retain(|spelling, _| after.call(&Call::to(*spelling)).is_err());

    let mut objections: Vec<Objection> = Vec::new();
    for (spelling, by, place) in names_in(after) {
        let Some(agent) = spellings.get(spelling).copied() else { continue };
        spellings.retain(|_, other| *other != agent);
        objections.push(Objection::about(agent, Harm::StillNamed(by), Some(place)));
    }
    objections
}

/// Each text that may name an agent, with what it stands in.
fn names_in(analysis: &Analysis) -> Vec<(&str, Message, Place)> {
    let references = analysis.references().iter().filter(|it| it.kind.names_agents());
    let mut names: Vec<_> = references.map(|it| (it.name.as_str(), it.from.words(), it.place.clone())).collect();
    // A word of prose is a reference only while its agent is there.
    for written in analysis.written_references() {
        if let Written::Name(name) = written
            && name.kind.names_agents()
        {
            names.push((&name.text, name.from.words(), name.place.clone()));
        }
    }
    if let Some(main) = analysis.setup.session.main_agent() {
        names.extend(main.origin.place().map(|place| (main.value, main.origin.words(), place.clone())));
    }
    for agent in analysis.winners() {
        for entry in agent.definition.fields().tool_list().iter().flat_map(|list| &list.value) {
            let (AGENT, Some(listed)) = rule::parts(&entry.value) else { continue };
            let (by, place) = (say!(named_in_tools, agent = agent.name()), agent.definition.place(entry.span.clone()));
            names.extend(listed.split(',').map(|name| (name.trim(), by.clone(), place.clone())));
        }
    }
    names
}
