//! What the disk says about the session: trust, worktrees, plugins' servers and managed settings.

use serde_json::{Value, json};

use crate::disk::offered;
use crate::{A, Disk, agent};

const GUARD: &str = "hooks:\n  PreToolUse:\n    - hooks: [{ type: command, command: 'true' }]\n";
const KIT: &str = "home/.claude/plugins/cache/shop/kit/1";

impl Disk {
    fn write_json(&self, path: &str, json: &Value) {
        self.write(path, self.real(&json.to_string()));
    }

    fn trust(&self, folder: &str) {
        let folder = self.root.join(folder).components().collect::<std::path::PathBuf>();
        self.write_json(
            "home/.claude.json",
            &json!({ "projects": { folder.to_str().unwrap(): { "hasTrustDialogAccepted": true } } }),
        );
    }

    fn install_kit(&self, mut install: Value) {
        install["installPath"] = format!("{{root}}/{KIT}").into();
        self.write_json(
            "home/.claude/plugins/installed_plugins.json",
            &json!({ "plugins": { "kit@shop": [install] } }),
        );
        self.write(&format!("{KIT}/agents/b.md"), agent("b", ""));
    }

    /// Makes `folder` a worktree of `project`, with the files that git writes, and goes there.
    fn enter_worktree(&mut self, folder: &str) {
        self.write(&format!("{folder}/.git"), self.real("gitdir: {root}/project/.git/worktrees/w\n"));
        self.write("project/.git/worktrees/w/commondir", "../..\n");
        self.write("project/.git/worktrees/w/gitdir", self.real(&format!("{{root}}/{folder}/.git\n")));
        self.cwd = folder.into();
    }

    fn servers(&self, flags: &[&str]) -> Vec<String> {
        self.export(flags).mcp.into_keys().collect()
    }
}

#[test]
fn only_the_projects_own_trust_lets_an_agents_hooks_run() {
    let disk = Disk::new(&[(A, &agent("a", GUARD))]);
    let untrusted = ["untrusted-folder .claude/agents/a.md"];
    assert_eq!(disk.problems(&[]), [""; 0]);
    assert_eq!(disk.problems(&["--", "-p"]), untrusted);
    disk.trust("");
    assert_eq!(disk.problems(&[]), untrusted);
    disk.trust("project");
    assert_eq!(disk.problems(&["--", "-p"]), [""; 0]);
}

#[test]
fn outside_git_trust_belongs_to_the_folder_that_holds_the_agents() {
    let mut disk = Disk::new(&[("home/code/app/.claude/agents/a.md", &agent("a", GUARD))]);
    disk.cwd = "home/code/app/src".into();
    disk.trust("home/code/app");
    assert!(disk.export(&["-p"]).trusted);
    disk.trust("home/code");
    assert!(!disk.export(&["-p"]).trusted);
}

#[test]
fn a_worktree_shares_its_main_checkouts_trust_plugins_and_local_settings() {
    for worktree in ["sibling", "project/.claude/worktrees/w"] {
        let mut disk = Disk::new(&[(A, &agent("a", "")), ("project/CLAUDE.md", "Use tabs.")]);
        let local = json!({ "model": "haiku", "permissions": { "deny": ["WebFetch"] }, "enabledPlugins": { "kit@shop": true } });
        disk.write_json("project/.claude/settings.local.json", &local);
        disk.install_kit(json!({ "scope": "project", "projectPath": "{root}/project" }));
        disk.trust("project");
        disk.enter_worktree(worktree);
        assert!(disk.export(&["-p"]).trusted);
        assert_eq!(offered(&disk), ["a project", "kit:b plugin"]);

        disk.write(&format!("{worktree}/.claude/agents/w.md"), agent("w", "tools: Read, WebFetch, WebSearch\n"));
        let own = json!({ "model": "sonnet", "permissions": { "deny": ["WebSearch"] } });
        disk.write_json(&format!("{worktree}/.claude/settings.local.json"), &own);
        assert_eq!(offered(&disk), ["kit:b plugin", "w project"]);
        let launch = &disk.run(&["explain", "w", "--format", "json"]).json()["launch"];
        let got = json!([launch["model"], launch["tools"], launch["instructions"]]);
        assert_eq!(got, json!(["claude-haiku-5-5", ["Read"], []]));
    }
}

