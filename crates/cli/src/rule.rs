//! `rule`: what a rule is about.

use std::io::Write;

use anyhow::{Result, anyhow};
use whichagent_core::Rule;

use crate::Outcome;
use crate::output::{BOLD, PLAIN, paint, severity_style};
use crate::table::Table;

pub(crate) fn run(id: Option<&str>, out: &mut impl Write) -> Result<Outcome> {
    let Some(id) = id else {
        let mut table = Table::default();
        for Rule { id, severity, summary, .. } in Rule::all() {
            table.row([
                (BOLD, (*id).into()),
                (severity_style(Some(*severity)), severity.to_string()),
                (PLAIN, (*summary).into()),
            ]);
        }
        table.print(out)?;
        return Ok(Outcome::Clean);
    };
    let rule = find(id)?;
    writeln!(out, "{} ({}): {}\n\n{}", paint(BOLD, rule.id), rule.severity, rule.summary, rule.explanation)?;
    let example = rule.example();
    for (title, workspace) in [("This draws it", &example.bad), ("This does not", &example.good)] {
        writeln!(out, "\n{}", paint(BOLD, title))?;
        for (path, contents) in &workspace.files {
            writeln!(out, "  {path}")?;
            contents
                .text()
                .lines()
                .take(20)
                .try_for_each(|line| writeln!(out, "  | {}", crate::output::plain(line)))?;
        }
        workspace.env.iter().try_for_each(|(name, value)| writeln!(out, "  {name}={value}"))?;
        if !workspace.args.is_empty() {
            writeln!(out, "  with the arguments: {}", workspace.args.join(" "))?;
        }
    }
    Ok(Outcome::Clean)
}

pub(crate) fn find(id: &str) -> Result<&'static Rule> {
    Rule::named(id).ok_or_else(|| match Rule::all().find(|rule| strsim::jaro(rule.id, id) > 0.9) {
        Some(near) => anyhow!("there is no rule `{id}`; did you mean `{}`?", near.id),
        None => anyhow!("there is no rule `{id}`; `whichagent rule` lists them all"),
    })
}
