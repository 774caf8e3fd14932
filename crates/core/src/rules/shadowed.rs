use super::kit::{Analysis, Check, Hint, Recorded, Report, Rule, Sample};
use crate::analysis::{Agent, whereabouts};

pub(super) const RULE: Rule = Rule {
    id: "shadowed",
    severity: Hint,
    summary: "A stronger definition has the same name, so this one is not used.",
    explanation: "For one name, the order is managed, `--agents`, project, user, added folders, built-in. Among \
        project folders the nearest wins. The winner is taken whole: no field of this one is merged into \
        it.",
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
        let mut loading = ladder.iter().map(|definition| Agent { analysis, definition }).filter(|agent| agent.loads());
        let Some(winner) = loading.next() else { continue };
        let folder = |agent: Agent| (agent.scope(), agent.definition.home.rank);
        for loser in loading.filter(|loser| folder(*loser) != folder(winner)) {
            let Some(place) = loser.place() else { continue };
            let message = format!(
                "this definition is not used, because {} has the same name",
                whereabouts(winner.definition, loser.definition)
            );
            report
                .add(place, message)
                .help("fields never merge; rename one to have both")
                .see(winner.place(), "this one wins");
        }
    }
}
