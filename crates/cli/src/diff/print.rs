//! The result of `diff` for a terminal, for programs and for GitHub Actions.

use std::io::{Result, Write};

use super::{Finding, Part, Report};
use crate::github;
use crate::json::compare::Step;
use crate::json::diff::{Diff, Objection, Setup};
use crate::json::{Line, VERSION};
use crate::output::{self, BOLD, DIM, GREEN, Output, RED, paint};

/// The result comes last, where a log's reader looks.
pub(super) fn text(report: &Report, out: &mut impl Write) -> Result<()> {
    for part in &report.parts {
        if let Some(place) = part.place() {
            writeln!(out, "{}", paint(DIM, say!(diff_print_place, place = output::plain(&place))))?;
        }
        part.sections().iter().try_for_each(|section| section.print(out))?;
        writeln!(out)?;
    }
    let [accepted, fails] = output::of_one_width([say!(diff_print_accepted), say!(diff_print_fails)]);
    for finding in report.grouped_findings() {
        let (style, mark) = if finding.is_accepted { (GREEN, &accepted) } else { (RED, &fails) };
        let mark = paint(style, mark);
        let location = finding.location().map(|it| paint(DIM, format_args!(" ({it})"))).unwrap_or_default();
        writeln!(out, "{mark}  {}{location}", finding.message)?;
    }
    if report.findings().next().is_some() {
        writeln!(out)?;
    }
    writeln!(out, "{}", paint(BOLD, report.conclusion()))
}

pub(super) fn json(report: &Report, out: &mut Output) -> Result<()> {
    out.json(&Diff {
        version: VERSION,
        passes: report.passes(),
        objections: report.findings().map(objection).collect(),
        setups: report.parts.iter().map(setup).collect(),
    })
}

fn objection(finding: &Finding) -> Objection<'_> {
    let Finding { agent, kind, message, is_accepted, line, .. } = finding;
    let (file, line) = line.clone().unzip();
    Objection {
        agent: agent.as_deref(),
        kind,
        message: message.to_string(),
        accepted: *is_accepted,
        at: Line { file, line },
    }
}

fn setup<'a>(part: &'a Part) -> Setup<'a> {
    let [before, after] = &part.analyses;
    Setup { place: part.place(), step: Step::new(&part.comparison, before.release(), after.release()) }
}

pub(super) fn annotations(report: &Report, out: &mut impl Write) -> Result<()> {
    let (accepted, failing): (Vec<_>, Vec<_>) =
        report.grouped_findings().into_iter().partition(|finding| finding.is_accepted);
    for Finding { kind, message, line, is_accepted, .. } in failing.iter().chain(&accepted) {
        let level = if *is_accepted { "notice" } else { "error" };
        let line = line.as_ref().map(|(file, line)| (file.as_str(), *line));
        github::annotate(level, &format!("whichagent diff ({kind})"), line, &message.to_string(), out)?;
    }
    let changed: Vec<&Part> = report.parts.iter().filter(|part| !part.comparison.is_empty()).collect();
    for part in &changed {
        github::annotate("notice", "whichagent diff", None, &part.views[1].text(&part.comparison.summary()), out)?;
    }
    github::say_how_many_more(&[failing.len(), accepted.len() + changed.len()], out)?;
    writeln!(out, "{}", report.conclusion())
}
