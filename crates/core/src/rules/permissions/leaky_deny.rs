use crate::engine::catalogue::tools::BASH;
use crate::engine::permissions::command::CommandPattern;
use crate::engine::permissions::{Effect, Outcome, PermissionRule, Permissions};
use crate::engine::shell;
use crate::engine::workspace::ToolUse;
use crate::rules::kit::{Analysis, Check, MOST, Recorded, Report, Rule, Sample, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "leaky-deny",
    severity: Warning,
    summary: phrase!(leaky_deny_summary),
    explanation: phrase!(leaky_deny_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
{
  "permissions": {
<     "allow": ["Bash(git *)"],
>     "allow": ["Bash(git add *)", "Bash(git commit *)"],
    "deny": ["Bash(git push *)"]
  }
}"#,
    ),
    checks: &[Check::Workspace(check)],
};

/// Flags that mean the same.
const SYNONYMS: [(&str, &str); 4] = [("-rf", "-fr"), ("-fr", "-rf"), ("--force", "-f"), ("-f", "--force")];

fn check(analysis: &Analysis, report: &mut Report) {
    let limits = analysis.policy().rules.iter().filter(|rule| rule.effect != Effect::Allow);
    let mut limits = limits.filter_map(|rule| Some((rule, rule.command.as_ref()?))).take(MOST * 5).peekable();
    if limits.peek().is_none() {
        return;
    }
    let permissions = analysis.permissions();
    // What lets one spelling through lets many, and is mended once.
    let mut blamed = Vec::new();
    for (limit, pattern) in limits {
        let Some((spelling, allow)) = leak(&permissions, pattern) else { continue };
        let Some(place) = limit.origin.place().filter(|_| !blamed.contains(&allow)) else { continue };
        let (limit, command) = (code(&limit.text), code(&spelling));
        let (message, help) = match allow.as_ref().map(|rule| code(&rule.text)) {
            Some(rule) => (say!(leaky_deny_by_rule, limit, command, rule), say!(leaky_deny_replace_rule, rule)),
            None => (say!(leaky_deny_by_mode, limit, command), say!(leaky_deny_change_mode)),
        };
        let allowed_at = allow.as_ref().and_then(|rule| rule.origin.place()).cloned();
        report.add(place.clone(), message).widens(true).help(help).see(allowed_at, say!(leaky_deny_allowed_here));
        blamed.push(allow);
    }
}

/// Another spelling of what `pattern` names that runs, with the rule that allows it.
fn leak(permissions: &Permissions, pattern: &CommandPattern) -> Option<(String, Option<PermissionRule>)> {
    spellings(pattern).into_iter().find_map(|spelling| {
        let decision = permissions.decide_alone(&ToolUse::of(BASH, &spelling));
        (decision.outcome == Outcome::Runs).then(|| (spelling, decision.rule().cloned()))
    })
}

/// Other ways to write the command that `pattern` starts with, the most ordinary first.
fn spellings(pattern: &CommandPattern) -> Vec<String> {
    let command = pattern.start();
    // The start of a wildcard such as `git * main` says too little of what is meant.
    if !pattern.matches(command) || command.is_empty() {
        return Vec::new();
    }
    let words: Vec<&str> = command.split(' ').collect();
    let mut spellings = Vec::new();
    if command == "git push" {
        spellings.push("git push origin main".into());
    }
    if let Some(rest) = command.strip_prefix("git ") {
        spellings.push(format!("git -C . {rest}"));
    }
    for (flag, synonym) in SYNONYMS.into_iter().filter(|(flag, _)| words.contains(flag)) {
        let swapped: Vec<&str> = words.iter().map(|word| if *word == flag { synonym } else { word }).collect();
        spellings.push(swapped.join(" "));
    }
    spellings.push(format!("sh -c {}", shell::quote(command)));
    spellings
}
