//! The script of the GitHub Action, in a shallow clone as a runner has it.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use crate::{A, Disk, Run, agent, run, typo};

fn step(disk: &Disk, name: &str, inputs: &[(&str, &str)]) -> Run {
    let binaries = Path::new(env!("CARGO_BIN_EXE_whichagent")).parent().unwrap();
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/action"));
    script.arg(name).current_dir(disk.root.join("clone")).env_clear();
    script.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
    script.env("HOME", disk.root.join("home")).env("GITHUB_STEP_SUMMARY", disk.root.join("summary.md"));
    run(script.envs(inputs.iter().copied()), b"")
}

/// What git prints in the project.
fn git(disk: &Disk, args: &[&str]) -> String {
    let mut git = Command::new("git");
    git.env_clear().env("HOME", disk.root.join("home")).current_dir(disk.root.join("project"));
    let done = git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(args).output().unwrap();
    assert!(done.status.success(), "{done:?}");
    str::from_utf8(&done.stdout).unwrap().trim().into()
}

fn commit(disk: &Disk) -> String {
    disk.commit();
    git(disk, &["rev-parse", "HEAD"])
}

fn clone(disk: &Disk) {
    git(disk, &["clone", "--quiet", "--depth=1", &disk.real("file://{root}/project"), "../clone"]);
}

#[test]
fn it_checks_tests_and_compares_with_a_base_that_it_fetches() {
    let disk = Disk::new(&[(A, &agent("a", "tools: Read\n"))]);
    disk.commit();
    clone(&disk);
    let base = ("INPUT_BASE", &*commit(&disk));
    assert_eq!(["check", "expect", "docs", "diff"].map(|name| step(&disk, name, &[base]).code), [0; 4]);

    disk.write("clone/.claude/agents/a.md", typo("a"));
    let [checked, compared] = ["check", "diff"].map(|name| step(&disk, name, &[base]));
    assert_eq!((checked.code, compared.code), (1, 1));
    assert!(checked.out.contains("::warning title=whichagent (unknown-field)"), "{}", checked.out);
    assert!(compared.out.contains("::error title=whichagent diff (gains-tools)"), "{}", compared.out);
    assert!(disk.read("summary.md").contains("**Fails:** `a` can now write"));
    assert_eq!(step(&disk, "diff", &[base, ("INPUT_ACCEPT", "b, a")]).code, 0);

    disk.write("clone/.claude/agents/a.md", agent("a", "colour: red\n"));
    assert_eq!(step(&disk, "check", &[]).code, 0);
    assert_eq!(step(&disk, "check", &[("INPUT_STRICT", "true")]).code, 1);
    disk.write("clone/whichagent.toml", "[[expect]]\nagent = \"a\"\nexpect = { canWrite = false }\n");
    let tested = step(&disk, "expect", &[]).out;
    assert!(tested.contains("::error title=whichagent test,file=whichagent.toml,line=1::`a` can write."), "{tested}");
}

#[test]
fn a_pull_requests_merge_is_compared_with_its_first_parent() {
    let disk = Disk::new(&[(A, &agent("a", "tools: Read\n"))]);
    let stale = commit(&disk);
    let head = git(&disk, &["commit-tree", "HEAD^{tree}", "-p", "HEAD", "-m", "Harmless"]);
    disk.write(A, agent("a", "tools: Read, Write\n"));
    disk.commit();
    git(&disk, &["merge", "--quiet", "--no-edit", &head]);
    clone(&disk);
    let code = |event_base: &str, event_head: &str| {
        let inputs = [("INPUT_BASE", &*stale), ("PULL_REQUEST_BASE", event_base), ("PULL_REQUEST_HEAD", event_head)];
        step(&disk, "diff", &inputs).code
    };
    assert_eq!(code(&stale, &head), 0);
    assert_eq!(code(&stale, &git(&disk, &["rev-parse", "HEAD"])), 1, "the author's own merge");
    assert_eq!(code(&head, &head), 1, "a base that the workflow chose");
}

#[test]
fn without_agents_it_passes_the_check_and_still_compares() {
    let disk = Disk::new(&[(A, &agent("last-one", "tools: Read\n"))]);
    let base = commit(&disk);
    clone(&disk);
    fs::remove_dir_all(disk.root.join("clone/.claude")).unwrap();
    assert_eq!(["check", "diff"].map(|name| step(&disk, name, &[("INPUT_BASE", &base)]).code), [0, 0]);
    assert!(disk.read("summary.md").contains("last-one"));
}

#[test]
fn it_builds_in_its_own_folder_with_the_stable_toolchain() {
    let cargo = "#!/bin/sh\necho \"$RUSTUP_TOOLCHAIN ${PWD##*/}\"\n";
    let disk = Disk::new(&[("clone/rust-toolchain", "1.60"), ("action/cargo", cargo)]);
    fs::set_permissions(disk.root.join("action/cargo"), Permissions::from_mode(0o755)).unwrap();
    let action = disk.real("{root}/action");
    let path = format!("{action}:{}", std::env::var("PATH").unwrap());
    assert_eq!(step(&disk, "build", &[("GITHUB_ACTION_PATH", &action), ("PATH", &path)]).out, "stable action\n");
}
