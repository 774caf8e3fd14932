use super::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Warning, json};
use crate::engine::session::settings::Layer;
use crate::engine::text::{ARGS, Place};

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
        let is_inline = &*settings.file == ARGS;
        if is_inline && !analysis.starts() {
            continue;
        }
        let text = analysis.text(&settings.file);
        let guards = ["\"deny\"", "\"PreToolUse\""].iter().any(|key| text.contains(key));
        let what = if is_inline { "all of `--settings`" } else { "this whole file" };
        let loss = if guards { " with its deny rules and hooks" } else { "" };
        let message = format!("Claude Code ignores {what}{loss}, because {}", fault.reason);
        let diagnostic = report.add(Place::new(settings.file.clone(), fault.span.clone()), message).widens(guards);
        json::offer_strict(diagnostic, analysis);
    }
}
