//! `hook`, with the input that Claude Code gives it, and the plugin that calls it.

use std::process::Command;

use serde_json::{Value, json};

use crate::{A, Disk, agent, run, typo};

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn input(disk: &Disk, file: &str, earlier: Option<&str>) -> Vec<u8> {
    let input = json!({
        "hook_event_name": "PostToolUse",
        "cwd": disk.root.join(&disk.cwd),
        "tool_name": if earlier.is_some() { "Edit" } else { "Write" },
        "tool_input": { "file_path": disk.root.join(file) },
        "tool_response": { "originalFile": earlier },
    });
    input.to_string().into_bytes()
}

/// What Claude is told once `file` is written.
#[track_caller]
fn told_by(command: &mut Command, disk: &Disk, file: &str, earlier: Option<&str>) -> String {
    let done = run(command, &input(disk, file, earlier));
    assert_eq!((done.code, &*done.err), (0, ""));
    if done.out.is_empty() {
        return String::new();
    }
    let answer = &done.json()["hookSpecificOutput"];
    assert_eq!(answer["hookEventName"], "PostToolUse");
    answer["additionalContext"].as_str().unwrap().into()
}

#[track_caller]
fn told(disk: &Disk, file: &str, earlier: Option<&str>) -> String {
    told_by(&mut disk.command(&["hook"]), disk, file, earlier)
}

#[test]
fn claude_is_told_what_is_wrong_in_the_file_that_it_wrote_and_in_no_other() {
    let disk = Disk::new(&[(A, &typo("a")), ("project/.claude/agents/b.md", &agent("b", "model: sonet\n"))]);
    insta::assert_snapshot!("new_agent", told(&disk, A, None));
}

#[test]
fn a_problem_that_the_file_had_is_not_told_again_even_if_it_moved() {
    let disk = Disk::new(&[(A, &agent("a", "color: red\nallowed-tools: Read\n"))]);
    assert_eq!(told(&disk, A, Some(&typo("a"))), "");

    // Claude Code gives the earlier text with LF, whatever the file has.
    disk.write(A, agent("a", "model: sonet\nallowed-tools: Read\n").replace('\n', "\r\n"));
    let said = told(&disk, A, Some(&typo("a")));
    assert!(said.contains("[unknown-model]") && !said.contains("[unknown-field]"), "{said}");
}

