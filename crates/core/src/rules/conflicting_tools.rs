use super::kit::{Check, Item, Recorded, Report, Rule, Sample, Subject, Warning, listed};
use crate::engine::catalogue::tools::may_be_tool;
use crate::order::Set;

pub(super) const RULE: Rule = Rule {
    id: "conflicting-tools",
    severity: Warning,
    summary: phrase!(conflicting_tools_summary),
    explanation: phrase!(conflicting_tools_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("tools: Read, Edit\n< disallowedTools: Edit"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if it.written.disallowed_list().is_none() {
        return;
    }
    let whole = it.disallowed.iter().filter(|item| item.specifier.is_none());
    let removed: Set<&str> = whole.map(|item| item.tool).collect();
    let both: Vec<&Item> =
        it.allowed.iter().filter(|item| removed.contains(item.tool) && may_be_tool(item.tool)).collect();
    if !both.is_empty() {
        let message = say!(conflicting_tools_overridden, tools = listed(&Item::names(&both)));
        report.group(it, &Item::spans(&both), message).help(say!(conflicting_tools_help));
    }
}
