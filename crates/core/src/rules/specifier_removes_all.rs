use super::kit::{Check, Item, Recorded, Report, Rule, Sample, Subject, Warning, code};
use crate::engine::catalogue::tools::TOOLS;

pub(super) const RULE: Rule = Rule {
    id: "specifier-removes-all",
    severity: Warning,
    summary: phrase!(specifier_removes_all_summary),
    explanation: phrase!(specifier_removes_all_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"@
< disallowedTools: Bash(git push *)
@@
> === project/.claude/settings.json
> { "permissions": { "deny": ["Bash(git push *)"] } }"#,
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if it.written.disallowed_list().is_none() {
        return;
    }
    for tool in TOOLS.iter().map(|tool| tool.term.name) {
        let items: Vec<&Item> = it.disallowed.iter().filter(|item| item.tool == tool).collect();
        if let Some(first) = items.first()
            && items.iter().all(|item| item.specifier.is_some())
        {
            let message = say!(specifier_removes_all_whole_tool, entry = code(first.written), tool);
            report.group(it, &Item::spans(&items), message).help(say!(specifier_removes_all_use_deny));
        }
    }
}
