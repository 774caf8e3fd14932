use super::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Subject, Warning, code};
use crate::engine::catalogue::models::{FAMILIES, Family, ID_PREFIX};
use crate::engine::catalogue::variables;
use crate::engine::launch::model;
use crate::engine::text::Place;
use crate::engine::trace::Origin;

pub(super) const RULE: Rule = Rule {
    id: "alias-behind-gateway",
    severity: Warning,
    summary: phrase!(alias_behind_gateway_summary),
    explanation: phrase!(alias_behind_gateway_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "@
model: opus
@@
=== env
ANTHROPIC_BASE_URL=https://gateway.example
ANTHROPIC_MODEL=house-medium
> ANTHROPIC_DEFAULT_OPUS_MODEL=house-large",
    ),
    checks: &[Check::Agent(check), Check::Workspace(check_variable)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(field) = it.fields().model.as_ref().filter(|_| it.session.has_gateway()) else { return };
    if matches!(it.launch().model.origin, Origin::Field(..)) {
        check_name(it.agent.analysis, &field.value, it.place(field.span.clone()), report);
    }
}

fn check_variable(analysis: &Analysis, report: &mut Report) {
    if let Some((name, origin)) = analysis.setup.session.environment.get(variables::SUBAGENT_MODEL)
        && let Some(place) = origin.place()
    {
        check_name(analysis, name, place.clone(), report);
    }
}

fn check_name(analysis: &Analysis, name: &str, place: Place, report: &mut Report) {
    let session = &analysis.setup.session;
    let id = model::id(session, name);
    let is_alias = id.starts_with(ID_PREFIX) && !name.to_ascii_lowercase().contains(ID_PREFIX);
    if let Some(Family { variable, .. }) = Family::of_model(&id)
        && is_alias
        && session.environment.get(variable).is_none()
        && gateway_has_own_models(analysis)
    {
        let message = say!(alias_behind_gateway_sends, alias = code(name), id = code(&id), variable);
        report.add(place, message).help(say!(alias_behind_gateway_help, variable));
    }
}

/// A gateway that only passes Claude's ids on needs no variable, so one of its own names must show.
fn gateway_has_own_models(analysis: &Analysis) -> bool {
    let session = &analysis.setup.session;
    let mut of_aliases = FAMILIES.iter().filter_map(|family| session.environment.get(family.variable));
    let is_own = |id: &str| !id.starts_with(ID_PREFIX);
    session.has_gateway() && (is_own(&analysis.conversation().model.value) || of_aliases.any(|(id, _)| is_own(id)))
}
