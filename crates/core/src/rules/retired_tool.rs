use super::kit::{Check, Hint, Item, Recorded, Report, Rule, Sample, Subject, Warning, edits, listed};
use crate::engine::catalogue::tools::BASH;

pub(super) const RULE: Rule = Rule {
    id: "retired-tool",
    severity: Hint,
    summary: phrase!(retired_tool_summary),
    explanation: phrase!(retired_tool_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< tools: Read, Edit, MultiEdit\n> tools: Read, Edit"),
    checks: &[Check::Agent(check)],
};

/// Each with the tool that does its work now.
const RETIRED: [(&str, &str); 4] =
    [("LS", "Glob"), ("MultiEdit", "Edit"), ("NotebookRead", "Read"), ("BashOutput", "Read")];

pub(super) fn successor(tool: &str) -> Option<&'static str> {
    RETIRED.iter().find(|(old, _)| *old == tool).map(|(_, new)| *new)
}

fn check(it: &Subject, report: &mut Report) {
    for list in [&it.allowed, &it.disallowed] {
        let has = |tool: &str| list.iter().any(|item| item.tool == tool);
        // Bash lists files too, and nothing is gained or lost by disallowing that.
        let needs_no_ls = has(BASH) || list.iter().any(Item::disallows);
        let covered = RETIRED.map(|(old, new)| (has(new) || (old == "LS" && needs_no_ls)).then_some(old));
        let is_covered = |item: &Item| covered.contains(&Some(item.tool));
        for item in list.iter().filter(|item| !is_covered(item)) {
            let Some(new) = successor(item.tool) else { continue };
            let message = say!(retired_tool_does_nothing, tool = item.tool, disallows = item.disallows());
            let diagnostic = report.at(it, item.span, message);
            diagnostic
                .severity(Warning)
                .widens(item.disallows() && it.tools().has(new))
                .help(say!(retired_tool_successor, new));
            edits::replace_item(diagnostic, it, item, new, false);
        }
        let idle: Vec<&Item> = list.iter().filter(|item| is_covered(item)).collect();
        if !idle.is_empty() {
            let count = idle.len();
            let names = Item::names(&idle);
            report
                .group(it, &Item::spans(&idle), say!(retired_tool_ignored, tools = listed(&names), count))
                .edits(say!(retired_tool_fix_remove, count), true, edits::remove_items(it.text(), list, &is_covered))
                .replacing(&idle.iter().map(|item| item.tool).collect::<Vec<_>>().join(" "));
        }
    }
}
