use whichagent_core::setup::{Arrival, Choices, Dropped, Hindrance, Reason, SetupError, Supplied, Wanted};
use whichagent_core::{Call, FileOrigin, Scope, Workspace, WorkspaceError, analyze, limits, share};

use super::{AGENT, workspace};

/// Answers the reader as a browser does, and returns each path that it asked for too. A path stands for an agent or an
/// empty object, unless its text follows after `=`. One that ends in `/` is a folder.
fn browse(files: &[&str], open: &Workspace, choices: &Choices) -> (Result<Arrival, SetupError>, Vec<String>) {
    let default = |path: &str| if path.ends_with(".json") { "{}" } else { AGENT };
    let files: Vec<_> = files.iter().map(|file| file.split_once('=').unwrap_or((file, default(file)))).collect();
    let (mut dropped, mut asked) = (Dropped::default(), Vec::new());
    loop {
        match dropped.arrive(open, choices) {
            Ok(arrival) => return (Ok(arrival), asked),
            Err(Hindrance::Refused(error)) => return (Err(error), asked),
            Err(Hindrance::Wants(Wanted::Folders(folders))) => {
                for folder in folders {
                    let start = if folder.is_empty() { String::new() } else { format!("{folder}/") };
                    let names =
                        files.iter().filter_map(|(path, _)| path.strip_prefix(&start)?.split_inclusive('/').next());
                    dropped.supply_folder(&folder, Ok(names.map(String::from).collect()));
                    asked.push(folder);
                }
            }
            Err(Hindrance::Wants(Wanted::Files(wanted))) => {
                for (path, limit) in wanted {
                    let text = files.iter().find(|file| file.0 == path).unwrap().1;
                    dropped.supply_file(
                        &path,
                        if text.len() > limit { Supplied::LongerThan(limit) } else { Supplied::Bytes(text.into()) },
                    );
                    asked.push(path);
                }
            }
        }
    }
}

pub(crate) fn arrive(files: &[&str], open: &Workspace, choices: &Choices) -> Arrival {
    browse(files, open, choices).0.unwrap()
}

fn read(files: &[&str]) -> Arrival {
    arrive(files, &Workspace::default(), &Choices::default())
}

pub(crate) fn opened(files: &[&str]) -> Workspace {
    read(files).workspace
}

fn asked_for(files: &[&str]) -> Vec<String> {
    browse(files, &Workspace::default(), &Choices::default()).1
}

/// With this scope for each part that `is_changed`.
fn read_as(files: &[&str], scope: Scope, is_changed: fn(bool) -> bool) -> Workspace {
    let mut choices = Choices::default();
    read(files).parts.iter().filter(|part| is_changed(part.is_guess)).for_each(|part| choices.set_scope(part, scope));
    arrive(files, &Workspace::default(), &choices).workspace
}

