use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "background-false",
    severity: Hint,
    summary: phrase!(background_false_summary),
    explanation: phrase!(background_false_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Fields("< background: false"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if let Some(field) = it.fields().background.as_ref().filter(|field| !field.value && it.launch().background.value) {
        let diagnostic = report.at(it, &field.span, say!(background_false_changes_nothing));
        diagnostic.help(say!(background_false_help));
    }
}
