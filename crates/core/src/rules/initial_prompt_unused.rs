use super::kit::{Check, Documented, Hint, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "initial-prompt-unused",
    severity: Hint,
    summary: "`initialPrompt` is not used when the agent runs as a subagent.",
    explanation: "It is the first user turn of a session that is started with `--agent`. A subagent's first turn is \
        the task that its caller writes, so what it must always know belongs in its prompt.",
    evidence: Some(Documented),
    often_said: false,
    sample: Sample::Fields("< initialPrompt: Start with the staged changes."),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if let Some(entry) =
        it.entry("initialPrompt").filter(|_| it.fields().initial_prompt.is_some() && !it.runs_session())
    {
        report.at(
            it,
            &entry.key_span,
            "`initialPrompt` is used only when this agent runs the session with `--agent`".into(),
        );
    }
}
