//! `list`: every definition, and which of them win.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use whichagent_core::{Agent, Analysis, Standing, analyze};
use whichagent_words::{Message, Words, sentences};

use crate::Outcome;
use crate::access::AccessRows;
use crate::cli::{Detail, Listing, Session};
use crate::here::Here;
use crate::json::list::List;
use crate::output::{BOLD, DIM, Output, PLAIN, RED, paint, severity_style};
use crate::table::Table;
use crate::view::View;

pub(crate) fn run(
    session: &Session,
    paths: &[PathBuf],
    detail: Detail,
    format: Listing,
    out: &mut Output,
) -> Result<Outcome> {
    let here = Here::new(session, paths, format.audience())?;
    let setup = here.read(session, paths)?;
    let view = &View::new(&here, &setup);
    let analysis = analyze(&setup.workspace);
    match format {
        Listing::Text => print_tables(view, &analysis, detail, out)?,
        Listing::Json => out.json(&List::of(view, &analysis))?,
    }
    Ok(view.report_gaps())
}

fn print_tables(view: &View, analysis: &Analysis, detail: Detail, out: &mut impl Write) -> Result<()> {
    print_session(view, analysis, out)?;
    let access = AccessRows::of(view, analysis, detail);
    let (shown, folded): (Vec<_>, Vec<_>) = analysis.agents().partition(|it| detail.all || !is_plain_built_in(*it));
    if shown.is_empty() {
        writeln!(out, "{}\n", say!(list_no_agents))?;
    } else {
        view.print(&definitions(view, analysis, &shown, &access), out)?;
        writeln!(out, "{}\n", paint(DIM, say!(list_legend)))?;
    }
    access.print(out)?;
    let offered = say!(list_offered, count = analysis.winners().filter(|agent| agent.is_offered()).count());
    let built_in = (!folded.is_empty()).then(|| say!(list_built_in_folded, count = folded.len()));
    writeln!(out, "\n{}", sentences([offered].into_iter().chain(built_in)))?;
    Ok(view.print_assumptions_in(detail, analysis, out)?)
}

/// Whether it is built in, and nothing in the set-up denies it, contests its name or makes it run the session.
fn is_plain_built_in(agent: Agent) -> bool {
    agent.file().is_none() && agent.standing() == Standing::Wins && agent.namesakes().all(|it| it.file().is_none())
}

fn definitions(view: &View, analysis: &Analysis, agents: &[Agent], access: &AccessRows) -> Table {
    let mut table = Table::default();
    let headings = [
        say!(list_name_heading),
        say!(list_scope_heading),
        say!(list_status_heading),
        say!(list_model_heading),
        say!(list_effort_heading),
        say!(list_turns_heading),
        say!(list_tokens_heading),
        say!(list_access_heading),
        say!(list_file_heading),
    ];
    table.row(headings.map(|heading| (BOLD, heading)));
    for &agent in agents {
        let standing = agent.standing();
        let wins = analysis.winner(agent.name()) == Some(agent);
        let style = if wins { PLAIN } else { DIM };
        let named = [(style, view.name(agent).words()), (style, agent.scope().words())];
        let status = (severity_style(standing.severity()), standing.words());
        let values = if wins { values(analysis, agent) } else { Default::default() };
        let file = agent.file().map(|file| view.file(file).words()).unwrap_or_default();
        let rest = values.into_iter().chain([access.letter_of(agent), file]);
        table.row(named.into_iter().chain([status]).chain(rest.map(|text| (style, text))));
    }
    table
}

/// Its model, effort, limit of turns, and tokens of description and prompt.
fn values(analysis: &Analysis, agent: Agent) -> [Message; 4] {
    let summary = agent.summary();
    let main = analysis.conversation();
    let (model, effort) = if agent.runs_session() {
        (main.model.value.clone(), main.effort.value)
    } else {
        (summary.model, summary.effort)
    };
    let turns = summary.max_turns.map_or("-".into(), |most| most.to_string());
    let tokens = agent.file().map(|_| format!("{}+{}", summary.description_tokens, summary.prompt_tokens));
    [model.words(), effort.unwrap_or("-").words(), turns.words(), tokens.as_deref().unwrap_or("-").words()]
}

/// The session that the answer holds for.
pub(crate) fn print_session(view: &View, analysis: &Analysis, out: &mut impl Write) -> Result<()> {
    let conversation = analysis.conversation();
    let (model, mode) = (view.text(&conversation.model.value), conversation.permission_mode.value);
    let release = analysis.release();
    let release =
        if view.setup.is_release_installed() { say!(list_installed_release, release) } else { release.words() };
    let session = say!(list_session, is_terminal = conversation.terminal, release, model, mode);
    writeln!(out, "{}", paint(DIM, session))?;
    if let Some(notice) = analysis.release_choice().notice() {
        writeln!(out, "{}", view.text(&notice))?;
    }
    if let Some(verdict) = analysis.start_verdict() {
        writeln!(out, "{}", paint(RED, view.text(&verdict.sentence)))?;
    }
    Ok(writeln!(out)?)
}
