use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "empty-prompt",
    severity: Hint,
    summary: phrase!(empty_prompt_summary),
    explanation: phrase!(empty_prompt_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("@\n---\n> Review the diff, and list its faults."),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(document) = it.document().filter(|document| document.body.is_empty() && !document.is_lost()) else {
        return;
    };
    if let Ok(fences) = &document.fences {
        let diagnostic = report.at(it, &fences.close, say!(empty_prompt_only_task));
        diagnostic.help(say!(empty_prompt_help));
    }
}
