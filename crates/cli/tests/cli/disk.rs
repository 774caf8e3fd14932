use serde_json::json;
use whichagent_core::limits;

use crate::{A, Disk, agent, run};

/// The custom agents that the main conversation is offered, each with its scope.
pub(crate) fn offered(disk: &Disk) -> Vec<String> {
    let list = disk.run(&["list", "--format", "json"]).json();
    let agents =
        list["agents"].as_array().unwrap().iter().filter(|it| it["offered"] == true && it["scope"] != "built-in");
    agents.map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["scope"].as_str().unwrap())).collect()
}

#[test]
fn project_folders_end_at_the_repository_or_below_the_home_folder() {
    let mut disk = Disk::new(&[
        ("home/.claude/agents/u.md", &agent("u", "")),
        ("home/code/.claude/agents/outer.md", &agent("outer", "")),
        ("home/code/app/.claude/agents/inner.md", &agent("inner", "")),
    ]);
    disk.cwd = "home/code/app/src".into();
    assert_eq!(offered(&disk), ["inner project", "outer project", "u user"]);
    assert!(!disk.export(&[]).git);
    disk.write("home/code/app/.git", "gitdir: elsewhere");
    assert_eq!(offered(&disk), ["inner project", "u user"]);
    assert_eq!(disk.export(&[]).cwd, "project/src");
    disk.cwd = "home".into();
    assert_eq!(offered(&disk), ["u user"]);
}

#[test]
fn the_session_is_a_terminal_unless_told_otherwise() {
    let state = json!({ "projects": { "{root}/project": { "hasTrustDialogAccepted": false } } });
    let disk = Disk::new(&[]);
    let session = disk.export(&[]);
    assert!(session.interactive && session.complete && session.trusted);
    assert!(!disk.export(&["-p"]).interactive);
    disk.write("home/.claude.json", disk.real(&state.to_string()));
    assert!(!disk.export(&[]).trusted);
}

