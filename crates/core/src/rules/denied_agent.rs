use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning};

pub(super) const RULE: Rule = Rule {
    id: "denied-agent",
    severity: Warning,
    summary: "An agent loads, but a deny rule hides it.",
    explanation: "A deny rule `Agent(name)` or `Task(name)` hides the agent with exactly that name from Claude, and \
        calls to it are refused. The rule can be in any settings file or in `--disallowedTools`. Claude Code applies \
        the deny rules of all files together, so an allow rule in another file does not bring the agent back.",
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
    if let Some(rule) = it.session.denial_of(&it.name)
        && !it.runs_session()
    {
        let diagnostic =
            report.at(it, &it.name_span(), format!("nothing can call this agent, because {rule} denies it"));
        diagnostic.see(rule.place().cloned(), "the rule");
    }
}
