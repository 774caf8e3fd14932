//! `list`: every definition, and which of them win.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};
use whichagent_core::{Agent, Analysis, CLAUDE_CODE_VERSION, Call, Capability, Route, analyze};

use crate::Outcome;
use crate::cli::Listing;
use crate::disk::Setup;
use crate::output::{self, BOLD, DIM, PLAIN, RED, count, paint, plain, severity_style};
use crate::table::Table;

pub(crate) fn run(setup: &Setup, format: Listing, out: &mut impl Write) -> Result<Outcome> {
    let analysis = analyze(&setup.workspace);
    match format {
        Listing::Text => print_table(setup, &analysis, out)?,
        Listing::Json => {
            let agents = analysis.agents().map(|agent| agent_json(setup, agent)).collect::<Value>();
            let list = json!({ "version": 1, "claudeCode": CLAUDE_CODE_VERSION, "starts": analysis.starts(), "agents": agents });
            writeln!(out, "{list:#}")?;
        }
    }
    Ok(output::report_unread(setup))
}

fn print_table(setup: &Setup, analysis: &Analysis, out: &mut impl Write) -> Result<()> {
    print_session(setup, analysis, out)?;
    let mut table = Table::default();
    table.row(["NAME", "SCOPE", "STATUS", "MODEL", "CAN", "FILE"].map(|heading| (BOLD, heading.into())));
    for agent in analysis.agents() {
        let standing = agent.standing();
        let wins = analysis.winner(agent.name()) == Some(agent);
        let style = if wins { PLAIN } else { DIM };
        let (model, can) =
            if wins { (agent.launch(&Call::default()).model.value, can(agent)) } else { Default::default() };
        table.row([
            (style, agent.name().into()),
            (style, agent.scope().to_string()),
            (severity_style(standing.severity()), standing.to_string()),
            (style, model),
            (style, can),
            (style, agent.file().map(|file| setup.show(file)).unwrap_or_default()),
        ]);
    }
    table.print(out)?;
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
pub(crate) fn print_session(setup: &Setup, analysis: &Analysis, out: &mut impl Write) -> Result<()> {
    let conversation = analysis.conversation();
    let kind = if conversation.terminal { "a terminal" } else { "`claude -p`" };
    let (model, mode) = (plain(&conversation.model.value), conversation.permission_mode.value);
    writeln!(
        out,
        "{}",
        paint(DIM, format_args!("Claude Code {CLAUDE_CODE_VERSION} in {kind}, on {model}, in {mode} mode"))
    )?;
    if let Some(agent) = analysis.agents().next().filter(|_| !analysis.starts()) {
        writeln!(out, "{}", paint(RED, plain(&setup.reword(&agent.verdict().sentence))))?;
    }
    Ok(writeln!(out)?)
}

pub(crate) fn agent_json(setup: &Setup, agent: Agent) -> Value {
    json!({
        "name": agent.name(),
        "description": agent.file().map(|_| agent.description()),
        "scope": agent.scope().id(),
        "file": agent.file().map(|file| setup.show(file)),
        "status": agent.standing().to_string().replace(' ', "-"),
        "verdict": setup.reword(&agent.verdict().sentence),
        "offered": agent.is_offered(),
    })
}
