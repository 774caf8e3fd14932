use super::kit::{Analysis, Check, Report, Rule, Sample, Warning, listed};
use crate::engine::text::{Place, WORKSPACE};

pub(super) const RULE: Rule = Rule {
    id: "unknown-workspace-key",
    severity: Warning,
    summary: phrase!(unknown_workspace_key_summary),
    explanation: phrase!(unknown_workspace_key_explanation),
    evidence: None,
    often_said: false,
    sample: Sample::Changed("", |it| drop(it.unknown.insert("arguments".into(), serde_json::Value::Null))),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let workspace = analysis.workspace();
    let calls = workspace.calls.iter().flat_map(|call| std::iter::successors(Some(call), |call| call.then.as_deref()));
    let own: Vec<&str> = workspace.unknown.keys().map(String::as_str).collect();
    let of_calls: Vec<&str> = calls.flat_map(|call| call.unknown.keys()).map(String::as_str).collect();
    let places = [
        (
            own,
            "workspace",
            "`files`, `cwd`, `args`, `env`, `interactive`, `complete`, `trusted`, `git`, `platform`, `claudeCode`, `mcp` and `calls`",
        ),
        (of_calls, "call", "`agent`, `model`, `effort`, `background`, `isolation` and `then`"),
    ];
    for (keys, what, known) in places.into_iter().filter(|(keys, ..)| !keys.is_empty()) {
        let message = format!("whichagent ignores {} in a {what}", listed(&keys));
        report.add(Place::new(WORKSPACE, 0..0), message).help(format!("a {what} has {known}"));
    }
}
