use super::kit::{Analysis, Check, Hint, Recorded, Report, Rule, Sample};
use crate::analysis::{Agent, whereabouts};

pub(super) const RULE: Rule = Rule {
    id: "shadowed",
    severity: Hint,
    summary: "A stronger definition has the same name, so this one is not used.",
    explanation: "For one name, the order is managed, `--agents`, project, user, built-in, and as a rule an added \
        folder comes last. Among project folders the nearest wins. The winner is taken whole: no field of this \
        one is merged into it.",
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
            let message =
                format!("this definition is not used, because {} has the same name", whereabouts(winner, loser));
            report
                .add(loser.place(loser.name_span()), message)
                .help("fields never merge; rename one to have both")
                .see(Agent { analysis, definition: winner }.place(), "this one wins");
        }
    }
}
