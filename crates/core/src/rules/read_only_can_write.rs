use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject, Warning, by_number, edits, listed};
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::tools::{Capability, Tool};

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
        let granted = it.tools().granted.iter().map(|tool| &**tool);
        granted.filter(|tool| Tool::named(tool).is_some_and(|tool| tool.capability == Some(capability))).collect()
    };
    let (writers, runners) = (with(Capability::Write), with(Capability::Run));
    let tools = if writers.is_empty() { &runners } else { &writers };
    if tools.is_empty() {
        return;
    }
    let span = it.allowed.iter().find(|item| tools.contains(&item.tool)).map_or(&claim, |item| item.span);
    let effect = match (&writers[..], &runners[..]) {
        (_, []) => format!("has {}", listed(&writers)),
        ([], _) => format!("can change files through {}", listed(&runners)),
        _ => format!("has {}, and can also change files through {}", listed(&writers), listed(&runners)),
    };
    let diagnostic = report.at(it, span, format!("this agent says that it is read-only, but {effect}"));
    diagnostic.see((*span != claim).then(|| it.place(claim.clone())), "it says so here");
    if writers.is_empty() {
        let them = by_number(runners.len(), "it", "them");
        diagnostic
            .severity(Hint)
            .help(format!("leave {} out, or guard {them} with a `PreToolUse` hook", listed(&runners)));
    } else {
        offer(diagnostic.widens(true), it, &writers);
    }
}

fn offer(diagnostic: &mut Diagnostic, it: &Subject, writers: &[&str]) {
    if it.has_tool_list() {
        let edits = edits::remove_items(it.text(), &it.allowed, &|item| writers.contains(&item.tool));
        let help = if edits.is_empty() && it.written.memory.is_some() {
            "remove `memory`, which adds them"
        } else {
            "take them out of `tools`"
        };
        diagnostic.help(help).edits("Remove them", false, edits);
        return;
    }
    if let (Some(list), Some(last)) = (it.entry("disallowedTools"), it.disallowed.last())
        && it.written.disallowed_list().is_some()
    {
        let title = format!("Disallow {} too", listed(writers));
        diagnostic.help(format!("add {} to `disallowedTools`", by_number(writers.len(), "it", "them")));
        diagnostic.edits(&title, false, edits::add_items(it.text(), list, last, writers));
        return;
    }
    diagnostic.help("list what it needs, such as `tools: Read, Grep, Glob`");
    if it.entry("tools").is_none() && super::unknown_field::slip_for(it, "tools").is_none() {
        diagnostic.edits("Give it only tools that read", false, edits::add_field(it, "tools: Read, Grep, Glob"));
    }
}
