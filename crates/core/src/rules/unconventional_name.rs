use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject, code};
use crate::engine::catalogue::built_ins::BUILT_INS;
use crate::engine::text::loosely;

pub(super) const RULE: Rule = Rule {
    id: "unconventional-name",
    severity: Hint,
    summary: phrase!(unconventional_name_summary),
    explanation: phrase!(unconventional_name_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Files(
        "---
< name: Code Reviewer
> name: code-reviewer
description: Reviews a diff. Use it before each commit.
@@",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some((entry, name)) = it.entry("name").and_then(|entry| Some((entry, entry.value.as_str()?))) else { return };
    let is_odd = |c: char| c.is_uppercase() || c.is_whitespace() || (c.is_ascii_punctuation() && !"-_.".contains(c));
    if !name.contains(is_odd) || !it.faults.is_empty() || it.is_garbled("name") {
        return;
    }
    if BUILT_INS.iter().all(|built_in| loosely(built_in.term.name) != loosely(name)) {
        let lower = name.to_lowercase();
        let words: Vec<&str> = lower.split(|c| is_odd(c) || c == '-').filter(|word| !word.is_empty()).collect();
        let diagnostic = report.at(it, &entry.value.span, say!(unconventional_name_awkward, name = code(name)));
        if !words.is_empty() {
            diagnostic.help(say!(unconventional_name_convention, name = code(&words.join("-"))));
        }
    }
}
