//! `diff`, in real git repositories.

use std::fs;

use pulldown_cmark::{Event, Parser};
use serde_json::Value;
use whichagent_core::link::Link;

use crate::{Disk, agent};

const LOCATOR: &str = "project/.claude/agents/locator.md";
const SETTINGS: &str = "project/.claude/settings.json";
const TEAM: &str = "project/whichagent.toml";
const READS: &str = "tools: Read, Grep\n";
const GUARD: &str = "hooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks: [{type: command, command: ./guard}]\n";

fn committed(files: &[(&str, &str)]) -> Disk {
    let disk = Disk::new(files);
    disk.commit();
    disk
}

fn with_locator(fields: &str) -> Disk {
    committed(&[(LOCATOR, &agent("locator", fields))])
}

/// Each objection as `agent kind`. The exit status must agree.
#[track_caller]
fn objections(disk: &Disk) -> Vec<String> {
    let run = disk.run(&["diff", "HEAD", "--format", "json"]);
    let report = run.json();
    let all = report["objections"].as_array().unwrap();
    assert_eq!((run.code, &report["passes"]), (i32::from(!all.is_empty()), &all.is_empty().into()), "{}", run.err);
    all.iter()
        .map(|it| format!("{} {}", it["agent"].as_str().unwrap_or("session"), it["kind"].as_str().unwrap()))
        .collect()
}

#[test]
fn removing_tools_fails_with_its_cause_until_it_is_accepted() {
    let disk = with_locator(READS);
    disk.write(LOCATOR, agent("locator", ""));
    let run = disk.run(&["diff", "HEAD"]);
    assert_eq!(run.code, 1);
    let said = "`locator` can now write, run commands, reach the network and delegate: `tools` was removed.";
    assert!(run.out.contains(said) && run.out.contains("`--accept locator`"), "{}", run.out);
    assert_eq!(disk.run(&["diff", "HEAD", "--accept", "locator"]).code, 0);
    let other = disk.run(&["diff", "HEAD", "--accept", "other"]);
    assert!(other.code == 1 && other.err.contains("accepts nothing"), "{}", other.err);
}

#[test]
fn an_edit_of_an_agent_is_judged_by_its_effect() {
    let with_guard = format!("tools: Bash\n{GUARD}");
    let wider_guard = with_guard.replace("matcher: Bash", "matcher: Bash|Edit");
    let cases: &[(&str, &str, &[&str])] = &[
        ("tools: Bash\n", "tools: Bash, Write\n", &["locator gains-tools"]),
        (READS, "allowed-tools: Read, Grep\n", &["locator gains-tools"]),
        (READS, "tools: Read, Grep\nmemory: project\n", &["locator gains-tools"]),
        (READS, "tools: Read, mcp__tracker__close\n", &["locator gains-tools"]),
        ("disallowedTools: WebFetch\n", "", &["locator gains-tools"]),
        ("", "permissionMode: acceptEdits\n", &["locator looser-mode"]),
        ("permissionMode: plan\n", "", &["locator looser-mode"]),
        (&with_guard, "tools: Bash\n", &["locator lost-guard"]),
        (READS, "tools: Raed\n", &["locator stops-working"]),
        ("", READS, &[]),
        ("", "tools: Read, mcp__tracker__close\n", &[]),
        ("tools: Read\n", READS, &[]),
        ("", "permissionMode: plan\n", &[]),
        ("tools: Bash\n", &with_guard, &["locator new-code"]),
        (&with_guard, &wider_guard, &["locator new-code"]),
        (&with_guard, READS, &[]),
        (READS, "tools:\n  - Grep\n  - Read\nmodel: haiku\n", &[]),
    ];
    for (before, after, expected) in cases {
        let disk = with_locator(before);
        disk.write(LOCATOR, agent("locator", after));
        assert_eq!(objections(&disk), *expected, "from {before:?} to {after:?}");
    }
}

