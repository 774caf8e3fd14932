use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject};

pub(super) const RULE: Rule = Rule {
    id: "worktree-outside-git",
    severity: Error,
    summary: phrase!(worktree_outside_git_summary),
    explanation: phrase!(worktree_outside_git_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Changed("isolation: worktree", |it| it.git = false),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(isolation) = it.fields().isolation.as_ref() else { return };
    if it.session.in_repository {
        return;
    }
    if it.launch().worktree.value && !it.runs_session() {
        let message = "every launch of this agent is refused, because a worktree needs a git repository";
        report.at(it, &isolation.span, message).help("start Claude Code in a repository, or remove `isolation`");
    }
}
