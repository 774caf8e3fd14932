use super::kit::hooks::offer_shape;
use super::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Warning, json};
use crate::engine::session::settings::{Invalid, Layer};
use crate::engine::text::{Place, Source};

pub(super) const RULE: Rule = Rule {
    id: "broken-settings",
    severity: Warning,
    summary: phrase!(broken_settings_summary),
    explanation: phrase!(broken_settings_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
{
<   "permissions": { "deny": ["WebFetch",] }
>   "permissions": { "deny": ["WebFetch"] }
}"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    // Managed settings that cannot be read keep Claude Code from starting, which another rule says.
    for settings in analysis.setup.session.settings.files.iter().filter(|settings| settings.layer != Layer::Managed) {
        let Err(fault) = &settings.root else { continue };
        let is_inline = settings.file == Source::Args;
        if is_inline && !analysis.starts() {
            continue;
        }
        let text = analysis.text(&settings.file);
        let has_guards = ["\"deny\"", "\"PreToolUse\""].iter().any(|key| text.contains(key));
        let message = if is_inline {
            say!(broken_settings_flag_ignored, has_guards, reason = fault.reason)
        } else {
            say!(broken_settings_file_ignored, has_guards, reason = fault.reason)
        };
        let diagnostic = report.add(Place::new(settings.file.clone(), fault.span.clone()), message).widens(has_guards);
        match &fault.reason {
            Invalid::Guard(hook) | Invalid::Hook(hook) => offer_shape(diagnostic, analysis, &hook.problem),
            _ => json::offer_strict(diagnostic, analysis),
        }
    }
}
