use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning, code, edits};
use crate::engine::launch::model;

pub(super) const RULE: Rule = Rule {
    id: "retired-model",
    severity: Warning,
    summary: phrase!(retired_model_summary),
    explanation: phrase!(retired_model_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< model: claude-opus-4-1\n> model: opus"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let (Some(model), Some(entry)) = (&it.written.model, it.entry("model")) else { return };
    if let Some(alias) = model::successor(it.session, &model.value) {
        let message =
            say!(retired_model_runs_as, model = model.value, successor = code(&model::id(it.session, &model.value)));
        let diagnostic = report.at(it, &model.span, message).help(say!(retired_model_write_alias, alias));
        edits::set_value(diagnostic, it, entry, alias, false);
    }
}
