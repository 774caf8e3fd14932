use super::kit::{Check, MOST, Recorded, Report, Rule, Sample, Subject, Warning, code, edits};
use crate::engine::catalogue::hooks::{EVENTS, GUARDS};
use crate::engine::node::find;
use crate::engine::text::nearest;

pub(super) const RULE: Rule = Rule {
    id: "unknown-hook-event",
    severity: Warning,
    summary: phrase!(unknown_hook_event_summary),
    explanation: phrase!(unknown_hook_event_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields(
        "hooks:
<   preToolUse:
>   PreToolUse:
    - matcher: Bash
      hooks: [{ type: command, command: ./check.sh }]",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let (Some(hooks), Some(field)) = (&it.fields().hooks, it.entry("hooks")) else { return };
    for entry in hooks.value.unknown.iter().take(MOST) {
        let diagnostic = report
            .at(it, &entry.key_span, say!(unknown_hook_event_never_runs, key = code(&entry.key)))
            .unless_new(it.session);
        let Some(event) = nearest(&entry.key, EVENTS.iter().map(|event| event.name)) else {
            diagnostic.help(say!(unknown_hook_event_usual));
            continue;
        };
        diagnostic.widens(GUARDS.contains(&event)).help(say!(finding_did_you_mean, meant = code(event)));
        if find(field.value.entries(), event).is_none() {
            edits::rename_key(diagnostic, it, entry, event, false);
        }
    }
}
