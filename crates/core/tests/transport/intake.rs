use whichagent_core::intake::{self, Clash, Destination, Intake, Reason, Report};
use whichagent_core::{FileOrigin, Workspace, WorkspaceError, analyze, limits};

use crate::{AGENT, workspace};

/// Reads a drop. A path stands for an agent or an empty object, unless its text follows after `=`.
pub(crate) fn read(files: &[&str]) -> Intake {
    let default = |path: &str| if path.ends_with(".json") { "{}" } else { AGENT };
    let files: Vec<_> = files.iter().map(|file| file.split_once('=').unwrap_or((file, default(file)))).collect();
    let mut intake = Intake::new(files.iter().map(|(path, _)| path));
    let mut wanted = intake.wanted();
    while !wanted.is_empty() {
        for (path, text) in files.iter().filter(|(path, _)| wanted.iter().any(|wanted| wanted == path)) {
            intake.add(path, (*text).into()).unwrap();
        }
        wanted = intake.wanted_next();
    }
    intake
}

pub(crate) fn place(intake: &Intake) -> (Workspace, Report) {
    intake.place_as_shown(&Workspace::default(), Clash::KeepBoth).unwrap()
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
fn files_come_in_whole_and_remember_where_they_were() {
    let files = [
        r#"r/.claude/settings.json={"hooks": {}, "env": {"A": "b"},}"#,
        "r/.claude/commands/ship.md=Ship it.\r\n",
        "r/.claude/hooks/guard.sh=exit 2",
        "r/.claude/skills/s/SKILL.md=---\nname: s\n---\nStep one.",
        "r/CLAUDE.md=Use tabs.",
    ];
    let (workspace, _) = place(&read(&files));
    for (given, text) in files.map(|file| file.split_once('=').unwrap()) {
        let path = given.replacen("r/", "project/", 1);
        assert_eq!(workspace.files[&path].text(), text);
        let Some(FileOrigin::Disk(origin)) = workspace.origins.get(&path) else { panic!("{path} has no origin") };
        assert_eq!((format!("{}/{}", origin.folder, origin.path), origin.contents.text()), (given.into(), text));
    }
    assert!(!workspace.to_json().contains(r#""r""#));
}

#[test]
fn credentials_transcripts_and_claude_json_are_never_taken() {
    let intake = read(&[
        r#"ann/.claude.json={"oauthAccount": "hunter2", "mcpServers": {"db": {"env": {"A": "hunter2"}}}}"#,
        "ann/.claude/.credentials.json=hunter2",
        "ann/.claude/CLAUDE.md=See @projects/x/memory.md, @.credentials.json and @../.env.md",
        "ann/.claude/hooks/logs/chat.json=hunter2",
        "ann/.claude/projects/x/memory.md=hunter2",
        "ann/.env.md=hunter2",
        "ann/diary/monday.md=name: hunter2",
    ]);
    let (workspace, _) = place(&intake);
    assert_eq!(workspace.files.keys().collect::<Vec<_>>(), ["home/.claude/CLAUDE.md"]);
    assert_eq!(workspace.mcp, [("db".into(), None)].into());
    assert!(!format!("{intake:?}").contains("hunter2"));
}

#[test]
fn imported_markdown_is_taken_as_deep_as_claude_code_follows_it() {
    let files = [
        "r/CLAUDE.md=Ask @ann. See @docs/1.md, @.github/style.md, @.github/gone.md and @package.json.",
        "r/.github/style.md=Tabs.",
        "r/docs/1.md=@2.md",
        "r/docs/2.md=@3.md",
        "r/docs/3.md=@4.md",
        "r/docs/4.md=@5.md",
        "r/docs/5.md=Too deep.",
        "r/docs/other.md=Not imported.",
        "r/package.json",
    ];
    let taken = [".github/style.md", "CLAUDE.md", "docs/1.md", "docs/2.md", "docs/3.md", "docs/4.md"];
    check(&files, false, &taken.map(|path| format!("project/{path}")).each_ref().map(String::as_str));
}

#[test]
fn a_folder_called_agents_inside_a_collection_hides_nothing() {
    let files = ["agents/a/one.md", "agents/b/agents/two.md", "agents/b/three.md=broken"];
    let taken = ["a/one.md", "b/agents/two.md", "b/three.md"].map(|path| format!("home/.claude/agents/{path}"));
    check(&files, true, &taken.each_ref().map(String::as_str));
}

#[test]
fn a_file_without_frontmatter_is_known_by_its_neighbours() {
    let files = ["c-main/README.md=# C", "c-main/ads/a.md", "c-main/ads/b.md=# B", "c-main/notes/todo.md=# Later"];
    check(&files, true, &["home/.claude/agents/ads/a.md", "home/.claude/agents/ads/b.md"]);
}

#[test]
fn a_repository_stays_a_project_whatever_its_claude_folder_holds() {
    let taken = ["project/.claude/agents/a.md", "project/CLAUDE.md"];
    for folder in ["r/.claude/plugins/x.txt", "r/.claude/todos/x.txt"] {
        check(&["r/.claude/agents/a.md", folder, "r/CLAUDE.md=Tabs."], false, &taken);
    }
    check(&["r/.claude/agents/a.md", "r/.claude/projects/", "r/.git/", "r/CLAUDE.md=Tabs."], false, &taken);
    assert!(read(&["r/.claude/agents/a.md", "r/.claude/projects/"]).needs_destination());
}

#[test]
fn a_repository_and_the_users_folder_arrive_together() {
    let files = ["r/.claude/agents/a.md", "r/CLAUDE.md=@~/.claude/me.md", ".claude/agents/a.md", ".claude/me.md=Me."];
    let taken = ["home/.claude/agents/a.md", "home/.claude/me.md", "project/.claude/agents/a.md", "project/CLAUDE.md"];
    check(&[&files[..], &[".claude/projects/"]].concat(), false, &taken);
    let unsure = read(&files);
    assert!(unsure.needs_destination());
    assert_eq!(place(&unsure).0.files.keys().collect::<Vec<_>>(), taken);
}

#[test]
fn a_page_of_docs_is_no_agent() {
    check(
        &["r/.claude/settings.json", "r/docs/agents/overview.md=# Agents"],
        false,
        &["project/.claude/settings.json"],
    );
    check(&["r/README.md=# R", "r/docs/agents/overview.md=# Agents"], false, &[]);
}

#[test]
fn an_agent_that_claude_code_ignores_comes_in_to_be_explained() {
    for path in [".claude/b.md", ".Claude/agents/b.md", ".claude/team/b.md"] {
        let workspace = check(&[&format!("r/{path}"), "r/README.md=# R"], false, &[&format!("project/{path}")]);
        assert!(analyze(&workspace).diagnostics().any(|it| it.rule == "wrong-folder"), "{path}");
    }
}

#[test]
fn what_looks_like_an_agent_is_never_passed_over_in_silence() {
    for own in ["r/.claude/agents/a.md", "r/.claude-plugin/plugin.json"] {
        let mut intake = read(&[own, "r/templates/b.md", "r/templates/notes/c.md=# C"]);
        let reasons: Vec<_> = place(&intake).1.left_out.into_iter().map(|it| it.reason).collect();
        assert_eq!(reasons, [Reason::Elsewhere, Reason::NotAnAgent]);
        intake.choose_file("r/templates/b.md", true);
        assert!(place(&intake).0.files.keys().any(|path| path.ends_with("templates/b.md")));
    }
}

#[test]
fn a_dropped_configuration_sets_the_release_and_the_flags_once() {
    let intake = read(&["r/.claude/agents/a.md", "r/whichagent.toml=claude-code = '2.1.316'\nargs = ['--bare']"]);
    let (again, _) = intake.place_as_shown(&place(&intake).0, Clash::KeepBoth).unwrap();
    assert_eq!((again.claude_code.as_deref(), &again.args[..]), (Some("2.1.316"), &["--bare".to_owned()][..]));
}

#[test]
fn each_choice_can_be_changed() {
    let mut intake = read(&["r/.claude/agents/a.md", "r/.claude/settings.json", "r/CLAUDE.md=Tabs."]);
    intake.choose_destination(place(&intake).1.taken[0].group.unwrap(), Destination::User);
    intake.choose_file("r/.claude/settings.json", false);
    let (workspace, report) = place(&intake);
    assert_eq!(workspace.files.keys().collect::<Vec<_>>(), ["home/.claude/CLAUDE.md", "home/.claude/agents/a.md"]);
    assert_eq!(report.left_out[0].reason, Reason::Declined);
}

#[test]
fn loose_files_and_collections_are_asked_about() {
    check(&["a.md=broken", "photo.png"], true, &["home/.claude/agents/a.md"]);
    check(&["agents/a.md=broken", "agents/x/b.md"], true, &["home/.claude/agents/a.md", "home/.claude/agents/x/b.md"]);
    check(&["c/README.md=# C", "c/src/agents/web/a.md=broken"], true, &["home/.claude/agents/web/a.md"]);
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
        &["plugins/a-2/agents/a.md", "plugins/a/.claude-plugin/plugin.json", "project/.claude-plugin/marketplace.json"],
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
    assert_eq!(replaced.files.values().map(|it| it.as_str().unwrap()).collect::<Vec<_>>(), [AGENT, "{}"]);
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
    let intake =
        read(&[&format!("r/.claude/agents/a.md={large}"), "r/CLAUDE.md=Tabs.", &format!("r/video.mp4={large}")]);
    let (workspace, report) = intake.place(&Workspace::default(), Destination::User, Clash::KeepBoth).unwrap();
    assert_eq!(workspace.files.keys().collect::<Vec<_>>(), ["project/CLAUDE.md"]);
    assert_eq!(report.left_out[1].reason, Reason::TooLarge);

    let many = |folder: &str| (0..=limits::FILES).map(|number| format!("r/{folder}/{number}.md")).collect::<Vec<_>>();
    assert!(Intake::new(many("node_modules/agents")).wanted().is_empty());
    let mut intake = Intake::new(many("agents"));
    let added = intake.wanted().iter().try_for_each(|path| intake.add(path, Vec::new()));
    assert_eq!(added, Err(WorkspaceError::TooManyFiles));
}
