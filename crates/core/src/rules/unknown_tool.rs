use super::kit::{Check, Item, MOST, Recorded, Report, Rule, Sample, Subject, Warning, by_number, code, edits, listed};
use super::{retired_tool, wrong_separator};
use crate::catalogue::tools::{MCP_PREFIX, TOOLS, current_name, may_be_tool};
use crate::text::{loosely, nearest};

pub(super) const RULE: Rule = Rule {
    id: "unknown-tool",
    severity: Warning,
    summary: "An entry of `tools` or `disallowedTools` is not the name of a tool.",
    explanation: "Names must match exactly, case too, and one that does not is dropped without a word. In `tools` \
        the agent goes without that tool. In `disallowedTools` it keeps the tool that you meant to take \
        away. Programs such as `git` are not tools: the agent runs them with Bash.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< disallowedTools: write, Edit\n> disallowedTools: Write, Edit"),
    checks: &[Check::Agent(check)],
};

/// Each tool with its names in other assistants, in lower case without `-` and `_`.
const OTHER_NAMES: &[(&str, &str)] = &[
    ("Read", "readfile view"),
    ("Write", "writefile createfile"),
    ("Edit", "editfile editfiles strreplace"),
    ("Bash", "shell terminal runcommand runcommands runinterminal runshellcommand execute"),
    ("Grep", "search grepsearch codebase"),
    ("WebFetch", "fetch"),
    ("Agent", "task subagent runsubagent"),
];

fn check(it: &Subject, report: &mut Report) {
    check_list(it, &it.allowed, false, report);
    check_list(it, &it.disallowed, true, report);
}

fn is_unknown(item: &Item) -> bool {
    let has_own_rule = item.tool.contains('*')
        || retired_tool::successor(item.tool).is_some()
        || wrong_separator::joins_names(item.written);
    !may_be_tool(item.tool) && !has_own_rule
}

fn check_list(it: &Subject, list: &[Item], denies: bool, report: &mut Report) {
    let mut suggested: Vec<String> = Vec::new();
    let mut others = Vec::new();
    for item in list.iter().filter(|item| is_unknown(item)) {
        let is_new = |tool: &String| !suggested.contains(tool) && list.iter().all(|other| other.tool != tool);
        let Some(tool) = (others.len() + suggested.len() < MOST * 5).then(|| meant(item.tool)).flatten().filter(is_new)
        else {
            others.push(item);
            continue;
        };
        let keeps = denies && it.tools().has(&tool);
        let effect = match denies {
            true if keeps => format!("the agent keeps {tool}"),
            true => "it removes nothing".into(),
            false => "it grants nothing".into(),
        };
        let diagnostic = report.at(it, item.span, format!("{} is not a tool, so {effect}", code(item.written)));
        let is_case = loosely(item.tool) == loosely(&tool);
        diagnostic.widens(keeps).help(format!(
            "{} {}",
            if is_case { "names must match exactly: write" } else { "Claude Code calls it" },
            code(&tool)
        ));
        edits::replace_item(diagnostic, it, item, &tool, denies && is_case);
        suggested.push(tool);
    }
    if !others.is_empty() {
        report_others(it, list, &others, denies, report);
    }
}

fn report_others(it: &Subject, list: &[Item], others: &[&Item], denies: bool, report: &mut Report) {
    let verb =
        by_number(others.len(), "is not a tool of Claude Code, so it is", "are not tools of Claude Code, so they are");
    let help = match &*loosely(others[0].tool) {
        "all" | "alltools" | "inherit" | "default" if !denies => "leave `tools` out to grant every tool",
        "none" if !denies => "write `tools: []` for none",
        _ => "an MCP tool is written `mcp__server__tool`, and programs are run with `Bash`",
    };
    let goes = |item: &Item| others.binary_search_by_key(&item.span.start, |other| other.span.start).is_ok();
    report
        .group(it, &Item::spans(others), format!("{} {verb} ignored", listed(&Item::names(others))))
        .help(help)
        .edits(by_number(others.len(), "Remove it", "Remove them"), false, edits::remove_items(it.text(), list, &goes));
}

fn meant(written: &str) -> Option<String> {
    // Other assistants put a group before the name, as in `edit/editFiles`.
    let name = written.rsplit('/').next()?.trim_matches(['[', ']', '"', '\'', '`', '.', '-']);
    let loose = loosely(name);
    let other = OTHER_NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == loose));
    let near = other.map(|(tool, _)| *tool).or_else(|| nearest(name, TOOLS.iter().map(|tool| tool.term.name)));
    near.map(|tool| current_name(tool).into()).or_else(|| {
        let rest = written.get(..3).filter(|start| start.eq_ignore_ascii_case("mcp")).map(|_| &written[3..])?;
        let parts = rest.strip_prefix([':', '.', '_', '/'])?.trim_start_matches('_').replace([':', '.', '/'], "__");
        (!parts.is_empty()).then(|| [MCP_PREFIX, &parts].concat())
    })
}
