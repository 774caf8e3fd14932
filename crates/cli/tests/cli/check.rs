use std::process::Stdio;

use serde_json::json;

use crate::{A, Disk, agent, typo};

const NAMELESS: &str = "---\ndescription: Use when the tests fail\n---\nFind the cause.\n";
const HARMLESS_SLIP: &str = "colour: red\n";

#[test]
fn problems_show_with_excerpts_in_every_format() {
    let disk = Disk::new(&[("project/.claude/agents/a, b.md", &typo("a"))]);
    for format in ["text", "concise", "json", "github"] {
        insta::assert_snapshot!(format, disk.run(&["check", "--quiet", "--format", format]).out);
    }
}

#[test]
fn the_exit_status_follows_severity_and_misuse() {
    let code = |text: &str, args: &[&str]| Disk::new(&[(A, text)]).run(&[&["check"], args].concat()).code;
    assert_eq!(code(&agent("a", ""), &["--strict"]), 0);
    assert_eq!(code(&agent("a", HARMLESS_SLIP), &[]), 0);
    assert_eq!(code(&agent("a", HARMLESS_SLIP), &["--strict"]), 1);
    assert_eq!(code(&typo("a"), &[]), 1);
    assert_eq!(code(&typo("a"), &["--quiet", "--format", "json"]), 1);
    assert_eq!(code(&typo("a"), &["--strict", "--ignore", "unknown-field"]), 0);
    assert_eq!(code(NAMELESS, &[]), 1);
    assert_eq!(code(&agent("a", ""), &["--", "--agents", "{"]), 1);
    for misuse in [&["--ignore", "unknown-feild"][..], &["none.md"], &["--unsafe-fixes"], &["--model"], &[".git"]] {
        assert_eq!(code(&agent("a", ""), misuse), 2, "{misuse:?}");
    }
}

#[test]
fn a_folder_with_nothing_to_check_passes_only_if_that_is_allowed() {
    let disk = Disk::new(&[(A, &typo("a")), ("project/src/main.rs", "")]);
    let code = |args: &[&str]| disk.run(&[&["check"], args].concat()).code;
    assert_eq!(code(&["src"]), 2);
    assert_eq!(code(&["--allow-empty", "src"]), 0);
    assert_eq!(code(&["--allow-empty", "src", ".claude"]), 1);
    assert_eq!(code(&["--allow-empty", "gone"]), 2);
}

#[test]
fn annotations_start_with_what_fails_and_end_with_how_many_github_leaves_out() {
    let disk = Disk::new(&[("project/.claude/agents/y.md", &typo("y")), ("project/.claude/agents/z.md", NAMELESS)]);
    for name in (0..11).map(|number| format!("a{number}")) {
        disk.write(&format!("project/.claude/agents/{name}.md"), agent(&name, HARMLESS_SLIP));
    }
    let out = disk.run(&["check", "--quiet", "--format", "github"]).out;
    let lines: Vec<&str> = out.lines().collect();
    assert!(lines[0].starts_with("::error ") && lines[1].contains("agents/y.md"), "{out}");
    assert!(lines[1..13].iter().all(|line| line.starts_with("::warning ")), "{out}");
    let more = "GitHub shows 10 annotations of each level, so 2 more are only in this log.";
    assert_eq!(lines[13..], ["1 warning widens access, so the check fails.", more]);
}

#[test]
fn carets_are_right_after_a_bom_crlf_and_wide_characters() {
    let disk = Disk::new(&[(A, "\u{feff}---\r\n{name: 審查, description: 🦀, allowed-tools: Read}\r\n---\r\n")]);
    let out = disk.run(&["check", "--quiet"]).out;
    let expected = "a.md:2:28\n  |\n2 | {name: 審查, description: 🦀, allowed-tools: Read}\n  |                               ^^^^^^^^^^^^^\n";
    assert!(out.contains(expected), "{out}");
}

