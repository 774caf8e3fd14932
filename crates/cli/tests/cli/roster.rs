use crate::{A, Disk, agent};

fn disk() -> Disk {
    Disk::new(&[
        (A, &agent("reviewer", "model: haiku\ntools: Read, Grep, Bash\nmemory: project\n")),
        ("project/CLAUDE.md", "Use tabs."),
        ("project/.claude/settings.json", r#"{"env": {"CLAUDE_CODE_SUBAGENT_MODEL": "sonnet"}}"#),
        ("home/.claude/agents/mine.md", &agent("reviewer", "model: opus\n")),
        ("managed/.claude/agents/policy.md", "---\nname: reviewer\n---\n"),
    ])
}

/// The output with `{root}` for the disk's path.
fn out(args: &[&str]) -> String {
    let disk = disk();
    disk.run(args).out.replace(disk.root.to_str().unwrap(), "{root}")
}

#[test]
fn list_shows_the_winners_and_the_losers() {
    insta::assert_snapshot!(out(&["list"]));
}

#[test]
fn explain_shows_the_ladder_and_each_origin() {
    insta::assert_snapshot!(out(&["explain", "reviewer", "--", "-p", "--permission-mode", "plan"]));
}

#[test]
fn explain_finds_an_agent_by_file_or_loosely_and_names_a_near_miss() {
    let disk = disk();
    let explain = |name| disk.run(&["explain", name, "--format", "json"]);
    let shadowed = explain("~/.claude/agents/mine.md").json();
    assert_eq!(
        (&shadowed["agent"]["status"], &shadowed["launch"]["model"]),
        (&"shadowed".into(), &"claude-opus-5-6".into())
    );
    let winner = explain("Reviewer").json();
    assert_eq!(
        (&winner["values"]["model"]["line"], &winner["values"]["model"]["beaten"][0]["value"]),
        (&4.into(), &"claude-sonnet-5-6".into())
    );
    let missing = explain("reveiwer");
    assert_eq!((missing.code, &*missing.err), (2, "error: no agent is named `reveiwer`; did you mean `reviewer`?\n"));
}

#[test]
fn explain_takes_a_file_outside_the_session_as_check_does() {
    let disk = Disk::new(&[
        ("project/plugins/kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#),
        ("project/plugins/kit/agents/a.md", &agent("a", "")),
    ]);
    assert_eq!(disk.run(&["explain", "plugins/kit/agents/a.md", "--format", "json"]).json()["agent"]["name"], "kit:a");
}
