//! The prediction against every recording of the real program.

mod support;

use serde_json::Value;
use sha2::{Digest, Sha256};
use support::Case;
use whichagent_core::{Severity, analyze};

/// Every key of `want` must match. A prediction may say more, except in `agents`.
fn differences(want: &Value, got: &Value, at: &str, found: &mut Vec<String>) {
    match (want, got) {
        (Value::Object(keys), Value::String(text)) if keys.contains_key("sha256") => {
            let digest: String = Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect();
            found.extend((want["sha256"] != digest).then(|| format!("{at}: the text differs")));
        }
        (Value::Object(wanted), Value::Object(given)) => {
            for (key, want) in wanted {
                match given.get(key) {
                    Some(got) => differences(want, got, &format!("{at}.{key}"), found),
                    None => found.push(format!("{at}.{key}: missing")),
                }
            }
            let extra = given.keys().filter(|key| at == ".agents" && !wanted.contains_key(*key));
            found.extend(extra.map(|key| format!("{at}.{key}: not expected")));
        }
        (Value::Array(wanted), Value::Array(given)) if at == ".launches" && wanted.len() == given.len() => {
            for (index, (want, got)) in wanted.iter().zip(given).enumerate() {
                differences(want, got, &format!("{at}[{index}]"), found);
            }
        }
        _ => found.extend((want != got).then(|| format!("{at}: expected {want}, got {got}"))),
    }
}

/// False if Claude Code does not start. For a lone project file, whether it loads and launches.
fn works(case: &Case) -> Option<bool> {
    let (workspace, expected) = (&case.workspace, &case.expected);
    if expected["starts"] == false {
        return Some(false);
    }
    let (path, contents) = workspace.files.first_key_value().filter(|_| workspace.files.len() == 1)?;
    let is_plain =
        workspace.args.is_empty() && workspace.env.is_empty() && workspace.mcp.is_empty() && !workspace.interactive;
    if !is_plain || !path.starts_with("project/.claude/agents/") || path.to_lowercase().contains("readme") {
        return None;
    }
    if expected["agents"].as_object()?.values().all(Value::is_null) {
        return Some(false);
    }
    let launches = expected["launches"].as_array().filter(|launches| !launches.is_empty())?;
    if launches.iter().all(|launch| launch["refused"] == "no-tools") {
        return (!contents.text().contains("mcp__")).then_some(false);
    }
    launches.iter().all(|launch| launch["refused"].is_null()).then_some(true)
}

fn check(cases: &[Case]) {
    let mut misses = Vec::new();
    for case in cases {
        let analysis = analyze(&case.workspace);
        let mut found = Vec::new();
        differences(&case.expected, &serde_json::from_str(&analysis.to_json()).unwrap(), "", &mut found);
        let has_error = analysis.diagnostics().any(|diagnostic| diagnostic.severity == Severity::Error);
        found.extend((works(case) == Some(has_error)).then(|| format!("verdict: has an error is {has_error}")));
        misses.extend(found.iter().take(6).map(|miss| format!("{}: {miss:.400}", case.id)));
    }
    assert!(misses.is_empty(), "{} disagreements:\n{}", misses.len(), misses.join("\n"));
}

#[test]
fn our_own_cases_agree() {
    check(&support::own_cases());
}

#[test]
fn real_agent_files_agree() {
    check(&support::real_cases());
}
