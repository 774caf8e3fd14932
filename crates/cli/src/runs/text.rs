//! The report, for a person.

use std::io::{Result, Write};

use whichagent_runs::{AgentRuns, Report, Usage, amount};
use whichagent_words::{Message, Words, and, code, commas};

use crate::cli::Runs;
use crate::output::{BOLD, DIM, GREEN, PLAIN, YELLOW, paint};
use crate::table::Table;
use crate::view::View;

/// `narrowed` are the agents whose proposals have just been written.
pub(super) fn print(
    view: &View,
    report: &Report,
    narrowed: &[&str],
    options: &Runs,
    out: &mut impl Write,
) -> Result<()> {
    writeln!(out, "{}", paint(DIM, report.basis()))?;
    let (ran, idle): (Vec<&AgentRuns>, _) = report.agents.iter().partition(|agent| agent.usage.runs > 0);
    if options.name.is_none() && report.sessions > 0 {
        writeln!(out)?;
        view.print(&totals(report, &ran), out)?;
    }
    for agent in &ran {
        print_agent(view, agent, narrowed.contains(&&*agent.name), out)?;
    }
    if !idle.is_empty() {
        let heading = if options.since.is_some() { say!(runs_idle_since_heading) } else { say!(runs_idle_heading) };
        writeln!(out, "\n{}", paint(BOLD, heading))?;
        let mut table = Table::indented();
        for agent in idle {
            table.row(
                [(PLAIN, agent.name.words())].into_iter().chain(agent.idle.iter().map(|why| (PLAIN, why.words()))),
            );
        }
        view.print(&table, out)?;
    }
    if !report.missed.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, say!(runs_missed_heading)))?;
        report.missed.iter().try_for_each(|calls| writeln!(out, "  {}", view.text(calls)))?;
    }
    if !options.fix && ran.iter().any(|agent| agent.proposal.is_some()) {
        writeln!(out, "\n{}", say!(runs_how_to_narrow))?;
    }
    report.reading.gaps().iter().try_for_each(|gaps| writeln!(out, "\n{}", paint(YELLOW, gaps)))
}

fn totals(report: &Report, ran: &[&AgentRuns]) -> Table {
    let mut table = Table::default();
    let headings = [
        say!(list_name_heading),
        say!(runs_runs_heading),
        say!(list_turns_heading),
        say!(list_tokens_heading),
        say!(list_model_heading),
    ];
    table.row(headings.map(|heading| (BOLD, heading)));
    let cells = |name: Message, usage: &Usage| {
        [name, usage.runs.words(), usage.turns.words(), amount(usage.tokens.total()), commas(usage.models.keys())]
    };
    for agent in ran {
        table.row(cells(agent.name.words(), &agent.usage).map(|cell| (PLAIN, cell)));
    }
    if report.main.runs > 0 {
        table.row(cells(say!(runs_main_conversation), &report.main).map(|cell| (DIM, cell)));
    }
    table
}

fn print_agent(view: &View, agent: &AgentRuns, is_narrowed: bool, out: &mut impl Write) -> Result<()> {
    writeln!(out, "\n{}", paint(BOLD, view.text(&agent.name)))?;
    let mut table = Table::indented();
    agent.rows().into_iter().for_each(|(label, value)| table.row([(DIM, label), (PLAIN, value)]));
    if let Some(agreement) = agent.agreement() {
        let style = if agent.differences.is_empty() { GREEN } else { PLAIN };
        table.row([(DIM, say!(runs_prediction_label)), (style, agreement)]);
    }
    for difference in &agent.differences {
        let style = if difference.cause.is_unexplained() { YELLOW } else { PLAIN };
        table.row([(DIM, Message::default()), (style, difference.words())]);
    }
    if let Some(proposal) = &agent.proposal {
        let said = match is_narrowed {
            true => say!(runs_narrowed, tools = and(proposal.narrowing.removed.iter().map(|tool| code(tool)))),
            false => proposal.words(),
        };
        table.row([(DIM, say!(runs_unused_label)), (PLAIN, said)]);
        table.row([(DIM, Message::default()), (GREEN, proposal.narrowing.line.words())]);
    }
    view.print(&table, out)
}
