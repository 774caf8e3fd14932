//! The result of `diff` for a terminal, for programs and for GitHub Actions.

use std::io::{Result, Write};

use serde_json::{Value, json};

use super::{Finding, Part, Report};
use crate::github;
use crate::output::{self, BOLD, DIM, GREEN, Output, RED, paint};

/// The result comes last, where a log's reader looks.
pub(super) fn text(report: &Report, out: &mut impl Write) -> Result<()> {
    for part in &report.parts {
        if let Some(place) = part.place() {
            writeln!(out, "{}", paint(DIM, format_args!("In {}", output::plain(&place))))?;
        }
        part.sections().iter().try_for_each(|section| section.print(out))?;
        writeln!(out)?;
    }
    for finding in report.findings() {
        let mark = if finding.is_accepted { paint(GREEN, "accepted") } else { paint(RED, "FAILS   ") };
        let location = finding.location().map(|it| paint(DIM, format_args!(" ({it})"))).unwrap_or_default();
        writeln!(out, "{mark}  {}{location}", finding.message)?;
    }
    if report.findings().next().is_some() {
        writeln!(out)?;
    }
    writeln!(out, "{}", paint(BOLD, report.conclusion()))
}

pub(super) fn json(report: &Report, out: &mut Output) -> Result<()> {
    let finding = |it: &Finding| {
        let (file, line) = it.line.clone().unzip();
        let Finding { agent, kind, message, is_accepted, .. } = it;
        json!({ "agent": agent, "kind": kind, "message": message, "accepted": is_accepted, "file": file, "line": line })
    };
    let part = |it: &Part| {
        let [before, after] = it.analyses.each_ref().map(|analysis| analysis.release().version());
        json!({ "place": it.place(), "before": before, "after": after, "comparison": it.comparison.to_json() })
    };
    let json = json!({
        "version": 1,
        "passes": report.passes(),
        "objections": report.findings().map(finding).collect::<Value>(),
        "setups": report.parts.iter().map(part).collect::<Value>(),
    });
    out.json(json)
}

pub(super) fn annotations(report: &Report, out: &mut impl Write) -> Result<()> {
    for Finding { kind, message, line, is_accepted, .. } in report.findings() {
        let level = if *is_accepted { "notice" } else { "error" };
        let line = line.as_ref().map(|(file, line)| (file.as_str(), *line));
        github::annotate(level, &format!("whichagent diff ({kind})"), line, message, out)?;
    }
    for part in report.parts.iter().filter(|part| !part.comparison.is_empty()) {
        github::annotate("notice", "whichagent diff", None, &part.views[1].text(&part.comparison.summary()), out)?;
    }
    writeln!(out, "{}", report.conclusion())
}
