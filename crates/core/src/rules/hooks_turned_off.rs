use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning};
use crate::engine::permissions::HooksOff;

pub(super) const RULE: Rule = Rule {
    id: "hooks-turned-off",
    severity: Warning,
    summary: phrase!(hooks_turned_off_summary),
    explanation: phrase!(hooks_turned_off_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"@
hooks:
  PreToolUse:
    - hooks: [{ type: command, command: ~/check.sh }]
@@
< === project/.claude/settings.json
< { "disableAllHooks": true }"#,
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let (Some(why), Some(entry)) = (HooksOff::of_agent(it.session, it), it.entry("hooks")) else { return };
    // A folder that is not trusted has a rule of its own.
    let Some(origin) = why.origin() else { return };
    let diagnostic = report.at(it, &entry.key_span, say!(hooks_turned_off_because, reason = why));
    diagnostic.see(origin.place().cloned(), say!(hooks_turned_off_cause_label));
    if it.has_guard(entry) {
        diagnostic.widens(true).help(say!(hooks_turned_off_help));
    }
}
