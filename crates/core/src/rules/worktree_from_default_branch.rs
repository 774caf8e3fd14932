use super::kit::{Check, Hint, Recorded, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "worktree-from-default-branch",
    severity: Hint,
    summary: phrase!(worktree_from_default_branch_summary),
    explanation: phrase!(worktree_from_default_branch_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"@
isolation: worktree
@@
> === project/.claude/settings.json
> { "worktree": { "baseRef": "head" } }"#,
    ),
    checks: &[Check::Agent(check)],
};

/// Words for work that the default branch lacks, in lower case.
const WORK_IN_PROGRESS: [&str; 5] = ["current branch", "this branch", "feature branch", "uncommitted", "unpushed"];

fn check(it: &Subject, report: &mut Report) {
    let Some(isolation) = it.fields().isolation.as_ref() else { return };
    let is_by_default = it.launch().worktree_base.as_ref().is_some_and(|base| base.is_untouched());
    // A plugin cannot choose the setting, so there it matters only to an agent that counts on such work.
    let matters = it.home.plugin.is_none() || counts_on_work_in_progress(it);
    if is_by_default && matters && it.session.in_repository && !it.runs_session() {
        let message = say!(worktree_from_default_branch_starts);
        report.at(it, &isolation.span, message).help(say!(worktree_from_default_branch_help));
    }
}

fn counts_on_work_in_progress(it: &Subject) -> bool {
    let text = it.text().to_ascii_lowercase();
    WORK_IN_PROGRESS.iter().any(|words| text.contains(words))
}
