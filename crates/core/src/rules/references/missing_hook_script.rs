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
        let consequence = match purpose {
            Purpose::Guard(WithoutScript::LetsThrough) => "this hook guards nothing",
            Purpose::Guard(WithoutScript::Blocks) => "this hook blocks every use that it matches",
            Purpose::Guard(WithoutScript::Either) | Purpose::Hook => "this hook fails whenever it fires",
            Purpose::Plugin(_) => continue,
        };
        let message = format!("{consequence}, because its script {} is not on the disk", code(paths::file_name(path)));
        let diagnostic =
            report.add(place.clone(), message).widens(*purpose == Purpose::Guard(WithoutScript::LetsThrough));
        diagnostic.help("add the script, or correct its path");
    }
}