/// Where it must ask, the answer is the user scope.
#[track_caller]
fn check(files: &[&str], asks: bool, expected: &[&str]) -> Workspace {
    let workspace = read_as(files, Scope::User, |is_guess| is_guess);
    assert_eq!(workspace.files.keys().collect::<Vec<_>>(), expected);
    assert_eq!(read(files).needs_choices(), asks);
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
    let list =
        r#"{"plugins": {"kit@shop": [{"installPath": "C:\\Users\\ann\\.claude\\plugins\\cache\\shop\\kit\\2"}]}}"#;
    let files = [
        ".claude/agents/a.md",
        ".claude/projects/",
        ".claude/.credentials.json",
        ".claude/plugins/cache/shop/kit/1/agents/b.md",
        ".claude/plugins/cache/shop/kit/2/agents/b.md",
        &format!(".claude/plugins/installed_plugins.json={list}"),
    ];
    let taken = ["agents/a.md", "plugins/cache/shop/kit/2/agents/b.md", "plugins/installed_plugins.json"];
    let home = check(&files, false, &taken.map(|path| format!("home/.claude/{path}")).each_ref().map(String::as_str));
    assert!(home.args.is_empty() && !home.to_json().contains("ann"));
    assert!(analyze(&home).ladder("kit:a").next().is_some());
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
    let workspace = opened(&files);
    for (given, text) in files.map(|file| file.split_once('=').unwrap()) {
        let path = given.replacen("r/", "project/", 1);
        assert_eq!(workspace.files[&path].text(), text);
        assert!(matches!(workspace.origins.get(&path), Some(FileOrigin::Disk(_))), "{path} has no origin");
    }
    assert!(!workspace.to_json().contains(r#""r""#));
}

#[test]
fn credentials_transcripts_and_claude_json_are_never_taken() {
    let files = [
        r#"ann/.claude.json={"oauthAccount": "hunter2", "mcpServers": {"db": {"env": {"A": "hunter2"}}}}"#,
        "ann/.claude/.credentials.json=hunter2",
        "ann/.claude/CLAUDE.md=See @projects/x/memory.md, @.credentials.json and @../.env.md",
        "ann/.claude/hooks/logs/chat.json=hunter2",
        "ann/.claude/projects/x/memory.md=hunter2",
        "ann/.env.md=hunter2",
        "ann/diary/monday.md=name: hunter2",
    ];
    let workspace = opened(&files);
    assert_eq!(workspace.mcp, [("db".into(), None)].into());
    assert!(!format!("{workspace:?}").contains("hunter2"));
    let read: Vec<String> = asked_for(&files)
        .into_iter()
        .filter(|path| files.iter().any(|it| it.starts_with(&format!("{path}="))))
        .collect();
    assert_eq!(read, ["ann/.claude.json", "ann/.claude/CLAUDE.md"]);
}

#[test]
fn imports_are_taken_as_deep_as_claude_code_follows_it() {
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
    let taken = [".github/style.md", "CLAUDE.md", "docs/1.md", "docs/2.md", "docs/3.md", "docs/4.md", "package.json"];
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
    assert!(read(&["r/.claude/agents/a.md", "r/.claude/projects/"]).needs_choices());
}

#[test]
fn a_repository_and_the_users_folder_arrive_together() {
    let files =
        ["r/.claude/agents/a.md", ".claude/CLAUDE.md=@~/.claude/me.md", ".claude/agents/a.md", ".claude/me.md=Me."];
    let taken =
        ["home/.claude/CLAUDE.md", "home/.claude/agents/a.md", "home/.claude/me.md", "project/.claude/agents/a.md"];
    check(&[&files[..], &[".claude/projects/"]].concat(), false, &taken);
    let unsure = read(&files);
    assert!(unsure.needs_choices());
    assert_eq!(unsure.workspace.files.keys().collect::<Vec<_>>(), taken);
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
        let files = [own, "r/templates/b.md", "r/templates/notes/c.md=# C"];
        let reasons: Vec<_> = read(&files).report.left_out.into_iter().map(|it| it.reason).collect();
        assert_eq!(reasons, [Reason::Elsewhere, Reason::NotAnAgent]);

        let mut choices = Choices::default();
        choices.set_taken("r/templates/b.md", true);
        let taken = arrive(&files, &Workspace::default(), &choices).workspace;
        assert!(taken.files.keys().any(|path| path.ends_with("templates/b.md")));
    }
}

#[test]
fn a_dropped_configuration_sets_the_release_and_the_flags_once() {
    let files = ["r/.claude/agents/a.md", "r/whichagent.toml=claude-code = '2.1.316'\nargs = ['--bare']"];
    let again = arrive(&files, &opened(&files), &Choices::default()).workspace;
    assert_eq!((again.claude_code.as_deref(), &again.args[..]), (Some("2.1.316"), &["--bare".to_owned()][..]));
}

#[test]
fn each_choice_can_be_changed() {
    let files = ["r/.claude/agents/a.md", "r/.claude/settings.json", "r/.claude/CLAUDE.md=Tabs."];
    let mut choices = Choices::default();
    choices.set_scope(&read(&files).parts[0], Scope::User);
    choices.set_taken("r/.claude/settings.json", false);
    let Arrival { workspace, report, .. } = arrive(&files, &Workspace::default(), &choices);
    assert_eq!(workspace.files.keys().collect::<Vec<_>>(), ["home/.claude/CLAUDE.md", "home/.claude/agents/a.md"]);
    assert_eq!(report.left_out[0].reason, Reason::Declined);

    let managed = ["managed/.claude/agents/a.md", "managed/CLAUDE.md", "managed/managed-settings.json"];
    assert_eq!(read_as(&files, Scope::Managed, |_| true).files.keys().collect::<Vec<_>>(), managed);
    let unplugged = read_as(&["kit/.claude-plugin/plugin.json", "kit/agents/a.md"], Scope::Project, |_| true);
    assert_eq!(
        (unplugged.files.keys().collect::<Vec<_>>(), unplugged.args.len()),
        (vec![&"project/.claude/agents/a.md".into()], 0)
    );
}

#[test]
fn two_files_of_one_name_both_come_in_under_that_name() {
    check(&["web/a.md", "ops/a.md"], true, &["home/.claude/agents/2/a.md", "home/.claude/agents/a.md"]);
}

#[test]
fn instructions_are_excluded_by_their_real_paths_also_in_a_shared_copy() {
    let instructions = |pattern: &str| {
        let settings = format!(r#"shop/.claude/settings.json={{"claudeMdExcludes": ["{pattern}"]}}"#);
        let whole = opened(&["shop/.claude/agents/a.md", "shop/CLAUDE.md=Tabs.", &settings]);
        [share::copy(&whole, &share::Choices::default()).workspace, whole].map(|workspace| {
            let launch = analyze(&workspace).call(&Call::to("a")).unwrap();
            launch.context.instructions.iter().filter(|item| item.left_out.is_none()).count()
        })
    };
    assert_eq!(["**/shop/CLAUDE.md", "**/project/CLAUDE.md"].map(instructions), [[0, 0], [1, 1]]);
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
        &[
            "marketplaces/s/.claude-plugin/marketplace.json",
            "marketplaces/s/more/a/.claude-plugin/plugin.json",
            "marketplaces/s/plugins/a/agents/a.md",
        ],
    );
    assert_eq!(
        shop.args,
        ["--plugin-dir", "{root}/marketplaces/s/more/a", "--plugin-dir", "{root}/marketplaces/s/plugins/a"]
    );
    assert!(analyze(&read_as(&["a.md"], Scope::Plugin, |_| true)).winner("my-plugin:a").is_some());
}

#[test]
fn loose_json_is_known_by_its_contents() {
    let json = r#"{"a": {"description": "A", "prompt": "Go"}}"#;
    assert_eq!(check(&[&format!("team.json={json}")], false, &[]).args, ["--agents", json]);
    check(&[r#"package.json={"name": "x", "files": ["dist"]}"#], false, &[]);
    let export = workspace(&[("anywhere/x", "y")]);
    let arrival =
        arrive(&[&format!("saved.json={}", export.to_json())], &workspace(&[("old", "")]), &Choices::default());
    assert_eq!((arrival.is_export, arrival.workspace), (true, export.clone()));
    let cut = browse(&[&format!("saved.json={}", &export.to_json()[..40])], &Workspace::default(), &Choices::default());
    assert!(matches!(cut.0, Err(SetupError::BadExport(..))));
}

#[test]
fn folders_that_hold_nothing_for_us_are_not_entered() {
    let is_entered = |folder: &str| asked_for(&[&format!("{folder}/x.txt")]).iter().any(|path| path == folder);
    for folder in ["r/node_modules", "r/.git", "r/target", ".claude/projects", "r/src/agents/node_modules"] {
        assert!(!is_entered(folder), "{folder}");
    }
    for folder in ["build", "r/.claude/agents/.hidden", "r/plugins/build/.claude-plugin", "r/apps/web", "agents/build"]
    {
        assert!(is_entered(folder), "{folder}");
    }
}

#[test]
fn limits_apply_after_the_filter() {
    let large = "a".repeat(limits::FILE_BYTES + 1);
    let Arrival { workspace, report, .. } =
        read(&[&format!("r/.claude/agents/a.md={large}"), "r/CLAUDE.md=Tabs.", &format!("r/video.mp4={large}")]);
    assert_eq!(workspace.files.keys().collect::<Vec<_>>(), ["project/CLAUDE.md"]);
    assert_eq!(
        report.left_out.into_iter().map(|it| it.reason).collect::<Vec<_>>(),
        [Reason::TooLarge, Reason::NotNeeded]
    );

    let many = |folder: &str| {
        let files = (0..=limits::FILES).map(|number| (format!("r/{folder}/{number}.md"), ""));
        Dropped::of_files(files).arrive(&Workspace::default(), &Choices::default())
    };
    assert!(many("node_modules/agents").unwrap().workspace.files.is_empty());
    assert!(matches!(many("agents"), Err(Hindrance::Refused(SetupError::Workspace(WorkspaceError::TooManyFiles)))));
}
