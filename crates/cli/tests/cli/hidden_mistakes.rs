//! Mistakes that Claude Code says nothing of, and that only the disk or the shell shows.

use super::{A, Disk, agent, run};

const MANIFEST: &str = "kit/.claude-plugin/plugin.json";

#[test]
fn agents_in_a_plugins_other_folders_are_reported() {
    let disk = Disk::new(&[
        (MANIFEST, r#"{"name": "kit"}"#),
        ("kit/agents/b.md", &agent("b", "")),
        ("kit/design/c.md", &agent("c", "")),
        ("kit/templates/d.md", &agent("d", "")),
        ("kit/codex/b.md", &agent("b", "")),
    ]);
    for args in [&["--", "--plugin-dir", "../kit"][..], &["../kit"]] {
        let problems = disk.problems(args);
        assert!(
            matches!(&problems[..], [it] if it.starts_with("wrong-folder") && it.ends_with("c.md")),
            "{problems:?}"
        );
    }
}

#[test]
fn the_hooks_that_a_manifest_names_are_checked() {
    let disk = Disk::new(&[
        (MANIFEST, r#"{"name": "kit", "hooks": "./config/events.json"}"#),
        ("kit/config/events.json", r#"{"hooks": {"Stop": [{"command": "date"}]}}"#),
    ]);
    let problems = disk.problems(&["../kit"]);
    assert!(matches!(&problems[..], [it] if it.starts_with("malformed-hooks")), "{problems:?}");
}

#[test]
fn a_marketplace_that_does_not_parse_fails_the_check() {
    let disk = Disk::new(&[("project/.claude-plugin/marketplace.json", r#"{"name": "shop" "plugins": []}"#)]);
    for args in [&[][..], &["."]] {
        assert_eq!(disk.problems(args), ["broken-manifest .claude-plugin/marketplace.json"]);
    }
}

#[test]
fn a_gateway_in_the_shell_counts_and_its_address_is_not_taken() {
    let disk = Disk::new(&[(A, &agent("a", "model: opus\n"))]);
    let shell = [("ANTHROPIC_BASE_URL", "https://gateway.example"), ("ANTHROPIC_MODEL", "house")];
    let check = run(disk.command(&["check"]).envs(shell), b"").out;
    assert!(check.contains("alias-behind-gateway") && check.ends_with("1 warning.\n"), "{check}");
    let export = run(disk.command(&["export"]).envs(shell), b"").out;
    assert!(export.contains("house") && !export.contains("gateway.example"), "{export}");
}

#[test]
fn explain_says_where_a_worktree_starts_and_where_memory_lives() {
    let disk = Disk::new(&[(A, &agent("a", "isolation: worktree\nmemory: local\n"))]);
    let values = || disk.run(&["explain", "a", "--format", "json"]).json()["values"].take();
    assert_eq!(values()["worktree.baseRef"]["value"], "fresh");
    assert_eq!(values()["memory"]["value"], "project/.claude/agent-memory-local/a");
    disk.write("project/.claude/settings.json", r#"{"worktree": {"baseRef": "head"}}"#);
    assert_eq!(values()["worktree.baseRef"]["origin"], "the `worktree.baseRef` setting");
    assert!(disk.run(&["explain", "a"]).out.contains("the current commit"));
}