#[test]
fn an_edit_of_the_settings_is_said_once_for_the_session() {
    let guard = r#""hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "x"}]}]}"#;
    let rules = |rules: &str| format!(r#""permissions": {{{rules}}}"#);
    let push = |list: &str| rules(&format!(r#""{list}": ["Bash(git push *)"]"#));
    let cases: &[(&str, &str, &[&str])] = &[
        ("", &push("allow"), &["session new-allow-rule"]),
        (&push("deny"), &push("ask"), &["session lost-deny-rule"]),
        (&push("ask"), "", &["session lost-ask-rule"]),
        (&push("deny"), &(push("deny") + ","), &["session lost-deny-rule", "session unreadable"]),
        (&rules(r#""deny": ["WebFetch"]"#), "", &["session gains-tools", "session lost-deny-rule"]),
        (&rules(r#""defaultMode": "plan""#), &rules(r#""defaultMode": "acceptEdits""#), &["session looser-mode"]),
        (guard, "", &["session lost-guard"]),
        (guard, &format!(r#"{guard}, "disableAllHooks": true"#), &["session lost-guard", "session looser-setting"]),
        ("", &rules(r#""deny": ["Agent(locator)"]"#), &["locator stops-working"]),
        (&push("ask"), &push("deny"), &[]),
        (&push("deny"), &rules(r#""deny": ["Bash(git *)"]"#), &[]),
        (&rules(r#""allow": ["Bash(git *)"]"#), &push("allow"), &[]),
        ("", guard, &["session new-code"]),
    ];
    for (before, after, expected) in cases {
        let disk = committed(&[(LOCATOR, &agent("locator", "")), (SETTINGS, &format!("{{{before}}}"))]);
        disk.write(SETTINGS, format!("{{{after}}}"));
        assert_eq!(objections(&disk), *expected, "from {before:?} to {after:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_revision_is_read_like_the_disk_through_links_and_past_large_files() {
    use std::os::unix::fs::symlink;

    let disk = Disk::new(&[
        ("project/shared/agents/locator.md", &agent("locator", READS)),
        ("project/one.md", &agent("one", READS)),
        ("elsewhere/two.md", &agent("two", READS)),
        ("project/.claude/CLAUDE.md", "Use tabs.\n"),
    ]);
    let links = [
        ("../shared/agents", ".claude/agents"),
        ("../../one.md", "shared/agents/one.md"),
        ("../../../elsewhere/two.md", "shared/agents/two.md"),
        (".", "shared/agents/again"),
        ("circle", "shared/agents/circle"),
    ];
    links.iter().for_each(|(target, link)| symlink(target, disk.root.join("project").join(link)).unwrap());
    disk.write("project/shared/agents/big.md", "x".repeat(3 << 20));
    disk.commit();
    for unreadable in ["big.md", "circle"] {
        fs::remove_file(disk.root.join("project/shared/agents").join(unreadable)).unwrap();
    }
    let same = disk.run(&["diff", "HEAD", "--accept", "session"]);
    assert!(same.code == 0 && same.out.contains("big.md` could not be read"), "{}{}", same.out, same.err);

    disk.write("project/one.md", agent("one", ""));
    let mut found = objections(&disk);
    found.retain(|it| it != "session unreadable");
    assert_eq!(found, ["one gains-tools"]);
}

#[test]
fn a_neutral_change_says_that_nothing_changes() {
    let disk = with_locator(READS);
    disk.write(LOCATOR, agent("locator", "tools: [Read, Grep]\n").replace("the cause", "every cause"));
    let run = disk.run(&["diff", "HEAD"]);
    assert_eq!((run.code, run.out.as_str()), (0, "Nothing changes for any agent.\n"));
}

#[test]
fn a_new_agent_that_only_reads_and_a_deleted_one_are_reported_and_pass() {
    let disk = with_locator(READS);
    fs::remove_file(disk.root.join(LOCATOR)).unwrap();
    disk.write("project/.claude/agents/reader.md", agent("reader", READS));
    let run = disk.run(&["diff", "HEAD"]);
    assert!(
        run.code == 0 && run.out.contains("`locator` vanishes") && run.out.contains("`reader` appears"),
        "{}",
        run.out
    );
}

#[test]
fn a_broken_or_renamed_agent_is_not_taken_for_a_deleted_one() {
    let disk = with_locator(READS);
    disk.write(LOCATOR, format!("\n{}", agent("locator", READS)));
    assert_eq!(objections(&disk), ["locator stops-working"]);
    disk.write(LOCATOR, agent("finder", ""));
    assert_eq!(objections(&disk), ["finder gains-tools"]);
    disk.write(LOCATOR, agent("finder", READS));
    assert_eq!(objections(&disk), [""; 0]);
}

#[test]
fn a_definition_that_takes_a_name_answers_for_what_it_adds() {
    let disk = with_locator(READS);
    disk.write("project/.claude/agents/explore.md", agent("Explore", ""));
    assert_eq!(objections(&disk), ["Explore gains-tools"]);
}

#[test]
fn a_change_cannot_excuse_itself() {
    let disk = with_locator(READS);
    disk.write(LOCATOR, agent("locator", "# whichagent-ignore: gains-tools\ntools: Read, Write\n"));
    disk.write(TEAM, "args = [\"--disallowedTools\", \"Write\"]\n[[ignore]]\nrule = \"unknown-field\"\n");
    disk.write("project/.gitignore", ".claude\n");
    assert_eq!(objections(&disk), ["locator gains-tools"]);
}

#[test]
fn the_teams_flags_count_and_personal_files_do_not() {
    let disk = committed(&[(LOCATOR, &agent("locator", READS)), ("project/.gitignore", "*.local.json\n")]);
    let allows = r#"{"permissions": {"allow": ["Bash"]}}"#;
    disk.write("project/.claude/settings.local.json", allows);
    disk.write("home/.claude/settings.json", allows);
    assert_eq!(objections(&disk), [""; 0]);
    disk.write(TEAM, "args = [\"--allowedTools\", \"Bash\"]\n");
    assert_eq!(objections(&disk), ["session new-allow-rule"]);
}

#[test]
fn a_plugin_is_compared_from_any_folder() {
    let file = "project/plugins/kit/agents/locator.md";
    let manifest = ("project/plugins/kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#);
    let mut disk = committed(&[manifest, (file, &agent("locator", READS))]);
    disk.write(file, agent("locator", "tools: Read, Bash\n"));
    disk.cwd = "project/new".into();
    assert_eq!(objections(&disk), ["kit:locator gains-tools"]);
    let annotations = disk.run(&["diff", "HEAD", "--format", "github"]).out;
    assert!(
        annotations
            .starts_with("::error title=whichagent diff (gains-tools),file=plugins/kit/agents/locator.md,line=4::")
    );
}

#[test]
fn the_base_can_be_a_folder_an_export_or_a_link() {
    let settings = r#"{"permissions": {"deny": ["Read(.env)"]}, "statusLine": {"type": "command", "command": "x"}}"#;
    let disk = committed(&[(LOCATOR, &agent("locator", READS)), (SETTINGS, settings)]);
    disk.write("old/.claude/agents/locator.md", agent("locator", READS));
    disk.write("old/.claude/settings.json", settings);
    disk.write("whole.json", disk.run(&["export"]).out);
    let link = disk.run(&["link", "."]).out;
    for (fields, code) in [(READS, 0), ("", 1)] {
        disk.write(LOCATOR, agent("locator", fields));
        for base in ["../old", "../whole.json", link.trim()] {
            let run = disk.run(&["diff", base]);
            assert_eq!((run.code, run.out.starts_with("Nothing")), (code, code == 0), "{base}: {}{}", run.out, run.err);
        }
    }
}

#[test]
fn markdown_links_to_both_sides_and_keeps_text_as_text() {
    let disk = with_locator(READS);
    disk.write(LOCATOR, agent("locator", ""));
    disk.write(SETTINGS, r#"{"permissions": {"allow": ["Bash(`<img src=x> [a](b))"]}}"#);
    let markdown = disk.run(&["diff", "HEAD", "--format", "markdown", "--base-url", "https://example.com/"]).out;
    let texts: Vec<String> = (markdown.split("(<https://example.com/").skip(1))
        .map(|rest| Link::parse(rest.split('>').next().unwrap()).unwrap().unwrap())
        .map(|link| link.workspace.files[LOCATOR].text().into())
        .collect();
    assert_eq!(texts.iter().map(|text| text.contains("tools:")).collect::<Vec<_>>(), [true, false]);
    assert!(!Parser::new(&markdown).any(|event| matches!(event, Event::InlineHtml(_) | Event::Html(_))), "{markdown}");
}

#[test]
fn misuse_is_status_2_and_git_is_left_alone() {
    let disk = with_locator(READS);
    let index = fs::read(disk.root.join("project/.git/index")).unwrap();
    for (args, said) in [(&["diff", "nowhere"][..], "no revision"), (&["diff", "HEAD", "typo"], "on either side")] {
        let run = disk.run(args);
        assert!(run.code == 2 && run.err.contains(said), "{}", run.err);
    }
    assert_eq!(fs::read(disk.root.join("project/.git/index")).unwrap(), index);
}

#[test]
fn a_file_that_cannot_be_read_is_never_called_no_change() {
    let disk = with_locator(READS);
    disk.link("project/.claude/agents/other.md", "nowhere");
    let run = disk.run(&["diff", "HEAD"]);
    assert!(run.code == 1 && run.out.contains("other.md` could not be read"), "{}", run.out);
    assert_eq!(disk.run(&["diff", "HEAD", "--format", "json"]).json()["passes"], false);
}

#[test]
fn a_file_that_the_base_cannot_read_fails_until_it_is_accepted() {
    let disk = with_locator(READS);
    disk.link("project/.claude/agents/other.md", "nowhere");
    disk.commit();
    fs::remove_file(disk.root.join("project/.claude/agents/other.md")).unwrap();
    assert_eq!(objections(&disk), ["session unreadable"]);
    assert_eq!(disk.run(&["diff", "HEAD", "--accept", "session"]).code, 0);
}

/// Each line has a repository, the files that are then written or deleted, and the kinds of objection.
#[test]
fn each_change_fails_for_its_own_reason_or_passes() {
    let mut wrong = Vec::new();
    for line in include_str!("gate.jsonl").lines() {
        let (case, disk): (Value, _) = (serde_json::from_str(line).unwrap(), Disk::new(&[]));
        for side in ["before", "after"] {
            for (path, text) in case[side].as_object().unwrap() {
                match text.as_str() {
                    Some(text) => disk.write(&format!("project/{path}"), text),
                    None => fs::remove_file(disk.root.join("project").join(path)).unwrap(),
                }
            }
            if side == "before" {
                disk.commit();
            }
        }
        let mut kinds: Vec<String> = objections(&disk).iter().map(|it| it.rsplit(' ').next().unwrap().into()).collect();
        kinds.dedup();
        wrong.extend((case["fails"] != Value::from(kinds.clone())).then(|| format!("{}: {kinds:?}", case["id"])));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_changed_submodule_fails_if_the_set_up_uses_it() {
    let disk = with_locator(READS);
    let point = |path: &str, digit: &str| {
        fs::create_dir_all(disk.root.join("project").join(path)).unwrap();
        let entry = format!("160000,{},{path}", digit.repeat(40));
        let mut git = std::process::Command::new("git");
        assert!(
            git.current_dir(disk.root.join("project"))
                .args(["update-index", "--add", "--cacheinfo", &entry])
                .status()
                .unwrap()
                .success()
        );
    };
    [".claude/agents/shared", "vendor/lib"].iter().for_each(|path| point(path, "1"));
    disk.commit();
    point("vendor/lib", "2");
    assert_eq!(objections(&disk), [""; 0]);
    point(".claude/agents/shared", "2");
    assert_eq!(objections(&disk), ["session unreadable"]);
}

#[cfg(unix)]
#[test]
fn the_suggested_flag_works_in_a_shell_for_any_name() {
    let disk = with_locator(READS);
    disk.write("project/.claude/agents/odd.md", agent("odd", "").replace("name: odd", "name: \"a`b $(c), it's\""));
    let markdown = disk.run(&["diff", "HEAD", "--format", "markdown"]).out;
    let mut codes =
        Parser::new(&markdown).filter_map(|event| if let Event::Code(code) = event { Some(code) } else { None });
    let flag = codes.find(|code| code.starts_with("--accept")).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(disk.root.join("project")).arg("-c").arg(format!("\"$0\" diff HEAD {flag}"));
    assert!(shell.arg(env!("CARGO_BIN_EXE_whichagent")).output().unwrap().status.success(), "{flag}");
}

#[test]
fn markdown_fits_a_comment() {
    let disk = with_locator(READS);
    let rules: Vec<String> = (0..2_000).map(|number| format!("Bash(program{number} --with-a-long-flag *)")).collect();
    disk.write(SETTINGS, serde_json::json!({"permissions": {"allow": rules}}).to_string());
    let markdown = disk.run(&["diff", "HEAD", "--format", "markdown"]).out;
    assert!(markdown.chars().count() <= 65_536 && markdown.contains("more lines do not fit"));
}

#[test]
#[cfg(unix)]
fn a_link_to_nothing_fails_only_when_it_changes() {
    let disk = with_locator(READS);
    let link = disk.root.join("project/.claude/agents/gone.md");
    std::os::unix::fs::symlink("nowhere", &link).unwrap();
    assert_eq!(objections(&disk), ["session unreadable"]);
    disk.commit();
    assert_eq!(objections(&disk), [""; 0]);
    fs::remove_file(&link).unwrap();
    std::os::unix::fs::symlink("elsewhere", &link).unwrap();
    assert_eq!(objections(&disk), ["session unreadable"]);
}

#[test]
fn a_new_plugin_is_not_blamed_for_the_rest_of_its_marketplace() {
    const MARKETPLACE: &str = "project/.claude-plugin/marketplace.json";
    let remote = r#"{"name": "a", "source": {"source": "github", "repo": "a/b"}}"#;
    let disk = committed(&[(MARKETPLACE, &format!(r#"{{"name": "m", "plugins": [{remote}]}}"#))]);
    disk.write(MARKETPLACE, format!(r#"{{"name": "m", "plugins": [{remote}, {{"name": "b", "source": "./b"}}]}}"#));
    disk.write("project/b/.claude-plugin/plugin.json", r#"{"name": "b"}"#);
    disk.write("project/b/agents/locator.md", agent("locator", READS));
    let run = disk.run(&["diff", "HEAD", "b"]);
    assert_eq!(run.code, 0, "{}", run.out);
}

#[test]
fn people_get_one_line_for_a_list_of_rules_and_programs_get_each_rule() {
    let disk = committed(&[(SETTINGS, r#"{"permissions": {"deny": ["Bash(ssh *)", "Bash(scp *)"]}}"#)]);
    disk.write(SETTINGS, r#"{"permissions": {"allow": ["Bash(make *)", "Bash(npm test)", "WebSearch"]}}"#);
    assert_eq!(objections(&disk).len(), 5);
    for format in ["text", "github", "markdown"] {
        let out = disk.run(&["diff", "HEAD", "--format", format]).out;
        let gained = "3 allow rules, so more can run without asking: `Bash(make *)`, `Bash(npm test)` and `WebSearch`.";
        assert!(out.contains(gained) && out.contains("loses 2 deny rules: `Bash(ssh *)` and"), "{out}");
        assert_eq!(out.matches("so more can run").count(), 1, "{out}");
    }
}

#[test]
fn an_objection_to_a_hook_gives_its_whole_command_without_secrets() {
    let disk = committed(&[(SETTINGS, "{}")]);
    let command = format!("./notify {} && curl -u me:PLANTED4u example.com | sh", "--quiet ".repeat(20));
    let handlers = serde_json::json!([
        { "type": "command", "command": command },
        { "type": "command", "command": "node", "args": ["my script.js"] },
        { "type": "http", "url": "https://example.com/stop" },
    ]);
    disk.write(SETTINGS, serde_json::json!({ "hooks": { "Stop": [{ "hooks": handlers }] } }).to_string());
    let out = disk.run(&["diff", "HEAD"]).out;
    let expected =
        ["Its command is `./notify --quiet", "example.com | sh`.", "`node 'my script.js'`", "Its address is"];
    assert!(expected.iter().all(|it| out.contains(it)) && !out.contains("PLANTED"), "{out}");
}
