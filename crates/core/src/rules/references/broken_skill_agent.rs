use super::{misses, report_miss};
use crate::engine::references::{Consequence, ReferenceKind};
use crate::rules::kit::{Analysis, Check, Recorded, Report, Rule, Sample, Warning};

pub(super) const RULE: Rule = Rule {
    id: "broken-skill-agent",
    severity: Warning,
    summary: phrase!(broken_skill_agent_summary),
    explanation: phrase!(broken_skill_agent_explanation),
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
