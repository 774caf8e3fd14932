//! The recorded cases, laid out on a disk, against `predict` on the same cases.

use std::fs;

use serde_json::Value;
use whichagent_core::{Workspace, analyze};

use crate::{Disk, run};

/// Each case's id and workspace.
fn cases() -> Vec<(String, Workspace)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../conformance/cases");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    let text: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    let case = |line: &str| {
        let id = serde_json::from_str::<Value>(line).unwrap()["id"].to_string();
        (id, Workspace::from_json(line.as_bytes()).unwrap())
    };
    text.lines().map(case).collect()
}

/// Runs `command` on the case's files, in its session.
fn on_disk(case: &Workspace) -> impl Fn(&[&str]) -> Value {
    let mut disk = Disk::new(&[]);
    disk.cwd.clone_from(&case.cwd);
    for (path, contents) in &case.files {
        disk.write(path, contents.as_str().map_or(contents.bytes().to_vec(), |text| disk.real(text).into()));
    }
    if !case.git {
        fs::remove_dir(disk.root.join("project/.git")).unwrap();
    }
    let trust = serde_json::json!({ "projects": { "{root}/project": { "hasTrustDialogAccepted": case.trusted } } });
    disk.write("home/.claude.json", disk.real(&trust.to_string()));
    move |command| {
        let release = case.claude_code.iter().flat_map(|release| ["--claude-code", release]);
        let mut args: Vec<&str> = command.iter().copied().chain(release).chain(["--"]).collect();
        args.extend((!case.interactive).then_some("-p"));
        args.extend(case.args.iter().map(String::as_str));
        let mut done =
            run(disk.command(&args).envs(case.env.iter().map(|(name, value)| (name, disk.real(value)))), b"");
        // An export keeps the real path of a folder that is neither the home folder nor the project.
        done.out = done.out.replace(&disk.real("{root}/shared"), "{root}/shared");
        done.json()
    }
}

/// Without what a disk cannot tell, and without the places of problems, which reducing a file moves.
fn prediction(workspace: &Workspace, case: &Workspace) -> Value {
    let mut workspace = workspace.clone();
    (workspace.calls, workspace.mcp, workspace.complete) = (case.calls.clone(), case.mcp.clone(), case.complete);
    let mut prediction: Value = serde_json::from_str(&analyze(&workspace).to_json()).unwrap();
    prediction["diagnostics"].take();
    prediction
}

#[test]
fn the_disk_gives_the_same_roster_and_its_export_the_same_prediction() {
    let cases = cases();
    assert!(cases.len() > 1000);
    let mut differing = Vec::new();
    for (id, case) in &cases {
        let run = on_disk(case);
        let expected = prediction(case, case);
        let list = run(&["list", "--format", "json"]);
        let offered = list["agents"].as_array().unwrap().iter().filter(|agent| agent["offered"] == true);
        let roster: Value =
            offered.map(|agent| (agent["name"].as_str().unwrap(), agent["description"].clone())).collect();
        if roster != expected.get("agents").cloned().unwrap_or_else(|| serde_json::json!({})) {
            differing.push(format!("{id}: list"));
        }
        let export = Workspace::from_json(run(&["export"]).to_string().as_bytes()).unwrap();
        if prediction(&export, case) != expected {
            differing.push(format!("{id}: export"));
        }
    }
    assert_eq!(differing, [""; 0]);
}
