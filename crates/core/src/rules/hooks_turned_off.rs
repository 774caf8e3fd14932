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
    - hooks: [{ type: command, command: ./check.sh }]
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
    let diagnostic = report.at(it, &entry.key_span, format!("these hooks do not run, because {why}"));
    diagnostic.see(origin.place().cloned(), "the cause");
    if it.has_guard(entry) {
        diagnostic.widens(true).help("to block a tool without a hook, use `disallowedTools` or a deny rule");
    }
}
