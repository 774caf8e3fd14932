use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "no-usable-tool",
    severity: Error,
    summary: "No entry of `tools` gives the agent a tool, so every launch is refused.",
    explanation: "Claude still sees the agent, and will try to use it. But Claude Code refuses to launch an agent \
        whose `tools` list names something and gives it no tool at all. This often happens with agents that were \
        written for another assistant, and with tool names in lower case.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< tools: read, grep\n> tools: Read, Grep"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    if let Some(list) = it.fields().tool_list()
        && it.tools().refused
        && it.agent.never_launches()
    {
        let message = "every launch of this agent is refused, because `tools` names no tool that it can have";
        report
            .at(it, &list.span, message.into())
            .help("list at least one, such as `Read`, or leave `tools` out to give it every tool");
    }
}
