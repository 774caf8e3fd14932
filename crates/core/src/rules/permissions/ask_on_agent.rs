use super::report_idle;
use crate::engine::catalogue::tools::AGENT;
use crate::engine::permissions::Effect;
use crate::rules::kit::{Analysis, Check, MOST, Recorded, Report, Rule, Sample, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "ask-on-agent",
    severity: Warning,
    summary: phrase!(ask_on_agent_summary),
    explanation: phrase!(ask_on_agent_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
< { "permissions": { "ask": ["Agent(Explore)"] } }
> { "permissions": { "ask": ["Agent(subagent_type:Explore)"] } }"#,
    ),
    checks: &[Check::Workspace(check)],
};

/// What a call can set, and so what a rule can name before a colon. Any other name there is a plugin's.
const PARAMETERS: [&str; 8] =
    ["description", "effort", "isolation", "model", "name", "prompt", "run_in_background", "subagent_type"];

fn check(analysis: &Analysis, report: &mut Report) {
    let asks = analysis.policy().with_effect(Effect::Ask);
    for (rule, meant) in asks.filter_map(|rule| Some((rule, meant(rule.specifier_for(AGENT)?)?))).take(MOST) {
        let message = say!(ask_on_agent_never_asks, rule = code(&rule.text));
        let Some(diagnostic) = report_idle(report, rule, message) else { continue };
        diagnostic.help(say!(ask_on_agent_write_or_deny, rule = code(&meant)));
        super::offer_rewrite(diagnostic, rule, &meant);
    }
}

/// If the specifier is an agent's name: the ask rule that asks about that agent.
pub(super) fn meant(specifier: &str) -> Option<String> {
    let is_parameter = specifier.split_once(':').is_some_and(|(before, _)| PARAMETERS.contains(&before.trim()));
    (!is_parameter).then(|| format!("{AGENT}(subagent_type:{specifier})"))
}
