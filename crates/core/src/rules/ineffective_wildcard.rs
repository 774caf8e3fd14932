use super::kit::{Check, Item, MOST, Recorded, Report, Rule, Sample, Subject, ToolList, Warning, code, edits};
use crate::engine::catalogue::tools::MCP_PREFIX;

pub(super) const RULE: Rule = Rule {
    id: "ineffective-wildcard",
    severity: Warning,
    summary: phrase!(ineffective_wildcard_summary),
    explanation: phrase!(ineffective_wildcard_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< disallowedTools: Web*\n> disallowedTools: WebFetch, WebSearch"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    for list in [&it.allowed, &it.disallowed] {
        for item in list.iter().filter(|item| is_idle(item.tool, item.list)).take(MOST) {
            report_pattern(it, item, report);
        }
    }
    if let Some(star) = it.disallowed.iter().find(|item| item.written == "*") {
        let diagnostic = report.at(it, star.span, say!(ineffective_wildcard_in_disallowed));
        diagnostic.widens(true).help(say!(ineffective_wildcard_in_disallowed_help));
        diagnostic.edits(
            say!(ineffective_wildcard_remove),
            true,
            edits::remove_items(it.text(), &it.disallowed, &|item| item.written == "*"),
        );
    }
    if let Some(star) = it.allowed.iter().find(|item| item.written == "*")
        && it.allowed.len() > 1
    {
        let diagnostic = report.at(it, star.span, say!(ineffective_wildcard_in_tools));
        diagnostic.widens(true).help(say!(ineffective_wildcard_in_tools_help));
    }
    if let Some(star) = it.written.skills.iter().flat_map(|list| &list.value).find(|skill| skill.value == "*") {
        report.at(it, &star.span, say!(ineffective_wildcard_in_skills)).help(say!(ineffective_wildcard_in_skills_help));
    }
}

/// Whether `entry` is a pattern that matches nothing.
pub(super) fn is_idle(entry: &str, list: ToolList) -> bool {
    let server = entry.strip_suffix("__*").filter(|server| server.starts_with(MCP_PREFIX));
    server.unwrap_or(entry).contains('*') && entry != "*" && !(list == ToolList::Disallowed && entry == "mcp__*")
}

fn report_pattern(it: &Subject, item: &Item, report: &mut Report) {
    let message = say!(ineffective_wildcard_pattern, pattern = code(item.written), disallows = item.disallows());
    let diagnostic = report.at(it, item.span, message);
    diagnostic.widens(item.disallows()).help(say!(ineffective_wildcard_pattern_help));
    let Some(start) = item.written.strip_suffix('*').filter(|start| !start.is_empty() && !start.contains('*')) else {
        return;
    };
    let meant: Vec<&str> = it.tools().pool.iter().filter(|tool| tool.starts_with(start)).collect();
    if !meant.is_empty() && it.document().is_some() && it.text()[item.span.clone()] == *item.written {
        diagnostic
            .edit(say!(ineffective_wildcard_name_each), item.disallows(), item.span.clone(), &meant.join(", "))
            .replacing(item.written);
    }
}
