//! A comparison in words.

use std::fmt;

use super::{AgentChange, ChangeKind, Changes, Comparison, Direction};

/// The most agents that a summary names for one kind of change.
const NAMED: usize = 3;

impl Comparison {
    /// What changes in one line of whole sentences, with code between backticks.
    pub fn summary(&self) -> String {
        if self.is_empty() {
            return "Nothing changes.".into();
        }
        let mut sentences = Vec::new();
        for kind in [ChangeKind::Appears, ChangeKind::Vanishes, ChangeKind::ChangesHands] {
            let agents: Vec<&AgentChange> = self.agents.iter().filter(|agent| agent.kind == kind).collect();
            match agents.len() {
                0 => {}
                1 => sentences.push(format!("{} {kind}.", names(&agents))),
                _ => sentences.push(format!("{} {}.", names(&agents), kind.plural())),
            }
        }
        let changed: Vec<&AgentChange> = self.agents.iter().filter(|agent| agent.kind == ChangeKind::Changes).collect();
        if !changed.is_empty() {
            sentences.push(change_of(changed.iter().map(|agent| &agent.changes), &names(&changed)));
        }
        if !self.session.is_empty() {
            sentences.push(change_of([&self.session].into_iter(), "the main conversation"));
        }
        if self.widens() {
            sentences.push("Access widens.".into());
        }
        sentences.join(" ")
    }
}

/// "The `model` and the tools change for …."
fn change_of<'a>(all: impl Iterator<Item = &'a Changes> + Clone, whom: &str) -> String {
    let mut subjects: Vec<String> = Vec::new();
    for value in all.clone().flat_map(|changes| &changes.values) {
        let subject = format!("`{}`", value.field);
        if !subjects.contains(&subject) {
            subjects.push(subject);
        }
    }
    let has_tools = all.clone().any(|changes| !changes.tools.is_empty());
    if has_tools {
        subjects.push("tools".into());
    }
    if subjects.is_empty() {
        subjects.push("access".into());
    }
    let verb = if subjects.len() > 1 || has_tools { "change" } else { "changes" };
    format!("The {} {verb} for {whom}.", joined(&subjects))
}

fn names(agents: &[&AgentChange]) -> String {
    let named = if agents.len() > NAMED { NAMED - 1 } else { NAMED };
    let mut names: Vec<String> = agents.iter().take(named).map(|agent| format!("`{}`", agent.name)).collect();
    if agents.len() > named {
        names.push(format!("{} other agents", agents.len() - named));
    }
    joined(&names)
}

/// "a, b and c".
pub(super) fn joined(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

impl ChangeKind {
    fn plural(self) -> &'static str {
        match self {
            Self::Appears => "appear",
            Self::Vanishes => "vanish",
            Self::ChangesHands => "change hands",
            Self::Changes => "change",
        }
    }
}

not_migrated!(ChangeKind);
impl fmt::Display for ChangeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Appears => "appears",
            Self::Vanishes => "vanishes",
            Self::ChangesHands => "changes hands",
            Self::Changes => "changes",
        })
    }
}

not_migrated!(Direction);
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Widens => "widens",
            Self::Narrows => "narrows",
        })
    }
}
