use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use whichagent_core::limits;

use crate::{A, Disk, agent, run};

fn workspace() -> Value {
    json!({ "files": { A: agent("a", "model: haiku\n") }, "calls": [{ "agent": "a" }] })
}

/// The model of each line's launch, or its error.
fn answers(out: &str) -> Vec<String> {
    let answer = |line: Value| line["error"].as_str().or(line["launches"][0]["model"].as_str()).unwrap().to_owned();
    out.lines().map(|line| answer(serde_json::from_str(line).unwrap())).collect()
}

#[test]
fn a_bad_line_gets_an_error_and_the_rest_go_on() {
    let huge = " ".repeat(limits::WORKSPACE_BYTES + 5);
    let input = format!("\u{feff}{0}\r\n[]\n\n{huge}x\n{0}", workspace());
    let run = run(&mut Disk::new(&[]).command(&["predict"]), input.as_bytes());
    let no_object = "this is not a workspace: the top level must be an object; write one workspace a line, with no array around them";
    let too_large = "this is past the limit of 64 MiB a workspace";
    assert_eq!(answers(&run.out), ["claude-haiku-5-5", no_object, too_large, "claude-haiku-5-5"]);
    assert_eq!(run.code, 1);
}

#[test]
fn files_may_be_pretty_printed_or_missing() {
    let disk = Disk::new(&[("project/one.json", &format!("{:#}", workspace()))]);
    assert_eq!(disk.run(&["predict", "one.json"]).code, 0);
    let run = disk.run(&["predict", "none.json", "one.json"]);
    let answers = answers(&run.out);
    assert!(answers[0].starts_with("cannot read `none.json`"));
    assert_eq!((&answers[1][..], run.code), ("claude-haiku-5-5", 1));
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let disk = Disk::new(&[]);
    let mut child = disk.command(&["predict"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{}", workspace()).unwrap();
    let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(answers(&line), ["claude-haiku-5-5"]);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_habit_that_breaks_the_json_is_named() {
    let disk = Disk::new(&[]);
    let line = workspace();
    for (input, cause) in [
        (format!("```json\n{line}\n```"), "code fence"),
        (format!("// mine\n{line}"), "no comments"),
        (format!("{:#}", json!([line])), "no array"),
        (format!("{line}\r{line}\r"), "CR alone"),
    ] {
        let run = run(&mut disk.command(&["predict"]), input.as_bytes());
        assert!(answers(&run.out)[0].contains(cause), "{}", run.out);
    }
    assert!(disk.run(&["predict"]).err.contains("empty"));
    disk.write("project/SAVED.JSON", line.to_string());
    assert_eq!(disk.run(&["check", "SAVED.JSON"]).code, 0);
}
