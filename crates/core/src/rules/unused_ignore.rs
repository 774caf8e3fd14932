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
        let message = say!(unused_ignore_no_problem, rule = code(rule));
        report.add(place, message).help(say!(unused_ignore_remove));
        return;
    }
    let help = match nearest(rule, Rule::all().map(|rule| rule.id)) {
        Some(meant) => say!(finding_did_you_mean, meant = code(meant)),
        None => say!(unused_ignore_write_id),
    };
    report.add(place, say!(unused_ignore_no_rule, rule = code(rule))).help(help);
}

pub(super) fn report_harmful(place: Place, report: &mut Report) {
    let message = say!(unused_ignore_harmful);
    report.add(place, message).help(say!(unused_ignore_own_line));
}
