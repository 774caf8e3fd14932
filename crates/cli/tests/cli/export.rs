use serde_json::json;
use whichagent_core::Workspace;
use whichagent_core::link::Link;

use crate::{A, Disk, agent, run};

/// Every secret has `PLANTED` in it.
fn disk_with_secrets() -> Disk {
    let token = format!("ghp_{}", "PLANTED4aB3dE5fG7hJ9kL1mN2pQ4rS6tU8v");
    let servers = "mcpServers:\n  - db:\n      command: {root}/home/bin/db\n      env:\n        DB_PASSWORD: PLANTED\n";
    let settings = json!({
        "model": "haiku",
        "apiKeyHelper": "echo PLANTED",
        "env": { "ANTHROPIC_API_KEY": "PLANTED", "CLAUDE_CODE_SUBAGENT_MODEL": "sonnet" },
        "permissions": { "allow": ["Bash(curl -u me:PLANTED4u example.com)"], "deny": ["Read(/{root}/home/.ssh/**)"] },
        "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "notify PLANTED" }] }] },
        "enabledPlugins": { "kit@shop": true },
    });
    let state = json!({
        "oauthAccount": { "emailAddress": "PLANTED" },
        "mcpServers": { "github": { "env": { "A": "PLANTED" } } },
        "projects": { "{root}/project": { "mcpServers": { "local": { "url": "PLANTED" } } }, "/PLANTED": {} },
    });
    let installed = json!({ "version": 2, "plugins": { "kit@shop": [
        { "scope": "user", "installPath": "{root}/home/.claude/plugins/cache/shop/kit/1" },
        { "scope": "project", "projectPath": "{root}/home/PLANTED", "installPath": "{root}/home/.claude/plugins/cache/shop/kit/1" },
    ] } });
    Disk::new(&[
        (A, &format!("{}Log in with {token}.\n", agent("a", servers))),
        ("home/.claude/settings.json", &settings.to_string()),
        ("home/.claude.json", &state.to_string()),
        ("home/.claude/.credentials.json", r#"{"accessToken": "PLANTED"}"#),
        ("home/.claude/history.jsonl", "PLANTED"),
        ("home/.claude/projects/p/agents/a.md", "PLANTED"),
        ("home/.claude/agents/.env", "PLANTED"),
        ("home/.claude/CLAUDE.md", "My password is PLANTED."),
        ("home/.claude/skills/s/SKILL.md", "---\nname: s\n---\nPLANTED"),
        ("home/.claude/skills/s/notes.md", "PLANTED"),
        ("home/.claude/plugins/installed_plugins.json", &installed.to_string()),
        ("home/.claude/plugins/cache/shop/kit/1/.claude-plugin/plugin.json", r#"{"name": "kit", "author": "PLANTED"}"#),
        ("home/.claude/plugins/cache/shop/kit/1/.mcp.json", r#"{"docs": {"command": "PLANTED"}}"#),
        ("home/.claude/plugins/cache/shop/kit/1/agents/b.md", &agent("b", "")),
        ("project/.claude/settings.local.json", "{\n// PLANTED\n\"env\": {\"A\": \"PLANTED\"}}"),
        ("project/.mcp.json", r#"{"mcpServers": {"team": {"headers": {"A": "PLANTED"}}}}"#),
        ("project/.env", "A=PLANTED"),
    ])
}

#[test]
fn no_planted_secret_or_home_path_is_exported() {
    let disk = disk_with_secrets();
    let flags =
        ["--settings", r#"{"env": {"A": "PLANTED"}}"#, r#"--mcp-config={"mcpServers": {"x": {"url": "PLANTED"}}}"#];
    let mut command = disk.command(&[&["export", "--"], &flags[..]].concat());
    let export = run(command.env("ANTHROPIC_API_KEY", "PLANTED").env("CLAUDE_CODE_EFFORT_LEVEL", "low"), b"");
    assert!(!export.out.contains("PLANTED") && !export.err.contains("PLANTED"), "{}", export.out);
    assert!(!export.out.contains(disk.root.to_str().unwrap()), "{}", export.out);
    insta::assert_snapshot!(export.err);

    let workspace = Workspace::from_json(export.out.as_bytes()).unwrap();
    assert_eq!(workspace.mcp.keys().collect::<Vec<_>>(), ["github", "local", "plugin:kit:docs", "team", "x"]);
    assert!(workspace.files[A].as_str().unwrap().contains("command: {root}/home/bin/db"));
    let prediction = run(&mut disk.command(&["predict"]), export.out.as_bytes()).json();
    assert!(prediction["agents"]["a"].is_string() && prediction["agents"]["kit:b"].is_string());
    assert_eq!(prediction["session"]["model"], "claude-haiku-5-5");
}

#[test]
fn a_link_holds_the_export() {
    let disk = disk_with_secrets();
    let link = disk.run(&["link", "--base-url", "https://example.com/play/"]);
    assert!(link.out.starts_with("https://example.com/play/#w1="));
    assert_eq!(Link::parse(&link.out).unwrap().unwrap().workspace, disk.export(&[]));

    let short = disk.run(&["link", "--no-prompts"]);
    assert!(!Link::parse(&short.out).unwrap().unwrap().workspace.to_json().contains("Find the cause"));
    assert!(short.out.starts_with(env!("CARGO_PKG_HOMEPAGE")));
    assert_eq!(short.err.contains("Others cannot open http://localhost"), env!("CARGO_PKG_HOMEPAGE").is_empty());
    assert_eq!(disk.run(&["link", "--base-url", "example.com"]).code, 2);
}

#[test]
fn an_export_can_be_read_back() {
    let disk = Disk::new(&[(A, &agent("a", "model: haiku\n"))]);
    let workspace = disk.export(&[]);
    let other = Disk::new(&[("project/saved.json", &workspace.to_json())]);
    other.write("project/saved.zip", whichagent_core::archive::write(&workspace, 0));
    for file in ["saved.json", "saved.zip"] {
        assert_eq!(other.run(&["export", "--workspace", file]).out.trim_end(), workspace.to_json());
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_private_file_is_not_followed_into_an_export() {
    let disk = Disk::new(&[("home/private.txt", "PLANTED")]);
    disk.write("home/notes/diary.md", "---\nmood: PLANTED\n---\nPLANTED");
    disk.link(A, "{root}/home/private.txt");
    disk.link("project/.claude/agents/b.md", "{root}/home/notes/diary.md");
    disk.link("project/.claude/agents/more", "{root}/home/notes");
    disk.link("project/.claude/commands/c.md", "{root}/home/notes/diary.md");
    assert!(disk.export(&[]).files.is_empty());
}

#[test]
fn an_imported_file_is_only_a_stub() {
    let disk = Disk::new(&[
        ("project/CLAUDE.md", "Ask @PLANTED. See @config.yaml and @~/PLANTED.md."),
        ("project/config.yaml", "---\npin: PLANTED\n---\nPLANTED"),
        ("home/PLANTED.md", "A project may not import this."),
    ]);
    for flags in [&["export"][..], &["export", "--no-prompts"]] {
        let export = disk.run(flags);
        assert!(!export.out.contains("PLANTED"), "{}", export.out);
        assert_eq!(export.json()["files"]["project/CLAUDE.md"], "(text left out) 1\n@config.yaml\n");
    }
}

#[test]
fn with_paths_nothing_personal_is_taken_and_every_command_reads_the_link() {
    let disk = disk_with_secrets();
    disk.write("project/kit/.claude-plugin/plugin.json", r#"{"name": "own"}"#);
    disk.write("project/kit/agents/c.md", agent("c", "allowed-tools: Read\n"));
    disk.write("project/web/.claude/agents/d.md", agent("d", ""));
    let paths = [".claude/agents", "kit", "web"];
    let link = disk.run(&[&["link"], &paths[..]].concat()).out;
    let workspace = Link::parse(&link).unwrap().unwrap().workspace;
    assert!(workspace.files.keys().all(|path| !path.starts_with("home/")) && !workspace.complete);
    assert!(!workspace.to_json().contains(disk.root.to_str().unwrap()));

    for source in [&paths[..], &[link.trim()], &["--workspace", link.trim()]] {
        for name in ["a", "own:c", "d"] {
            let explained = disk.run(&[&["explain", name, "--format", "json"], source].concat()).json();
            assert_eq!(explained["agent"]["offered"], true, "{name}");
        }
    }
    assert!(disk.problems(&[link.trim()]).contains(&"unknown-field project/kit/agents/c.md".into()));
    assert!(disk.run(&["predict", link.trim()]).json()["agents"]["own:c"].is_string());
    let cut = disk.run(&["list", &link[..link.len() / 2]]);
    assert!(cut.code == 2 && cut.err.contains("cannot read the link"), "{}", cut.err);
}

#[test]
fn a_workspace_that_came_whole_is_shared_like_one_from_the_disk() {
    let token = format!("ghp_{}", "4aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xY1zA");
    let files = json!({ A: agent("a", "") + &token, "project/CLAUDE.md": "PLANTED" });
    let disk = Disk::new(&[("whole.json", &json!({ "files": files, "env": { "WHO": "PLANTED" } }).to_string())]);
    for (flags, has_token) in [(&[][..], false), (&["--show-secrets"], true)] {
        let export = disk.run(&[&["export", "--workspace", "../whole.json"], flags].concat());
        assert!(!export.out.contains("PLANTED") && export.err.contains("the variable `WHO`"), "{}", export.err);
        assert_eq!(export.out.contains(&token), has_token);
    }
}

#[test]
fn nothing_is_written_that_would_be_refused() {
    let disk = Disk::new(&[]);
    // Each of these characters takes six bytes in JSON.
    for name in ["a", "b", "c", "d", "e", "f"] {
        disk.write(&format!("project/.claude/agents/{name}.md"), agent(name, "") + &"\u{1}".repeat(2_000_000));
    }
    let export = disk.run(&["export"]);
    assert!(export.code == 2 && export.out.is_empty() && export.err.contains("64 MiB"), "{}", export.err);

    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    let noise = std::iter::successors(Some(1), next).take(1_500_000).map(|it| char::from(b'a' + (it >> 32) as u8 % 26));
    let disk = Disk::new(&[(A, &(agent("a", "") + &noise.collect::<String>()))]);
    let link = disk.run(&["link"]);
    assert!(link.code == 2 && link.out.is_empty() && link.err.contains("1 MiB"), "{}", link.err);
    assert_eq!(disk.run(&["link", "--no-prompts"]).code, 0);
}
