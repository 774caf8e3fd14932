use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning};

pub(super) const RULE: Rule = Rule {
    id: "denied-agent",
    severity: Warning,
    summary: phrase!(denied_agent_summary),
    explanation: phrase!(denied_agent_explanation),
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
        let diagnostic = report.at(it, &it.name_span(), say!(denied_agent_by_rule, rule));
        diagnostic.see(rule.place().cloned(), say!(denied_agent_rule_label));
    }
}
