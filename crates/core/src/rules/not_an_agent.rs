use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "not-an-agent",
    severity: Hint,
    summary: "A README or another document is in an agents folder.",
    explanation: "In a project or user folder that does no harm, because Claude Code skips it. In a plugin every \
        `.md` file in `agents` loads, so the README becomes an agent with a placeholder description and every tool. \
        Keep it outside `agents`, or list the real agents in `plugin.json`.",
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
        let diagnostic = report.at(it, &it.name_span(), message.into());
        diagnostic.help(if it.entry("name").is_some() {
            "to use the agent that it shows, put that alone in a file of its own"
        } else {
            "if it is meant as one, begin it with a `name` and a `description` between `---` lines"
        });
    }
}
