//! `list`: every definition, and which of them win.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};
use whichagent_core::{Agent, Analysis, analyze};

use crate::cli::{Listing, Session};
use crate::here::Here;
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
        Listing::Json => {
            let listed = |agent: Agent| {
                let mut keys = agent_json(view, agent);
                let runs = agent.is_offered() || agent.runs_session();
                keys["access"] = runs.then(|| access::levels_json(&view.permissions(&analysis, Some(agent)))).into();
                let summary = runs.then(|| agent.summary());
                keys["runs"] = agent.outlook().runs.id().into();
                keys["model"] = summary.as_ref().map(|it| it.model.as_str()).into();
                keys["effort"] = summary.as_ref().and_then(|it| it.effort).into();
                keys["maxTurns"] = summary.as_ref().and_then(|it| it.max_turns).into();
                keys["descriptionTokens"] = summary.as_ref().map(|it| it.description_tokens).into();
                keys["promptTokens"] = summary.as_ref().map(|it| it.prompt_tokens).into();
                keys
            };
            let list = json!({
                "version": 1,
                "claudeCode": analysis.release().version(),
                "starts": analysis.starts(),
                "access": access::levels_json(&view.permissions(&analysis, None)),
                "agents": analysis.agents().map(listed).collect::<Value>(),
                "assumptions": view.assumptions(&analysis, &[]),
            });
            out.json(list)?;
        }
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
