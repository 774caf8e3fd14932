//! What `open` writes, and where. `tests/open.spec.ts` looks at the result in a browser.

use std::fs;

use serde_json::Value;
use whichagent_core::link::Link;
use whichagent_core::{Workspace, analyze};

use crate::{A, Disk, Run, agent, run};

const PAGE: &str = r#"<html data-offline lang="en"><meta http-equiv="Content-Security-Policy" content=""><body>"#;
const WRITTEN: &str = "home/.cache/whichagent/playground.html";

fn open(disk: &Disk, flags: &[&str]) -> Run {
    disk.write("page.html", PAGE);
    disk.run(&[&["open", "--no-browser", "--page", "../page.html"], flags].concat())
}

fn arrival(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn linked(disk: &Disk) -> Workspace {
    Link::parse(arrival(&disk.read(WRITTEN))["fragment"].as_str().unwrap()).unwrap().unwrap().workspace
}

#[test]
fn it_holds_the_text_of_every_scope_and_secrets_only_when_asked() {
    let hook = r#"{"Stop": [{"hooks": [{"type": "command", "command": "$CLAUDE_PROJECT_DIR/gone.sh"}]}]}"#;
    let disk = Disk::new(&[
        (A, &agent("a", "mcpServers:\n  - db:\n      command: db\n      env: {DB_PASSWORD: PLANTED24up}\n")),
        ("home/.claude/agents/a.md", &agent("a", "model: opus\n")),
        ("home/.claude/CLAUDE.md", "We buy Acme in May. Log in at postgres://app:PLANTEDk8Jw2nQz@db/app"),
        ("home/.claude/.credentials.json", "NEVER READ"),
        ("project/.claude/settings.json", &format!(r#"{{"env": {{"WHO": "PLANTED ann"}}, "hooks": {hook}}}"#)),
    ]);
    let done = open(&disk, &[]);
    assert_eq!((done.code, done.out), (0, disk.real(&format!("{{root}}/{WRITTEN}\n"))), "{}", done.err);
    assert!(done.err.contains("Masked 3 secrets and private values."), "{}", done.err);
    let workspace = linked(&disk);
    let json = workspace.to_json();
    assert!(["We buy Acme", "gone.sh", "model: opus"].iter().all(|text| json.contains(text)), "{json}");
    assert!(!json.contains("PLANTED"), "{json}");
    assert_eq!((workspace.name.as_deref(), workspace.absent.len()), (Some("project"), 1));
    assert_eq!(analyze(&workspace).winners().filter(|agent| agent.name() == "a").count(), 1);

    assert!(open(&disk, &["--show-secrets"]).err.contains("holds your secrets unmasked"));
    let json = linked(&disk).to_json();
    assert!(json.matches("PLANTED").count() == 3 && !json.contains("NEVER READ"), "{json}");
}

#[cfg(unix)]
#[test]
fn the_file_is_its_owners_alone_and_replaces_the_last() {
    use std::os::unix::fs::PermissionsExt;
    let disk = Disk::new(&[(A, &agent("a", "")), (WRITTEN, "an earlier set-up"), ("home/notes.txt", "PLANTED")]);
    disk.link("project/.claude/agents/b.md", "{root}/home/notes.txt");
    assert!(open(&disk, &["--show-secrets"]).err.contains("Left out .claude/agents/b.md"));
    assert!(!linked(&disk).to_json().contains("PLANTED"));
    assert_eq!(open(&disk, &["--output", "my page.html"]).code, 0);
    for file in [WRITTEN, "project/my page.html"] {
        assert_eq!(disk.root.join(file).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    assert_eq!(fs::read_dir(disk.root.join("home/.cache/whichagent")).unwrap().count(), 1);
}

#[test]
fn a_set_up_that_fits_no_link_is_an_export_whose_text_cannot_end_the_script() {
    let mut seed = 1_u64;
    let mut word = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (0..6).map(|at| char::from(b'a' + (seed >> (28 + 6 * at)) as u8 % 26)).chain([' ']).collect::<String>()
    };
    let text = agent("a", "") + "</script><!--\n" + &(0..250_000).map(|_| word()).collect::<String>();
    let disk = Disk::new(&[(A, &text)]);
    assert!(open(&disk, &[]).err.contains("too large for a link"));
    let export = arrival(&disk.read(WRITTEN))["export"].take();
    assert!(Workspace::from_json(export.as_str().unwrap().as_bytes()).unwrap().files[A].text() == text);
    assert!(linked(&disk).files.is_empty());
}

#[cfg(unix)]
#[test]
fn it_starts_the_browser_or_says_what_to_do_without_one() {
    use std::os::unix::fs::PermissionsExt;
    let disk = Disk::new(&[("page.html", PAGE), ("bin/xdg-open", "#!/bin/sh\necho \"$1\" >opened\n")]);
    let with = |variable: &str, value: &str| {
        run(disk.command(&["open"]).env("WHICHAGENT_PAGE", "../page.html").env(variable, disk.real(value)), b"")
    };
    let without = with("BROWSER", "{root}/no-browser");
    assert!(without.code == 0 && without.err.contains("No browser could be started"), "{}", without.err);
    assert!(without.out.ends_with("playground.html\n"));
    if cfg!(target_os = "linux") {
        fs::set_permissions(disk.root.join("bin/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
        let started = with("PATH", "{root}/bin");
        assert!(started.err.contains("Asked your browser"), "{}", started.err);
        // The command does not wait for a browser to end.
        let has_opened = || fs::read_to_string(disk.root.join("project/opened")).is_ok_and(|it| it == started.out);
        assert!((0..600).any(|_| has_opened() || {
            std::thread::sleep(std::time::Duration::from_millis(50));
            false
        }));
    }
}

#[test]
fn misuse_names_its_cause_and_writes_nothing() {
    let disk = Disk::new(&[(A, &agent("a", "")), ("index.html", &PAGE.replace("data-offline ", ""))]);
    let mut refusals = vec![
        (disk.run(&["open", "--page", "../index.html"]), "not the playground in one file"),
        (disk.run(&["open", "--page", "gone.html"]), "cannot read the playground's page `gone.html`"),
        (open(&disk, &["--output", ".claude/agents/a.md"]), "it must end in `.html`"),
        (open(&disk, &["--output", "gone/page.html"]), "cannot write `gone/page.html`"),
    ];
    if option_env!("WHICHAGENT_PAGE").is_none() {
        refusals.push((disk.run(&["open"]), "does not carry the playground"));
    }
    for (done, cause) in refusals {
        assert!(done.code == 2 && done.out.is_empty() && done.err.contains(cause), "{}", done.err);
    }
    assert!(!disk.root.join(WRITTEN).exists() && disk.read(A) == agent("a", ""));
}
