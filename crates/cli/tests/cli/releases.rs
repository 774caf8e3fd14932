//! Which release of Claude Code is meant, and `compare`.

use whichagent_core::Release;

use crate::{A, Disk, agent, run};

const OLD: &str = "2.1.197";

fn release(disk: &Disk, args: &[&str]) -> String {
    let mut list = disk.command(&[&["list", "--format", "json"], args].concat());
    run(list.env("PATH", disk.root.join("bin")), b"").json()["claudeCode"].as_str().unwrap().into()
}

#[cfg(unix)]
#[test]
fn the_flag_beats_an_exports_own_release_which_beats_the_installed_one() {
    let latest = Release::latest().version();
    let disk = Disk::new(&[("project/saved.json", r#"{"files": {}, "claudeCode": "2.1.252"}"#)]);
    assert_eq!(release(&disk, &[]), latest);
    disk.write(&format!("home/.local/share/claude/versions/{OLD}"), "");
    disk.link("home/.local/bin/claude", &format!("../share/claude/versions/{OLD}"));
    assert_eq!(release(&disk, &[]), OLD);
    assert!(disk.run(&["list"]).out.starts_with("Claude Code 2.1.197 (as installed)"));
    assert!(disk.run(&["check"]).out.contains("for Claude Code 2.1.197"));
    assert_eq!(release(&disk, &["--workspace", "saved.json"]), "2.1.252");
    assert_eq!(release(&disk, &["--workspace", "saved.json", "--claude-code", "latest"]), latest);
}

#[cfg(unix)]
#[test]
fn the_first_claude_in_the_path_tells_its_release_or_none() {
    let package = format!(r#"{{"name": "@anthropic-ai/claude-code", "version": "{OLD}"}}"#);
    let programs = [
        ("lib/node_modules/@anthropic-ai/claude-code/bin/claude.exe", OLD),
        ("Caskroom/claude-code/2.1.252/claude", "2.1.252"),
        ("scripts/wrapper", Release::latest().version()),
    ];
    for (program, expected) in programs {
        let disk = Disk::new(&[(program, ""), ("lib/node_modules/@anthropic-ai/claude-code/package.json", &package)]);
        disk.link("bin/claude", &format!("../{program}"));
        assert_eq!(release(&disk, &[]), expected);
    }
}

#[test]
fn an_unknown_release_gets_the_nearest_and_nonsense_is_refused() {
    let disk = Disk::new(&[]);
    let list = disk.run(&["list", "--claude-code", "9.0.0"]);
    assert!(list.out.contains("9.0.0") && list.out.contains(Release::latest().version()), "{}", list.out);
    assert_eq!(disk.run(&["list", "--claude-code", "newest"]).code, 2);
}

#[test]
fn compare_shows_both_values_with_their_causes() {
    let disk = Disk::new(&[(A, &agent("a", "model: sonnet\ntools: Read\n"))]);
    let model = |release| {
        disk.run(&["explain", "a", "--format", "json", "--claude-code", release]).json()["launch"]["model"].clone()
    };
    let (old, new) = (model(OLD), model("latest"));
    assert_ne!(old, new);
    let out = disk.run(&["compare", OLD]).out;
    let cause = "from the `model` field (.claude/agents/a.md:4)";
    let expected =
        format!("`model` was `{}`, {cause}. It is now `{}`, {cause}.", old.as_str().unwrap(), new.as_str().unwrap());
    assert!(out.contains(&expected), "{out}");
    assert_eq!(disk.run(&["compare", "--claude-code", OLD]).out, out);

    let timeline = disk.run(&["compare", "--timeline", "--format", "json"]).json();
    let step = &timeline["timeline"][0];
    let one =
        disk.run(&["compare", step["before"].as_str().unwrap(), step["after"].as_str().unwrap(), "--format", "json"]);
    assert_eq!(one.json()["comparison"], step["comparison"]);
}

#[test]
fn predict_takes_the_flag_over_each_workspaces_release() {
    let disk = Disk::new(&[]);
    let predict =
        |args: &[&str], workspace: &str| run(&mut disk.command(args), workspace.as_bytes()).json()["session"].clone();
    let old = predict(&["predict"], &format!(r#"{{"files": {{}}, "claudeCode": "{OLD}"}}"#));
    assert_eq!(predict(&["predict", "--claude-code", OLD], r#"{"files": {}, "claudeCode": "2.1.358"}"#), old);
    assert_ne!(predict(&["predict"], r#"{"files": {}}"#), old);
}

#[test]
fn one_agent_can_be_followed_through_the_releases() {
    let disk = Disk::new(&[(A, &agent("a", "model: opus\n"))]);
    for args in [&["compare", "--timeline"][..], &["compare", "2.1.200"]] {
        let followed = disk.run(&[args, &["--agent", "a"]].concat()).out;
        assert!(disk.run(args).out.contains("main conversation"));
        assert!(followed.contains("`a`") && !followed.contains("main conversation"), "{followed}");
        assert_eq!(disk.run(&[args, &["--agent", "nobody"]].concat()).code, 2);
    }
}
