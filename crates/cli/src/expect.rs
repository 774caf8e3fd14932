//! `test`: what the team's `whichagent.toml` expects, judged as a lesson's goals are.

use anyhow::{Result, anyhow, bail};
use whichagent_core::analyze;
use whichagent_core::setup::{Setup, TeamFile};
use whichagent_course::Goal;

use crate::Outcome;
use crate::cli::{Session, Tests};
use crate::here::{Here, line_at};
use crate::list::print_session;
use crate::output::Output;
use crate::verdicts::{Verdict, Verdicts};
use crate::view::View;

pub(crate) fn run(session: &Session, format: Tests, out: &mut Output) -> Result<Outcome> {
    let here = Here::new(session, &[], format.audience())?;
    let Some(team) = &here.team else { bail!(say!(expect_no_team_file)) };
    let goals = goals(&here, team)?;
    let setup = subject(&here, session)?;
    let view = View::new(&here, &setup);
    let analysis = analyze(&setup.workspace);
    let judge = |(line, goal): &(usize, Goal)| {
        let outcome = view.with_folders(|folders| goal.judge_on_disk(&analysis, folders));
        let (goal, found) = (Some(view.text(&goal.text)).filter(|goal| !goal.is_empty()), view.text(&outcome.found));
        Verdict { file: here.show(&team.path), line: *line, goal, holds: outcome.holds, found }
    };
    let all = goals.iter().map(judge).collect();
    let assumptions = match format {
        Tests::Json => view.assumptions(&analysis, &[]),
        Tests::Text | Tests::Github => view.assumptions_in_brief(&analysis, &[]),
    };
    let verdicts = Verdicts { all, release: analysis.release(), assumptions };
    if matches!(format, Tests::Text) {
        print_session(&view, &analysis, out)?;
    }
    Ok(verdicts.print(format, out)?.max(view.report_gaps()))
}

/// What expectations are about: the set-up here, or at the root of a plugin or a marketplace, its agents.
pub(crate) fn subject(here: &Here, session: &Session) -> Result<Setup> {
    let mut setup = here.read(session, &[])?;
    match setup.take_unloaded_plugins() {
        Some(root) => here.read(session, &[root]),
        None => Ok(setup),
    }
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
        bail!(say!(expect_no_table, file = here.show(&team.path)));
    }
    Ok(goals)
}
