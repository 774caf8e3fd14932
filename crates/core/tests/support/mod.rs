//! What the tests share: the recorded cases, random input, and what must hold for every workspace.

pub(crate) mod promises;
pub(crate) mod random;

use std::io::Write;
use std::path::Path;
use std::{fs, io};

use serde_json::Value;
use whichagent_core::Workspace;

pub(crate) struct Case {
    /// The file's name and the case's id.
    pub(crate) id: String,
    pub(crate) workspace: Workspace,
    pub(crate) expected: Value,
    /// What other releases did, if that differs.
    pub(crate) earlier: Value,
    /// The files that commands made during the run, if any.
    pub(crate) marks: Value,
}

pub(crate) fn own_cases() -> Vec<Case> {
    cases_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance/cases"))
}

/// Other people's agent files, which are not part of the project. None if they are not beside it.
pub(crate) fn real_cases() -> Option<Vec<Case>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/recordings/real");
    if !folder.exists() {
        // Past the test harness's capture, so that it shows in a passing run.
        io::stderr().write_all(b"skipped: the real agent files, as ../shared/recordings/real is not there\n").unwrap();
        return None;
    }
    Some(cases_in(&folder))
}

fn cases_in(folder: &Path) -> Vec<Case> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    files.sort();
    let mut cases = Vec::new();
    for file in files {
        let group = file.file_stem().unwrap().to_string_lossy();
        cases.extend(fs::read_to_string(&file).unwrap().lines().map(|line| case(&group, line)));
    }
    assert!(!cases.is_empty(), "no cases in {}", folder.display());
    cases
}

fn case(group: &str, line: &str) -> Case {
    let mut keys: serde_json::Map<String, Value> = serde_json::from_str(line).unwrap();
    let [id, expected, earlier, marks, ..] =
        ["id", "expected", "earlier", "marks", "about", "origin"].map(|key| keys.remove(key).unwrap_or_default());
    for call in keys["calls"].as_array_mut().unwrap() {
        call.as_object_mut().unwrap().remove("loop");
    }
    let workspace = Workspace::from_json(Value::Object(keys).to_string().as_bytes()).unwrap();
    Case { id: format!("{group} {}", id.as_str().unwrap()), workspace, expected, earlier, marks }
}

/// The workspace that a drop of these files gives, each with its path and its text.
pub(crate) fn opened(files: &[(&str, &str)]) -> Workspace {
    let dropped = whichagent_core::setup::Dropped::of_files(files.iter().copied());
    dropped.arrive(&Workspace::default(), &Default::default()).unwrap().workspace
}

pub(crate) fn worded(messages: &[whichagent_words::Message]) -> Vec<String> {
    messages.iter().map(ToString::to_string).collect()
}
