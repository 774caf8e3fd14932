//! Problems for programs to read. These formats only ever grow.

use std::io::{Result, Write};

use serde_json::{Value, json};
use whichagent_core::Severity;

use super::Summary;
use super::problem::{Location, Problem};
use crate::github;
use crate::output::Output;

pub(super) fn print_json(problems: &[Problem], summary: &Summary, out: &mut Output) -> Result<()> {
    let Summary { files, errors, warnings, hints, fixed, release } = summary;
    let report = json!({
        "version": 1,
        "claudeCode": release.version(),
        "diagnostics": problems.iter().map(problem_json).collect::<Value>(),
        "summary": { "files": files, "errors": errors, "warnings": warnings, "hints": hints, "fixed": fixed },
    });
    out.json(report)
}

fn problem_json(problem: &Problem) -> Value {
    let mut keys = located(&problem.location, &problem.message);
    keys["rule"] = problem.rule.into();
    keys["severity"] = problem.severity.to_string().into();
    keys["widensAccess"] = problem.widens_access.into();
    keys["help"] = json!(problem.help);
    keys["fix"] = json!(problem.fix.as_ref().map(|fix| json!({ "title": fix.title, "safe": fix.safe })));
    keys["related"] = problem.related.iter().map(|(location, label)| located(location, label)).collect();
    keys
}

fn located(location: &Location, message: &str) -> Value {
    let Location { file, start, end, .. } = location;
    json!({
        "message": message,
        "file": file,
        "line": start.line,
        "column": start.column,
        "endLine": end.line,
        "endColumn": end.column,
    })
}

/// Workflow commands, which GitHub Actions shows on the lines of a pull request.
pub(super) fn print_github(problems: &[Problem], out: &mut impl Write) -> Result<()> {
    for Problem { rule, severity, message, help, location, .. } in problems {
        let level = match severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Hint => "notice",
        };
        let Location { file, start, end, .. } = location;
        let file = github::property(file);
        write!(out, "::{level} title=whichagent ({rule}),file={file},line={},endLine={}", start.line, end.line)?;
        // GitHub refuses columns on an annotation of several lines.
        if start.line == end.line {
            write!(out, ",col={},endColumn={}", start.column, end.column)?;
        }
        let help = help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
        writeln!(out, "::{}", github::message(&format!("{location}: {message}{help}")))?;
    }
    Ok(())
}
