use super::kit::{Analysis, Check, Report, Rule, Sample, Warning, listed};
use crate::engine::text::{Place, Source};

pub(super) const RULE: Rule = Rule {
    id: "unknown-workspace-key",
    severity: Warning,
    summary: phrase!(unknown_workspace_key_summary),
    explanation: phrase!(unknown_workspace_key_explanation),
    evidence: None,
    often_said: false,
    sample: Sample::Changed(&Sample::Fields(""), |it| {
        drop(it.unknown.insert("arguments".into(), serde_json::Value::Null))
    }),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let workspace = analysis.workspace();
    let calls = workspace.calls.iter().flat_map(|call| std::iter::successors(Some(call), |call| call.then.as_deref()));
    let own: Vec<&str> = workspace.unknown.keys().map(String::as_str).collect();
    let of_calls: Vec<&str> = calls.flat_map(|call| call.unknown.keys()).map(String::as_str).collect();
    if !own.is_empty() {
        let message = say!(unknown_workspace_key_in_workspace, keys = listed(&own));
        report.add(Place::new(Source::Workspace, 0..0), message).help(say!(unknown_workspace_key_workspace_has));
    }
    if !of_calls.is_empty() {
        let message = say!(unknown_workspace_key_in_call, keys = listed(&of_calls));
        report.add(Place::new(Source::Workspace, 0..0), message).help(say!(unknown_workspace_key_call_has));
    }
}
