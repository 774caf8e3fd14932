use crate::engine::permissions::Effect;
use crate::engine::permissions::overlap::Standing;
use crate::rules::kit::{Analysis, Check, Hint, MOST, Recorded, Report, Rule, Sample, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "overruled-rule",
    severity: Warning,
    summary: phrase!(overruled_rule_summary),
    explanation: phrase!(overruled_rule_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
{
  "permissions": {
    "allow": ["Bash(aws s3 ls *)"],
<     "deny": ["Bash(aws *)"]
>     "deny": ["Bash(aws s3 rm *)"]
  }
}"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let policy = analysis.policy();
    let overruled = policy.standings().filter_map(|(rule, standing)| match standing {
        Standing::Overruled(index) => Some((rule, rule.origin.place()?, &policy.rules[index])),
        Standing::Counts | Standing::OnlyReads => None,
    });
    for (rule, place, stronger) in overruled.take(MOST) {
        let (winner, effect) = (code(&stronger.text), stronger.effect);
        let message = say!(overruled_rule_does_nothing, rule = code(&rule.text), effect, winner);
        let diagnostic =
            report.add(place.clone(), message).see(stronger.origin.place().cloned(), say!(overruled_rule_winner));
        diagnostic.help(say!(overruled_rule_remove_or_narrow, effect));
        // The use is held back either way, so nobody is surprised by a refusal.
        if rule.effect == Effect::Ask {
            diagnostic.severity(Hint);
        }
    }
}
