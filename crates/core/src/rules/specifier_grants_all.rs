use super::kit::{Check, Item, Recorded, Report, Rule, Sample, Subject, Warning, code};
use crate::engine::catalogue::tools::{AGENT, TOOLS};

pub(super) const RULE: Rule = Rule {
    id: "specifier-grants-all",
    severity: Warning,
    summary: "In `tools`, the part in parentheses does not limit the tool.",
    explanation: "`Bash(git diff *)` in `tools` gives the agent Bash for any command, because Claude Code ignores \
        the part in parentheses. To limit commands, use permission rules in a settings file, or a `PreToolUse` hook. \
        `Agent(a, b)` limits which subagents an agent may call only when that agent runs the session with `--agent`.",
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
