use super::kit::{Analysis, Check, Hint, Recorded, Report, Rule, Sample};
use crate::analysis::{Agent, whereabouts};

pub(super) const RULE: Rule = Rule {
    id: "shadowed",
    severity: Hint,
    summary: phrase!(shadowed_summary),
    explanation: phrase!(shadowed_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "@
@@
=== home/.claude/agents/reviewer.md
---
< name: reviewer
> name: my-reviewer
description: Reviews a diff. Use it before each commit.
model: haiku
@@",
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    for ladder in analysis.roster.ladders().filter(|ladder| ladder.len() > 1) {
        let Some(winner) = analysis.roster.winner(&ladder[0].name) else { continue };
        let losers = ladder.iter().filter(|it| it.loads() && it.home.precedence() > winner.home.precedence());
        for loser in losers.filter(|loser| loser.built_in().is_none()) {
            let message = say!(shadowed_not_used, winner = whereabouts(winner, loser));
            report
                .add(loser.place(loser.name_span()), message)
                .help(say!(shadowed_rename))
                .see(Agent { analysis, definition: winner }.place(), say!(shadowed_winner));
        }
    }
}
