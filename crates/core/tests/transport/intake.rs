use whichagent_core::intake::{self, Clash, Destination, Intake, Reason};
use whichagent_core::{Workspace, WorkspaceError, limits};

use crate::{AGENT, workspace};

/// Reads a drop. A path stands for an agent or an empty object, unless its text follows after `=`.
fn read(files: &[&str]) -> Intake {
    let default = |path: &str| if path.ends_with(".json") { "{}" } else { AGENT };
    let files: Vec<_> = files.iter().map(|file| file.split_once('=').unwrap_or((file, default(file)))).collect();
    let mut intake = Intake::new(files.iter().map(|(path, _)| path));
    for (path, text) in files {
        intake.add(path, text.into()).unwrap();
    }
    intake
}

/// Where it must ask, the answer is the user scope.
#[track_caller]
fn check(files: &[&str], asks: bool, expected: &[&str]) -> Workspace {
    let intake = read(files);
    let (workspace, _) = intake.place(&Workspace::default(), Destination::User, Clash::KeepBoth).unwrap();
    assert_eq!(workspace.files.keys().collect::<Vec<_>>(), expected);
    assert_eq!(intake.needs_destination(), asks);
    workspace
}

#[test]
fn a_repository() {
    let workspace = check(
        &[
            "r/.claude/agents/build/a.md",
            "r/.claude/agents/b.md.txt",
            "r/.claude/agent/c.md",
            "r/.claude/settings.json",
            "r/.claude/skills/s/SKILL.md",
            "r/.claude/skills/s/agents/helper.md",
            r#"r/.mcp.json={"mcpServers": {"db": {"command": "x"}}}"#,
            "r/CLAUDE.md",
            "r/agents/d.md",
            "r/docs/agents/guide.md",
            "r/web/.claude/agents/e.md",
            "r/node_modules/x/.claude/agents/f.md",
            "r/.env",
        ],
        false,
        &[
            "project/.claude/agent/c.md",
            "project/.claude/agents/b.md.txt",
            "project/.claude/agents/build/a.md",
            "project/.claude/settings.json",
            "project/.claude/skills/s/SKILL.md",
            "project/CLAUDE.md",
            "project/agents/d.md",
            "project/web/.claude/agents/e.md",
        ],
    );
    assert_eq!(workspace.mcp, [("db".into(), None)].into());
}

#[test]
fn a_claude_folder_is_asked_about_unless_it_is_plainly_the_users() {
    check(
        &[".claude/agents/a.md", ".claude/settings.json"],
        true,
        &["home/.claude/agents/a.md", "home/.claude/settings.json"],
    );
    let cache = "home/.claude/plugins/cache/shop/kit/1/agents/b.md";
    let files = [".claude/agents/a.md", ".claude/projects/", ".claude/.credentials.json", &cache["home/".len()..]];
    assert!(check(&files, false, &["home/.claude/agents/a.md", cache]).args.is_empty());
    assert_eq!(Intake::new(files).wanted().len(), 2);
}

#[test]
fn packages_among_agents_and_plugins_among_skills_are_taken() {
    let taken = [
        ".claude/agents/node_modules/p/a.md",
        ".claude/skills/kit/.claude-plugin/plugin.json",
        ".claude/skills/kit/agents/b.md",
        ".claude/skills/kit/settings.json",
    ];
    let passed = [".claude/agents/node_modules/p/README.md=# P", ".claude/agents/.git/config"];
    let expected = taken.map(|path| format!("home/{path}"));
    assert!(check(&[&taken[..], &passed].concat(), true, &expected.each_ref().map(String::as_str)).args.is_empty());
}

#[test]
fn a_stub_keeps_only_imports_of_files_that_are_taken() {
    let files = ["r/CLAUDE.md=Ask @ann, and see @AGENTS.md.", "r/AGENTS.md=Use tabs."];
    let workspace = check(&files, false, &["project/AGENTS.md", "project/CLAUDE.md"]);
    assert_eq!(workspace.files["project/CLAUDE.md"].text(), "(text left out) 1\n@AGENTS.md\n");
}

#[test]
fn loose_files_and_collections_are_asked_about() {
    check(&["a.md=broken", "photo.png"], true, &["home/.claude/agents/a.md"]);
    check(&["agents/a.md=broken", "agents/x/b.md"], true, &["home/.claude/agents/a.md", "home/.claude/agents/x/b.md"]);
    check(&["c/README.md", "c/src/agents/web/a.md=broken"], true, &["home/.claude/agents/web/a.md"]);
    check(&["c/README.md=# Agents", "c/web/a.md", "c/skills/s/SKILL.md"], true, &["home/.claude/agents/web/a.md"]);
}

