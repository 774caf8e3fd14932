use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning, Words, code};
use crate::engine::trace::{Beaten, Origin};

pub(super) const RULE: Rule = Rule {
    id: "overridden-field",
    severity: Warning,
    summary: phrase!(overridden_field_summary),
    explanation: phrase!(overridden_field_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("@\neffort: high\n@@\n< === env\n< CLAUDE_CODE_EFFORT_LEVEL=low"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let (launch, conversation) = (it.launch(), it.agent.analysis.conversation());
    let (model, effort) =
        if it.runs_session() { (&conversation.model, &conversation.effort) } else { (&launch.model, &launch.effort) };
    let memory = &launch.context.memory;
    let mut compare = |beaten: &[Beaten], value: Option<&str>, winner: &Origin| {
        for lost in beaten.iter().filter(|lost| value.is_none_or(|value| lost.value != value.words())) {
            let Origin::Field(field, place) = &lost.origin else { continue };
            if place.file == it.file {
                let message = match value {
                    Some(value) => say!(overridden_field_replaced, field, value = code(value), reason = lost.reason),
                    None => say!(overridden_field_unused, field, reason = lost.reason),
                };
                let diagnostic = report.add(place.clone(), message);
                diagnostic.see(winner.place().filter(|other| *other != place).cloned(), say!(overridden_field_winner));
            }
        }
    };
    compare(&model.beaten, Some(&model.value), &model.origin);
    compare(&effort.beaten, effort.value, &effort.origin);
    compare(&launch.cache_ttl.beaten, Some(launch.cache_ttl.value), &launch.cache_ttl.origin);
    compare(&memory.beaten, memory.value.as_deref(), &memory.origin);
    let asks_for_background = it.fields().background.as_ref().is_some_and(|field| field.value);
    if asks_for_background && !launch.background.value {
        compare(&launch.background.beaten, None, &launch.background.origin);
    }
}
