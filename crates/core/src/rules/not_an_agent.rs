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
        let message = format!("this document loads as the agent {}, with every tool", code(&it.name));
        let diagnostic = report.at(it, &it.name_span(), message).severity(Warning).widens(true);
        diagnostic.help("a plugin loads every `.md` file in `agents`, so move it out of that folder");
    } else {
        let message = "Claude Code skips this document, which is not an agent";
        let diagnostic = report.at(it, &it.name_span(), message);
        diagnostic.help(if it.entry("name").is_some() {
            "to use the agent that it shows, put that alone in a file of its own"
        } else {
            "if it is meant as one, begin it with a `name` and a `description` between `---` lines"
        });
    }
}
