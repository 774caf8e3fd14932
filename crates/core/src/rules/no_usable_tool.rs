use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "no-usable-tool",
    severity: Error,
    summary: phrase!(no_usable_tool_summary),
    explanation: phrase!(no_usable_tool_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< tools: read, grep\n> tools: Read, Grep"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if let Some(list) = it.fields().tool_list()
        && it.tools().refused
        && it.agent.never_launches()
    {
        let message = say!(no_usable_tool_refused);
        report.at(it, &list.span, message).help(say!(no_usable_tool_help));
    }
}
