//! The lines of the Files pane: scopes, strongest first, each with what it holds.

use whichagent_core::{AGENTS_FLAG, Agent, Analysis, FileKind, Scope};

use crate::state::{Document, State};

/// Parts of a path that the scope's heading already tells.
const EVIDENT: [&str; 7] = ["project", "home", "managed", "plugins", ".claude", ".claude-plugin", "agents"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Row {
    Heading { scope: Scope, len: usize, is_open: bool },
    Entry(Entry),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    /// `None` for a built-in.
    pub(super) document: Option<Document>,
    /// The agent's name, where the document does not tell which is meant.
    pub(super) agent: Option<String>,
}

/// With a filter, only what matches is listed, and no scope is closed.
pub(super) fn rows(analysis: &Analysis, closed: &[Scope], filter: &str) -> Vec<Row> {
    let filter = filter.trim().to_lowercase();
    let mut rows = Vec::new();
    for (scope, mut entries) in by_scope(analysis) {
        entries.retain(|entry| filter.is_empty() || entry.matches(analysis, &filter));
        if entries.is_empty() && (!filter.is_empty() || matches!(scope, Scope::Added | Scope::BuiltIn)) {
            continue;
        }
        let is_open = !filter.is_empty() || !closed.contains(&scope);
        rows.push(Row::Heading { scope, len: entries.len(), is_open });
        rows.extend(entries.into_iter().filter(|_| is_open).map(Row::Entry));
    }
    rows
}

/// In each scope the agents come first.
pub(super) fn by_scope(analysis: &Analysis) -> Vec<(Scope, Vec<Entry>)> {
    let mut scopes: Vec<(Scope, Vec<Entry>)> = Scope::ALL.iter().map(|scope| (*scope, Vec::new())).collect();
    let mut add = |scope: Scope, document: Option<Document>, agent: Option<Agent>| {
        if let Some((_, entries)) = scopes.iter_mut().find(|(heading, _)| *heading == scope) {
            entries.push(Entry { document, agent: agent.map(|agent| agent.name().into()) });
        }
    };
    for agent in analysis.agents_in(AGENTS_FLAG) {
        add(Scope::Flag, Some(Document::AgentsFlag), Some(agent));
    }
    if analysis.agents_in(AGENTS_FLAG).next().is_none() && Document::AgentsFlag.exists(analysis.workspace()) {
        add(Scope::Flag, Some(Document::AgentsFlag), None);
    }
    let (agents, others): (Vec<_>, Vec<_>) = analysis.files().partition(|file| file.kind == FileKind::Agent);
    for file in agents.iter().chain(&others) {
        add(file.scope, Some(Document::File(file.path.into())), None);
    }
    for agent in analysis.agents().filter(|agent| agent.scope() == Scope::BuiltIn) {
        add(Scope::BuiltIn, None, Some(agent));
    }
    scopes
}

impl Entry {
    pub(super) fn label(&self) -> &str {
        let file = self.document.as_ref().map_or("", Document::name);
        self.agent.as_deref().unwrap_or_else(|| file.rsplit('/').next().unwrap_or(file))
    }

    /// The folders that tell this file from another of its name.
    pub(super) fn folders(&self) -> String {
        let folders =
            self.document.as_ref().and_then(|document| document.name().rsplit_once('/')).unwrap_or_default().0;
        folders.split('/').filter(|folder| !EVIDENT.contains(folder)).collect::<Vec<_>>().join("/")
    }

    pub(super) fn agent<'a>(&self, analysis: &'a Analysis) -> Option<Agent<'a>> {
        let name = self.agent.as_deref();
        match &self.document {
            Some(document) => analysis.agents_in(document.name()).find(|it| name.is_none_or(|name| it.name() == name)),
            None => analysis.ladder(name?).find(|agent| agent.file().is_none()),
        }
    }

    /// Of several agents in one document, the inspector's is the open one, or else the first.
    pub(super) fn is_open(&self, state: &State, analysis: &Analysis) -> bool {
        self.document.is_some()
            && self.document == state.open
            && (self.agent.is_none() || self.agent(analysis) == state.open_agent(analysis))
    }

    fn matches(&self, analysis: &Analysis, filter: &str) -> bool {
        let has = |text: &str| text.to_lowercase().contains(filter);
        has(self.label())
            || has(&self.folders())
            || self.agent(analysis).is_some_and(|agent| has(agent.name()) || has(&agent.standing().to_string()))
    }
}
