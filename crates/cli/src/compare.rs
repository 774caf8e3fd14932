//! `compare`: one set-up on two releases of Claude Code.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use whichagent_core::compare::{self, Comparison, Milestone};
use whichagent_core::{Analysis, Release, Workspace, analyze};
use whichagent_words::Words;

use crate::changes::{Section, Side};
use crate::cli::{Listing, Session};
use crate::here::Here;
use crate::json::VERSION;
use crate::json::compare::{Compare, Step};
use crate::output::{self, BOLD, DIM, Output, PLAIN, Progress, paint};
use crate::table::Table;
use crate::view::View;
use crate::{Outcome, cores, explain};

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
    let mut milestones = milestones(&setup.workspace);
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

/// The releases that change anything, newest first.
fn milestones(workspace: &Workspace) -> Vec<Milestone> {
    /// Each batch of releases costs one analysis more.
    const BATCH: usize = 18;
    let releases: Vec<Release> = Release::all().skip(1).rev().collect();
    let (progress, done) = (Progress::start(), AtomicUsize::new(0));
    let count = |_: &Milestone| {
        progress.show(&say!(compare_progress, done = done.fetch_add(1, Ordering::Relaxed) + 1, all = releases.len()));
    };
    let of_batch = |batch: &[Release]| {
        let steps = compare::timeline(workspace, batch.iter().copied()).inspect(count);
        steps.filter(|step| !step.comparison.is_empty()).collect::<Vec<_>>()
    };
    cores::in_batches(&releases, BATCH, of_batch).into_iter().flatten().collect()
}
