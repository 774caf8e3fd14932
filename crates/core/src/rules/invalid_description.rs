use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, edits};
use crate::engine::definition::Fault;
use crate::engine::frontmatter::write;
use crate::engine::text::line_end;

pub(super) const RULE: Rule = Rule {
    id: "invalid-description",
    severity: Error,
    summary: phrase!(invalid_description_summary),
    explanation: phrase!(invalid_description_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "---
name: reviewer
< description:
> description: |-
  - Reviews a diff
  - Use it before each commit
@@",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let is_own = |fault: &&Fault| matches!(fault, Fault::NotText { field: "description", .. });
    let (Some(fault), Some(entry)) = (it.faults.iter().find(is_own), it.entry("description")) else { return };
    let diagnostic = report.lost(it, &entry.value_span(), fault);
    if entry.value.is_null() || entry.value.as_str().is_some() {
        diagnostic.help(say!(invalid_description_blank_help));
        return;
    }
    diagnostic.help(say!(invalid_description_help));
    let span = edits::after_colon(it.text(), entry).map(|rest| rest.start..entry.span().end);
    if let (Some(span), Some(margin)) = (span.filter(|span| !span.is_empty()), edits::margin(it, entry)) {
        let text = write::text_value(&it.text()[span.clone()], margin, line_end(it.text()));
        diagnostic.edit(say!(invalid_description_make_text), true, span, &[" ", &text].concat());
    }
}
