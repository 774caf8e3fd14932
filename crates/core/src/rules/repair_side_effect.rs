use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning, code, listed};
use super::repaired_yaml::by_hand;
use crate::engine::catalogue::tools::may_be_tool;
use crate::engine::session::rule;

pub(super) const RULE: Rule = Rule {
    id: "repair-side-effect",
    severity: Warning,
    summary: phrase!(repair_side_effect_summary),
    explanation: phrase!(repair_side_effect_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Files(
        r#"---
name: reviewer
< description: Reviews a diff. Use when: a commit is ready.
> description: "Reviews a diff. Use when: a commit is ready."
tools: Read # no Bash here
@@"#,
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    for entry in &it.garbled {
        let value = entry.value.as_str().unwrap_or_default();
        let comment = value.split_once('#').map_or("", |(_, comment)| comment);
        let granted: Vec<&str> =
            rule::split(comment).filter(|word| &*entry.key == "tools" && may_be_tool(word)).collect();
        let (key, text) = (&entry.key, code(value));
        let message = if granted.is_empty() {
            say!(repair_side_effect_read_as_text, key, text)
        } else {
            say!(repair_side_effect_grants, key, text, tools = listed(&granted))
        };
        report
            .at(it, &entry.value.span, message)
            .widens(!granted.is_empty())
            .help(say!(repair_side_effect_mend_other_line))
            .edits(say!(repair_side_effect_fix), true, by_hand(it));
    }
}
