//! The columns of the table of agents, on the page and in its CSV.

use std::fmt;

use whichagent_core::permissions::Level;
use whichagent_core::{AgentSummary, Capability, Runs};
use whichagent_words::Phrase;

/// Cells of one column are of one kind, or empty, and sort as that kind does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cell {
    Empty,
    Runs(Runs),
    /// With its place in the agent's `access`.
    Access(Level, usize),
    Number(i64),
    Text(String),
}

pub(super) struct Column {
    pub(super) title: Phrase,
    pub(super) cell: fn(&AgentSummary) -> Cell,
    pub(super) has_total: bool,
    pub(super) is_access: bool,
}

const fn column(title: Phrase, cell: fn(&AgentSummary) -> Cell) -> Column {
    Column { title, cell, has_total: false, is_access: false }
}

const fn access_column(title: Phrase, cell: fn(&AgentSummary) -> Cell) -> Column {
    Column { is_access: true, ..column(title, cell) }
}

/// The first names the agent.
pub(super) static COLUMNS: [Column; 13] = [
    column(phrase!(overview_column_agent), |agent| text(&agent.name)),
    column(phrase!(overview_column_runs), |agent| Cell::Runs(agent.runs)),
    column(phrase!(overview_column_scope), |agent| text(agent.scope)),
    column(phrase!(overview_column_model), |agent| text(&agent.model)),
    column(phrase!(overview_column_effort), |agent| agent.effort.map_or(Cell::Empty, text)),
    column(phrase!(overview_column_turn_limit), |agent| agent.max_turns.map_or(Cell::Empty, Cell::Number)),
    access_column(phrase!(overview_column_write), |agent| access(agent, Capability::Write)),
    access_column(phrase!(overview_column_run), |agent| access(agent, Capability::Run)),
    access_column(phrase!(overview_column_network), |agent| access(agent, Capability::Network)),
    access_column(phrase!(overview_column_mcp), |agent| access(agent, Capability::Mcp)),
    access_column(phrase!(overview_column_delegate), |agent| access(agent, Capability::Delegate)),
    Column {
        has_total: true,
        ..column(phrase!(overview_column_description_tokens), |agent| Cell::Number(agent.description_tokens as i64))
    },
    Column {
        has_total: true,
        ..column(phrase!(overview_column_prompt_tokens), |agent| Cell::Number(agent.prompt_tokens as i64))
    },
];

fn text(value: impl ToString) -> Cell {
    Cell::Text(value.to_string())
}

fn access(agent: &AgentSummary, capability: Capability) -> Cell {
    let found = agent.access.iter().enumerate().find(|(_, allowance)| allowance.capability == capability);
    found.map_or(Cell::Empty, |(index, allowance)| Cell::Access(allowance.level, index))
}

impl Column {
    pub(super) fn total(&self, agents: &[&AgentSummary]) -> Option<i64> {
        let number = |agent: &&AgentSummary| if let Cell::Number(number) = (self.cell)(agent) { number } else { 0 };
        self.has_total.then(|| agents.iter().map(number).sum())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Runs(runs) => runs.fmt(f),
            Self::Access(level, _) => level.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
