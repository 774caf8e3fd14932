//! `check --diff` and `check --fix`.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::{A, Disk, agent, run, typo};

fn fixed(name: &str) -> String {
    agent(name, "tools: Read\n")
}

impl Disk {
    /// Runs git in `folder`, with `input`, and expects it to succeed.
    #[track_caller]
    fn git(&self, folder: &str, args: &[&str], input: &[u8]) {
        let git = run(Command::new("git").args(args).current_dir(self.root.join(folder)), input);
        assert_eq!(git.code, 0, "{}", git.err);
    }

    /// Applies the patch of `check --diff` at the repository's root, and returns what was said about it.
    #[track_caller]
    fn apply_diff(&self, args: &[&str]) -> String {
        self.git("project", &["init", "--quiet"], b"");
        let diff = self.command(&[&["check", "--diff"], args].concat()).output().unwrap();
        assert_eq!(diff.status.code(), Some(1));
        self.git("project", &["apply"], &diff.stdout);
        String::from_utf8(diff.stderr).unwrap()
    }
}

#[test]
fn diff_writes_nothing_and_fix_writes_only_the_span() {
    let before = typo("a").replace('\n', "\r\n");
    let disk = Disk::new(&[(A, &before)]);
    assert_eq!(disk.run(&["check", "--fix", "--ignore", "unknown-field"]).code, 0);
    let diff = disk.run(&["check", "--diff"]);
    assert!(
        diff.out.contains("+++ b/.claude/agents/a.md\n")
            && diff.out.contains("-allowed-tools: Read\r\n+tools: Read\r\n")
    );
    assert_eq!((diff.code, disk.read(A)), (1, before.clone()));

    let fix = disk.run(&["check", "--fix", "--strict"]);
    assert_eq!((fix.code, &*fix.err), (0, "Fixed 1 problem in .claude/agents/a.md.\n"));
    assert_eq!(disk.read(A), before.replace("allowed-", ""));
    assert_eq!(disk.root.join("project/.claude/agents").read_dir().unwrap().count(), 1);
    assert_eq!(disk.run(&["check", "--diff"]).code, 0);
}

