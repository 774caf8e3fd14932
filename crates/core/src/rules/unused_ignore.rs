use super::kit::{Report, Rule, Sample, Warning, code};
use crate::engine::text::{Place, nearest};

pub(super) const RULE: Rule = Rule {
    id: "unused-ignore",
    severity: Warning,
    summary: phrase!(unused_ignore_summary),
    explanation: phrase!(unused_ignore_explanation),
    evidence: None,
    often_said: false,
    sample: Sample::Fields("# whichagent-ignore: unknown-model\n< model: haiku\n> model: house-model"),
    // It can be told only after every other rule, so `silence` reports it.
    checks: &[],
};

pub(super) fn report_unused(place: Place, rule: &str, report: &mut Report) {
    if Rule::named(rule).is_some() {
        let message = format!("this silences nothing, because {} finds no problem where it applies", code(rule));
        report.add(place, message).help("remove it");
        return;
    }
    let help = match nearest(rule, Rule::all().map(|rule| rule.id)) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "write the id that is shown with the problem, such as `unknown-model`".into(),
    };
    report.add(place, format!("this silences nothing, because there is no rule {}", code(rule))).help(help);
}

pub(super) fn report_harmful(place: Place, report: &mut Report) {
    let message = "this comment silences nothing, because it changes how Claude Code reads the file";
    report.add(place, message).help("put it on a line of its own above the field, unindented and without `---`");
}
