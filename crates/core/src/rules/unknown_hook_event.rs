use super::kit::{Analysis, Check, MOST, Recorded, Report, Rule, Sample, Subject, Warning, code, edits};
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::hooks::{EVENTS, GUARDS};
use crate::engine::node::find;
use crate::engine::references::hooks::{HookSlip, Slip};
use crate::engine::session::Session;
use crate::engine::text::{Place, Source, nearest};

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
      hooks: [{ type: command, command: ~/check.sh }]",
    ),
    checks: &[Check::Agent(check), Check::Workspace(check_outside_agents)],
};

fn check(it: &Subject, report: &mut Report) {
    let (Some(hooks), Some(field)) = (&it.fields().hooks, it.entry("hooks")) else { return };
    for entry in hooks.value.unknown.iter().take(MOST) {
        let diagnostic = report_key(it.session, it.place(entry.key_span.clone()), &entry.key, report);
        if let Some(event) = meant(&entry.key).filter(|event| find(field.value.entries(), event).is_none()) {
            edits::rename_key(diagnostic, it, entry, event, false);
        }
    }
}

fn check_outside_agents(analysis: &Analysis, report: &mut Report) {
    for HookSlip { place, slip, .. } in &analysis.references().hook_slips {
        let Slip::UnknownEvent(key, beside) = slip else { continue };
        let diagnostic = report_key(&analysis.setup.session, place.clone(), key, report);
        let written = analysis.text(&place.file).get(place.span.clone()).unwrap_or_default();
        if let Some(name) = meant(key).filter(|event| beside.iter().all(|other| **other != **event))
            && written.contains(&**key)
            && place.file != Source::Args
        {
            diagnostic.edit(say!(edits_rename_key, name), false, place.span.clone(), &written.replace(&**key, name));
        }
    }
}

fn report_key<'r>(session: &Session, place: Place, key: &str, report: &'r mut Report) -> &'r mut Diagnostic {
    let diagnostic = report.add(place, say!(unknown_hook_event_never_runs, key = code(key))).unless_new(session);
    match meant(key) {
        Some(event) => diagnostic.widens(GUARDS.contains(&event)).help(say!(finding_did_you_mean, meant = code(event))),
        None if key == "hooks" => diagnostic.help(say!(hooks_events_help)),
        None => diagnostic.help(say!(unknown_hook_event_usual)),
    }
}

fn meant(key: &str) -> Option<&'static str> {
    nearest(key, EVENTS.iter().map(|event| event.name))
}
