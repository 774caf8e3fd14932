use super::kit::{Check, Recorded, Report, Rule, Sample, Warning};
use crate::analysis::Agent;
use crate::engine::node::find;

pub(super) const RULE: Rule = Rule {
    id: "skill-stops-launch",
    severity: Warning,
    summary: phrase!(skill_stops_launch_summary),
    explanation: phrase!(skill_stops_launch_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"@
skills: [build]
@@
=== project/.claude/settings.json
{ "permissions": { "defaultMode": "default" } }
=== project/.claude/skills/build/SKILL.md
---
description: The state of the build
> allowed-tools: Bash(make status)
---
The build says: !`make status`"#,
    ),
    checks: &[Check::Winner(check)],
};

fn check(agent: Agent, report: &mut Report) {
    let Some(field) = find(&agent.definition.entries, "skills") else { return };
    let Some(obstacle) = agent.permissions().obstacle_in_preloaded_skill() else { return };
    let diagnostic = report.add(agent.definition.place(field.value_span()), say!(skill_stops_launch_refused, obstacle));
    diagnostic.help(say!(skill_stops_launch_help)).see(obstacle.place().cloned(), say!(skill_stops_launch_command));
}
