//! The columns of the table of agents, on the page and in its CSV.

use std::fmt;

use whichagent_core::{AgentSummary, Runs};

/// Cells of one column are of one kind, or empty, and sort as that kind does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cell {
    Empty,
    Runs(Runs),
    Number(i64),
    Text(String),
}

pub(super) struct Column {
    pub(super) title: &'static str,
    pub(super) cell: fn(&AgentSummary) -> Cell,
    pub(super) has_total: bool,
}

const fn column(title: &'static str, cell: fn(&AgentSummary) -> Cell) -> Column {
    Column { title, cell, has_total: false }
}

/// The first names the agent.
pub(super) static COLUMNS: [Column; 9] = [
    column("Agent", |agent| text(&agent.name)),
    column("Runs", |agent| Cell::Runs(agent.runs)),
    column("Scope", |agent| text(agent.scope)),
    column("Model", |agent| text(&agent.model)),
    column("Effort", |agent| agent.effort.map_or(Cell::Empty, text)),
    column("Turn limit", |agent| agent.max_turns.map_or(Cell::Empty, Cell::Number)),
    column("Access", |agent| text(&agent.access)),
    Column { has_total: true, ..column("Description tokens", |agent| Cell::Number(agent.description_tokens as i64)) },
    Column { has_total: true, ..column("Prompt tokens", |agent| Cell::Number(agent.prompt_tokens as i64)) },
];

fn text(value: impl ToString) -> Cell {
    Cell::Text(value.to_string())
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
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
