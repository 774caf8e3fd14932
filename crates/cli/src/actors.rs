//! Whoever can use tools, and the groups in which they get the same answer.

use whichagent_core::{Agent, Analysis};
use whichagent_words::{Message, and, code};

/// An agent, or `None` for the main conversation.
pub(crate) type Actor<'a> = Option<Agent<'a>>;

/// The main conversation, and then each agent that it is offered.
pub(crate) fn actors(analysis: &Analysis) -> impl Iterator<Item = Actor<'_>> {
    [None].into_iter().chain(analysis.winners().filter(|agent| agent.is_offered()).map(Some))
}

/// The actors that get one answer.
pub(crate) struct Group<'a, T> {
    pub(crate) answer: T,
    pub(crate) actors: Vec<Actor<'a>>,
}

/// In the order of their first actors.
pub(crate) fn grouped<'a, T: PartialEq>(answers: impl IntoIterator<Item = (Actor<'a>, T)>) -> Vec<Group<'a, T>> {
    let mut groups: Vec<Group<T>> = Vec::new();
    for (actor, answer) in answers {
        match groups.iter_mut().find(|group| group.answer == answer) {
            Some(group) => group.actors.push(actor),
            None => groups.push(Group { answer, actors: vec![actor] }),
        }
    }
    groups
}

impl<'a, T> Group<'a, T> {
    pub(crate) fn has_main_conversation(&self) -> bool {
        self.actors.contains(&None)
    }

    /// Its agents that are not built in.
    pub(crate) fn own_agents(&self) -> impl Iterator<Item = Agent<'a>> {
        self.actors.iter().flatten().copied().filter(|agent| agent.file().is_some())
    }

    pub(crate) fn is_all_built_in(&self) -> bool {
        !self.has_main_conversation() && self.own_agents().next().is_none()
    }

    /// Such as "the main conversation, 12 agents and 5 built-in agents". A lone agent has its name.
    pub(crate) fn who(&self, analysis: &Analysis) -> Message {
        let main = self.has_main_conversation().then(|| match &analysis.conversation().agent {
            Some(main) => say!(actors_main_conversation_as, agent = main.value),
            None => say!(actors_main_conversation),
        });
        let (own, built_in): (Vec<Agent>, _) = self.actors.iter().flatten().partition(|agent| agent.file().is_some());
        let counted = |agents: &[Agent], several: fn(usize) -> Message| match agents {
            [] => None,
            [agent] => Some(code(agent.name())),
            _ => Some(several(agents.len())),
        };
        let own = counted(&own, |count| say!(actors_agents, count));
        let built_in = counted(&built_in, |count| say!(actors_built_in, count));
        and([main, own, built_in].into_iter().flatten())
    }
}

/// The first `most` of `items`, and how many more there are.
pub(crate) fn abridged(mut items: Vec<Message>, most: usize) -> Message {
    // "And 1 more" is no shorter than the item.
    if items.len() > most.saturating_add(1) {
        let count = items.len() - most;
        items.splice(most.., [say!(actors_more, count)]);
    }
    and(items)
}
