use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning};

pub(super) const RULE: Rule = Rule {
    id: "denied-agent",
    severity: Warning,
    summary: "An agent loads, but a deny rule hides it.",
    explanation: "A rule `Agent(name)` or `Task(name)`, in any settings file or in `--disallowedTools`, hides the \
        agent of exactly that name and refuses calls to it. Deny lists are joined, so no other file can \
        allow it again.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"@
@@
< === project/.claude/settings.json
< { "permissions": { "deny": ["Agent(reviewer)"] } }"#,
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if let Some(rule) = it.session.denial_of(&it.name).filter(|_| !it.runs_session()) {
        let diagnostic =
            report.at(it, &it.name_span(), format!("nothing can call this agent, because {rule} denies it"));
        diagnostic.see(rule.place().cloned(), "the rule");
    }
}
