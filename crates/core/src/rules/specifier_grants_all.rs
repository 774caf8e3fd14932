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
        let (effect, help) = match tool {
            AGENT => (
                "lets a subagent call any agent".into(),
                "the names count only under `--agent`; to block one, deny `Agent(name)`",
            ),
            _ => (
                format!("grants all of {tool}"),
                "to limit what a tool may do, use permission rules or a `PreToolUse` hook",
            ),
        };
        report.group(it, &Item::spans(&items), format!("{} {effect}", code(first.written))).widens(true).help(help);
    }
}
