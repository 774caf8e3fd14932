//! `list`: every definition, and which of them win.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use whichagent_core::{Agent, Analysis, analyze};

use crate::cli::{Listing, Session};
use crate::here::Here;
use crate::json::list::List;
use crate::output::{BOLD, DIM, Output, PLAIN, RED, count, paint, severity_style};
use crate::table::Table;
use crate::view::View;
use crate::{Outcome, access};

pub(crate) fn run(session: &Session, paths: &[PathBuf], format: Listing, out: &mut Output) -> Result<Outcome> {
    let here = Here::new(session, paths, format.audience())?;
    let setup = here.read(session, paths)?;
    let view = &View::new(&here, &setup);
    let analysis = analyze(&setup.workspace);
    match format {
        Listing::Text => print_table(view, &analysis, out)?,
        Listing::Json => out.json(&List::of(view, &analysis))?,
    }
    Ok(view.report_gaps())
}

fn print_table(view: &View, analysis: &Analysis, out: &mut impl Write) -> Result<()> {
    print_session(view, analysis, out)?;
    view.print(&definitions(view, analysis), out)?;
    writeln!(out, "{}\n", paint(DIM, "TOKENS: the description, which every request carries, + the prompt."))?;
    view.print(&access::table_of_all(view, analysis), out)?;
    let offered = count(analysis.winners().filter(|agent| agent.is_offered()).count(), "agent");
    writeln!(out, "\nThe main conversation is offered {offered}. `whichagent explain NAME` says why.")?;
    Ok(view.print_assumptions(analysis, &[], out)?)
}

fn definitions(view: &View, analysis: &Analysis) -> Table {
    let mut table = Table::default();
    table.row(
        ["NAME", "SCOPE", "STATUS", "MODEL", "EFFORT", "TURNS", "TOKENS", "FILE"].map(|heading| (BOLD, heading.into())),
    );
    for agent in analysis.agents() {
        let standing = agent.standing();
        let wins = analysis.winner(agent.name()) == Some(agent);
        let style = if wins { PLAIN } else { DIM };
        let named = [(style, view.name(agent).into()), (style, agent.scope().to_string())];
        let status = (severity_style(standing.severity()), standing.to_string());
        let values = if wins { values(analysis, agent) } else { Default::default() };
        let file = agent.file().map(|file| view.file(file)).unwrap_or_default();
        table.row(named.into_iter().chain([status]).chain(values.into_iter().chain([file]).map(|text| (style, text))));
    }
    table
}

/// Its model, effort, limit of turns, and tokens of description and prompt.
fn values(analysis: &Analysis, agent: Agent) -> [String; 4] {
    let summary = agent.summary();
    let main = analysis.conversation();
    let (model, effort) = if agent.runs_session() {
        (main.model.value.clone(), main.effort.value)
    } else {
        (summary.model, summary.effort)
    };
    let turns = summary.max_turns.map_or("-".into(), |most| most.to_string());
    let tokens = agent.file().map(|_| format!("{}+{}", summary.description_tokens, summary.prompt_tokens));
    [model, effort.unwrap_or("-").into(), turns, tokens.unwrap_or("-".into())]
}

/// The session that the answer holds for.
pub(crate) fn print_session(view: &View, analysis: &Analysis, out: &mut impl Write) -> Result<()> {
    let conversation = analysis.conversation();
    let kind = if conversation.terminal { "a terminal" } else { "`claude -p`" };
    let (model, mode) = (view.text(&conversation.model.value), conversation.permission_mode.value);
    let installed = if view.setup.is_release_installed() { " (as installed)" } else { "" };
    let release = analysis.release();
    let session = format!("Claude Code {release}{installed} in {kind}, on {model}, in {mode} mode");
    writeln!(out, "{}", paint(DIM, session))?;
    if let Some(notice) = analysis.release_choice().notice() {
        writeln!(out, "{}", view.text(&notice))?;
    }
    if let Some(verdict) = analysis.start_verdict() {
        writeln!(out, "{}", paint(RED, view.text(&verdict.sentence)))?;
    }
    Ok(writeln!(out)?)
}
