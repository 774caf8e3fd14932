use super::kit::{Analysis, Check, Hint, MOST, Recorded, Report, Rule, Sample, Warning, code, listed};
use crate::engine::catalogue::{flags, settings as keys, variables};
use crate::engine::session::settings::Layer;
use crate::engine::trace::{Beaten, Origin};

pub(super) const RULE: Rule = Rule {
    id: "ignored-setting",
    severity: Warning,
    summary: phrase!(ignored_setting_summary),
    explanation: phrase!(ignored_setting_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"< === home/.claude/settings.json
> === project/.claude/settings.json
{ "effortLevel": "high" }"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let (session, conversation) = (&analysis.setup.session, analysis.conversation());
    let beaten = [&conversation.model.beaten, &conversation.effort.beaten, &conversation.permission_mode.beaten];
    for Beaten { value, origin, reason, .. } in beaten.into_iter().flatten().filter(|beaten| !beaten.is_outranked()) {
        if let Some(place) = origin.place()
            && !matches!(origin, Origin::Field(..))
        {
            report.add(place.clone(), format!("the session does not get {} from {origin}: {reason}", code(value)));
        }
    }
    check_subagent_model(analysis, report);
    for key in [keys::PLUGINS_ONLY, keys::MANAGED_RULES_ONLY] {
        for found in session.settings.values(key).filter(|found| found.file.layer != Layer::Managed) {
            report.add(
                found.place_of(found.node),
                format!("`{key}` is ignored, because it counts only in managed settings"),
            );
        }
    }
    for earlier in session.command.values(flags::AGENTS).rev().skip(1).take(MOST) {
        let diagnostic =
            report.add(earlier.place(), "these agents are not defined, because only the last `--agents` counts");
        diagnostic.help("put them all in one JSON object");
    }
}

fn check_subagent_model(analysis: &Analysis, report: &mut Report) {
    let environment = &analysis.setup.session.environment;
    let is_forced = environment.turned_on(variables::SUBAGENT_MODEL_FORCE).is_some();
    let Some((_, origin)) = environment.get(variables::SUBAGENT_MODEL) else { return };
    if is_forced {
        return;
    }
    let with_own = analysis.winners().filter(|it| it.file().is_some() && it.definition.fields().model.is_some());
    let names: Vec<&str> = with_own.map(|agent| agent.name()).collect();
    if let Some(place) = origin.place()
        && !names.is_empty()
    {
        let message =
            format!("{origin} does not apply to {}: an agent's own `model` field has priority", listed(&names));
        let help = format!("`{}=1` makes it override every `model` field", variables::SUBAGENT_MODEL_FORCE);
        report.add(place.clone(), message).severity(Hint).help(help);
    }
}
