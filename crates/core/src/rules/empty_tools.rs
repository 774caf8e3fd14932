use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning};

pub(super) const RULE: Rule = Rule {
    id: "empty-tools",
    severity: Warning,
    summary: phrase!(empty_tools_summary),
    explanation: phrase!(empty_tools_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< tools:\n> tools: Read, Grep"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(entry) = it.entry("tools") else {
        return;
    };
    if it.written.tools.as_ref().is_none_or(|list| !list.value.is_empty()) {
        return;
    }
    let is_blank = entry.value.is_null() || entry.value.as_list().is_some() || entry.value.as_str().is_some();
    let message =
        if is_blank { say!(empty_tools_blank) } else { say!(empty_tools_wrong_kind, kind = entry.value.kind()) };
    let diagnostic = report.at(it, &entry.value_span(), message);
    diagnostic.help(say!(empty_tools_help));
}
