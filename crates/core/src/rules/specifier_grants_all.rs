use super::kit::{Check, Item, Recorded, Report, Rule, Sample, Subject, Warning, code};
use crate::engine::catalogue::tools::{AGENT, TOOLS};

pub(super) const RULE: Rule = Rule {
    id: "specifier-grants-all",
    severity: Warning,
    summary: phrase!(specifier_grants_all_summary),
    explanation: phrase!(specifier_grants_all_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< tools: Read, Bash(git diff *)\n> tools: Read, Bash"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if !it.has_tool_list() || it.allowed.iter().all(|item| item.specifier.is_none()) {
        return;
    }
    for tool in TOOLS.iter().map(|tool| tool.term.name).filter(|tool| it.tools().has(tool)) {
        let items: Vec<&Item> =
            it.allowed.iter().filter(|item| item.tool == tool && item.specifier.is_some()).collect();
        let Some(first) = items.first() else { continue };
        if tool == AGENT && it.runs_session() {
            continue;
        }
        let entry = code(first.written);
        let (message, help) = match tool {
            AGENT => (say!(specifier_grants_all_any_agent, entry), say!(specifier_grants_all_deny_agent)),
            _ => (say!(specifier_grants_all_whole_tool, entry, tool), say!(specifier_grants_all_use_rules)),
        };
        report.group(it, &Item::spans(&items), message).widens(true).help(help);
    }
}
