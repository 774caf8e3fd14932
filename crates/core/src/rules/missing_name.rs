use super::frontmatter_ends_early::lost_fields;
use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, code, edits};
use super::unknown_field::slip_for;
use crate::engine::definition::Fault;
use crate::engine::frontmatter::write;

pub(super) const RULE: Rule = Rule {
    id: "missing-name",
    severity: Error,
    summary: phrase!(missing_name_summary),
    explanation: phrase!(missing_name_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "---
> name: reviewer
description: Reviews a diff. Use it before each commit.
@@",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if !it.faults.contains(&Fault::Missing("name")) || lost_fields(it).contains(&"name") {
        return;
    }
    let cause = Fault::Missing("name");
    if let Some(entry) = slip_for(it, "name") {
        let diagnostic =
            report.lost(it, &entry.key_span, &cause).help(say!(missing_name_key_help, key = code(&entry.key)));
        return edits::rename_key(diagnostic, it, entry, "name", true);
    }
    let line = format!("name: {}", write::plain_or_quoted(&it.name));
    let span = it.entries.first().map_or_else(|| it.name_span(), |first| first.key_span.clone());
    let diagnostic = report.lost(it, &span, &cause).help(say!(missing_name_help, line = code(&line)));
    if let Some(first) = it.entries.first() {
        diagnostic.edits(say!(missing_name_use_file_name), false, edits::insert_before(it, first, &line));
    }
}
