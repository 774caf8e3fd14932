use super::kit::{Check, Hint, Item, MOST, Message, Recorded, Report, Rule, Sample, Subject, Warning, listed};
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
    reason: Message,
    help: Option<Message>,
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
        let message = say!(unavailable_tool_not_given, tools = listed(&Item::names(&items)), reason);
        let diagnostic = report.group(it, &Item::spans(&items), message).severity(severity);
        diagnostic.see(origin.and_then(Origin::place).cloned(), say!(unavailable_tool_cause));
        if let Some(help) = help {
            diagnostic.help(help);
        }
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
    let (reason, help, severity) = match (reach, step.map(|step| step.cause)) {
        (_, Some(ToolCause::Disallowed)) | (None, None) => return None,
        (Some(Reach::Nobody), _) if !it.runs_session() => {
            (say!(unavailable_tool_never_given), Some(say!(unavailable_tool_needs_main_conversation)), Warning)
        }
        (Some(Reach::Planner), _) if !it.runs_session() => (say!(unavailable_tool_not_planning), None, Warning),
        (_, Some(ToolCause::Background)) => {
            (say!(unavailable_tool_background), Some(say!(unavailable_tool_needs_foreground)), Warning)
        }
        (_, Some(ToolCause::GoesWithBash)) => (say!(unavailable_tool_goes_with_bash, origin = origin?), None, Warning),
        (_, Some(ToolCause::DepthLimit)) => (say!(unavailable_tool_no_nesting, origin = origin?), None, Warning),
        (_, Some(_)) => (say!(unavailable_tool_ruled_out, origin = origin?), None, Warning),
        (Some(_), None) => (say!(unavailable_tool_not_in_session), Some(what_it_needs(it, item.tool)), Hint),
    };
    Some(Lack { reason, help, severity, origin })
}

/// What a session needs to have a tool.
fn what_it_needs(it: &Subject, tool: &str) -> Message {
    match it.session.release.tool(tool).map(|tool| tool.presence) {
        Some(Presence::TaskList) => {
            say!(unavailable_tool_needs_task_list)
        }
        Some(Presence::Terminal) => say!(unavailable_tool_needs_terminal),
        _ if tool == POWERSHELL => say!(unavailable_tool_needs_windows),
        _ => {
            say!(unavailable_tool_needs_feature)
        }
    }
}
