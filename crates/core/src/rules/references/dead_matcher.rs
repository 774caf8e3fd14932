use super::{misses, report_miss};
use crate::engine::catalogue::hooks::GUARDS;
use crate::engine::references::Cause;
use crate::rules::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "dead-matcher",
    severity: Warning,
    summary: phrase!(dead_matcher_summary),
    explanation: phrase!(dead_matcher_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
{ "hooks": { "PreToolUse": [{
<   "matcher": "bash",
>   "matcher": "Bash",
    "hooks": [{ "type": "command", "command": "exit 2" }]
}] } }"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    for (reference, miss) in misses(analysis, |kind| kind.event().is_some()) {
        let is_guard = reference.kind.event().is_some_and(|event| GUARDS.contains(&event));
        let diagnostic = report_miss(analysis, report, reference, miss).widens(is_guard);
        match (&miss.cause, miss.meant()) {
            (Cause::MoreThanAName, Some(tool)) => {
                diagnostic.help(say!(dead_matcher_write_name, tool = code(tool)));
            }
            (Cause::InvalidPattern, _) => {
                diagnostic.help(say!(dead_matcher_write_pattern));
            }
            _ => {}
        }
    }
}
