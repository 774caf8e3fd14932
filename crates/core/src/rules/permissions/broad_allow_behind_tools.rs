use crate::engine::catalogue::tools::BASH;
use crate::engine::permissions::command::CommandPattern;
use crate::engine::permissions::overlap::Standing;
use crate::engine::permissions::{Effect, PermissionRule};
use crate::rules::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "broad-allow-behind-tools",
    severity: Warning,
    summary: phrase!(broad_allow_behind_tools_summary),
    explanation: phrase!(broad_allow_behind_tools_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"@
< tools: Read, Bash(git diff *)
> tools: Read, Bash
@@
=== project/.claude/settings.json
< { "permissions": { "allow": ["Bash(git *)"] } }
> { "permissions": { "allow": ["Bash(git diff *)"] } }"#,
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let entries: Vec<_> = it.allowed.iter().filter(|item| item.tool == BASH).collect();
    let patterns: Option<Vec<CommandPattern>> =
        entries.iter().map(|it| it.specifier.map(CommandPattern::parse)).collect();
    let (Some(first), Some(patterns)) = (entries.first(), patterns) else { return };
    if !it.has_tool_list() || !it.tools().has(BASH) {
        return;
    }
    let is_broad = |rule: &PermissionRule| match &rule.command {
        Some(allowed) if patterns.iter().any(|listed| listed.covers(allowed)) => false,
        Some(allowed) => allowed.runs_any_code() || patterns.iter().any(|listed| allowed.covers(listed)),
        None => rule.covers_tool(BASH),
    };
    let mut standings = it.agent.analysis.policy().standings();
    let found = standings
        .find(|(rule, standing)| rule.effect == Effect::Allow && *standing == Standing::Counts && is_broad(rule));
    let Some((rule, _)) = found else { return };
    let message = say!(broad_allow_behind_tools_runs_more, entry = code(first.written), rule = code(&rule.text));
    let diagnostic = report.at(it, first.span, message).widens(true);
    diagnostic
        .see(rule.origin.place().cloned(), say!(broad_allow_behind_tools_allowed_here))
        .help(say!(broad_allow_behind_tools_narrow));
}
