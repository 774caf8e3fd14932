use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Warning, code};
use crate::analysis::Agent;
use crate::engine::catalogue::tools::{AGENT, Capability};
use crate::engine::definition::fields::Names;
use crate::engine::permissions::{Level, Route};
use crate::engine::session::rule;

pub(super) const RULE: Rule = Rule {
    id: "child-has-more-tools",
    severity: Hint,
    summary: phrase!(child_has_more_tools_summary),
    explanation: phrase!(child_has_more_tools_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< tools: Read, Grep, Agent\n> tools: Read, Grep"),
    checks: &[Check::Winner(check)],
};

fn check(agent: Agent, report: &mut Report) {
    if !only_delegates_writing(agent) {
        return;
    }
    let (writing, fields) = (agent.permissions().allowance(Capability::Write), agent.definition.fields());
    let Some(Route::Child(child)) = writing.through.as_ref().filter(|_| writing.otherwise > Level::Never) else {
        return;
    };
    let entry = fields.tool_list().and_then(|list| list.value.iter().find(|it| rule::parts(&it.value).0 == AGENT));
    let span = entry.map(|it| &it.span).or(fields.disallowed_list().map(|list| &list.span));
    let place = agent.definition.place(span.cloned().unwrap_or_else(|| agent.definition.name_span()));
    let message = say!(child_has_more_tools_can_write, child = code(child));
    let diagnostic = report.add(place, message).help(say!(child_has_more_tools_help));
    if agent.says_read_only() {
        diagnostic.severity(Warning).widens(true);
    }
}

fn only_delegates_writing(agent: Agent) -> bool {
    let fields = agent.definition.fields();
    let lists_agent = |list: &Names| list.value.iter().any(|entry| rule::parts(&entry.value).0 == AGENT);
    if !fields.tool_list().map_or(fields.disallowed_list().is_some(), lists_agent) {
        return false;
    }
    agent.permissions().own_allowance(Capability::Write).through.is_none()
}
