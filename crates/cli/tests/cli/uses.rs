//! `try`, and access in `list` and `explain`.

use serde_json::{Value, json};

use crate::{A, Disk, agent};

fn disk() -> Disk {
    let settings = r#"{"permissions": {
  "defaultMode": "default",
  "allow": ["Bash(git *)", "Bash(curl -u me:PLANTED4u *)", "Edit(/{root}/project/docs/**)"],
  "deny": ["Bash(git push *)", "Read(~/.ssh/**)"]
}}"#;
    Disk::new(&[
        (A, &agent("a", "tools: Read, Bash\nmodel: haiku\n")),
        ("project/.claude/agents/b.md", &agent("b", "tools: Read, Edit\n")),
        ("project/.claude/settings.json", settings),
    ])
}

fn answer(disk: &Disk, agent: &str, tool_use: &[&str]) -> Value {
    disk.run(&[&["try", "--agent", agent, "--format", "json"], tool_use].concat()).json()["answers"][0].take()
}

#[test]
fn try_answers_for_everyone_or_for_one_in_full() {
    let disk = disk();
    insta::assert_snapshot!("try_all", disk.run(&["try", "git push origin main"]).out);
    insta::assert_snapshot!("try_one", disk.run(&["try", "git push origin main", "--agent", "a"]).out);
    let denied = answer(&disk, "a", &["git push"]);
    let got = json!([denied["outcome"], denied["file"], denied["line"], denied["beaten"][0]["line"]]);
    assert_eq!(got, json!(["denied", ".claude/settings.json", 4, 3]));
    let unquoted = disk.run(&["try", "git", "push"]);
    assert!(unquoted.code == 2 && unquoted.err.contains("in quotes"));
}

#[test]
fn absolute_paths_in_rules_and_uses_are_those_of_the_disk() {
    let disk = disk();
    assert_eq!(answer(&disk, "b", &["--tool", "Edit", "docs/a.md"])["outcome"], "runs");
    assert_eq!(answer(&disk, "b", &["--tool", "Edit", "src/a.md"])["outcome"], "asks");
    assert_eq!(answer(&disk, "b", &["{root}/home/.ssh/id_rsa"])["outcome"], "denied");
}

#[test]
fn list_and_explain_say_how_freely_and_quote_no_password() {
    let disk = disk();
    let explained = disk.run(&["explain", "a", "--format", "json"]).json();
    assert_eq!((&explained["access"]["run"], &explained["access"]["mcp"]), (&json!("only-these"), &json!("never")));
    let list = disk.run(&["list", "--format", "json", "--", "--dangerously-skip-permissions"]).json();
    let listed = list["agents"].as_array().unwrap().iter().find(|it| it["name"] == "a").unwrap();
    assert_eq!((&listed["access"]["run"], &list["access"]["write"]), (&json!("freely"), &json!("freely")));

    for command in [&["explain", "a"][..], &["try", "curl -u me:PLANTED4u example.com"]] {
        for format in ["text", "json"] {
            assert!(!disk.run(&[command, &["--format", format]].concat()).out.contains("PLANTED"), "{command:?}");
        }
    }
}

#[test]
fn under_the_agent_flag_explain_shows_the_main_conversation() {
    let disk = disk();
    let flags = ["--", "--agent", "a", "--model", "sonnet"];
    let explained = disk.run(&[&["explain", "a", "--format", "json"], &flags[..]].concat()).json();
    assert_eq!(explained["values"]["model"]["value"], "claude-sonnet-5-6");
    assert_eq!((explained["values"].get("background"), &explained["tools"]), (None, &json!(["Bash", "Read"])));
    assert!(disk.run(&[&["list"], &flags[..]].concat()).out.contains("(main conversation, as a)"));
}

#[test]
fn test_judges_what_the_team_expects() {
    let disk = disk();
    assert_eq!(disk.run(&["test"]).code, 2);
    let stopped = |command| format!("[[expect]]\nagent = \"*\"\nexpect.uses.\"{command}\" = \"stopped\"\n");
    let cannot_run = "[[expect]]\ngoal = \"It only edits.\"\nagent = \"b\"\nexpect = { canRun = false }\n";
    disk.write("project/whichagent.toml", stopped("git push") + cannot_run);
    assert_eq!(disk.run(&["test"]).code, 0);

    disk.write("project/whichagent.toml", cannot_run.to_owned() + &stopped("git -C . push"));
    let test = disk.run(&["test"]);
    assert!(test.code == 1 && test.out.contains("FAILS  whichagent.toml:5: `"), "{}", test.out);

    disk.write("project/whichagent.toml", cannot_run.replace("canRun", "canRn"));
    let typo = disk.run(&["test"]);
    assert!(typo.code == 2 && typo.err.contains("whichagent.toml:1, at `expect › canRn`"), "{}", typo.err);
}
