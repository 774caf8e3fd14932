use super::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Warning, listed_paths};

pub(super) const RULE: Rule = Rule {
    id: "deny-hides-instructions",
    severity: Warning,
    summary: phrase!(deny_hides_instructions_summary),
    explanation: phrase!(deny_hides_instructions_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/CLAUDE.md
Run the tests before each commit.
=== project/.claude/settings.json
< { "permissions": { "deny": ["Read"] } }
> { "permissions": { "deny": ["Read(./.env)"] } }"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let hidden = analysis.setup.discovery.instructions.iter().filter(|file| file.denied_by.is_some());
    let paths: Vec<&str> = hidden.clone().map(|file| file.path.as_str()).collect();
    if let Some(place) = hidden.filter_map(|file| file.denied_by.as_ref()?.place()).next() {
        let diagnostic =
            report.add(place.clone(), say!(deny_hides_instructions_kept_out, files = listed_paths(&paths)));
        diagnostic.help(say!(deny_hides_instructions_help));
    }
}
