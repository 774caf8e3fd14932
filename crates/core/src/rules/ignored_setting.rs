use super::kit::{Analysis, Check, Hint, MOST, Recorded, Report, Rule, Sample, Warning, listed, shortened};
use crate::engine::catalogue::{flags, settings as keys, variables};
use crate::engine::launch::model;
use crate::engine::release::{Behaviour, Release};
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
            report.add(place.clone(), say!(ignored_setting_value, value = shortened(value), origin, reason));
        }
    }
    check_subagent_model(analysis, report);
    for key in keys::MANAGED_ONLY {
        for found in session.settings.values(key).filter(|found| found.file.layer != Layer::Managed) {
            report.add(found.place_of(found.node), say!(ignored_setting_only_managed, key));
        }
    }
    for earlier in session.command.values(flags::AGENTS).rev().skip(1).take(MOST) {
        let diagnostic = report.add(earlier.place(), say!(ignored_setting_earlier_agents));
        diagnostic.help(say!(ignored_setting_earlier_agents_help));
    }
}

/// Says which of the variable and the agents' own fields gives way.
fn check_subagent_model(analysis: &Analysis, report: &mut Report) {
    let session = &analysis.setup.session;
    let is_forced = session.environment.turned_on(variables::SUBAGENT_MODEL_FORCE).is_some();
    let Some((name, origin)) = session.environment.get(variables::SUBAGENT_MODEL) else { return };
    let with_own = analysis.winners().filter(|it| it.file().is_some() && it.definition.fields().model.is_some());
    let names: Vec<&str> = with_own.map(|agent| agent.name()).collect();
    let Some(place) = origin.place().filter(|_| !is_forced && !names.is_empty()) else { return };
    let (agents, comes_first) = (listed(&names), Behaviour::SubagentModelVariableComesFirst);
    let (message, help) = match Release::all().find(|release| !release.has(comes_first)) {
        Some(release) if session.release.has(comes_first) && !model::is_inherit(name) => (
            say!(ignored_setting_subagent_model_first, origin, agents, release),
            say!(ignored_setting_subagent_model_first_help),
        ),
        _ if session.release.has(comes_first) => return,
        _ => (
            say!(ignored_setting_subagent_model, origin, agents),
            say!(ignored_setting_subagent_model_help, variable = variables::SUBAGENT_MODEL_FORCE),
        ),
    };
    report.add(place.clone(), message).severity(Hint).help(help);
}
