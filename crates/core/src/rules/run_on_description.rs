use whichagent_words::Phrase;

use super::kit::{Check, Error, MOST, Recorded, Report, Rule, Sample, Subject, Warning, code, edits};
use crate::engine::frontmatter::{is_valid_value, mend::Flaw, write};
use crate::engine::node::Entry;
use crate::engine::text::{Span, line_end};

pub(super) const RULE: Rule = Rule {
    id: "run-on-description",
    severity: Error,
    summary: phrase!(run_on_description_summary),
    explanation: phrase!(run_on_description_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"---
name: reviewer
< description: Reviews a diff. Examples:
< <example>
< user: "Check my work"
< </example>
> description: |-
>   Reviews a diff. Examples:
>   <example>
>   user: "Check my work"
>   </example>
tools: Read, Grep
@@"#,
    ),
    checks: &[Check::Agent(check)],
};

const HELP: Phrase = phrase!(run_on_description_use_block);
const TITLE: Phrase = phrase!(run_on_description_fix_block);

fn check(it: &Subject, report: &mut Report) {
    let broken = it.broken_fields().iter();
    for mend in broken.filter(|mend| mend.flaw == Flaw::RunOn).take(MOST) {
        let cause = say!(run_on_description_cause, key = code(&it.text()[mend.key.clone()]));
        let diagnostic = report.lost(it, &mend.fault, cause).help(HELP);
        diagnostic.edits(TITLE, true, mend.text.iter().map(|text| (mend.span.clone(), text.clone())).collect());
    }
    let (Some(description), lost @ [first, ..]) = (it.entry("description"), it.dialogue()) else { return };
    let message = say!(run_on_description_ends_early, key = code(&first.key));
    let diagnostic = report.at(it, &first.key_span, message).severity(Warning).help(HELP);
    let end = edits::after_colon(it.text(), &lost[lost.len() - 1]);
    let span = edits::after_colon(it.text(), description).zip(end).map(|(start, end)| start.start..end.end);
    if let (Some(span), Some(margin)) = (span.filter(|span| !span.is_empty()), edits::margin(it, description)) {
        let block = write::text_value(&as_meant(it, description, &span), margin, line_end(it.text()));
        diagnostic.edit(TITLE, false, span, &[" ", &block].concat());
    }
}

/// The text at `span`, which starts with the description, without quotes that stand around the description alone.
fn as_meant(it: &Subject, description: &Entry, span: &Span) -> String {
    let written = &it.text()[description.value.span.clone()];
    let is_quoted = written.starts_with(['"', '\'']) && is_valid_value(written);
    match (description.value.as_str(), it.text().get(description.value.span.end..span.end)) {
        (Some(value), Some(dialogue)) if is_quoted => [value, dialogue].concat(),
        _ => it.text()[span.clone()].into(),
    }
}
