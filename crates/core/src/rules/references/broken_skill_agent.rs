use super::{misses, report_miss};
use crate::engine::references::{Consequence, ReferenceKind};
use crate::rules::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Warning};

pub(super) const RULE: Rule = Rule {
    id: "broken-skill-agent",
    severity: Warning,
    summary: "A skill with `context: fork` names an agent that does not exist.",
    explanation: "The skill still runs, but as `general-purpose`, which has every tool. So a skill that was meant for a \
        read-only agent can write and run commands. Only when a plugin's skill names a missing agent of its own plugin, \
        as `plugin:name`, does Claude Code refuse to run it.\n\n\
        The name must be exact, case too, and a plugin's agent needs its full name.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "@
@@
=== project/.claude/skills/review/SKILL.md
---
description: Reviews the last commit
context: fork
< agent: Reviewer
> agent: reviewer
---
Review the last commit.",
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    for (reference, miss) in misses(analysis, |kind| kind == ReferenceKind::SkillAgent) {
        report_miss(analysis, report, reference, miss)
            .widens(miss.consequence == Consequence::SkillRunsAsGeneralPurpose);
    }
}
