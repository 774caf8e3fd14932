//! `list`: every definition, and which of them win.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};
use whichagent_core::{Agent, Analysis, Call, Capability, Route, analyze};

use crate::Outcome;
use crate::cli::{Listing, Session};
use crate::here::Here;
use crate::output::{self, BOLD, DIM, PLAIN, RED, count, paint, severity_style};
use crate::table::Table;
use crate::view::View;

pub(crate) fn run(session: &Session, paths: &[PathBuf], format: Listing, out: &mut impl Write) -> Result<Outcome> {
    let here = Here::new(session, format.audience())?;
    let setup = here.read(session, paths)?;
    let view = &View::new(&here, &setup);
    let analysis = analyze(&setup.workspace);
    match format {
        Listing::Text => print_table(view, &analysis, out)?,
        Listing::Json => {
            let agents = analysis.agents().map(|agent| agent_json(view, agent)).collect::<Value>();
            let list = json!({ "version": 1, "claudeCode": analysis.release().version(), "starts": analysis.starts(), "agents": agents });
            output::write_json(&format!("{list:#}"), out)?;
        }
    }
    Ok(view.report_gaps())
}

fn print_table(view: &View, analysis: &Analysis, out: &mut impl Write) -> Result<()> {
    print_session(view, analysis, out)?;
    let mut table = Table::default();
    table.row(["NAME", "SCOPE", "STATUS", "MODEL", "CAN", "FILE"].map(|heading| (BOLD, heading.into())));
    for agent in analysis.agents() {
        let standing = agent.standing();
        let wins = analysis.winner(agent.name()) == Some(agent);
        let style = if wins { PLAIN } else { DIM };
        let (model, can) =
            if wins { (agent.launch(&Call::default()).model.value, can(agent)) } else { Default::default() };
        table.row([
            (style, view.name(agent).into()),
            (style, agent.scope().to_string()),
            (severity_style(standing.severity()), standing.to_string()),
            (style, model),
            (style, can),
            (style, agent.file().map(|file| view.file(file)).unwrap_or_default()),
        ]);
    }
    view.print(&table, out)?;
    let offered = count(analysis.winners().filter(|agent| agent.is_offered()).count(), "agent");
    Ok(writeln!(out, "\nThe main conversation is offered {offered}. `whichagent explain NAME` says why.")?)
}

/// What its own tools let it do.
fn can(agent: Agent) -> String {
    let access = agent.access();
    let has =
        |capability: &&Capability| access.routes(**capability).any(|it| !matches!(it, Route::Bash | Route::Child(_)));
    Capability::ALL.iter().filter(has).map(|capability| capability_id(*capability)).collect::<Vec<_>>().join(",")
}

pub(crate) fn capability_id(capability: Capability) -> String {
    format!("{capability:?}").to_lowercase()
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

pub(crate) fn agent_json(view: &View, agent: Agent) -> Value {
    let is_described = agent.file().is_some() && view.withheld(agent).is_none();
    json!({
        "name": view.name(agent),
        "description": is_described.then(|| agent.description()),
        "scope": agent.scope().id(),
        "file": agent.file().map(|file| view.file(file)),
        "status": agent.standing().to_string().replace(' ', "-"),
        "verdict": view.verdict(agent),
        "offered": agent.is_offered(),
    })
}
