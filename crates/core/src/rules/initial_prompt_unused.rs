use super::kit::{Check, Documented, Hint, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "initial-prompt-unused",
    severity: Hint,
    summary: "`initialPrompt` is not used when the agent runs as a subagent.",
    explanation: "`initialPrompt` is the first message of a session that you start with `--agent`. A subagent's \
        first message is the task that Claude gives it. Put what the agent must always know in its prompt.",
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
        report.at(
            it,
            &entry.key_span,
            "`initialPrompt` is used only when this agent runs the session with `--agent`".into(),
        );
    }
}
