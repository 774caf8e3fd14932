use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, code, edits};
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::NAME_LENGTH;
use crate::engine::definition::Fault;
use crate::engine::frontmatter::write;
use crate::engine::node::Entry;
use crate::engine::paths;
use crate::engine::text::{Span, line_end};

pub(super) const RULE: Rule = Rule {
    id: "invalid-name",
    severity: Error,
    summary: phrase!(invalid_name_summary),
    explanation: phrase!(invalid_name_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "---
< name: team:reviewer
> name: team-reviewer
description: Reviews a diff. Use it before each commit.
@@",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let entry = it.entry("name");
    let is_blank = entry.is_some_and(|entry| entry.value.is_null() || entry.value.as_str() == Some(""));
    for fault in &it.faults {
        let help = match fault {
            Fault::NotText { field: "name", .. } if is_blank => say!(invalid_name_blank_help),
            Fault::NotText { field: "name", .. } => say!(invalid_name_not_text_help),
            Fault::NameHasColon(_) => say!(invalid_name_colon_help),
            Fault::NameStartsWithDash(_) => say!(invalid_name_dash_help),
            Fault::NameTooLong(_) => say!(invalid_name_length_help, most = NAME_LENGTH),
            Fault::NameHasOddCharacter(_) => say!(invalid_name_character_help),
            _ => continue,
        };
        let span = entry.map_or_else(|| it.name_span(), Entry::value_span);
        let diagnostic = report.at(it, &span, say!(finding_file_is_skipped, cause = fault)).help(help);
        entry.into_iter().for_each(|entry| offer(diagnostic, it, entry));
    }
}

fn offer(diagnostic: &mut Diagnostic, it: &Subject, entry: &Entry) {
    if let Some(gap) = gap_before_description(it, &entry.value.span) {
        diagnostic.help(say!(invalid_name_run_on_help)).edit(
            say!(invalid_name_break_line),
            false,
            gap,
            line_end(it.text()),
        );
        return;
    }
    let is_scalar = !entry.value.is_null() && entry.value.as_map().is_none();
    let meant = is_scalar.then(|| usable(&entry.value.stringified())).filter(|name| !name.is_empty());
    let name = meant.unwrap_or_else(|| usable(paths::stem(it.file.name())));
    let span = edits::after_colon(it.text(), entry).map(|rest| rest.start..entry.span().end.max(rest.start));
    if let Some(span) = span
        && !name.is_empty()
        && !it.is_garbled("name")
        && it.home.plugin.is_none()
    {
        let title = say!(invalid_name_rename, name = code(&name));
        diagnostic.edit(title, false, span, &[" ", &write::plain_or_quoted(&name)].concat());
    }
}

fn gap_before_description(it: &Subject, value: &Span) -> Option<Span> {
    let at = value.start + it.text()[value.clone()].find(" description: ")?;
    Some(at..at + 1)
}

fn usable(name: &str) -> String {
    let parts = name.split(crate::engine::definition::COLONS).map(str::trim).filter(|part| !part.is_empty());
    let name = parts.collect::<Vec<_>>().join("-");
    let name = name.trim_start_matches(['-', ' ']);
    name[..name.floor_char_boundary(NAME_LENGTH)].into()
}
