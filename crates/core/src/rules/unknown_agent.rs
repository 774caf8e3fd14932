use super::kit::{Analysis, Check, MOST, Recorded, Report, Rule, Sample, Warning, code};
use crate::engine::catalogue::tools::AGENT;
use crate::engine::text::nearest;
use crate::engine::trace::{Origin, Traced};

pub(super) const RULE: Rule = Rule {
    id: "unknown-agent",
    severity: Warning,
    summary: phrase!(unknown_agent_summary),
    explanation: phrase!(unknown_agent_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
< { "permissions": { "deny": ["Agent(explore)"] } }
> { "permissions": { "deny": ["Agent(Explore)"] } }"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let session = &analysis.setup.session;
    let denied = session.deny.iter().filter(|(rule, _)| rule.tool == AGENT);
    let denied = denied.filter_map(|(rule, origin)| Some((rule.specifier.as_deref()?, origin.place()?)));
    for (name, place) in denied.filter(|(name, _)| analysis.roster.ladder(name).is_empty()).take(MOST) {
        if let Some(meant) = meant(analysis, name).filter(|meant| session.denial_of(meant).is_none()) {
            let message = say!(unknown_agent_not_denied, agent = code(meant));
            report
                .add(place.clone(), message)
                .widens(true)
                .help(say!(unknown_agent_write, rule = code(&format!("Agent({meant})"))));
        }
    }
    let Some(Traced { value: name, origin: Origin::Setting(_, place), .. }) = session.main_agent() else { return };
    if session.complete && analysis.conversation().agent.is_none() {
        let diagnostic = report.add(place, say!(unknown_agent_no_main_agent, name = code(name)));
        if let Some(meant) = meant(analysis, name) {
            diagnostic.help(say!(finding_did_you_mean, meant = code(meant)));
        }
    }
}

/// The agent that a name which finds none seems to mean.
pub(super) fn meant<'a>(analysis: &'a Analysis, name: &str) -> Option<&'a str> {
    let in_plugin = analysis.roster.winners().find(|winner| winner.own_name() == name && winner.name != name);
    let names = analysis.winners().map(|winner| winner.name()).filter(|known| *known != name);
    in_plugin.map(|winner| winner.name.as_str()).or_else(|| nearest(name, names))
}
