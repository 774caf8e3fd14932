//! `runs`: what each agent really did, by Claude Code's transcripts. No other command reads those.

mod files;
mod project;
mod text;

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail};
use whichagent_core::setup::{FileFix, Setup};
use whichagent_core::{Agent, Analysis, Source, analyze};
use whichagent_runs::{Cause, History, Report, Selection, Time};
use whichagent_words::{Message, code};

use crate::Outcome;
use crate::check::write;
use crate::cli::{Listing, Runs};
use crate::explain::is_slip_for;
use crate::here::Here;
use crate::json;
use crate::output::{self, Output};
use crate::view::View;
use project::Project;

pub(crate) fn run(options: &Runs, out: &mut Output) -> Result<Outcome> {
    let here = Here::new(&options.session, &[], options.format.audience())?;
    let mut setup = here.read(&options.session, &[])?;
    let view = &View::new(&here, &setup);
    let analysis = analyze(&setup.workspace);

    let project = Project::of(&here, &setup);
    let folder = setup.user_folder().context(say!(runs_no_user_folder))?.join("projects");
    let (read, of_transcripts) = files::read(&here, &folder, &|name| options.all_projects || project.may_be_in(name));
    let selection = Selection {
        is_here: &|session| project.has(session),
        all_projects: options.all_projects,
        agent: options.name.as_deref(),
        changed_at: Some(&|file| changed_at(&setup, file)),
    };
    let history = History::of(read, options.since.unwrap_or_default());
    let report = fit_to_show(view, &analysis, Report::of(&history, &analysis, &selection));
    if let Some(name) = options.name.as_ref().filter(|_| report.agents.is_empty() && report.missed.is_empty()) {
        let all =
            fit_to_show(view, &analysis, Report::of(&history, &analysis, &Selection { agent: None, ..selection }));
        let mut names = all.agents.iter().map(|agent| &*agent.name).chain(analysis.winners().map(Agent::name));
        bail!(match names.find(|known| is_slip_for(name, known)) {
            Some(near) => say!(explain_did_you_mean, name, near = view.text(near)),
            None => say!(runs_unknown_agent, name = code(name)),
        });
    }

    let mut outcome = of_transcripts;
    if options.fix {
        let fixes = |setup: &Setup| narrowings(setup, &report);
        outcome = outcome.max(write::apply(&here, std::slice::from_mut(&mut setup), &fixes)?.1);
    }
    let narrowed = written(&report, &analysis, &setup);
    let view = &View::new(&here, &setup);
    match options.format {
        Listing::Text => text::print(view, &report, &narrowed, options, out)?,
        Listing::Json => out.json(&json::runs::Runs::of(view, &analysis, &report).with_written(&narrowed))?,
    }
    if report.sessions + report.earlier_sessions == 0 {
        output::note(say!(runs_looked_in, folder = here.show(&folder), all_projects = options.all_projects));
    }
    Ok(outcome.max(view.report_gaps()))
}

/// Without what a private file says, and without a proposal for a file that is not the person's to write.
fn fit_to_show(view: &View, analysis: &Analysis, mut report: Report) -> Report {
    let is_withheld = |name: &str| analysis.ladder(name).next().is_some_and(|agent| view.withheld(agent).is_some());
    report.agents.retain(|agent| agent.usage.runs > 0 || !is_withheld(&agent.name));
    for agent in &mut report.agents {
        agent.proposal.take_if(|proposal| !view.setup.can_write(&proposal.narrowing.fix));
        for difference in &mut agent.differences {
            if matches!(&difference.cause, Cause::DoesNotLoad(file, _) if view.setup.private_link(file).is_some()) {
                difference.cause = Cause::NoDefinition;
            }
        }
    }
    report
}

/// The agents whose narrower lines are on the disk now.
fn written<'a>(report: &'a Report, before: &Analysis, setup: &Setup) -> Vec<&'a str> {
    let is_rewritten = |file: &str| setup.workspace.files.get(file) != before.workspace().files.get(file);
    let is_written = |name: &&str| before.ladder(name).filter_map(|agent| agent.file()?.path()).any(is_rewritten);
    report.agents.iter().map(|agent| &*agent.name).filter(is_written).collect()
}

fn narrowings(setup: &Setup, report: &Report) -> Vec<FileFix> {
    report.agents.iter().filter_map(|agent| setup.file_fix(&agent.proposal.as_ref()?.narrowing.fix)).collect()
}

fn changed_at(setup: &Setup, file: &Source) -> Option<Time> {
    time_of(setup.on_disk(file.path()?)?.metadata().ok()?.modified().ok()?)
}

fn time_of(time: SystemTime) -> Option<Time> {
    Some(Time(time.duration_since(UNIX_EPOCH).ok()?.as_secs().try_into().ok()?))
}

/// The value of `--since`: a date, a timestamp, or a number of hours, days or weeks before now.
pub(crate) fn since(typed: &str) -> Result<Time, Message> {
    let ago = |(unit, seconds): (char, u32)| {
        let count: u32 = typed.strip_suffix(unit)?.parse().ok()?;
        Some(Time(time_of(SystemTime::now())?.0.saturating_sub(count.saturating_mul(seconds))))
    };
    let units = [('h', 3600), ('d', 24 * 3600), ('w', 7 * 24 * 3600)];
    Time::parse(typed).or_else(|| units.into_iter().find_map(ago)).ok_or_else(|| say!(runs_unreadable_since))
}
