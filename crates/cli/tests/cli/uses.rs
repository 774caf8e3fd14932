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
    assert!(disk.run(&[&["list"], &flags[..]].concat()).out.contains("the main conversation (as `a`)"));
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

/// Twenty agents with Bash, two without, and these settings.
fn crowd(settings: &str) -> Disk {
    let disk = Disk::new(&[("project/.claude/settings.json", settings)]);
    for number in 0..22 {
        let (name, tools) = (format!("worker-{number}"), if number < 20 { "Read, Bash" } else { "Read" });
        disk.write(&format!("project/.claude/agents/{name}.md"), agent(&name, &format!("tools: {tools}\n")));
    }
    disk
}

#[test]
fn try_counts_the_commonest_answer_and_names_the_exceptions() {
    let disk = crowd(r#"{"permissions": {"deny": ["Bash(git push *)"]}}"#);
    let out = disk.run(&["try", "git push"]).out;
    let lead = "Denied for the main conversation, 20 agents and 5 built-in agents, by .claude/settings.json:1.";
    assert!(out.contains(lead) && out.contains("Agents: `worker-20` and `worker-21`."), "{out}");
    assert!(!out.contains("worker-7") && !out.contains("statusline-setup"), "{out}");
    assert_eq!(out.matches("Assumed:").count(), 1);

    let all = disk.run(&["try", "git push", "--all"]).out;
    assert!(all.contains("`worker-7`") && all.contains("`statusline-setup`") && all.contains("say yes"), "{all}");
    let json = disk.run(&["try", "git push", "--format", "json"]).json();
    assert_eq!([&json["answers"], &json["assumptions"]].map(|it| it.as_array().unwrap().len()), [29, 2]);
}

#[test]
fn try_leads_with_what_is_certain() {
    let disk = crowd("{}");
    let lead = |args: &[&str]| disk.run(&[&["try"], args].concat()).out.lines().nth(4).unwrap().to_owned();
    assert_eq!(
        lead(&["git push", "--agent", "worker-0"]),
        "Outside `auto` mode, asks you first for `worker-0`. In `auto` mode, as here, a classifier decides."
    );
    // No other mode asks before a launch.
    assert!(
        lead(&["Agent(worker-1)", "--agent", "general-purpose"])
            .starts_with("Outside `auto` mode, runs without asking for `general-purpose`. In `auto`")
    );

    let guard = r#"{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./guard"}]}]}}"#;
    disk.write("project/.claude/settings.json", guard);
    assert_eq!(
        lead(&["ls", "--agent", "worker-0"]),
        "Runs without asking for `worker-0`. A hook may decide otherwise."
    );
}

#[test]
fn answers_that_differ_only_in_a_caveat_are_one_and_agents_that_all_agree_go_unnamed() {
    let disk = Disk::new(&[
        (A, &agent("a", "tools: Bash\n")),
        ("project/.claude/agents/b.md", &agent("b", "tools: Bash, Skill\n")),
        ("project/.claude/commands/ship.md", "---\ndescription: Ships\nallowed-tools: Bash(git *)\n---\nGo."),
    ]);
    let out = disk.run(&["try", "git push"]).out;
    assert_eq!(out.matches("asks you first").count(), 1, "{out}");
    assert!(out.contains("For `a`") && out.contains("can load the skill") && !out.contains("Agents:"), "{out}");
}

#[test]
fn a_built_in_agent_that_can_do_more_than_the_main_conversation_is_not_folded_away() {
    let disk = Disk::new(&[(A, &agent("a", "tools: Read, Agent\n"))]);
    let out = disk.run(&["try", "ls", "--", "--agent", "a", "--permission-mode", "default"]).out;
    assert!(out.contains("Runs without asking for 5 built-in agents.") && out.contains("`Explore`"), "{out}");
}

#[test]
fn list_has_a_row_for_each_kind_of_access_and_says_each_thing_once() {
    let disk = crowd(r#"{"houseStyle": 1, "permissions": {"defaultMode": "default", "allow": ["Bash(make *)"]}}"#);
    let out = disk.run(&["list"]).out;
    let rows = out.lines().skip_while(|line| !line.ends_with("WHO")).skip(1).take_while(|line| !line.is_empty());
    assert_eq!(rows.count(), 3, "{out}");
    assert!(out.contains("] What runs without asking: `Bash(make *)`."), "{out}");
    assert_eq!(out.matches("does not know what `houseStyle`").count(), 1, "{out}");
    assert!(!out.contains("Explore") && disk.run(&["list", "--all"]).out.contains("Explore"), "{out}");
    assert_eq!(disk.run(&["explain", "worker-0"]).out.matches("does not know what `houseStyle`").count(), 1);

    disk.write("project/.claude/agents/explore.md", agent("Explore", ""));
    assert!(disk.run(&["list"]).out.lines().any(|line| line.contains("Built-in") && line.contains("shadowed")));
}
