use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning, code, edits};
use crate::engine::catalogue::models::{OPUS, RETIRED};
use crate::engine::launch::model;

pub(super) const RULE: Rule = Rule {
    id: "retired-model",
    severity: Warning,
    summary: "A model id is retired, and another model runs in its place.",
    explanation: "Claude Code runs `claude-opus-4-0` and `claude-opus-4-1` as the current Opus. Write `opus` to say \
        so, or pin an id that is still served.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< model: claude-opus-4-1\n> model: opus"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let (Some(model), Some(entry)) = (&it.written.model, it.entry("model")) else { return };
    if RETIRED.iter().any(|id| model.value.eq_ignore_ascii_case(id)) {
        let message =
            format!("`{}` is retired, and runs as {}", model.value, code(&model::id(it.session, &model.value)));
        edits::set_value(report.at(it, &model.span, message).help("write `opus`"), it, entry, OPUS.name, false);
    }
}
