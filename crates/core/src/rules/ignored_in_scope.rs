use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning};
use crate::engine::catalogue::fields::Field;
use crate::engine::node::last_of_each;

pub(super) const RULE: Rule = Rule {
    id: "ignored-in-scope",
    severity: Warning,
    summary: phrase!(ignored_in_scope_summary),
    explanation: phrase!(ignored_in_scope_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "=== args
--plugin-dir
{root}/plugins/kit
=== plugins/kit/agents/reviewer.md
@
< permissionMode: plan
> tools: Read, Grep
@@",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    for entry in last_of_each(&it.entries) {
        let Some(reason) = Field::named(&entry.key).and_then(|field| it.ignores(field)) else { continue };
        let diagnostic = report.at(it, &entry.key_span, say!(ignored_in_scope_field, key = entry.key, reason));
        if it.home.plugin.is_some() {
            let is_strict = matches!(entry.value.as_str(), Some("plan" | "dontAsk"));
            diagnostic.widens(is_strict || it.has_guard(entry)).help(say!(ignored_in_scope_field_help));
        }
    }
    if let Some(isolation) = it.written.isolation.as_ref()
        && it.launches_as_written()
        && it.fields().isolation.is_none()
    {
        let message = say!(ignored_in_scope_isolation, value = isolation.value);
        report.at(it, &isolation.span, message).help(say!(ignored_in_scope_isolation_help));
    }
}
