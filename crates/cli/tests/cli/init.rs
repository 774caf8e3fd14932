//! `init`.

use std::fs;

use crate::{A, Disk, agent};

const TEAM: &str = "project/whichagent.toml";
const SETTINGS: &str = "project/.claude/settings.json";
const WORKFLOW: &str = "project/.github/workflows/whichagent.yml";
const PRE_COMMIT: &str = "project/.pre-commit-config.yaml";
const RULES: &str = r#"{"permissions": {
  "deny": ["Bash(git push --force:*)", "Read(./secrets/**)", "Bash(curl -u me:PLANTED4u *)"],
  "ask": ["Bash(npm publish *)"]
}}"#;

fn project() -> Disk {
    Disk::new(&[
        (A, &agent("reviewer", "tools: Read, Grep\n")),
        ("project/.claude/agents/b.md", &agent("'the \"tester\"'", "tools: Read, Bash\n")),
        ("project/.claude/agents/c.md", &agent("builder", "")),
        (SETTINGS, RULES),
    ])
}

#[test]
fn what_it_expects_holds_today_and_fails_when_a_limit_is_lost() {
    let mut disk = project();
    disk.cwd = "project/src".into();
    assert_eq!(disk.run(&["init"]).code, 0);
    let expected = disk.read(TEAM);
    insta::assert_snapshot!("team_file", expected);
    disk.cwd = "project".into();
    assert_eq!(disk.run(&["test"]).code, 0);

    for (file, text) in [
        (A, agent("reviewer", "tools: Read, Grep, Edit\n")),
        (A, "---\nname: reviewer\n---\n".into()),
        ("project/.claude/agents/b.md", agent("'the \"tester\"'", "tools: Read, Bash, Write\n")),
        (SETTINGS, RULES.replace("--force", "--forse")),
        (SETTINGS, RULES.replace("\"ask\"", "\"allow\"")),
    ] {
        let disk = project();
        disk.write(TEAM, &expected);
        disk.write(file, &text);
        assert_eq!(disk.run(&["test"]).code, 1, "{text}");
    }
}

#[test]
fn it_expects_nothing_that_holds_only_here_or_only_elsewhere() {
    let disk = project();
    disk.write("home/.claude/agents/mine.md", agent("mine", "tools: Read\n"));
    disk.write(
        "project/.claude/settings.local.json",
        r#"{"permissions": {"deny": ["Bash(ssh *)", "Agent(builder)"]}}"#,
    );
    disk.run(&["init"]);
    let expected = disk.read(TEAM);
    assert!(["mine", "ssh", "builder"].iter().all(|it| !expected.contains(it)), "{expected}");
    assert_eq!(disk.run(&["test"]).code, 0);

    fs::remove_dir_all(disk.root.join("home/.claude")).unwrap();
    fs::remove_file(disk.root.join("project/.claude/settings.local.json")).unwrap();
    assert_eq!(disk.run(&["test"]).code, 0);
}

#[test]
fn it_works_in_a_plugin_and_in_an_empty_folder() {
    let manifest = ("project/.claude-plugin/plugin.json", r#"{"name": "kit"}"#);
    let plugin = Disk::new(&[manifest, ("project/agents/a.md", &agent("a", "tools: Read\n"))]);
    let mut empty = Disk::new(&[]);
    empty.cwd = "new folder".into();
    for disk in [&plugin, &empty] {
        assert_eq!([disk.run(&["init"]).code, disk.run(&["test"]).code], [0, 0]);
    }
    assert!(plugin.read(TEAM).contains("agent = [\"kit:a\"]\nexpect.canWrite = false"));
}

#[test]
fn without_a_terminal_the_extras_are_offered_and_written_only_by_flag() {
    let disk = project();
    let offered = disk.run(&["init"]).out;
    assert!(offered.contains("GitHub workflow") && offered.contains("--pre-commit"), "{offered}");
    assert!(!disk.root.join("project/.github").exists() && !disk.root.join(PRE_COMMIT).exists());

    assert_eq!(disk.run(&["init", "--pre-commit", "--action", "my-team/tools@v1"]).code, 0);
    assert!(disk.read(WORKFLOW).ends_with("      - uses: actions/checkout@v4\n      - uses: my-team/tools@v1\n"));
    let config = disk.read(PRE_COMMIT);
    let entry = config.lines().find_map(|line| line.trim().strip_prefix("entry: whichagent ")).unwrap();
    assert!(disk.run(&entry.split(' ').collect::<Vec<_>>()).out.contains("Checked"));
}

#[test]
fn a_workflow_never_names_an_action_that_is_not_published() {
    let disk = project();
    let done = disk.run(&["init", "--workflow"]);
    match env!("CARGO_PKG_REPOSITORY").strip_prefix("https://github.com/") {
        Some(repository) => assert!(disk.read(WORKFLOW).contains(&format!("uses: {repository}@v"))),
        None => assert!(done.code == 2 && done.err.contains("--action") && !disk.root.join(TEAM).exists()),
    }
    for typed in ["tools", "my-team/tools", "a/b@v1\n      - run: x"] {
        assert_eq!(disk.run(&["init", "--action", typed]).code, 2, "{typed}");
    }
}

#[test]
fn it_overwrites_nothing() {
    let files = [(TEAM, "not toml"), (WORKFLOW, "mine"), (PRE_COMMIT, "repos: []\n")];
    let disk = Disk::new(&files);
    let done = disk.run(&["init", "--pre-commit", "--action", "./tools"]);
    assert!(done.code == 0 && done.out.contains("add this under its `repos`:\n\n  - repo: local"), "{}", done.out);
    assert_eq!(files.map(|(file, _)| disk.read(file)), files.map(|(_, text)| text));
}

#[test]
#[cfg(unix)]
fn it_writes_through_no_link_that_leaves_the_repository() {
    let disk = project();
    disk.link(TEAM, "{root}/home/.profile");
    disk.link("project/.github", "{root}/home");
    let done = disk.run(&["init", "--action", "./tools"]);
    assert!(done.code == 2 && done.err.contains("out of the repository"), "{}", done.err);
    assert_eq!(fs::read_dir(disk.root.join("home")).unwrap().count(), 0);
}
