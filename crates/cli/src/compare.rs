//! `compare`: one set-up on two releases of Claude Code.

use std::io::Write;

use anyhow::Result;
use whichagent_core::compare::{self, Comparison, Milestone};
use whichagent_core::{Analysis, Release, analyze};
use whichagent_words::Words;

use crate::Outcome;
use crate::changes::{Section, Side};
use crate::cli::{Listing, Session};
use crate::explain;
use crate::here::Here;
use crate::json::VERSION;
use crate::json::compare::{Compare, Step};
use crate::output::{self, BOLD, DIM, Output, PLAIN, paint};
use crate::table::Table;
use crate::view::View;

pub(crate) fn run(
    session: &Session,
    before: Option<&str>,
    after: Option<&str>,
    agent: Option<&str>,
    format: Listing,
    out: &mut Output,
) -> Result<Outcome> {
    let here = Here::new(session, &[], format.audience())?;
    let setup = here.read(session, &[])?;
    let view = &View::new(&here, &setup);
    let on = |version: Option<&str>| {
        let mut workspace = setup.workspace.clone();
        workspace.claude_code = version.map(String::from);
        analyze(&workspace)
    };
    let (before, after) = (on(before.or(setup.workspace.claude_code.as_deref())), on(after));
    for notice in [&before, &after].iter().filter_map(|analysis| analysis.release_choice().notice()) {
        output::note(notice);
    }
    let mut comparison = compare::compare(&before, &after);
    if let Some(name) = agent {
        let agent = explain::find(view, &after, name).or_else(|_| explain::find(view, &before, name))?;
        comparison = comparison.of_agent(agent.name());
    }
    match format {
        Listing::Text => print(view, &comparison, [&before, &after], out)?,
        Listing::Json => out.json(&Compare::Releases {
            version: VERSION,
            step: Step::new(&comparison, before.release(), after.release()).into(),
            assumptions: view.assumptions(&after, &view.assumed(&before)),
        })?,
    }
    Ok(view.report_gaps())
}

fn print(view: &View, comparison: &Comparison, analyses: [&Analysis; 2], out: &mut impl Write) -> Result<()> {
    let [from, to] = analyses.map(Analysis::release);
    if from == to {
        let example = format!("whichagent compare {}", Release::oldest());
        return Ok(writeln!(out, "{}", say!(compare_same_release, to, example))?);
    }
    writeln!(out, "{}", paint(DIM, say!(compare_from_to, from, to)))?;
    writeln!(out, "\n{}", view.text(&comparison.summary()))?;
    let [before, after] = analyses.map(|analysis| Side { view, analysis });
    if !comparison.session.is_empty() {
        Section::of_session(&comparison.session, before, after).print(out)?;
    }
    for section in Section::of_agents(&comparison.agents, before, after) {
        section.print(out)?;
    }
    Ok(view.print_assumptions(after.analysis, &view.assumed(before.analysis), out)?)
}

/// `compare --timeline`.
pub(crate) fn timeline(session: &Session, agent: Option<&str>, format: Listing, out: &mut Output) -> Result<Outcome> {
    let here = Here::new(session, &[], format.audience())?;
    let setup = here.read(session, &[])?;
    let view = View::new(&here, &setup);
    let mut milestones: Vec<Milestone> = compare::timeline(&setup.workspace).collect();
    if let Some(name) = agent {
        let analysis = analyze(&setup.workspace);
        let name = explain::find(&view, &analysis, name)?.name();
        milestones.iter_mut().for_each(|milestone| milestone.comparison = milestone.comparison.of_agent(name));
        milestones.retain(|milestone| !milestone.comparison.is_empty());
    }
    match format {
        Listing::Text => {
            let mut table = Table::default();
            table.row(
                [say!(compare_release_heading), say!(compare_date_heading), say!(compare_changes_heading)]
                    .map(|heading| (BOLD, heading)),
            );
            for Milestone { release, comparison, .. } in &milestones {
                let date = release.date().unwrap_or_default();
                table.row([(BOLD, release.words()), (DIM, date.words()), (PLAIN, comparison.summary().words())]);
            }
            view.print(&table, out)?;
            writeln!(out, "\n{}", say!(compare_timeline_advice))?;
        }
        Listing::Json => {
            let steps = milestones.iter().map(|step| Step::new(&step.comparison, step.previous, step.release));
            out.json(&Compare::Timeline { version: VERSION, timeline: steps.collect() })?;
        }
    }
    Ok(view.report_gaps())
}
