use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "worktree-outside-git",
    severity: Error,
    summary: phrase!(worktree_outside_git_summary),
    explanation: phrase!(worktree_outside_git_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Changed(
        &Sample::Files(
            r#"@
isolation: worktree
@@
=== project/.claude/settings.json
{ "worktree": { "baseRef": "head" } }"#,
        ),
        |it| it.git = false,
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(isolation) = it.fields().isolation.as_ref() else { return };
    if it.session.in_repository {
        return;
    }
    if it.launch().worktree.value && !it.runs_session() {
        let message = say!(worktree_outside_git_refused);
        report.at(it, &isolation.span, message).help(say!(worktree_outside_git_start_in_repository));
    }
}
