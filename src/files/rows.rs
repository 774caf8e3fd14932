//! The lines of the Files pane: the scopes that hold something, strongest first, each with what it holds.

use whichagent_core::order::Map;
use whichagent_core::{Agent, Analysis, Diagnostic, FileKind, Scope, Severity, Source, Standing};

use crate::state::{Document, State};

/// Parts of a path that the scope's heading already tells.
const EVIDENT: [&str; 7] = ["project", "home", "managed", "plugins", ".claude", ".claude-plugin", "agents"];

/// A scope with more entries than this has them grouped by plugin or folder.
const MOST_UNGROUPED: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Row {
    Heading {
        scope: Scope,
        len: usize,
        is_open: bool,
    },
    /// A plugin or a folder. While it is open, its entries follow as [`Row::Grouped`].
    Folder {
        group: Group,
        entries: Vec<Entry>,
        is_open: bool,
    },
    Entry(Entry),
    Grouped(Entry),
}

impl Row {
    pub(super) fn entry(&self) -> Option<&Entry> {
        if let Self::Entry(entry) | Self::Grouped(entry) = self { Some(entry) } else { None }
    }

    /// Whether the rows under it show, if it can have any.
    pub(super) fn is_open(&self) -> Option<bool> {
        if let Self::Heading { is_open, .. } | Self::Folder { is_open, .. } = self { Some(*is_open) } else { None }
    }

    pub(super) fn level(&self) -> usize {
        match self {
            Self::Heading { .. } => 1,
            Self::Folder { .. } | Self::Entry(_) => 2,
            Self::Grouped(_) => 3,
        }
    }
}

/// A scope or, with a `folder`, a part of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Group {
    pub(super) scope: Scope,
    pub(super) folder: Option<String>,
}

/// The groups that the person opened or closed. Of the others, the scopes and the folder of the open file are open.
pub(super) type Choices = Vec<(Group, bool)>;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    /// `None` for a built-in.
    pub(super) document: Option<Document>,
    /// The agent's name, where the document does not tell which is meant.
    pub(super) agent: Option<String>,
}

/// With a filter, only what matches is listed, and nothing is closed.
pub(super) fn rows(analysis: &Analysis, open: Option<&Document>, choices: &Choices, filter: &str) -> Vec<Row> {
    let filter = filter.trim().to_lowercase();
    let is_open = |group: &Group, usually: bool| {
        !filter.is_empty() || choices.iter().rfind(|(chosen, _)| chosen == group).map_or(usually, |choice| choice.1)
    };
    let standings: Vec<Standing> =
        Standing::ALL.iter().copied().filter(|it| it.to_string().to_lowercase().contains(&filter)).collect();
    let mut rows = Vec::new();
    for (scope, mut entries) in by_scope(analysis) {
        entries.retain(|entry| filter.is_empty() || entry.matches(analysis, &filter, &standings));
        if entries.is_empty() {
            continue;
        }
        let scope_is_open = is_open(&Group { scope, folder: None }, scope != Scope::BuiltIn);
        rows.push(Row::Heading { scope, len: entries.len(), is_open: scope_is_open });
        if !scope_is_open {
            continue;
        }
        for (folder, entries) in by_folder(entries) {
            if folder.is_none() {
                rows.extend(entries.into_iter().map(Row::Entry));
                continue;
            }
            let group = Group { scope, folder };
            let is_open = is_open(&group, entries.iter().any(|entry| entry.document.as_ref() == open));
            let shown = if is_open { entries.clone() } else { Vec::new() };
            rows.push(Row::Folder { group, entries, is_open });
            rows.extend(shown.into_iter().map(Row::Grouped));
        }
    }
    rows
}

