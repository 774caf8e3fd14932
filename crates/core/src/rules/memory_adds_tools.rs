use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning, edits, listed};
use crate::engine::catalogue::tools::{MEMORY, READ};
use crate::engine::launch::ToolCause;

pub(super) const RULE: Rule = Rule {
    id: "memory-adds-tools",
    severity: Warning,
    summary: phrase!(memory_adds_tools_summary),
    explanation: phrase!(memory_adds_tools_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("tools: Read, Grep\n< memory: project"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let (Some(memory), Some(entry)) = (&it.fields().memory, it.entry("memory")) else { return };
    let tools = it.tools();
    let is_added =
        |tool: &&str| tools.has(tool) && tools.addition(tool).is_some_and(|step| step.cause == ToolCause::Memory);
    let added: Vec<&str> = MEMORY.into_iter().filter(is_added).collect();
    if added.iter().any(|tool| *tool != READ) {
        report
            .at(it, &memory.span, say!(memory_adds_tools_for_any_file, tools = listed(&added)))
            .widens(true)
            .help(say!(memory_adds_tools_help))
            .edits(say!(memory_adds_tools_remove), false, edits::remove_entry(it, entry));
    }
}
