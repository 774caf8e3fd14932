use super::kit::{Check, Hint, Report, Rule, Sample, Subject};
use crate::engine::text::loosely;

pub(super) const RULE: Rule = Rule {
    id: "vague-description",
    severity: Hint,
    summary: phrase!(vague_description_summary),
    explanation: phrase!(vague_description_explanation),
    evidence: None,
    often_said: false,
    sample: Sample::Files(
        "---
name: reviewer
< description: Helps with code
> description: Reviews a diff. Use it before each commit.
@@",
    ),
    checks: &[Check::Agent(check)],
};

/// In UTF-8, where scripts that say more in a character also take more bytes for it.
const SHORT_BYTES: usize = 15;

fn check(it: &Subject, report: &mut Report) {
    let Some((entry, text)) = it.entry("description").and_then(|entry| Some((entry, entry.value.as_str()?))) else {
        return;
    };
    let is_name = text.len() <= 2 * it.name.len() && loosely(text) == loosely(it.own_name());
    let is_whole = it.meant_closing.is_none() && !text.is_empty();
    if is_whole && (text.trim().len() <= SHORT_BYTES || is_name) {
        let message = say!(vague_description_says_little);
        report.at(it, &entry.value.span, message).help(say!(vague_description_say_more));
    }
}