#[test]
fn flags_may_point_anywhere_in_any_spelling() {
    let disk = Disk::new(&[
        ("one/kit/agents/a.md", &agent("a", "")),
        ("two/kit/agents/b.md", &agent("b", "")),
        ("home/more/.claude/agents/c.md", &agent("c", "")),
        ("ci/settings.json", r#"{"model": "haiku"}"#),
    ]);
    let flags = [
        "--plugin-dir=../one/kit",
        "--plugin-dir",
        "{root}/two/kit",
        "--add-dir",
        "../ci",
        "~/more",
        "--settings",
        "../ci/settings.json",
    ];
    let prediction = run(&mut disk.command(&["predict"]), disk.export(&flags).to_json().as_bytes()).json();
    assert!(["kit:a", "kit:b", "c"].iter().all(|name| prediction["agents"][name].is_string()), "{prediction}");
    assert_eq!(prediction["session"]["model"], "claude-haiku-5-5");
}

#[test]
fn a_plugin_that_is_installed_for_another_project_does_not_load() {
    let install = |project: &str| json!([{ "scope": "project", "projectPath": project, "installPath": "{root}/kit" }]);
    let disk = Disk::new(&[
        ("kit/agents/a.md", &agent("a", "")),
        ("home/.claude/settings.json", r#"{"enabledPlugins": {"kit@shop": true}}"#),
    ]);
    for (project, expected) in [("{root}/project", &["kit:a plugin"][..]), ("{root}/home/other", &[])] {
        let installed = json!({ "version": 2, "plugins": { "kit@shop": install(project) } });
        disk.write("home/.claude/plugins/installed_plugins.json", disk.real(&installed.to_string()));
        assert_eq!(offered(&disk), expected);
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_loops_survived() {
    let disk = Disk::new(&[("shared/team/a.md", &agent("a", "")), ("dotfiles/agents/u.md", &agent("u", ""))]);
    disk.link("home/.claude", "{root}/dotfiles");
    disk.link("project/.claude/agents/team", "{root}/shared/team");
    disk.link("project/.claude/agents/again", ".");
    disk.link("shared/team/back", "{root}/project/.claude/agents");
    for level in 0..30 {
        for name in ["left", "right"] {
            disk.link(&format!("maze/{level}/{name}"), &format!("../{}", level + 1));
        }
    }
    disk.write("maze/30/.keep", "");
    disk.link("project/.claude/agents/maze", "{root}/maze/0");
    assert_eq!(offered(&disk), ["a project", "u user"]);
    assert_eq!(disk.problems(&[]), [""; 0]);
}

#[cfg(unix)]
#[test]
fn what_cannot_be_read_is_reported_and_the_rest_go_on() {
    let disk = Disk::new(&[(A, &agent("a", "allowed-tools: Read\n"))]);
    disk.link("project/.claude/agents/dangling.md", "nowhere");
    disk.link("project/.claude/agents/itself.md", "itself.md");
    disk.write("project/.claude/agents/large.md", vec![b'a'; limits::FILE_BYTES + 1]);
    let pipe = disk.root.join("project/.claude/agents/pipe.md");
    assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());
    let expected = [
        "unreadable-file .claude/agents/dangling.md",
        "unreadable-file .claude/agents/itself.md",
        "file-too-large .claude/agents/large.md",
        "unreadable-file .claude/agents/pipe.md",
        "unknown-field .claude/agents/a.md",
    ];
    assert_eq!(disk.problems(&[]), expected);
    assert_eq!(disk.problems(&["."]), expected);
    for command in ["list", "export"] {
        let run = disk.run(&[command]);
        assert!(
            run.code == 1 && run.err.contains("large.md is left out, because it is past the limit of 2 MiB a file")
        );
    }
}

#[test]
fn hostile_files_get_a_short_report() {
    let laughs: String =
        (0..30).map(|level| format!("l{}: &l{} [*l{level}, *l{level}]\n", level + 1, level + 1)).collect();
    let binary: Vec<u8> = (0..100_000u32).map(|number| (number * 31 % 251) as u8).collect();
    for bytes in [
        agent("a", &format!("x: {}\n", "[".repeat(100_000) + &"]".repeat(100_000))).into_bytes(),
        agent("a", &format!("l0: &l0 x\n{laughs}")).into_bytes(),
        format!("---\n{{name: {}, allowed-tools: Read}}\n---\n", "a".repeat(1 << 20)).into_bytes(),
        binary,
    ] {
        let disk = Disk::new(&[]);
        disk.write(A, bytes);
        let run = disk.run(&["check"]);
        assert!(run.code == 1 && run.out.len() < 20_000, "{}", &run.out[..run.out.floor_char_boundary(2_000)]);
    }
}

#[test]
fn too_many_files_are_refused_and_node_modules_do_not_count() {
    let disk = Disk::new(&[(A, &agent("a", ""))]);
    for number in 0..limits::FILES {
        disk.write(&format!("project/.claude/agents/node_modules/{number}.md"), "");
    }
    assert_eq!(disk.run(&["check"]).code, 0);
    let folder = disk.root.join("project/.claude/agents");
    std::fs::rename(folder.join("node_modules"), folder.join("many")).unwrap();
    for args in [&["check"][..], &["check", "."]] {
        let run = disk.run(args);
        assert_eq!((run.code, &*run.err), (2, "error: this is past the limit of 5000 files a workspace\n"));
    }
}

#[test]
fn an_installed_plugin_gets_no_advice_and_no_fix() {
    let install =
        |name| format!(r#""{name}@shop": [{{"installPath": "{{root}}/home/.claude/plugins/cache/shop/{name}/1"}}]"#);
    let file = agent("a", "category: x\nmax_turns: 5\n");
    let disk = Disk::new(&[
        ("home/.claude/settings.json", r#"{"enabledPlugins": {"on@shop": true}}"#),
        (
            "home/.claude/plugins/installed_plugins.json",
            &format!(r#"{{"plugins": {{{}, {}}}}}"#, install("on"), install("off")),
        ),
        ("home/.claude/plugins/cache/shop/on/1/.claude-plugin/plugin.json", r#"{"name": "on"}"#),
        ("home/.claude/plugins/cache/shop/on/1/agents/a.md", &file),
        ("home/.claude/plugins/cache/shop/off/1/agents/a.md", &file),
    ]);
    let report = disk.run(&["check", "--format", "json"]).json();
    let rules: Vec<_> = report["diagnostics"].as_array().unwrap().iter().map(|it| &it["rule"]).collect();
    assert_eq!(rules, ["not-in-session", "unknown-field"]);
    assert!(disk.run(&["check", "--fix", "~/.claude"]).out.contains("metadata-field"));
    assert_eq!(disk.read("home/.claude/plugins/cache/shop/on/1/agents/a.md"), file);
}

#[test]
fn a_flag_that_names_no_folder_is_pointed_out() {
    assert!(Disk::new(&[]).run(&["list", "--", "--plugin-dir", "kit"]).err.contains("names no folder"));
}

#[cfg(target_os = "linux")]
#[test]
fn each_file_whose_name_is_not_utf_8_is_named() {
    use std::os::unix::ffi::OsStrExt;

    let disk = Disk::new(&[(A, &agent("a", ""))]);
    for name in [b"\xfe.md", b"\xff.md"] {
        let path = disk.root.join("project/.claude/agents").join(std::ffi::OsStr::from_bytes(name));
        std::fs::write(path, agent("b", "")).unwrap();
    }
    let expected = [r"unreadable-file .claude/agents/\xfe.md", r"unreadable-file .claude/agents/\xff.md"];
    assert_eq!(disk.problems(&[]), expected);
    assert_eq!(disk.problems(&["."]), expected);
    assert_eq!(offered(&disk), ["a project"]);
}

#[test]
fn what_a_commit_hook_names_beside_agents_passes() {
    let disk = Disk::new(&[
        (A, &agent("a", "")),
        ("project/.claude/agents/x/data.json", r#"{"rows": [1]}"#),
        ("project/agents/guide.md", "# How our support agents work"),
        ("project/crew/agents/b.md", &agent("b", "")),
        ("project/crew/agents/c.md", "You have no frontmatter."),
    ]);
    let check =
        disk.run(&["check", "--strict", ".claude/agents/a.md", ".claude/agents/x/data.json", "agents/guide.md"]);
    assert_eq!((check.code, check.out.matches("is not checked, because").count()), (0, 2), "{}", check.out);
    assert_eq!(disk.problems(&["crew/agents/c.md"]), ["missing-frontmatter crew/agents/c.md"]);
}

#[test]
fn agents_that_the_session_does_not_read_get_a_pointer() {
    let layouts =
        [("home/.claude/crew/agents/a.md", "~/.claude/crew/agents"), ("project/categories/web/a.md", "categories/web")];
    for (file, folder) in layouts {
        let disk = Disk::new(&[(file, &agent("a", ""))]);
        let out = disk.run(&["check"]).out;
        assert!(out.contains(&format!("`whichagent check {folder}` checks")) && !out.contains("no problems"), "{out}");
    }
    for misplaced in [".claude/a.md", "agents/a.md"] {
        let disk = Disk::new(&[(&format!("project/{misplaced}"), &agent("a", ""))]);
        assert_eq!(disk.problems(&[]), [format!("wrong-folder {misplaced}")]);
    }
}
