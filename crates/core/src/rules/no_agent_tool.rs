use super::kit::{Analysis, Check, Hint, Recorded, Report, Rule, Sample, Warning, listed};
use crate::engine::catalogue::tools::AGENT;
use crate::engine::trace::Origin;

pub(super) const RULE: Rule = Rule {
    id: "no-agent-tool",
    severity: Warning,
    summary: phrase!(no_agent_tool_summary),
    explanation: phrase!(no_agent_tool_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Files(
        r#"=== args
< --bare
--agents
{"reviewer": {"description": "Reviews a diff before a commit", "prompt": "Review."}}"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let conversation = analysis.conversation();
    if conversation.tools.has(AGENT) {
        return;
    }
    let removal = conversation.tools.removal(AGENT);
    let Some(origin) = removal.and_then(|step| step.origin.as_ref()) else { return };
    let is_main = |name: &str| conversation.agent.as_ref().is_some_and(|main| main.value == name);
    let idle: Vec<&str> =
        analysis.winners().filter(|it| it.file().is_some() && !is_main(it.name())).map(|it| it.name()).collect();
    if let Some(place) = origin.place()
        && !idle.is_empty()
    {
        let message = say!(no_agent_tool_nothing_calls, origin, agents = listed(&idle));
        report.add(place.clone(), message).severity(if matches!(origin, Origin::Field(..)) { Hint } else { Warning });
    }
}