/// Groups entries by the first folder in which their paths differ. Those that lie in none come first.
fn by_folder(entries: Vec<Entry>) -> Map<Option<String>, Vec<Entry>> {
    if entries.len() <= MOST_UNGROUPED {
        return Map::from_iter([(None, entries)]);
    }
    let folder_at = |entry: &Entry, depth: usize| entry.telling_folders().nth(depth).map(String::from);
    let is_shared = |depth: &usize| {
        let first = entries[0].telling_folders().nth(*depth);
        first.is_some() && entries.iter().all(|entry| entry.telling_folders().nth(*depth) == first)
    };
    let depth = (0..).take_while(is_shared).count();
    let mut groups: Map<_, Vec<Entry>> = Map::new();
    for entry in entries {
        groups.get_or_default(folder_at(&entry, depth)).push(entry);
    }
    groups
}

/// The severity that a filter names, as in `error` or `warnings`.
fn severity_named(filter: &str) -> Option<Severity> {
    let words = [
        (Severity::Error, [t!(files_filter_error), t!(files_filter_errors)]),
        (Severity::Warning, [t!(files_filter_warning), t!(files_filter_warnings)]),
        (Severity::Hint, [t!(files_filter_hint), t!(files_filter_hints)]),
    ];
    words.into_iter().find(|(_, words)| words.contains(&filter)).map(|(severity, _)| severity)
}

/// In each scope the agents come first.
pub(super) fn by_scope(analysis: &Analysis) -> Vec<(Scope, Vec<Entry>)> {
    let mut scopes: Vec<(Scope, Vec<Entry>)> = Scope::ALL.iter().map(|scope| (*scope, Vec::new())).collect();
    let mut add = |scope: Scope, document: Option<Document>, agent: Option<Agent>| {
        if let Some((_, entries)) = scopes.iter_mut().find(|(heading, _)| *heading == scope) {
            entries.push(Entry { document, agent: agent.map(|agent| agent.name().into()) });
        }
    };
    for agent in analysis.agents_in(Source::AgentsFlag) {
        add(Scope::Flag, Some(Document::AgentsFlag), Some(agent));
    }
    if analysis.agents_in(Source::AgentsFlag).next().is_none() && Document::AgentsFlag.exists(analysis.workspace()) {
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
        self.telling_folders().collect::<Vec<_>>().join("/")
    }

    /// Under a folder's row, the innermost folder below that one, such as a skill's.
    pub(super) fn innermost_folder(&self) -> String {
        self.telling_folders().skip(1).last().unwrap_or_default().into()
    }

    fn telling_folders(&self) -> impl Iterator<Item = &str> {
        let folders =
            self.document.as_ref().and_then(|document| document.name().rsplit_once('/')).unwrap_or_default().0;
        folders.split('/').filter(|folder| !folder.is_empty() && !EVIDENT.contains(folder))
    }

    pub(super) fn problems<'a>(&self, analysis: &'a Analysis) -> impl Iterator<Item = &'a Diagnostic> + use<'a> {
        self.document.as_ref().map(Document::source).into_iter().flat_map(|file| analysis.diagnostics_in(file))
    }

    pub(super) fn agent<'a>(&self, analysis: &'a Analysis) -> Option<Agent<'a>> {
        let name = self.agent.as_deref();
        match &self.document {
            Some(document) => {
                analysis.agents_in(document.source()).find(|it| name.is_none_or(|name| it.name() == name))
            }
            None => analysis.ladder(name?).find(|agent| agent.file().is_none()),
        }
    }

    /// Of several agents in one document, the inspector's is the open one, or else the first.
    pub(super) fn is_open(&self, state: &State, analysis: &Analysis) -> bool {
        self.document.is_some()
            && !state.shows_overview
            && self.document == state.open
            && (self.agent.is_none() || self.agent(analysis) == state.open_agent(analysis))
    }

    /// `standings` are those whose words hold the filter.
    fn matches(&self, analysis: &Analysis, filter: &str, standings: &[Standing]) -> bool {
        if let Some(severity) = severity_named(filter) {
            return self.problems(analysis).any(|problem| problem.severity == severity);
        }
        let has = |text: &str| text.to_lowercase().contains(filter);
        has(self.label())
            || has(&self.folders())
            || self
                .agent(analysis)
                .is_some_and(|agent| has(agent.name()) || standings.iter().any(|it| *it == agent.standing()))
    }
}