#[test]
fn agents_skills_settings_and_plugins_are_checked_wherever_they_are() {
    let (typo, broken_skill) =
        (&*typo("a"), "---\ndescription: Use to ship\ncontext: fork\nagent: nobody\n---\nShip.\n");
    for (file, text) in [
        ("project/.claude/agents/my team/code reviewer.md", typo),
        ("home/.claude/agents/a.md", typo),
        ("project/.claude/agent/a.md", typo),
        ("project/.claude/a.md", typo),
        ("project/.claude/worktrees/fix/.claude/agents/a.md", typo),
        ("another project/.claude/agents/a.md", typo),
        ("project/.claude/skills/ship/SKILL.md", broken_skill),
        ("project/.claude/settings.json", "{"),
        ("home/.claude/settings.json", "{"),
        ("project/kit/agents/a.md", typo),
        ("project/kit/hooks/hooks.json", r#"{"hooks": {"PreToolUse": [{"command": "./guard"}]}}"#),
        ("project/kit/.claude-plugin/plugin.json", "{"),
        ("project/.claude-plugin/marketplace.json", "{"),
    ] {
        let disk = Disk::new(&[("project/kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#), (file, text)]);
        let said = told(&disk, file, None);
        assert!(said.contains(&format!("{}:", file.rsplit('/').next().unwrap())), "{file}: {said}");
    }
}

#[test]
fn any_other_file_is_passed_over_before_a_set_up_is_read() {
    for file in [
        "project/src/main.rs",
        "project/docs/agents/a.md",
        "project/.vscode/settings.json",
        "project/CLAUDE.md",
        "project/.claude/worktrees/fix/docs/a.md",
        "home/.claude/plans/a.md",
        "project/kit/src/index.js",
    ] {
        let disk = Disk::new(&[("project/kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#), (file, &typo("a"))]);
        // Reading the set-up would fail on this.
        let mut command = disk.command(&["hook", "--managed-dir", "nowhere"]);
        assert_eq!(told_by(&mut command, &disk, file, None), "", "{file}");
    }
}

#[test]
fn it_judges_the_session_where_it_started_with_the_teams_ignores() {
    let mine = "home/.claude/agents/a.md";
    let mut disk = Disk::new(&[(A, &agent("a", "")), (mine, &typo("a"))]);
    disk.write("project/whichagent.toml", "[[ignore]]\nrule = \"unknown-field\"\n");
    disk.cwd = "elsewhere".into();
    let said = told_by(disk.command(&["hook"]).env("CLAUDE_PROJECT_DIR", disk.root.join("project")), &disk, mine, None);
    assert!(said.contains("[shadowed]") && !said.contains("[unknown-field]"), "{said}");
}

#[test]
fn it_finds_the_users_folder_under_another_name() {
    let file = "config/agents/a.md";
    let disk = Disk::new(&[(file, &typo("a"))]);
    let said = told_by(disk.command(&["hook"]).env("CLAUDE_CONFIG_DIR", disk.root.join("config")), &disk, file, None);
    assert!(said.contains("[unknown-field]"), "{said}");
}

#[test]
fn what_it_says_holds_no_secret() {
    let fields = "mcpServers:\n  - db:\n      command: db\n      env: {STORE: PLANTED42}\nmodel: m-PLANTED42\n";
    let said = told(&Disk::new(&[(A, &agent("a", fields))]), A, None);
    assert!(said.contains("[unknown-model]") && !said.contains("PLANTED"), "{said}");
}

#[test]
fn what_it_says_fits_what_claude_code_passes_on() {
    let file = format!("project/{}.claude/settings.json", "a-deep-folder/".repeat(30));
    let rules: Vec<String> = (0..20).map(|number| format!("Write(./file{number})")).collect();
    let disk = Disk::new(&[(&file, &json!({ "permissions": { "deny": rules } }).to_string())]);
    let said = told(&disk, &file, None);
    assert!(said.len() < 10_000 && said.contains("file0") && said.ends_with(" more."), "{said}");
}

#[test]
fn bad_input_is_an_error_that_blocks_nothing() {
    let disk = Disk::new(&[]);
    for input in [&b""[..], b"{", b"[]", b"\xff"] {
        let done = run(&mut disk.command(&["hook"]), input);
        assert!(done.code == 1 && done.out.is_empty() && done.err.contains("not the JSON"), "{}", done.err);
    }
    assert_eq!(told(&disk, A, None), "", "the file is gone");
    let other_event = run(&mut disk.command(&["hook"]), br#"{"hook_event_name": "Stop", "cwd": "/"}"#);
    assert_eq!((other_event.code, &*other_event.out), (0, ""));
}

#[test]
#[cfg(unix)]
fn the_plugins_command_succeeds_with_whichagent_or_without() {
    let hooks = std::fs::read_to_string(format!("{REPOSITORY}/plugin/hooks/hooks.json")).unwrap();
    let hooks: Value = serde_json::from_str(&hooks).unwrap();
    let disk = Disk::new(&[(A, &typo("a"))]);
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", hooks["hooks"]["PostToolUse"][0]["hooks"][0]["command"].as_str().unwrap()]).env_clear();
    shell.env("HOME", disk.root.join("home")).env("PATH", disk.root.join("my programs"));

    let without = run(&mut shell, &input(&disk, A, None));
    assert_eq!((without.code, &*without.out), (0, ""));
    disk.link("my programs/whichagent", env!("CARGO_BIN_EXE_whichagent"));
    assert!(told_by(&mut shell, &disk, A, None).contains("[unknown-field]"));
}

#[test]
fn our_plugin_has_no_problem_and_changes_no_agents_access() {
    let disk = Disk::new(&[(A, &agent("a", "tools: Edit, Skill\n"))]);
    let checked = disk.run(&["-C", REPOSITORY, "check", ".claude-plugin", "plugin"]);
    assert_eq!((&*checked.out, &*checked.err), ("Checked 4 files: no problems.\n", ""));

    let access = |flags: &[&str]| {
        let explained = disk.run(&[&["explain", "a", "--format", "json", "--"], flags].concat()).json();
        json!([explained["access"], explained["caveats"]])
    };
    assert_eq!(access(&["--plugin-dir", &format!("{REPOSITORY}/plugin")]), access(&[]));
    assert_eq!(access(&[])[0]["run"], "never");
}
