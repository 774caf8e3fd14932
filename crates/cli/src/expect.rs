//! `test`: what the team's `whichagent.toml` expects, judged as a lesson's goals are.

use std::io::Write;

use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};
use whichagent_core::analyze;
use whichagent_core::setup::TeamFile;
use whichagent_course::Goal;

use crate::Outcome;
use crate::cli::{Listing, Session};
use crate::here::{Here, line_at};
use crate::list::print_session;
use crate::output::{self, BOLD, GREEN, RED, count, paint};
use crate::view::View;

/// How one expectation fares. Its texts are fit to show.
struct Verdict {
    line: usize,
    goal: String,
    holds: bool,
    found: String,
}

pub(crate) fn run(session: &Session, format: Listing, out: &mut impl Write) -> Result<Outcome> {
    let here = Here::new(session, &[], format.audience())?;
    let Some(team) = &here.team else { bail!("there is no whichagent.toml here or above, so nothing is expected") };
    let goals = goals(&here, team)?;
    let mut setup = here.read(session, &[])?;
    // At the root of a plugin or a marketplace, the expectations are about its agents.
    if let Some(root) = setup.take_unloaded_plugins() {
        setup = here.read(session, &[root])?;
    }
    let view = View::new(&here, &setup);
    let analysis = analyze(&setup.workspace);
    let judge = |(line, goal): &(usize, Goal)| {
        let outcome = view.with_folders(|folders| goal.judge_on_disk(&analysis, folders));
        Verdict { line: *line, goal: view.text(&goal.text), holds: outcome.holds, found: view.text(&outcome.found) }
    };
    let verdicts: Vec<Verdict> = goals.iter().map(judge).collect();
    let failed = verdicts.iter().filter(|verdict| !verdict.holds).count();
    let file = here.show(&team.path);
    match format {
        Listing::Text => {
            print_session(&view, &analysis, out)?;
            for Verdict { line, goal, holds, found } in &verdicts {
                let mark = if *holds { paint(GREEN, "holds") } else { paint(RED, "FAILS") };
                let said = if goal.is_empty() { found.clone() } else { format!("{goal}\n       {found}") };
                writeln!(out, "{mark}  {}:{line}: {said}", output::plain(&file))?;
            }
            let result = if failed == 0 { "none fails".into() } else { format!("{failed} failed") };
            writeln!(out, "\nTested {}: {}.", count(verdicts.len(), "expectation"), paint(BOLD, result))?;
            view.print_assumptions(&analysis, &[], out)?;
        }
        Listing::Json => {
            let keys = |Verdict { line, goal, holds, found }: &Verdict| json!({ "file": file, "line": line, "goal": goal, "holds": holds, "found": found });
            let report = json!({
                "version": 1,
                "claudeCode": analysis.release().version(),
                "expectations": verdicts.iter().map(keys).collect::<Value>(),
                "assumptions": view.assumptions(&analysis, &[]),
            });
            output::write_json(&format!("{report:#}"), out)?;
        }
    }
    Ok(view.report_gaps().max(Outcome::failed_if(failed > 0)))
}

/// Each `[[expect]]` table, with its line.
fn goals(here: &Here, team: &TeamFile) -> Result<Vec<(usize, Goal)>> {
    let mut goals = Vec::new();
    for table in team.config.iter().flat_map(|config| &config.expectations) {
        let faulty = |mut mistake: whichagent_course::Mistake| {
            // Its own line would count in the JSON, which nobody sees.
            mistake.line = None;
            anyhow!(mistake)
        };
        let read = Goal::parse(&here.line_in(team, table.span.start), &table.value.to_string()).map_err(faulty)?;
        goals.extend(read.into_iter().map(|goal| (line_at(team.contents.text(), table.span.start), goal)));
    }
    if goals.is_empty() {
        bail!("{} has no `[[expect]]` table, so nothing is expected", here.show(&team.path));
    }
    Ok(goals)
}
