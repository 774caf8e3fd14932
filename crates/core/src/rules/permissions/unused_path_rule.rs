use super::rule_matches_nothing::working_rule;
use super::{offer_rewrite, report_idle};
use crate::engine::catalogue::tools::READ;
use crate::engine::permissions::path_pattern::has_drive;
use crate::engine::permissions::tool_use::{EDIT, NOTEBOOK_EDIT, WRITE};
use crate::rules::kit::{Analysis, Check, Hint, MOST, Message, Recorded, Report, Rule, Sample, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "unused-path-rule",
    severity: Warning,
    summary: phrase!(unused_path_rule_summary),
    explanation: phrase!(unused_path_rule_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
< { "permissions": { "deny": ["Write(migrations/**)"] } }
> { "permissions": { "deny": ["Edit(migrations/**)"] } }"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let rules = &analysis.policy().rules;
    for (rule, meant) in rules
        .iter()
        .filter_map(|rule| Some((rule, meant(&rule.parsed.tool, rule.parsed.specifier.as_deref()?)?)))
        .take(MOST)
    {
        let message = say!(unused_path_rule_does_nothing, rule = code(&rule.text), tool = rule.parsed.tool);
        let Some(diagnostic) = report_idle(report, rule, message) else { continue };
        match meant {
            Ok(meant) if rules.iter().any(|other| other.effect == rule.effect && other.text == meant) => {
                diagnostic.severity(Hint).widens(false).help(say!(unused_path_rule_remove, rule = code(&meant)));
            }
            Ok(meant) => offer_rewrite(diagnostic.help(say!(permissions_write, rule = code(&meant))), rule, &meant),
            Err(advice) => drop(diagnostic.help(say!(unused_path_rule_use_other_tool, advice))),
        }
    }
}

/// If a rule with these parts has an unused path: the rule that does what it seems to mean, or else advice.
pub(super) fn meant(tool: &str, specifier: &str) -> Option<Result<String, Message>> {
    let tool = match tool {
        WRITE | NOTEBOOK_EDIT | "MultiEdit" => EDIT,
        "Glob" | "Grep" => READ,
        _ => return None,
    };
    // With a colon it names a parameter, as in `Write(content:*TODO*)`.
    (has_drive(specifier) || !specifier.contains(':')).then(|| working_rule(tool, specifier))
}