#[test]
fn given_paths_are_checked_alone() {
    let disk = Disk::new(&[
        (A, &agent("a", "skills: [elsewhere]\ntools: mcp__db__query\n")),
        ("project/.claude/agents/b.md", &typo("b")),
        ("project/web/.claude/agents/a.md", &typo("a")),
        ("project/kit/.claude-plugin/plugin.json", r#"{"name": "kit", "agents": ["./crew/c.md", "./crew/d.md"]}"#),
        ("project/kit/crew/c.md", &typo("c")),
        ("project/kit/crew/d.md", &agent("d", "")),
        ("project/node_modules/x/.claude/agents/e.md", NAMELESS),
        ("project/docs/guide.md", "# Guide"),
        ("collection/README.md", "# Agents"),
        ("collection/web/f.md", &typo("f")),
    ]);
    let [b, nested, c] =
        [".claude/agents/b.md", "web/.claude/agents/a.md", "kit/crew/c.md"].map(|it| format!("unknown-field {it}"));
    assert_eq!(disk.problems(&[".claude/agents/a.md"]), [""; 0]);
    assert_eq!(disk.problems(&[".claude/agents/a.md", "web/.claude/agents/a.md"]), [&*nested]);
    assert_eq!(disk.problems(&[".claude/agents"]), [&*b]);
    assert_eq!(disk.problems(&["kit"]), [&*c]);
    assert_eq!(disk.problems(&["kit/crew"]), [&*c]);
    assert_eq!(disk.problems(&["kit/crew/d.md"]), [""; 0]);
    assert_eq!(disk.problems(&["."]), [b, nested, c]);
    assert_eq!(disk.problems(&["../collection"]), [disk.real("unknown-field {root}/collection/web/f.md")]);
}

#[test]
fn json_files_and_zips_are_checked_as_what_they_are() {
    let export = json!({ "files": { A: typo("a") } }).to_string();
    let disk = Disk::new(&[("project/saved.json", &export), ("project/team.json", r#"{"a": {"description": "A"}}"#)]);
    let workspace = whichagent_core::Workspace::from_json(export.as_bytes()).unwrap();
    disk.write("project/saved.zip", whichagent_core::archive::write(&workspace, 0));
    disk.write("project/package.json", r#"{"name": "shop"}"#);
    assert_eq!(disk.problems(&["saved.json"]), [format!("unknown-field {A}")]);
    assert_eq!(disk.problems(&["saved.zip"]), [format!("unknown-field {A}")]);
    assert_eq!(disk.run(&["check", "team.json"]).code, 1);
    assert_eq!(disk.run(&["check", "package.json"]).code, 2);
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_standard_error() {
    let disk = Disk::new(&[(A, NAMELESS)]);
    for (command, code) in [("check", 1), ("list", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = disk.command(&[command]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(code), &b""[..]));
    }
}

#[test]
fn rules_are_listed_and_explained() {
    let disk = Disk::new(&[]);
    assert_eq!(disk.run(&["rule"]).out.lines().count(), whichagent_core::Rule::all().len() + 2);
    assert!(disk.run(&["rule", "unknown-field"]).out.contains("  | name: "));
    assert!(disk.run(&["rule", "unknown-feild"]).err.contains("did you mean `unknown-field`?"));
}

#[test]
fn a_hint_that_repeats_is_counted_and_every_warning_is_shown_in_order() {
    let disk = Disk::new(&[]);
    let names: Vec<String> = (100..250).map(|number| format!("a{number}")).collect();
    for name in &names {
        disk.write(&format!("project/.claude/agents/{name}.md"), agent(name, "category: x\nallowed-tools: Read\n"));
    }
    let text = disk.run(&["check"]).out;
    let warned = text.lines().filter_map(|line| line.strip_prefix(" --> .claude/agents/")?.strip_suffix(".md:5:1"));
    assert_eq!(warned.collect::<Vec<_>>(), names);
    assert_eq!(text.matches("hint[metadata-field]").count(), 3);
    assert!(text.contains("concise` lists: 147 metadata-field."), "{text}");
    assert_eq!(disk.run(&["check", "--format", "concise"]).out.matches("hint[metadata-field]").count(), 150);
}

#[test]
fn a_rules_example_shows_its_session() {
    let disk = Disk::new(&[]);
    assert!(disk.run(&["rule", "worktree-outside-git"]).out.contains("with git: false"));
    assert_eq!(disk.run(&["rule", "unreadable-file"]).code, 0);
}

#[test]
fn a_marketplace_is_checked_with_its_plugins_together_and_at_its_root_unasked() {
    let entries = ["kit", "other", "gone"].map(|name| json!({ "name": name, "source": format!("./plugins/{name}") }));
    let disk = Disk::new(&[
        ("project/.claude-plugin/marketplace.json", &json!({ "name": "shop", "plugins": entries }).to_string()),
        ("project/plugins/kit/agents/planner.md", &agent("planner", "")),
        ("project/plugins/other/commands/ship.md", "Use the Task tool with subagent_type=\"planner\"."),
    ]);
    let expected =
        ["missing-plugin-source .claude-plugin/marketplace.json", "broken-call plugins/other/commands/ship.md"];
    assert_eq!(disk.problems(&["."]), expected);
    assert_eq!(disk.problems(&[]), expected);
    disk.write("project/plugins/other/commands/ship.md", "Use the Task tool with subagent_type=\"kit:planner\".");
    let callers = &disk.run(&["explain", "kit:planner", ".", "--format", "json"]).json()["callers"];
    assert_eq!(callers[0]["file"], "plugins/other/commands/ship.md");
}

#[test]
fn a_hooks_script_is_looked_for_on_the_disk() {
    let hook = "hooks:\n  PreToolUse:\n    - hooks: [{ type: command, command: ./scripts/guard.sh }]\n";
    let disk = Disk::new(&[(A, &agent("a", hook))]);
    let relative = "relative-hook-script .claude/agents/a.md";
    for paths in [&[][..], &[".claude/agents/a.md"]] {
        assert_eq!(disk.problems(paths), ["missing-hook-script .claude/agents/a.md", relative]);
    }
    disk.write("project/scripts/guard.sh", "");
    assert_eq!(disk.problems(&[]), [relative]);
}

#[test]
fn the_teams_release_and_flags_yield_to_the_persons_own() {
    let disk = Disk::new(&[("project/whichagent.toml", "claude-code = '2.1.316'\nargs = ['--model', 'haiku']")]);
    let explained = |more: &[&str]| {
        let json = disk.run(&[&["explain", "general-purpose", "--format", "json"], more].concat()).json();
        format!("{} {}", json["claudeCode"], json["launch"]["model"])
    };
    assert!(explained(&[]).starts_with(r#""2.1.316" "claude-haiku"#));
    assert!(explained(&["--claude-code", "2.1.252", "--", "--model", "opus"]).starts_with(r#""2.1.252" "claude-opus"#));
}

#[test]
fn the_teams_file_gives_the_release_the_flags_and_the_ignores() {
    let toml = "claude-code = \"2.1.252\"\nargs = [\"--plugin-dir\", \"kit\"]\n\
        [[ignore]]\nrule = \"unknown-field\"\npaths = [\"kit/**\"]\n[[ignore]]\nrule = \"unknown-tool\"\n";
    let mut disk = Disk::new(&[
        ("project/whichagent.toml", toml),
        (A, &typo("a")),
        ("project/kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#),
        ("project/kit/agents/b.md", &typo("b")),
    ]);
    let rules = |disk: &Disk, paths: &[&str]| {
        let out = disk.run(&[&["check", "--format", "concise"], paths].concat()).out;
        ["[unknown-field]", "[unused-ignore]"].map(|rule| out.matches(rule).count())
    };
    assert_eq!([rules(&disk, &[]), rules(&disk, &["."]), rules(&disk, &["kit"])], [[1, 1], [1, 1], [0, 0]]);
    disk.cwd = "project/web".into();
    assert_eq!(disk.run(&["explain", "kit:b", "--format", "json"]).json()["claudeCode"], "2.1.252");
    assert_eq!(disk.run(&["list", "--format", "json", "--claude-code", "2.1.300"]).json()["claudeCode"], "2.1.300");

    disk.write("project/whichagent.toml", "\nclaude_code = 1\n");
    assert!(disk.problems(&[]).contains(&"broken-config ../whichagent.toml".into()));
    let list = disk.run(&["list"]);
    assert!(list.code == 2 && list.err.contains("../whichagent.toml:2: "), "{}", list.err);
}

#[test]
fn a_file_that_a_plugin_shares_with_the_project_is_reported_and_fixed_once() {
    let manifest = r#"{"name": "kit", "agents": ["./.claude/agents/a.md"]}"#;
    let disk = Disk::new(&[(A, &typo("a")), ("project/.claude-plugin/plugin.json", manifest)]);
    assert_eq!(disk.problems(&[]).len(), 1);
    let text = disk.run(&["check"]).out;
    assert!(text.contains("2 files"), "{text}");
    let fixed = disk.run(&["check", "--fix"]);
    assert!(fixed.code == 0 && !disk.read(A).contains("allowed-tools"), "{}", fixed.err);
}
