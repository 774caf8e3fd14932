use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "background-false",
    severity: Hint,
    summary: "`background: false` does not keep an agent in the foreground.",
    explanation: "Subagents run in the background unless Claude asks for the foreground when it calls one. \
        `background: false` only leaves that choice to Claude. In a terminal session Claude cannot ask for the \
        foreground at all, unless `CLAUDE_CODE_FORK_SUBAGENT=0` is set.",
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Fields("< background: false"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if let Some(field) = it.fields().background.as_ref().filter(|field| !field.value && it.launch().background.value) {
        let diagnostic =
            report.at(it, &field.span, "this agent still runs in the background: `false` changes nothing".into());
        diagnostic.help("`CLAUDE_CODE_DISABLE_BACKGROUND_TASKS=1` keeps every agent in the foreground");
    }
}
