use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "not-an-agent",
    severity: Hint,
    summary: phrase!(not_an_agent_summary),
    explanation: phrase!(not_an_agent_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "@
@@
< === project/.claude/agents/README.md
> === project/.claude/README.md
# Our agents",
    ),
    checks: &[Check::File(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if !it.is_documentation() {
        return;
    }
    if it.loads() {
        let message = say!(not_an_agent_loads, name = code(&it.name));
        let diagnostic = report.at(it, &it.name_span(), message).severity(Warning).widens(true);
        diagnostic.help(say!(not_an_agent_move_out));
    } else {
        let message = say!(not_an_agent_skipped);
        let diagnostic = report.at(it, &it.name_span(), message);
        diagnostic.help(if it.entry("name").is_some() {
            say!(not_an_agent_own_file)
        } else {
            say!(not_an_agent_add_frontmatter)
        });
    }
}