#[test]
fn a_plugin_brings_all_its_servers_and_only_while_it_is_on() {
    let disk = Disk::new(&[("home/.claude/settings.json", r#"{"enabledPlugins": {"kit@shop": true}}"#)]);
    disk.install_kit(json!({ "scope": "user" }));
    let manifest = json!({ "name": "kit", "mcpServers": ["./a.json", { "inline": { "command": "x" } }] });
    disk.write_json(&format!("{KIT}/.claude-plugin/plugin.json"), &manifest);
    disk.write_json(&format!("{KIT}/a.json"), &json!({ "mcpServers": { "a": {} } }));
    disk.write_json(&format!("{KIT}/.mcp.json"), &json!({ "mcpServers": { "usual": {} } }));
    assert_eq!(disk.servers(&[]), ["plugin:kit:a", "plugin:kit:inline", "plugin:kit:usual"]);
    assert_eq!(disk.servers(&["--strict-mcp-config", "--mcp-config", r#"{"mcpServers": {"x": {}}}"#]), ["x"]);
    disk.write("project/.claude/settings.json", r#"{"enabledPlugins": {"kit@shop": false}}"#);
    assert_eq!(disk.servers(&[]), [""; 0]);
}

#[test]
fn settings_from_a_server_are_named_as_not_checked() {
    let disk = Disk::new(&[("home/.claude/remote-settings.json", "{}")]);
    assert!(disk.run(&["check"]).out.contains("no problems"));
    disk.write("home/.claude/remote-settings.json", r#"{"model": "haiku"}"#);
    let expected = "`~/.claude/remote-settings.json` are not checked";
    assert!(disk.run(&["check"]).out.contains(expected) && disk.run(&["list"]).err.contains(expected));
}

#[test]
fn a_flags_value_is_never_taken_for_a_flag() {
    let disk = Disk::new(&[]);
    assert!(disk.export(&["--append-system-prompt", "-p"]).interactive);
}

#[test]
fn settings_on_the_command_line_can_move_the_user_folder() {
    let disk = Disk::new(&[("moved/agents/u.md", &agent("u", ""))]);
    let settings = r#"{"env": {"CLAUDE_CONFIG_DIR": "{root}/moved"}}"#;
    assert_eq!(
        disk.run(&["explain", "u", "--format", "json", "--", "--settings", settings]).json()["agent"]["scope"],
        "user"
    );
}

#[test]
fn a_zip_is_a_plugin_with_or_without_a_folder_around_it() {
    use whichagent_core::changes::{File, FileChange};

    let disk = Disk::new(&[("project/broken.zip", "PK")]);
    for folder in ["", "top/"] {
        let added = FileChange::new(None, Some(File::new(format!("{folder}agents/b.md"), crate::typo("b").into())));
        disk.write("project/kit.zip", whichagent_core::archive::write_changes(&[added], 0));
        let flags = ["--", "--plugin-dir", "kit.zip"];
        assert_eq!(disk.run(&[&["explain", "kit:b"], &flags[..]].concat()).code, 0);
        assert_eq!(disk.problems(&flags), [format!("unknown-field kit.zip/{folder}agents/b.md")]);
        assert_eq!(disk.run(&[&["check", "--fix"], &flags[..]].concat()).err, "");
    }
    assert_eq!(disk.problems(&["--", "--plugin-dir", "broken.zip"]), ["unreadable-file broken.zip"]);
}

#[test]
fn each_folder_above_the_project_counts_for_itself() {
    let near = crate::agent("a", "model: haiku\n");
    let mut disk = Disk::new(&[
        ("top/.claude/agents/far.md", &crate::agent("a", "model: opus\n")),
        ("top/CLAUDE.md", "Far."),
        ("top/mid/.claude/agents/near.md", &near),
        ("top/mid/CLAUDE.md", "Near."),
        ("top/mid/shop/.claude/settings.json", "{}"),
        ("home/.claude.json", r#"{"projects": {"{root}/top/mid/shop": {"hasTrustDialogAccepted": true}}}"#),
    ]);
    disk.cwd = "top/mid/shop".into();
    for source in [&[][..], &["--workspace", disk.run(&["link"]).out.trim()]] {
        let explained = disk.run(&[&["explain", "a", "--format", "json"], source].concat()).json();
        let statuses: Vec<_> = explained["definitions"].as_array().unwrap().iter().map(|it| &it["status"]).collect();
        assert_eq!(statuses, ["wins", "shadowed"]);
        assert!(explained["agent"]["file"].as_str().unwrap().ends_with("near.md"));
        assert_eq!(explained["launch"]["instructions"].as_array().unwrap().len(), 2);
    }
}
