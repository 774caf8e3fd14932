use super::kit::{Check, Hint, Item, MOST, Recorded, Report, Rule, Sample, Subject, Warning, listed};
use super::not_in_release;
use crate::diagnostic::Severity;
use crate::engine::catalogue::tools::{POWERSHELL, Reach, SEARCH, Tool};
use crate::engine::launch::{ToolCause, Tools};
use crate::engine::release::{Presence, Table};
use crate::engine::trace::Origin;

pub(super) const RULE: Rule = Rule {
    id: "unavailable-tool",
    severity: Warning,
    summary: phrase!(unavailable_tool_summary),
    explanation: phrase!(unavailable_tool_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< tools: Read, AskUserQuestion\n> tools: Read"),
    checks: &[Check::Agent(check)],
};

#[derive(PartialEq)]
struct Lack<'a> {
    /// Completes "because …".
    reason: String,
    help: &'static str,
    severity: Severity,
    origin: Option<&'a Origin>,
}

fn check(it: &Subject, report: &mut Report) {
    if !it.has_tool_list() {
        return;
    }
    let missing = it.allowed.iter().filter(|item| !tools(it).has(item.tool) && !SEARCH.contains(&item.tool));
    let mut groups: Vec<(Lack, Vec<&Item>)> = Vec::new();
    for (lack, item) in missing.filter_map(|item| Some((lack(it, item)?, item))).take(MOST) {
        match groups.iter_mut().find(|(known, _)| *known == lack) {
            Some((_, items)) => items.push(item),
            None => groups.push((lack, vec![item])),
        }
    }
    for (Lack { reason, help, severity, origin }, items) in groups {
        let message = format!("this agent does not get {}, because {reason}", listed(&Item::names(&items)));
        let diagnostic = report.group(it, &Item::spans(&items), message).severity(severity).help(help);
        diagnostic.see(origin.and_then(Origin::place).cloned(), "the cause");
    }
}

fn tools<'a>(it: &'a Subject) -> &'a Tools {
    if it.runs_session() { &it.agent.analysis.conversation().tools } else { it.tools() }
}

fn lack<'a>(it: &'a Subject, item: &Item) -> Option<Lack<'a>> {
    if not_in_release::lacks(it.session.release, Table::Tools, item.tool) {
        return None;
    }
    let reach = Tool::reach_on(it.session.release, item.tool);
    let step = tools(it).removal(item.tool).or_else(|| it.agent.analysis.conversation().pool.removal(item.tool));
    let origin = step.and_then(|step| step.origin.as_ref());
    let by = |what: &str| origin.map(|origin| format!("{origin} {what}"));
    let (reason, help, severity) = match (reach, step.map(|step| step.cause)) {
        (_, Some(ToolCause::Disallowed)) | (None, None) => return None,
        (Some(Reach::Nobody), _) if !it.runs_session() => {
            ("Claude Code never gives such a tool to a subagent".into(), "only the main conversation has it", Warning)
        }
        (Some(Reach::Planner), _) if !it.runs_session() => ("its `permissionMode` is not `plan`".into(), "", Warning),
        (_, Some(ToolCause::Background)) => (
            "it runs in the background".into(),
            "an agent gets such a tool only when Claude runs it in the foreground",
            Warning,
        ),
        (_, Some(ToolCause::GoesWithBash)) => (by("takes Bash away, and Monitor goes with it")?, "", Warning),
        (_, Some(ToolCause::DepthLimit)) => (by("turns nesting off")?, "", Warning),
        (_, Some(_)) => (by("rules that out")?, "", Warning),
        (Some(_), None) => ("this session does not have such a tool".into(), what_it_needs(it, item.tool), Hint),
    };
    Some(Lack { reason, help, severity, origin })
}

/// What a session needs to have a tool.
fn what_it_needs(it: &Subject, tool: &str) -> &'static str {
    match it.session.release.tool(tool).map(|tool| tool.presence) {
        Some(Presence::TaskList) => {
            "only older models have the task list, unless `CLAUDE_CODE_ENABLE_TODO_TOOLS=1` is set"
        }
        Some(Presence::Terminal) => "only a session in a terminal has it, and not one that is started with `-p`",
        _ if tool == POWERSHELL => "it is there on Windows, and elsewhere with `CLAUDE_CODE_USE_POWERSHELL_TOOL=1`",
        _ => {
            "Claude Code has it only with a certain account, plugin, MCP server or feature; if yours has it, the agent gets it"
        }
    }
}
