use crate::engine::references::hooks::{HookSlip, RelativeScript, Slip};
use crate::engine::text::{Source, Span};
use crate::order::Order;
use crate::rules::kit::{Analysis, Check, MOST, Recorded, Report, Rule, Sample, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "relative-hook-script",
    severity: Warning,
    summary: phrase!(relative_hook_script_summary),
    explanation: phrase!(relative_hook_script_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
{ "hooks": { "PreToolUse": [{ "matcher": "Bash", "hooks": [{
    "type": "command",
<   "command": "bash .claude/hooks/guard.sh"
>   "command": "bash \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"
}] }] } }"#,
    ),
    checks: &[Check::Workspace(check)],
};

/// One finding a file, at a guard if it has one.
fn check(analysis: &Analysis, report: &mut Report) {
    let mut found: Vec<(&HookSlip, &RelativeScript)> = Vec::new();
    for hook in &analysis.references().hook_slips {
        if let Slip::RelativeScript(script) = &hook.slip {
            found.push((hook, script));
        }
    }
    found.order_by_key(|(hook, _)| (&hook.place.file, !hook.is_guard));
    for in_file in found.chunk_by(|(a, _), (b, _)| a.place.file == b.place.file) {
        let (HookSlip { place, is_guard, .. }, RelativeScript { path, anchor, .. }) = in_file[0];
        let message = say!(relative_hook_script_not_found, script = code(path), is_guard = *is_guard);
        let diagnostic = report.add(place.clone(), message).help(say!(relative_hook_script_help, anchor));
        for (other, _) in in_file.iter().skip(1).take(MOST) {
            diagnostic.see(Some(other.place.clone()), say!(finding_also_here));
        }
        let edits: Option<Vec<_>> = in_file.iter().map(|(_, script)| edit(analysis, &place.file, script)).collect();
        diagnostic.edits(say!(relative_hook_script_anchor, anchor), false, edits.unwrap_or_default());
    }
}

/// A string of JSON is one of YAML too.
fn edit(analysis: &Analysis, file: &Source, script: &RelativeScript) -> Option<(Span, String)> {
    let (span, mended) = script.mended.as_ref().filter(|_| *file != Source::Args)?;
    let is_one_line = !analysis.text(file).get(span.clone())?.contains('\n');
    is_one_line.then(|| (span.clone(), serde_json::Value::from(mended.as_str()).to_string()))
}
