//! `runs`.

use serde_json::{Value, json};
use whichagent_runs::folder_name;

use crate::transcripts::{HAIKU, Talk};
use crate::{A, Disk, agent, run};

const PROJECTS: &str = "home/.claude/projects";

fn disk() -> Disk {
    let idle = ("project/.claude/agents/idle.md", &*agent("idle", ""));
    Disk::new(&[(A, &agent("a", "model: haiku\ntools: Read, Write\n")), idle])
}

/// A session in `cwd` in which `a` reads once, and `ghost` is called in vain.
fn record(disk: &Disk, projects: &str, cwd: &str) {
    let (id, cwd) = (folder_name(cwd), disk.root.join(cwd).display().to_string());
    let main = Talk::new(&format!("main{id}"), &cwd).prompt().call(&id, json!({ "subagent_type": "a" }), None);
    let main = main.call("g", json!({ "subagent_type": "ghost\u{1b}[31m" }), Some("PRIVATE error"));
    let files = Talk::new(&id, &cwd).using(&["Read"]).as_run_of("a").into_iter().chain([("s.jsonl".into(), main.text)]);
    files.for_each(|(path, text)| disk.write(&format!("{projects}/{}/{path}", folder_name(&cwd)), text));
}

fn runs_of_a(disk: &Disk, flags: &[&str]) -> Value {
    disk.run(&[&["runs", "a", "--format", "json"], flags].concat()).json()["agents"][0]["runs"].clone()
}

#[test]
fn it_counts_each_agent_and_shows_nothing_that_was_said() {
    let disk = disk();
    record(&disk, PROJECTS, "project");
    let (text, json) = (disk.run(&["runs"]), disk.run(&["runs", "--format", "json"]));
    let agents = &json.json()["agents"];
    let seen = |index: usize| ["name", "runs", "models", "toolsUsed", "tokens"].map(|key| agents[index][key].clone());
    let tokens = json!({ "input": 2, "output": 40, "cacheRead": 600, "cacheWrite": 8000 });
    assert_eq!(json!(seen(0)), json!(["a", 1, { HAIKU: 1 }, { "Read": 1 }, tokens]));
    assert_eq!(json!(seen(1)[..4]), json!(["idle", 0, {}, {}]));
    assert_eq!((text.code, json.code, &*text.err), (0, 0, ""));
    assert!(!format!("{}{}", text.out, json.out).contains("PRIVATE") && !text.out.contains('\u{1b}'));
    assert!(text.out.contains("tools: Read\n") && text.out.contains("ghost"), "{}", text.out);
}

#[test]
fn no_other_command_takes_in_a_transcript() {
    let disk = disk();
    let exports = || [disk.run(&["export"]).out, disk.run(&["export", "{root}/home/.claude", "."]).out];
    disk.write("home/.claude/agents/b.md", agent("b", ""));
    let before = exports();
    record(&disk, PROJECTS, "project");
    assert_eq!(exports(), before);
}

#[test]
fn it_takes_the_project_with_its_folders_and_worktrees_and_no_neighbour() {
    let mut disk = disk();
    disk.write("project/.git/worktrees/w/gitdir", disk.real("{root}/tree/.git\n"));
    disk.write("project/.git/worktrees/w/commondir", "../..\n");
    disk.write("tree/.git", disk.real("gitdir: {root}/project/.git/worktrees/w\n"));
    disk.write("project/vendored/.git/HEAD", "");
    for cwd in ["project", "project/src", "project/.claude/worktrees/gone", "tree", "project-two", "project/vendored"] {
        record(&disk, PROJECTS, cwd);
    }
    assert_eq!([runs_of_a(&disk, &[]), runs_of_a(&disk, &["--all-projects"])], [4, 6]);
    disk.cwd = "tree".into();
    assert_eq!(runs_of_a(&disk, &[]), 4);
}

#[test]
fn it_follows_claude_config_dir() {
    let disk = disk();
    record(&disk, "config/projects", "project");
    let mut command = disk.command(&["runs", "--format", "json"]);
    assert_eq!(run(command.env("CLAUDE_CONFIG_DIR", disk.root.join("config")), b"").json()["agents"][0]["runs"], 1);
    let without = disk.run(&["runs"]);
    assert!(without.code == 0 && without.err.contains("~/.claude/projects"), "{}", without.err);
}

#[test]
fn since_takes_a_date_or_a_span_and_bad_input_is_named() {
    let disk = disk();
    record(&disk, PROJECTS, "project");
    let counts = ["2026-03-01", "2026-03-01T11:00:00Z", "9999w", "0h"].map(|when| runs_of_a(&disk, &["--since", when]));
    assert_eq!(counts, [1, 0, 1, 0]);
    for (args, named) in [
        (&["runs", "--since", "2026-02-30"][..], "7d"),
        (&["runs", "nobody"], "nobody"),
        (&["runs", "idel"], "did you mean `idle`"),
    ] {
        let run = disk.run(args);
        assert!(run.code == 2 && run.err.contains(named), "{}", run.err);
    }
}

#[test]
fn the_narrower_line_is_written_only_as_an_unsafe_fix() {
    let disk = disk();
    record(&disk, PROJECTS, "project");
    assert_eq!(disk.run(&["runs", "--fix"]).code, 2);
    assert!(disk.read(A).contains("Write"));
    let fixed = disk.run(&["runs", "a", "--fix", "--unsafe-fixes"]);
    assert!(
        fixed.code == 0 && fixed.out.contains("Removed `Write`.") && !fixed.out.contains("unsafe"),
        "{}",
        fixed.out
    );
    assert_eq!(disk.read(A), agent("a", "model: haiku\ntools: Read\n"));
}

#[test]
fn what_since_hides_is_said_and_its_tools_stay() {
    let disk = disk();
    disk.write(A, agent("a", "tools: Read, Write, Edit\n"));
    record(&disk, PROJECTS, "project");
    let hidden = disk.run(&["runs", "--since", "2026-04-01"]);
    assert!(hidden.out.contains("leaves out 1 earlier session.") && hidden.out.contains("last ran on 2026-03-01"));
    assert!(!hidden.out.contains("Never ran") && hidden.err.is_empty(), "{}{}", hidden.out, hidden.err);

    let cwd = disk.root.join("project").display().to_string();
    for (path, text) in Talk::new("later", &cwd).using(&["Edit"]).as_run_of("a") {
        disk.write(&format!("{PROJECTS}/{}/{path}", folder_name(&cwd)), text.replace("2026-03-01", "2026-05-01"));
    }
    let fixed = disk.run(&["runs", "a", "--since", "2026-04-01", "--fix", "--unsafe-fixes", "--format", "json"]).json();
    let line = &fixed["agents"][0]["narrowerTools"];
    assert_eq!(json!([line["line"], line["runs"], line["written"]]), json!(["tools: Read, Edit", 1, true]));
}
