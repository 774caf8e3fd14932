use super::kit::{Analysis, Check, Documented, Report, Rule, Sample, Warning, code, path};
use crate::engine::paths;

pub(super) const RULE: Rule = Rule {
    id: "duplicate-name",
    severity: Warning,
    summary: phrase!(duplicate_name_summary),
    explanation: phrase!(duplicate_name_explanation),
    evidence: Some(Documented),
    often_said: false,
    sample: Sample::Files(
        "@
@@
=== project/.claude/agents/drafts/reviewer.md
---
< name: reviewer
> name: strict-reviewer
description: Reviews a diff. Use it before each release.
@@",
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    for ladder in analysis.roster.ladders().filter(|ladder| ladder.len() > 1) {
        let Some(winner) = analysis.roster.winner(&ladder[0].name) else { continue };
        let tied = ladder.iter().filter(|it| it.loads() && it.home.precedence() == winner.home.precedence());
        let tied: Vec<_> = tied.collect();
        if tied.len() < 2 {
            continue;
        }
        for (index, own) in tied.iter().enumerate() {
            let other = tied[usize::from(index == 0)];
            let file = paths::below(other.path(), &other.home.folder).map_or_else(|| path(other.file.name()), code);
            let message = say!(duplicate_name_tied, name = code(&own.name), file);
            report
                .add(own.place(own.name_span()), message)
                .help(say!(duplicate_name_help))
                .see(Some(other.place(other.name_span())), say!(duplicate_name_other_label));
        }
    }
}
