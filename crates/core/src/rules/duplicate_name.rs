use super::kit::{Analysis, Check, Documented, Report, Rule, Sample, Warning, code};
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
            let path = paths::below(&other.file, &other.home.folder).unwrap_or(&other.file);
            let message =
                format!("{} is also the name in {}, and which file wins is unspecified", code(&own.name), code(path));
            report
                .add(own.place(own.name_span()), message)
                .help("give each its own `name`, or delete one")
                .see(Some(other.place(other.name_span())), "the other one");
        }
    }
}
