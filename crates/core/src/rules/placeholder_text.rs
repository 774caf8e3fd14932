use super::kit::{Check, Hint, Report, Rule, Sample, Subject};
use crate::engine::text::span_of;

pub(super) const RULE: Rule = Rule {
    id: "placeholder-text",
    severity: Hint,
    summary: phrase!(placeholder_text_summary),
    explanation: phrase!(placeholder_text_explanation),
    evidence: None,
    often_said: false,
    sample: Sample::Files(
        "---
name: reviewer
< description: Say when Claude should delegate to this agent.
> description: Reviews a diff. Use it before each commit.
@@",
    ),
    checks: &[Check::Agent(check)],
};

const DESCRIPTION: &str = "Say when Claude should delegate to this agent.";
const PROMPT: &str = "Say what the agent should do, and what it should report.";

fn check(it: &Subject, report: &mut Report) {
    let has_placeholder_description = it.description.as_deref() == Some(DESCRIPTION);
    let has_placeholder_prompt = it.prompt() == Some(PROMPT);
    let (placeholder, message, advice) = match (has_placeholder_description, has_placeholder_prompt) {
        (true, true) => (DESCRIPTION, say!(placeholder_text_both), say!(placeholder_text_write_both)),
        (true, false) => (DESCRIPTION, say!(placeholder_text_description), say!(placeholder_text_write_description)),
        (false, true) => (PROMPT, say!(placeholder_text_prompt), say!(placeholder_text_write_prompt)),
        (false, false) => return,
    };
    let source = it.agent.source().unwrap_or(it.text());
    let written = source.matches(placeholder).next().map(|written| span_of(it.text(), written));
    let help = if it.written.tools.is_none() { say!(placeholder_text_list_tools_too, advice) } else { advice };
    report.at(it, &written.unwrap_or_else(|| it.name_span()), message).help(help);
}
