//! `rule`: what a rule is about.

use std::io::Write;

use anyhow::{Result, anyhow};
use serde_json::{Map, Value};
use whichagent_core::{Rule, Severity, Workspace};
use whichagent_words::{Message, Phrase, Words};

use crate::Outcome;
use crate::output::{BOLD, PLAIN, paint, plain, severity_style};
use crate::table::Table;

pub(crate) const UNREADABLE: &str = "unreadable-file";
pub(crate) const TOO_LARGE: &str = "file-too-large";
/// The command line's own rules, since only it meets a file that it cannot read. Both are errors.
const OWN: [(&str, Phrase); 2] =
    [(TOO_LARGE, phrase!(rule_file_too_large)), (UNREADABLE, phrase!(rule_unreadable_file))];

pub(crate) fn run(id: Option<&str>, out: &mut impl Write) -> Result<Outcome> {
    match id.map(|id| (id, own(id))) {
        None => print_all(out)?,
        Some((id, Some(summary))) => writeln!(out, "{} ({}): {summary}", paint(BOLD, id), Severity::Error)?,
        Some((id, None)) => print_rule(find(id)?, out)?,
    }
    Ok(Outcome::Clean)
}

fn print_all(out: &mut impl Write) -> Result<()> {
    let mut rules: Vec<_> = Rule::all().map(|rule| (rule.id, rule.severity, rule.summary)).collect();
    rules.extend(OWN.map(|(id, summary)| (id, Severity::Error, summary)));
    rules.sort_by_key(|(id, ..)| *id);
    let mut table = Table::default();
    for (id, severity, summary) in rules {
        table.row([(BOLD, id.words()), (severity_style(Some(severity)), severity.words()), (PLAIN, summary.words())]);
    }
    Ok(table.print(Message::to_string, out)?)
}

fn print_rule(rule: &Rule, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{} ({}): {}\n\n{}", paint(BOLD, rule.id), rule.severity, rule.summary, rule.explanation)?;
    rule.release_notes().iter().try_for_each(|note| writeln!(out, "\n{note}"))?;
    let example = rule.example();
    for (title, workspace) in [(say!(rule_bad_example), &example.bad), (say!(rule_good_example), &example.good)] {
        writeln!(out, "\n{}", paint(BOLD, title))?;
        print_workspace(workspace, out)?;
    }
    Ok(())
}

/// The start of each file, and what the session has that a new workspace lacks.
fn print_workspace(workspace: &Workspace, out: &mut impl Write) -> Result<()> {
    for (path, contents) in &workspace.files {
        writeln!(out, "  {path}")?;
        for line in contents.text().lines().take(20) {
            let start = &line[..line.floor_char_boundary(200)];
            writeln!(out, "  | {}{}", plain(start), if start == line { "" } else { "…" })?;
        }
    }
    let keys = |workspace: &Workspace| serde_json::from_str::<Map<String, Value>>(&workspace.to_json());
    let usual = keys(&Workspace::default())?;
    for (key, value) in keys(workspace)?.iter().filter(|(key, value)| *key != "files" && usual.get(*key) != Some(value))
    {
        writeln!(out, "  {}", say!(rule_example_with, key, value = value.to_string()))?;
    }
    Ok(())
}

/// The summary of one of the command line's own rules.
pub(crate) fn own(id: &str) -> Option<Phrase> {
    OWN.iter().find(|(own, _)| *own == id).map(|(_, summary)| *summary)
}

pub(crate) fn find(id: &str) -> Result<&'static Rule> {
    Rule::named(id).ok_or_else(|| match Rule::all().find(|rule| strsim::jaro(rule.id, id) > 0.9) {
        Some(near) => anyhow!(say!(rule_did_you_mean, id, near = near.id)),
        None => anyhow!(say!(rule_unknown, id)),
    })
}