#[test]
fn plugins_get_their_flag() {
    let files =
        [r#"kit/.claude-plugin/plugin.json={"agents": ["./x/a.md"]}"#, "kit/x/a.md=broken", "kit/README.md=# Kit"];
    let kit = check(&files, false, &["plugins/kit/.claude-plugin/plugin.json", "plugins/kit/x/a.md"]);
    assert_eq!(kit.args, ["--plugin-dir", "{root}/plugins/kit"]);
    let shop = check(
        &[
            "s/.claude-plugin/marketplace.json",
            "s/plugins/a/agents/a.md",
            "s/more/a/.claude-plugin/plugin.json",
            "s/docs/x.md",
        ],
        false,
        &["plugins/a-2/agents/a.md", "plugins/a/.claude-plugin/plugin.json"],
    );
    assert_eq!(shop.args, ["--plugin-dir", "{root}/plugins/a", "--plugin-dir", "{root}/plugins/a-2"]);
    let (new, _) = read(&["a.md"]).place(&Workspace::default(), Destination::Plugin, Clash::KeepBoth).unwrap();
    assert_eq!((new.files.len(), &new.args[1][..]), (2, "{root}/plugins/my-plugin"));
}

#[test]
fn loose_json_is_known_by_its_contents() {
    let json = r#"{"a": {"description": "A", "prompt": "Go"}}"#;
    assert_eq!(check(&[&format!("team.json={json}")], false, &[]).args, ["--agents", json]);
    check(&[r#"package.json={"name": "x", "files": ["dist"]}"#], false, &[]);
    let export = workspace(&[("anywhere/x", "y")]);
    let intake = read(&[&format!("saved.json={}", export.to_json())]);
    assert!(intake.is_workspace());
    assert_eq!(intake.place(&workspace(&[("old", "")]), Destination::User, Clash::KeepBoth).unwrap().0, export);
    let cut = Intake::new(["saved.json"]).add("saved.json", export.to_json().as_bytes()[..40].into());
    assert!(matches!(cut, Err(WorkspaceError::Malformed(_))));
}

#[test]
fn nothing_is_overwritten_unasked() {
    let old = workspace(&[("project/.claude/agents/a.md", "old"), ("project/.claude/settings.json", "old")]);
    let intake = read(&["r/.claude/agents/a.md", "r/.claude/settings.json"]);
    let (both, report) = intake.place(&old, Destination::Project, Clash::KeepBoth).unwrap();
    assert_eq!(both.files.values().map(|it| it.as_str().unwrap()).collect::<Vec<_>>(), [AGENT, "old", "old"]);
    assert_eq!((&report.taken[0].path[..], report.taken[0].clashed), ("project/.claude/agents/a-2.md", true));
    assert_eq!(report.left_out[0].reason, Reason::Exists("project/.claude/settings.json".into()));
    assert_eq!(report.to_string(), "Took 1 agent file. Left out 1 file or folder.");
    assert_eq!(intake.place(&both, Destination::Project, Clash::KeepBoth).unwrap().0, both);
    let (replaced, _) = intake.place(&old, Destination::Project, Clash::Replace).unwrap();
    assert_eq!(replaced.files.values().map(|it| it.as_str().unwrap()).collect::<Vec<_>>(), [AGENT, "{}\n"]);
}

#[test]
fn folders_that_hold_nothing_for_us_are_not_entered() {
    for folder in ["r/node_modules", "r/.git", "r/target", ".claude/projects", "r/src/agents/node_modules"] {
        assert!(!intake::enters(folder), "{folder}");
    }
    for folder in ["build", "r/.claude/agents/.hidden", "r/plugins/build/.claude-plugin", "r/apps/web", "agents/build"]
    {
        assert!(intake::enters(folder), "{folder}");
    }
}

#[test]
fn limits_apply_after_the_filter() {
    let large = "a".repeat(limits::FILE_BYTES + 1);
    let intake = read(&[&format!("r/.claude/agents/a.md={large}"), &format!("r/CLAUDE.md={large}")]);
    let (workspace, report) = intake.place(&Workspace::default(), Destination::User, Clash::KeepBoth).unwrap();
    assert_eq!(workspace.files.keys().collect::<Vec<_>>(), ["project/CLAUDE.md"]);
    assert_eq!(report.left_out[0].reason, Reason::TooLarge);

    let many = |folder: &str| (0..=limits::FILES).map(|number| format!("r/{folder}/{number}.md")).collect::<Vec<_>>();
    assert!(Intake::new(many("node_modules/agents")).wanted().is_empty());
    let mut intake = Intake::new(many("agents"));
    let added = intake.wanted().iter().try_for_each(|path| intake.add(path, Vec::new()));
    assert_eq!(added, Err(WorkspaceError::TooManyFiles));
}
