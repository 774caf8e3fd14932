//! The prediction against every recording of the real program.

use std::collections::BTreeSet;

use serde_json::Value;
use sha2::{Digest, Sha256};
use whichagent_core::{Capability, Release, Severity, Workspace, analyze};

use crate::support::{self, Case};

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

/// What `case` did in one range of earlier releases, which is written as changes to the latest outcome.
fn outcome_in(range: &Value, case: &Case) -> Value {
    let mut outcome = case.expected.clone();
    for pointer in range["without"].as_array().into_iter().flatten() {
        let (parent, key) = split_pointer(pointer.as_str().unwrap());
        outcome.pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(&key);
    }
    for (pointer, value) in range["changes"].as_object().into_iter().flatten() {
        match outcome.pointer_mut(pointer) {
            Some(old) => *old = value.clone(),
            None => {
                let (parent, key) = split_pointer(pointer);
                outcome.pointer_mut(parent).unwrap()[key] = value.clone();
            }
        }
    }
    outcome
}

/// A JSON pointer's parent, and its last key.
fn split_pointer(pointer: &str) -> (&str, String) {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    (parent, key.replace("~1", "/").replace("~0", "~"))
}

/// How the prediction on `version` misses `expected`. `None` if it does, but says that it is unsure.
fn misses_on(version: &str, workspace: &Workspace, expected: &Value) -> Option<Vec<String>> {
    assert!(Release::named(version).is_some(), "{version} is recorded, and is not in releases.json");
    let mut workspace = workspace.clone();
    workspace.claude_code = Some(version.into());
    let analysis = analyze(&workspace);
    let mut found = Vec::new();
    let prediction: Value = serde_json::from_str(&analysis.to_json()).unwrap();
    differences(expected, &prediction, "", &mut found);
    let mut uses = prediction["launches"].as_array().into_iter().flatten().filter_map(|it| it["uses"].as_array());
    let is_unsure = !analysis.unsure().is_empty() || uses.any(|outcomes| outcomes.contains(&"unknown".into()));
    (found.is_empty() || !is_unsure).then_some(found)
}

#[test]
fn earlier_releases_agree_or_say_that_they_are_unsure() {
    let (cases, mut misses, mut unsure) = (support::own_cases(), Vec::new(), BTreeSet::new());
    for case in &cases {
        for range in case.earlier.as_array().into_iter().flatten() {
            let expected = outcome_in(range, case);
            for version in range["recorded"].as_array().unwrap().iter().filter_map(Value::as_str) {
                match misses_on(version, &case.workspace, &expected) {
                    Some(found) => {
                        misses
                            .extend(found.iter().take(3).map(|miss| format!("{} on {version}: {miss:.300}", case.id)));
                    }
                    None => drop(unsure.insert(&case.id)),
                }
            }
        }
    }
    assert!(misses.is_empty(), "{} disagreements:\n{}", misses.len(), misses.join("\n"));
    println!("{} of {} cases are excused as unsure on some release", unsure.len(), cases.len());
    assert!(unsure.len() * 25 <= cases.len(), "more than one case in 25 is excused as unsure: {unsure:?}");
}

#[test]
fn our_own_cases_agree() {
    check(&support::own_cases());
}

#[test]
fn real_agent_files_agree() {
    let Some(cases) = support::real_cases() else { return };
    check(&cases);
}

#[test]
fn no_agent_that_made_a_file_can_never_write() {
    let marked: Vec<Case> = support::own_cases().into_iter().filter(|case| case.marks.is_array()).collect();
    assert!(!marked.is_empty());
    for case in marked {
        let analysis = analyze(&case.workspace);
        let launch = analysis.call(&case.workspace.calls[0]).unwrap();
        let agent = analysis.winner(&launch.agent).unwrap();
        assert_ne!(agent.permissions().allowance(Capability::Write).is_possible(), Some(false), "{}", case.id);
    }
}
