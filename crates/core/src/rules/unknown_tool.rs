use super::kit::slips::{is_foreign_tool, tool_meant};
use super::kit::{Check, Item, MOST, Recorded, Report, Rule, Sample, Subject, Warning, by_number, code, edits, listed};
use super::{retired_tool, wrong_separator};
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::tools::may_be_tool;
use crate::engine::text::loosely;

pub(super) const RULE: Rule = Rule {
    id: "unknown-tool",
    severity: Warning,
    summary: "An entry of `tools` or `disallowedTools` is not the name of a tool.",
    explanation: "A tool's name must match exactly, with the same capitals. Claude Code ignores any other name, and \
        does not tell you. In `tools`, the agent then does not get that tool. In `disallowedTools`, it keeps the \
        tool that you meant to take away. Programs such as `git` are not tools: the agent runs them with Bash.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< disallowedTools: write, Edit\n> disallowedTools: Write, Edit"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    check_list(it, &it.allowed, report);
    check_list(it, &it.disallowed, report);
}

fn is_unknown(item: &Item) -> bool {
    let has_own_rule = item.tool.contains('*')
        || retired_tool::successor(item.tool).is_some()
        || wrong_separator::joins_names(item.written);
    !may_be_tool(item.tool) && !has_own_rule
}

/// A slip gets a diagnostic of its own. Names from elsewhere come in dozens, so they share one.
fn check_list(it: &Subject, list: &[Item], report: &mut Report) {
    let mut suggested: Vec<String> = Vec::new();
    let (mut others, mut translated) = (Vec::new(), Vec::new());
    for (index, item) in list.iter().filter(|item| is_unknown(item)).enumerate() {
        let is_new = |tool: &String| !suggested.contains(tool) && list.iter().all(|other| other.tool != tool);
        let meant = (index < MOST * 5).then(|| tool_meant(item.tool)).flatten().filter(is_new);
        suggested.extend(meant.clone());
        match meant {
            Some(tool) if item.disallows() || !is_foreign_tool(item.tool) => report_slip(it, item, &tool, report),
            _ => {
                translated.extend(meant.map(|tool| (item, tool)));
                others.push(item);
            }
        }
    }
    if !others.is_empty() {
        let verb = by_number(
            others.len(),
            "is not a tool of Claude Code, so it is",
            "are not tools of Claude Code, so they are",
        );
        let message = format!("{} {verb} ignored", listed(&Item::names(&others)));
        advise(report.group(it, &Item::spans(&others), message).unless_new(it.session), it, list, &others, &translated);
    }
}

fn report_slip(it: &Subject, item: &Item, tool: &str, report: &mut Report) {
    let keeps = item.disallows() && it.tools().has(tool);
    let effect = if keeps { format!("the agent keeps {tool}") } else { format!("it {} nothing", item.list.verb()) };
    let diagnostic = report.at(it, item.span, format!("{} is not a tool, so {effect}", code(item.written)));
    let is_case = loosely(item.tool) == loosely(tool);
    let help = if is_case {
        format!("names must match exactly: write `{tool}`")
    } else {
        format!("did you mean {}?", code(tool))
    };
    edits::replace_item(
        diagnostic.widens(keeps).unless_new(it.session).help(help),
        it,
        item,
        tool,
        item.disallows() && is_case,
    );
}

fn advise(diagnostic: &mut Diagnostic, it: &Subject, list: &[Item], others: &[&Item], translated: &[(&Item, String)]) {
    let goes = |item: &Item| {
        others.binary_search_by_key(&item.span.start, |other| other.span.start).is_ok()
            && translated.iter().all(|(kept, _)| kept.span != item.span)
    };
    let mut edits = edits::remove_items(it.text(), list, &goes);
    if translated.is_empty() {
        let help = match &*loosely(others[0].tool) {
            "all" | "alltools" | "inherit" | "default" => "an agent without `tools` has every tool",
            "none" => "for an empty list, write `[]`",
            _ => "an MCP tool is written `mcp__server__tool`, and programs are run with `Bash`",
        };
        diagnostic.help(help).edits(by_number(others.len(), "Remove it", "Remove them"), false, edits);
        return;
    }
    let names: Vec<&str> = translated.iter().map(|(_, tool)| tool.as_str()).collect();
    let as_written = translated.iter().filter(|(item, _)| it.text()[item.span.clone()] == *item.written);
    edits.extend(as_written.map(|(item, tool)| (item.span.clone(), tool.clone())));
    let help = format!(
        "these names are another assistant's; the nearest here {} {}",
        by_number(names.len(), "is", "are"),
        listed(&names)
    );
    diagnostic.help(help).edits("Use Claude Code's tools", false, edits);
}
