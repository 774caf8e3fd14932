//! Agents that a change deletes or renames, while something still names them.

use std::collections::{HashMap, HashSet};

use whichagent_words::{Message, Words};

use super::access::works;
use super::{Harm, Objection};
use crate::analysis::{Agent, Analysis};
use crate::engine::catalogue::tools::AGENT;
use crate::engine::references::Written;
use crate::engine::session::rule;
use crate::engine::text::Place;
use crate::engine::workspace::Call;

pub(super) fn objections(before: &Analysis, after: &Analysis) -> Vec<Objection> {
    let gone = before.winners().filter(|agent| works(*agent) && after.ladder(agent.name()).next().is_none());
    let mut gone: HashSet<&str> = gone.map(Agent::name).collect();
    if gone.is_empty() {
        return Vec::new();
    }
    // A file may spell the name in another way, such as without its plugin.
    let mut spelt_otherwise = HashMap::new();
    for reference in before.references().iter() {
        if let [agent] = reference.agents() {
            spelt_otherwise.insert((reference.place.file.name(), reference.name.as_str()), agent.as_str());
        }
    }
    let mut objections = Vec::new();
    for (spelling, by, place) in names_in(after) {
        let agent = spelt_otherwise.get(&(place.file.name(), spelling)).copied().unwrap_or(spelling);
        if gone.contains(agent) && after.call(&Call::to(spelling)).is_err() {
            gone.remove(agent);
            objections.push(Objection::about(agent, Harm::StillNamed(by), Some(place)));
        }
    }
    objections
}

/// Each text that may name an agent, with what it stands in.
fn names_in(analysis: &Analysis) -> Vec<(&str, Message, Place)> {
    let references = analysis.references().iter().filter(|it| it.kind.names_agents());
    let mut names: Vec<_> = references.map(|it| (it.name.as_str(), it.from.words(), it.place.clone())).collect();
    // A word of prose is a reference only while its agent is there.
    for written in analysis.written() {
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
