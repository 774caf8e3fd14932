//! A comparison in words.

use whichagent_words::{Message, Words, and, code, commas, sentences};

use super::{AgentChange, ChangeKind, Changes, Comparison, Direction};

/// The most agents that a summary names for one kind of change.
const NAMED: usize = 3;

impl Comparison {
    /// What changes, in one line of whole sentences.
    pub fn summary(&self) -> Message {
        if self.is_empty() {
            return say!(comparison_nothing_changes);
        }
        let mut summary = Vec::new();
        for kind in [ChangeKind::Appears, ChangeKind::Vanishes, ChangeKind::ChangesHands, ChangeKind::Changes] {
            let changed: Vec<&AgentChange> = self.agents.iter().filter(|agent| agent.kind == kind).collect();
            if changed.is_empty() {
                continue;
            }
            let (agents, count) = (names(&changed), changed.len());
            match kind {
                ChangeKind::Appears => summary.push(say!(comparison_agents_appear, agents, count)),
                ChangeKind::Vanishes => summary.push(say!(comparison_agents_vanish, agents, count)),
                ChangeKind::ChangesHands => summary.push(say!(comparison_agents_change_hands, agents, count)),
                ChangeKind::Changes => summary.extend(changes_of_each(changed)),
            }
        }
        if !self.session.is_empty() {
            summary.push(Changed::of(&self.session).sentence(&say!(comparison_main_conversation)));
        }
        if self.widens() {
            summary.push(say!(comparison_access_widens));
        }
        sentences(summary)
    }
}

/// One sentence for each set of agents for which the same things change.
fn changes_of_each(mut rest: Vec<&AgentChange>) -> Vec<Message> {
    let mut sentences = Vec::new();
    while let Some(changed) = rest.first().map(|first| Changed::of(&first.changes)) {
        let alike: Vec<&AgentChange> = rest.extract_if(.., |agent| Changed::of(&agent.changes) == changed).collect();
        sentences.push(changed.sentence(&names(&alike)));
    }
    sentences
}

/// What a summary names of one agent's changes.
#[derive(PartialEq)]
struct Changed {
    fields: Vec<&'static str>,
    has_tools: bool,
}

impl Changed {
    fn of(changes: &Changes) -> Self {
        Self { fields: changes.values.iter().map(|value| value.field).collect(), has_tools: !changes.tools.is_empty() }
    }

    /// "The `model` and tools change for …."
    fn sentence(&self, whom: &Message) -> Message {
        let fields: Vec<Message> = self.fields.iter().copied().map(code).collect();
        match (fields.len(), self.has_tools) {
            (0, false) => say!(comparison_access_changes, whom),
            (0, true) => say!(comparison_tools_change, whom),
            (count, false) => say!(comparison_fields_change, fields = and(&fields), count, whom),
            (_, true) => say!(comparison_fields_and_tools_change, fields = commas(fields), whom),
        }
    }
}

fn names(agents: &[&AgentChange]) -> Message {
    let named = if agents.len() > NAMED { NAMED - 1 } else { NAMED };
    let mut names: Vec<Message> = agents.iter().take(named).map(|agent| code(&agent.name)).collect();
    if agents.len() > named {
        names.push(say!(comparison_other_agents, count = agents.len() - named));
    }
    and(names)
}

impl Words for ChangeKind {
    fn words(&self) -> Message {
        match self {
            Self::Appears => say!(comparison_kind_appears),
            Self::Vanishes => say!(comparison_kind_vanishes),
            Self::ChangesHands => say!(comparison_kind_changes_hands),
            Self::Changes => say!(comparison_kind_changes),
        }
    }
}

display!(ChangeKind);

impl Words for Direction {
    fn words(&self) -> Message {
        match self {
            Self::Widens => say!(comparison_direction_widens),
            Self::Narrows => say!(comparison_direction_narrows),
        }
    }
}

display!(Direction);
