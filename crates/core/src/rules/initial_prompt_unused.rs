use super::kit::{Check, Documented, Hint, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "initial-prompt-unused",
    severity: Hint,
    summary: phrase!(initial_prompt_unused_summary),
    explanation: phrase!(initial_prompt_unused_explanation),
    evidence: Some(Documented),
    often_said: false,
    sample: Sample::Fields("< initialPrompt: Start with the staged changes."),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if let Some(entry) = it.entry("initialPrompt")
        && it.fields().initial_prompt.is_some()
        && !it.runs_session()
    {
        report.at(it, &entry.key_span, say!(initial_prompt_unused_in_subagent));
    }
}
