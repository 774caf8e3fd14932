//! Problems for programs to read. These formats only ever grow.

use std::io::{Result, Write};

use whichagent_core::Severity;

use super::Summary;
use super::problem::{Location, Problem};
use crate::github;
use crate::json::{VERSION, check as json};
use crate::output::Output;

pub(super) fn print_json(problems: &[Problem], summary: &Summary, out: &mut Output) -> Result<()> {
    let Summary { files, errors, warnings, hints, fixed, release, .. } = *summary;
    out.json(&json::Check {
        version: VERSION,
        claude_code: release.version(),
        diagnostics: problems.iter().map(diagnostic).collect(),
        summary: json::Summary { files, errors, warnings, hints, fixed },
    })
}

fn diagnostic<'a>(problem: &'a Problem) -> json::Diagnostic<'a> {
    json::Diagnostic {
        rule: problem.rule,
        severity: problem.severity,
        widens_access: problem.widens_access,
        at: located(&problem.location, &problem.message),
        help: problem.help.as_deref(),
        fix: problem.fix.as_ref().map(|fix| json::Fix { title: &fix.title, safe: fix.safe }),
        related: problem.related.iter().map(|(location, label)| located(location, label)).collect(),
    }
}

fn located<'a>(location: &'a Location, message: &'a str) -> json::Message<'a> {
    let Location { file, start, end, .. } = location;
    json::Message { message, file, line: start.line, column: start.column, end_line: end.line, end_column: end.column }
}

/// Workflow commands, which GitHub Actions shows on the lines of a pull request. It shows only the first few, so what
/// fails the check comes first.
pub(super) fn print_github(problems: &[Problem], summary: &Summary, out: &mut impl Write) -> Result<()> {
    let mut worst_first: Vec<&Problem> = problems.iter().collect();
    worst_first.sort_by_key(|problem| (problem.severity, !problem.widens_access));
    for Problem { rule, severity, message, help, location, .. } in worst_first {
        let level = github_level(*severity);
        let Location { file, start, end, .. } = location;
        let file = github::property(file);
        write!(out, "::{level} title=whichagent ({rule}),file={file},line={},endLine={}", start.line, end.line)?;
        // GitHub refuses columns on an annotation of several lines.
        if start.line == end.line {
            write!(out, ",col={},endColumn={}", start.column, end.column)?;
        }
        let help = help.as_ref().map(|help| format!("\n{}", say!(machine_with_help, help))).unwrap_or_default();
        writeln!(out, "::{}", github::message(&format!("{location}: {message}{help}")))?;
    }
    if let Some(why) = summary.why_it_fails() {
        writeln!(out, "{why}")?;
    }
    github::say_how_many_more(&[summary.errors, summary.warnings, summary.hints], out)
}

fn github_level(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Hint => "notice",
    }
}