#[cfg(unix)]
#[test]
fn fix_keeps_links_and_permissions_and_spares_what_is_not_ours() {
    use std::os::unix::fs::PermissionsExt;

    let installed = json!({ "plugins": { "kit@shop": [{ "installPath": "{root}/home/.claude/plugins/cache/kit" }] } });
    let (cached, locked) = ("home/.claude/plugins/cache/kit/agents/b.md", "project/.claude/agents/locked.md");
    let disk = Disk::new(&[
        ("project/shared/a.md", &typo("a")),
        (locked, &typo("locked")),
        (cached, &typo("b")),
        ("home/.claude/plugins/installed_plugins.json", &installed.to_string()),
        ("home/.claude/settings.json", r#"{"enabledPlugins": {"kit@shop": true}}"#),
    ]);
    disk.link(A, "{root}/project/shared/a.md");
    for (path, mode) in [("project/shared/a.md", 0o640), (locked, 0o444)] {
        std::fs::set_permissions(disk.root.join(path), PermissionsExt::from_mode(mode)).unwrap();
    }
    let fix = disk.run(&["check", "--fix"]);
    assert_eq!(disk.read("project/shared/a.md"), agent("a", "tools: Read\n"));
    assert!(disk.root.join(A).is_symlink());
    assert_eq!(disk.root.join(A).metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!((disk.read(cached), disk.read(locked)), (typo("b"), typo("locked")));
    assert!(fix.code == 1 && fix.err.contains("cannot fix .claude/agents/locked.md: it is read-only"));
}

#[test]
fn a_patch_from_a_subfolder_starts_at_the_repositorys_root() {
    let nested = "project/web/.claude/agents/b \"ü\".md";
    for paths in [&[][..], &[".claude", "../.claude"]] {
        let mut disk = Disk::new(&[(A, &typo("a")), (nested, typo("b").trim_end())]);
        disk.cwd = "project/web".into();
        assert!(disk.apply_diff(paths).contains("apply it with `git -C ../ apply`"));
        assert_eq!([disk.read(A), disk.read(nested)], [fixed("a"), fixed("b").trim_end().into()]);
    }
}

#[test]
fn a_patch_converts_and_moves_files() {
    let disk = Disk::new(&[("project/.claude/agent/b.md", &fixed("b"))]);
    let utf16: Vec<u8> = format!("\u{feff}{}", fixed("a")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    disk.write(A, utf16);
    disk.apply_diff(&["--unsafe-fixes"]);
    assert_eq!([disk.read(A), disk.read("project/.claude/agents/b.md")], [fixed("a"), fixed("b")]);
    assert!(!disk.root.join("project/.claude/agent/b.md").exists());
}

#[cfg(unix)]
#[test]
fn a_patch_goes_through_links_and_names_what_it_leaves_out() {
    let disk = Disk::new(&[
        ("project/team/a.md", &typo("a")),
        ("shared/b.md", &typo("b")),
        ("home/.claude/agents/u.md", &typo("u")),
    ]);
    disk.link(A, "../../team/a.md");
    disk.link("project/.claude/agents/more", "../../team");
    disk.link("project/.claude/agents/b.md", "{root}/shared/b.md");
    let said = disk.apply_diff(&[]);
    assert_eq!(disk.read("project/team/a.md"), fixed("a"));
    assert!(said.contains("leaves out 1 problem in ~/.claude/agents/u.md, because it lies outside"), "{said}");
    assert!(said.contains("leaves out 1 problem in .claude/agents/b.md, because it is a link to"), "{said}");
}

#[test]
fn annotations_name_files_from_the_repositorys_root() {
    let mut disk = Disk::new(&[(A, &typo("a")), ("project/web/.claude/agents/b.md", &typo("b"))]);
    disk.cwd = "project/web".into();
    let out = disk.run(&["check", "--quiet", "--format", "github"]).out;
    assert!(out.contains(",file=.claude/agents/a.md,") && out.contains(",file=web/.claude/agents/b.md,"), "{out}");
}

#[cfg(unix)]
#[test]
fn fix_keeps_hard_links_and_the_owner() {
    use std::os::unix::fs::{MetadataExt, chown};

    let b = "project/.claude/agents/b.md";
    let disk = Disk::new(&[(A, &typo("a")), (b, &typo("b"))]);
    fs::hard_link(disk.root.join(A), disk.root.join("home/twin.md")).unwrap();
    if [A, b].iter().any(|file| chown(disk.root.join(file), Some(1234), Some(1234)).is_err()) {
        eprintln!("skipped in part: only root can give a file to another user");
    }
    let owners = || [A, b].map(|file| disk.root.join(file).metadata().map(|it| (it.uid(), it.gid())).unwrap());
    let before = owners();
    assert_eq!(disk.run(&["check", "--fix"]).code, 0);
    assert_eq!([disk.read("home/twin.md"), disk.read(b)], [fixed("a"), fixed("b")]);
    assert_eq!(owners(), before);
}

#[cfg(unix)]
#[test]
fn an_interrupted_fix_leaves_whole_files_and_nothing_else() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    // Their reports do not all fit in the pipe, so the command cannot end before the signal comes.
    let names: Vec<String> = (0..400).map(|number| format!("a{number}")).collect();
    let path = |name: &str| format!("project/.claude/agents/{name}-{}.md", "x".repeat(230));
    let disk = Disk::new(&[]);
    names.iter().for_each(|name| disk.write(&path(name), typo(name)));
    let mut fix = disk.command(&["check", "--fix"]).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(fix.stderr.take().unwrap()).lines();
    said.next();
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", fix.id())]).status().unwrap().success());
    let reported = 1 + said.count();
    assert_eq!(fix.wait().unwrap().signal(), Some(2));

    let done = names.iter().filter(|name| disk.read(&path(name)) == fixed(name)).count();
    let untouched = names.iter().filter(|name| disk.read(&path(name)) == typo(name)).count();
    assert_eq!((done, untouched), (reported, names.len() - reported));
    assert_eq!(disk.root.join("project/.claude/agents").read_dir().unwrap().count(), names.len());
}

#[test]
fn fix_does_what_the_page_does_to_a_drop_of_the_folder() {
    use whichagent_core::setup::{Arrival, Choices, Dropped};
    use whichagent_core::{Fixes, Workspace, fix_all};

    let repository = [
        (A, typo("a")),
        ("project/.claude/agents/team/b.md", format!("\n{}", agent("b", "max_turns: 5\n"))),
        ("project/.claude/settings.json", "{\"model\": \"haiku\",}".into()),
        ("project/CLAUDE.md", "Use tabs.".into()),
    ];
    let collection = [("project/web/c.md", typo("c")), ("project/README.md", "# Agents".into())];
    let marketplace = [
        ("project/.claude-plugin/marketplace.json", r#"{"name": "shop", "plugins": []}"#.into()),
        ("project/plugins/kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#.into()),
        ("project/plugins/kit/agents/d.md", typo("d")),
    ];
    for files in [&repository[..], &collection, &marketplace] {
        let disk = Disk::new(&files.iter().map(|(path, text)| (*path, text.as_str())).collect::<Vec<_>>());
        let dropped = Dropped::of_files(files.iter().cloned());
        let Arrival { workspace: dropped, report, .. } =
            dropped.arrive(&Workspace::default(), &Choices::default()).unwrap();
        let on_page = fix_all(&whichagent_core::analyze(&dropped), Fixes::Safe, |_| true).workspace;
        assert_ne!(on_page.files, dropped.files);

        disk.run(&["check", "--fix", "."]);
        for (path, before) in files {
            let taken = report.taken.iter().find(|taken| taken.source == *path);
            assert_eq!(
                disk.read(path),
                taken.map_or(&**before, |taken| on_page.files[taken.file.name()].text()),
                "{path}"
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn fix_writes_outside_the_repository_only_to_a_file_that_was_named() {
    let (linked, own) = ("elsewhere/a.md", "home/.claude/agents/b.md");
    let disk = Disk::new(&[(linked, &typo("a")), (own, &typo("b"))]);
    disk.link(A, "{root}/elsewhere/a.md");
    for paths in [&[][..], &["."], &[".claude/agents/a.md"]] {
        let run = disk.run(&[&["check", "--fix"], paths].concat());
        assert!(run.err.contains("would write outside the repository"), "{}", run.err);
        assert_eq!((disk.read(linked), disk.read(own)), (typo("a"), typo("b")), "{paths:?}");
    }
    disk.run(&["check", "--fix", "{root}/elsewhere/a.md", "{root}/home/.claude/agents"]);
    assert_eq!((disk.read(linked), disk.read(own)), (agent("a", "tools: Read\n"), agent("b", "tools: Read\n")));
}

#[test]
fn a_patch_says_how_many_unsafe_fixes_it_leaves_out() {
    let disk = Disk::new(&[(A, &format!("\n{}", agent("a", "")))]);
    let safe = disk.run(&["check", "--diff"]);
    assert!(safe.out.is_empty() && safe.err.contains("1 more problem has a fix that guesses"), "{}", safe.err);
    let all = disk.run(&["check", "--diff", "--unsafe-fixes"]);
    assert!(!all.out.is_empty() && !all.err.contains("more problem"), "{}", all.err);
}
