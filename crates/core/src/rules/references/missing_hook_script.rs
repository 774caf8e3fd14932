use crate::engine::paths;
use crate::engine::references::files::{NamedFile, Purpose, WithoutScript};
use crate::rules::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "missing-hook-script",
    severity: Warning,
    summary: phrase!(missing_hook_script_summary),
    explanation: phrase!(missing_hook_script_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
{ "hooks": { "PreToolUse": [{ "matcher": "Bash", "hooks": [{
    "type": "command",
<   "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/gaurd.sh"
>   "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"
}] }] } }
=== absent
project/.claude/hooks/gaurd.sh"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    for NamedFile { path, place, purpose } in analysis.references().missing_files(analysis.workspace()) {
        let script = code(paths::file_name(path));
        let message = match purpose {
            Purpose::Guard(WithoutScript::LetsThrough) => say!(missing_hook_script_guards_nothing, script),
            Purpose::Guard(WithoutScript::Blocks) => say!(missing_hook_script_blocks, script),
            Purpose::Guard(WithoutScript::Either) | Purpose::Hook => say!(missing_hook_script_fails, script),
            Purpose::Plugin(_) => continue,
        };
        let diagnostic =
            report.add(place.clone(), message).widens(*purpose == Purpose::Guard(WithoutScript::LetsThrough));
        diagnostic.help(say!(missing_hook_script_add));
    }
}
