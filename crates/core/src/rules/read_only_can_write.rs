use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject, Warning, code, edits, listed};
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::tools::{Capability, Tool};
use crate::engine::permissions::Route;
use crate::engine::text::Span;

pub(super) const RULE: Rule = Rule {
    id: "read-only-can-write",
    severity: Warning,
    summary: phrase!(read_only_can_write_summary),
    explanation: phrase!(read_only_can_write_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Files(
        "---
name: reviewer
description: Read-only reviewer. Use it before each commit.
> tools: Read, Grep, Glob
@@",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(claim) = it.agent.read_only_claim() else { return };
    if !it.launches_as_written() {
        return;
    }
    let with = |capability| -> Vec<&str> {
        let granted = it.tools().granted.iter();
        granted.filter(|tool| Tool::named(tool).is_some_and(|tool| tool.capability == Some(capability))).collect()
    };
    let (writers, runners) = (with(Capability::Write), with(Capability::Run));
    let tools = if writers.is_empty() { &runners } else { &writers };
    if tools.is_empty() {
        return check_skills(it, &claim, report);
    }
    let span = it.allowed.iter().find(|item| tools.contains(&item.tool)).map_or(&claim, |item| item.span);
    let message = match (&writers[..], &runners[..]) {
        (_, []) => say!(read_only_can_write_writes, writers = listed(&writers)),
        ([], _) => say!(read_only_can_write_runs, runners = listed(&runners)),
        _ => say!(read_only_can_write_writes_and_runs, writers = listed(&writers), runners = listed(&runners)),
    };
    let diagnostic = report.at(it, span, message);
    diagnostic.see((*span != claim).then(|| it.place(claim.clone())), say!(read_only_can_write_claim));
    if writers.is_empty() {
        let help = say!(read_only_can_write_leave_out, tools = listed(&runners), count = runners.len());
        diagnostic.severity(Hint).help(help);
    } else {
        offer(diagnostic.widens(true), it, &writers);
    }
}

fn check_skills(it: &Subject, claim: &Span, report: &mut Report) {
    let Some(skills) = &it.fields().skills else { return };
    if let Some(Route::Preloaded(skill)) = it.agent.permissions().own_allowance(Capability::Write).through {
        let diagnostic = report.at(it, &skills.span, say!(read_only_can_write_by_skill, skill = code(&skill)));
        diagnostic.widens(true).see(Some(it.place(claim.clone())), say!(read_only_can_write_claim));
    }
}

fn offer(diagnostic: &mut Diagnostic, it: &Subject, writers: &[&str]) {
    if it.has_tool_list() {
        let edits = edits::remove_items(it.text(), &it.allowed, &|item| writers.contains(&item.tool));
        let help = if edits.is_empty() && it.written.memory.is_some() {
            say!(read_only_can_write_remove_memory)
        } else {
            say!(read_only_can_write_take_out)
        };
        diagnostic.help(help).edits(say!(read_only_can_write_fix_remove), false, edits);
        return;
    }
    if let (Some(list), Some(last)) = (it.entry("disallowedTools"), it.disallowed.last())
        && it.written.disallowed_list().is_some()
    {
        let title = say!(read_only_can_write_fix_disallow, tools = listed(writers));
        diagnostic.help(say!(read_only_can_write_disallow, count = writers.len()));
        diagnostic.edits(title, false, edits::add_items(it.text(), list, last, writers));
        return;
    }
    diagnostic.help(say!(read_only_can_write_list_tools));
    if it.entry("tools").is_none() && super::unknown_field::slip_for(it, "tools").is_none() {
        let title = say!(read_only_can_write_fix_only_readers);
        diagnostic.edits(title, false, edits::add_field(it, "tools: Read, Grep, Glob"));
    }
}
