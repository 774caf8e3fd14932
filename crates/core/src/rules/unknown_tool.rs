use super::kit::slips::{counterparts, shows_files, tool_meant};
use super::kit::{Check, Item, MOST, Recorded, Report, Rule, Sample, Subject, Warning, code, edits, listed};
use super::{retired_tool, wrong_separator};
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::tools::{BASH, READ, may_be_tool};
use crate::engine::text::loosely;

pub(super) const RULE: Rule = Rule {
    id: "unknown-tool",
    severity: Warning,
    summary: phrase!(unknown_tool_summary),
    explanation: phrase!(unknown_tool_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< disallowedTools: write, Edit\n> disallowedTools: Write, Edit"),
    checks: &[Check::Agent(check)],
};

/// Programs that people list as tools.
const PROGRAMS: &str = "aws cargo curl docker eslint gcloud gh git go gradle helm jest jq kubectl make maven mvn node \
    npm npx pip pnpm prettier psql pytest python ruff terraform tsc yarn";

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

/// A slip gets a diagnostic of its own. Names from elsewhere come in dozens, so those with one remedy share one.
fn check_list(it: &Subject, list: &[Item], report: &mut Report) {
    let unknown: Vec<&Item> = list.iter().filter(|item| is_unknown(item)).collect();
    let is_foreign_list = unknown.iter().take(MOST * 5).any(|item| !counterparts(item.tool).is_empty());
    let has = |tool: &str| list.iter().any(|item| item.tool == tool);
    let mut suggested: Vec<String> = Vec::new();
    let (mut translated, mut needless, mut lost) = (Vec::new(), Vec::new(), Vec::new());
    for (index, item) in unknown.into_iter().enumerate() {
        let meant = (index < MOST * 5).then(|| tool_meant(item.tool)).flatten();
        match meant {
            Some(_) if !counterparts(item.tool).is_empty() => {
                translated.push((item, counterparts(item.tool).iter().map(ToString::to_string).collect()));
            }
            Some(tool) if is_foreign_list && !item.disallows() => translated.push((item, vec![tool])),
            Some(tool) if has(&tool) => needless.push(item),
            Some(tool) if suggested.contains(&tool) => lost.push(item),
            Some(tool) => {
                report_slip(it, item, &tool, report);
                suggested.push(tool);
            }
            None if index < MOST * 5 && !item.disallows() && is_program(item.tool) && has(BASH) => needless.push(item),
            None => lost.push(item),
        }
    }
    if !translated.is_empty() {
        report_foreign(it, list, &translated, report);
    }
    if !needless.is_empty() {
        let goes = |item: &Item| needless.iter().any(|other| other.span == item.span);
        let title = say!(unknown_tool_fix_remove, count = needless.len());
        report_ignored(it, &needless, report).help(say!(unknown_tool_needless)).edits(
            title,
            false,
            edits::remove_items(it.text(), list, &goes),
        );
    }
    // To remove these would only hide that the agent lacks what they stand for.
    if let Some(first) = lost.first() {
        report_ignored(it, &lost, report).help(match &*loosely(first.tool) {
            "all" | "alltools" | "inherit" | "default" => say!(unknown_tool_omit_list),
            "none" => say!(unknown_tool_empty_list),
            _ => say!(unknown_tool_mcp_or_program),
        });
    }
}

fn is_program(name: &str) -> bool {
    PROGRAMS.split(' ').any(|program| program == name)
}

fn report_ignored<'r>(it: &Subject, items: &[&Item], report: &'r mut Report) -> &'r mut Diagnostic {
    let message = say!(unknown_tool_not_tools, names = listed(&Item::names(items)), count = items.len());
    report.group(it, &Item::spans(items), message).unless_new(it.session)
}

fn report_slip(it: &Subject, item: &Item, tool: &str, report: &mut Report) {
    let keeps = item.disallows() && it.tools().has(tool);
    let entry = code(item.written);
    let message = if keeps {
        say!(unknown_tool_keeps, entry, tool)
    } else {
        say!(unknown_tool_does_nothing, entry, disallows = item.disallows())
    };
    let diagnostic = report.at(it, item.span, message);
    let is_case = loosely(item.tool) == loosely(tool);
    let help =
        if is_case { say!(unknown_tool_match_exactly, tool) } else { say!(finding_did_you_mean, meant = code(tool)) };
    edits::replace_item(
        diagnostic.widens(keeps).unless_new(it.session).help(help),
        it,
        item,
        tool,
        item.disallows() && is_case,
    );
}

/// `translated` has another assistant's names, each with the tools that do its work.
fn report_foreign(it: &Subject, list: &[Item], translated: &[(&Item, Vec<String>)], report: &mut Report) {
    let items: Vec<&Item> = translated.iter().map(|(item, _)| *item).collect();
    let could_read = list.iter().any(|item| !item.disallows() && is_unknown(item) && shows_files(item.tool));
    let meant = translated.iter().flat_map(|(_, tools)| tools).map(String::as_str);
    let mut missing: Vec<&str> = Vec::new();
    for tool in could_read.then_some(READ).into_iter().chain(meant) {
        if !missing.contains(&tool) && list.iter().all(|item| item.tool != tool) {
            missing.push(tool);
        }
    }
    let help = match missing.len() {
        0 => say!(unknown_tool_foreign_needless),
        count => say!(unknown_tool_foreign_nearest, tools = listed(&missing), count),
    };
    let keeps = items[0].disallows() && missing.iter().any(|tool| it.tools().has(tool));
    let edits = translation(it, list, &items, &missing).unwrap_or_default();
    report_ignored(it, &items, report).widens(keeps).help(help).edits(say!(unknown_tool_fix_translate), false, edits);
}

/// Writes `tools` in the places of `items`. Spare items go, and spare tools follow the list. `None` unless all of that
/// can be done.
fn translation(it: &Subject, list: &[Item], items: &[&Item], tools: &[&str]) -> Option<edits::Edits> {
    let text = it.text();
    let (replaced, spare_items) = items.split_at(items.len().min(tools.len()));
    let spare_tools = &tools[replaced.len()..];
    let rest = if !spare_items.is_empty() {
        edits::remove_items(text, list, &|item| spare_items.iter().any(|spare| spare.span == item.span))
    } else if !spare_tools.is_empty() {
        edits::add_items(text, it.entry(items[0].list.key())?, list.last()?, spare_tools)
    } else {
        Vec::new()
    };
    let is_whole = rest.is_empty() == (items.len() == tools.len());
    let are_as_written = replaced.iter().all(|item| text[item.span.clone()] == *item.written);
    let replacements = replaced.iter().zip(tools).map(|(item, tool)| (item.span.clone(), (*tool).into()));
    (is_whole && are_as_written).then(|| replacements.chain(rest).collect())
}
