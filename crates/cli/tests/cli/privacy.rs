//! What no command may print or write: secrets, control sequences, and private files behind links.

use whichagent_core::link::Link;

use crate::{A, Disk, agent, run, typo};

/// All that `check`, `list` and `explain NAME` print, in every format.
fn every_report(disk: &Disk, name: &str) -> String {
    let checks = ["text", "concise", "json", "github"].map(|format| vec!["check", "--format", format]);
    let lists = ["text", "json"].map(|format| vec!["list", "--format", format]);
    let explanations = ["text", "json"].map(|format| vec!["explain", name, "--format", format]);
    let commands = checks.into_iter().chain(lists).chain(explanations).chain([vec!["check", "."]]);
    commands.map(|command| disk.run(&command)).flat_map(|run| [run.out, run.err]).collect()
}

#[test]
fn colour_is_for_terminals_and_never_comes_from_a_file() {
    let disk = Disk::new(&[(
        "project/.claude/agents/\u{1b}[31m.md",
        &agent("\"\\e[31m\"", "allowed-tools: \"\u{9b}Read\"\n"),
    )]);
    assert!(!every_report(&disk, "\u{1b}[31m").contains(['\u{1b}', '\u{9b}']));
    assert!(disk.run(&["check", "--diff", "--unsafe-fixes"]).out.contains('\u{9b}'));
    assert!(!disk.run(&["check", "--diff", "--unsafe-fixes", "--color", "always"]).out.contains('\u{9b}'));
    let has_colour = |variables: &[(&str, &str)]| {
        run(disk.command(&["list"]).envs(variables.iter().copied()), b"").out.contains('\u{1b}')
    };
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn an_excerpt_shows_no_secret() {
    let disk = Disk::new(&[(A, "---\n{name: a, description: A, allowed-tools: Read, API_TOKEN: hunter2}\n---\n")]);
    let out = disk.run(&["check"]).out;
    assert!(out.contains("API_TOKEN: *******}") && !out.contains("hunter2"), "{out}");
}

#[test]
fn a_password_in_a_faulty_value_is_masked_in_every_format() {
    let fields =
        "effort: postgres://app:PLANTEDk8Jw2nQz@db/app\nmcpServers:\n  db:\n    env: {DB_PASSWORD: PLANTED24up}\n";
    let said = every_report(&Disk::new(&[(A, &agent("a", fields))]), "a");
    assert!(said.contains("REDACTED") && !said.contains("PLANTED"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_no_agent_is_neither_quoted_nor_written() {
    let targets = [
        ("home/.aws/credentials", "PLANTED\nkey = PLANTED\n"),
        ("home/.kube/config", "clusters:\n  name: PLANTED\n  description: PLANTED\n"),
        ("home/notes/diary.md", "---\ndescription: PLANTED\nPLANTED: x\n---\nPLANTED"),
        ("project/.env", "PLANTED=1\n"),
    ];
    for (target, text) in targets {
        let disk = Disk::new(&[(target, text)]);
        disk.link(A, &format!("{{root}}/{target}"));
        let said = every_report(&disk, ".claude/agents/a.md");
        assert!(said.contains("neither quoted nor fixed") && !said.contains("PLANTED"), "{said}");
        for paths in [&[][..], &["."], &[".claude/agents/a.md"]] {
            assert_eq!(disk.run(&[&["check", "--diff", "--unsafe-fixes"], paths].concat()).out, "");
            assert_eq!(disk.run(&[&["check", "--fix", "--unsafe-fixes"], paths].concat()).code, 1);
        }
        assert_eq!(disk.read(target), text);
        assert!(!disk.run(&["export", "--include-linked"]).out.contains("PLANTED"));
    }
}

#[cfg(unix)]
#[test]
fn what_lies_behind_a_link_out_of_the_repository_counts_and_is_exported_only_on_request() {
    let disk = Disk::new(&[
        ("notes/.git/HEAD", ""),
        ("notes/plan.md", &typo("plan")),
        ("notes/commands/diary.md", "---\nmood: PLANTED\n---\nPLANTED"),
        ("notes/settings.json", r#"{"model": "haiku"}"#),
        ("project/team/b.md", &agent("b", "")),
        ("dotfiles/u.md", &agent("u", "")),
    ]);
    disk.link("project/.claude/agents/more", "{root}/notes");
    disk.link("project/.claude/settings.json", "{root}/notes/settings.json");
    disk.link("project/.claude/agents/b.md", "../../team/b.md");
    disk.link("home/.claude/agents/u.md", "{root}/dotfiles/u.md");
    assert_eq!(disk.run(&["explain", "plan", "--format", "json"]).json()["launch"]["model"], "claude-haiku-5-5");
    assert!(disk.run(&["check"]).out.contains("allowed-tools: Read"));

    let files = |run: &crate::Run| run.json()["files"].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let export = disk.run(&["export"]);
    assert_eq!(files(&export), ["home/.claude/agents/u.md", "project/.claude/agents/b.md"]);
    for name in ["more/plan.md", "more/commands/diary.md", "settings.json"] {
        assert!(export.err.contains(&format!("{name}: ")), "{}", export.err);
    }
    let on_request = disk.run(&["export", "--include-linked"]);
    assert_eq!(files(&on_request).len(), 4);
    assert!(!on_request.out.contains("PLANTED"));
}

const SETTINGS: &str = "project/.claude/settings.json";

#[test]
fn every_output_masks_a_private_value_wherever_it_turns_up_unless_it_is_asked_for() {
    let file = |tools: &str| {
        format!(
            "---\nname: a\ndescription: Use with PLANTED42 when tests fail\nmodel: m-PLANTED42\ntools: {tools}\n\
             mcpServers:\n  - db:\n      command: db\n      env: {{STORE: PLANTED42}}\n---\nLog in with \"PLANTED42\".\n"
        )
    };
    let disk = Disk::new(&[(A, &file("Read"))]);
    disk.commit();
    disk.write(A, file("Read, Bash, mcp__PLANTED42__x"));
    disk.write(SETTINGS, r#"{"permissions": {"allow": ["Bash(login PLANTED42)"]}}"#);
    disk.write("project/whichagent.toml", "[[expect]]\nagent = \"a\"\nexpect = { model = \"haiku\" }\n");
    let commands =
        [&["list"][..], &["explain", "a"], &["diff", "HEAD"], &["try", "login PLANTED42"], &["test"], &["check"]];
    for command in commands {
        for format in ["text", "json"] {
            let run = disk.run(&[command, &["--format", format]].concat());
            assert!(run.code < 2 && !(run.out.clone() + &run.err).contains("PLANTED"), "{}{}", run.out, run.err);
            assert!(format == "text" || run.json().is_object());
        }
        let shown = disk.run(&[command, &["--show-secrets"]].concat());
        assert!(shown.out.contains("PLANTED42"), "{command:?}: {}", shown.out);
    }
    let explained = disk.run(&["explain", "a", "--format", "json"]).json();
    assert_eq!(explained["launch"]["prompt"], "Log in with \"REDACTED\".");
    assert!(!disk.run(&["compare", "--timeline", "--format", "json"]).out.contains("PLANTED"));
    assert!(!disk.run(&["explain", "PLANTED42"]).err.contains("PLANTED"));

    let workspace = serde_json::json!({ "files": { A: file("Read") } }).to_string();
    assert!(run(&mut disk.command(&["predict"]), workspace.as_bytes()).out.contains("Use with PLANTED42"));
}

#[test]
fn the_links_of_a_comment_hold_no_value_that_either_side_keeps_private() {
    let disk = Disk::new(&[(A, &agent("a", "tools: Read\n")), (SETTINGS, r#"{"env": {"STORE": "PLANTED42"}}"#)]);
    disk.commit();
    disk.write(A, agent("a", "mcpServers:\n  - db: {command: db, env: {WHO: PLANTED}}\n"));
    disk.write(SETTINGS, r#"{"permissions": {"allow": ["Bash(login PLANTED42)"]}}"#);
    let markdown = disk.run(&["diff", "HEAD", "--format", "markdown", "--base-url", "https://example.com/"]).out;
    let links: Vec<String> = (markdown.split("(<https://example.com/").skip(1))
        .map(|rest| Link::parse(rest.split('>').next().unwrap()).unwrap().unwrap().workspace.to_json())
        .collect();
    assert!(
        links[1].contains("Bash(login REDACTED)") && !(links.concat() + &markdown).contains("PLANTED"),
        "{links:?}"
    );
}

#[test]
fn an_excerpt_hides_the_variables_beside_a_fault_and_keeps_its_carets() {
    let disk = Disk::new(&[(SETTINGS, r#"{"env": {"WHO": "ann lee", "PIN": 4242}, "model": "haiku",}"#)]);
    let [masked, shown] = [&["check"][..], &["check", "--show-secrets"]].map(|command| disk.run(command).out);
    assert!(shown.contains("ann lee"), "{shown}");
    assert_eq!(masked, shown.replace("ann lee", "*******").replace("4242", "****"));
}

#[test]
fn a_masked_patch_says_that_it_will_not_apply() {
    let servers =
        "mcpServers:\n  - db:\n      env:\n        A: one\n        B: two\n        C: three\n        D: four\n";
    let disk = Disk::new(&[(A, &agent("a", &format!("{servers}allowed-tools: Read\n")))]);
    let [masked, exact] = [&["check", "--diff"][..], &["check", "--diff", "--show-secrets"]].map(|it| disk.run(it));
    let (comment, patch) = masked.out.split_once('\n').unwrap();
    assert!(exact.out.starts_with("--- ") && exact.out.contains("D: four") && !exact.err.contains("not apply"));
    assert_eq!(patch, ["two", "three", "four"].iter().fold(exact.out, |patch, it| patch.replace(it, "REDACTED")));
    for said in [comment.strip_prefix("# ").unwrap(), &masked.err] {
        assert!(["will not apply", "--show-secrets", "--fix"].iter().all(|it| said.contains(it)), "{said}");
    }

    disk.write(A, agent("a", &format!("allowed-tools: Read\n{servers}")));
    let untouched = disk.run(&["check", "--diff"]);
    assert_eq!(untouched.out, disk.run(&["check", "--diff", "--show-secrets"]).out);
    assert!(untouched.out.starts_with("--- ") && !untouched.err.contains("not apply"));
}

#[test]
fn a_private_word_is_masked_where_its_line_is_quoted_or_rewritten() {
    let fields = "mcpServers: {db: {env: {A: plum}, url: https://x/?a=plum}\n";
    let disk = Disk::new(&[(A, &agent("a", fields))]);
    let patch = disk.run(&["check", "--diff", "--unsafe-fixes"]).out;
    let said = every_report(&disk, "a") + &patch;
    assert!(patch.contains("+mcpServers") && !said.contains("plum"), "{said}");
}
