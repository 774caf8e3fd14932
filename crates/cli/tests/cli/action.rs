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

/// A runner with the Action at version 1.2.3. Its `rustup` and `cargo` only say how they were called.
fn runner() -> Disk {
    let disk = Disk::new(&[
        ("clone/rust-toolchain", "1.60"),
        (
            "action/Cargo.toml",
            "[dependencies.a]\nversion = \"9\"\n[workspace.package]\nversion = \"1.2.3\"\nrust-version = \"1.95\"\n",
        ),
        ("action/Cargo.lock", ""),
        ("action/crates/cli/src/main.rs", "fn main() {}"),
    ]);
    for tool in ["bin/cargo", "bin/rustup"] {
        disk.write(tool, "#!/bin/sh\necho \"${0##*/} in ${PWD##*/} with $RUSTUP_TOOLCHAIN$RUSTFLAGS: $*\"\n");
        fs::set_permissions(disk.root.join(tool), Permissions::from_mode(0o755)).unwrap();
    }
    disk
}

fn install(disk: &Disk, name: &str, package: &str) -> Run {
    disk.write("output", "");
    let path = format!("{{root}}/bin:{}", std::env::var("PATH").unwrap());
    let variables = [
        ("PATH", &*path),
        ("INPUT_PACKAGE", package),
        ("ACTION_REPOSITORY", "owner/repo"),
        ("GITHUB_ACTION_PATH", "{root}/action"),
        ("GITHUB_SERVER_URL", "file://{root}/server"),
        ("GITHUB_OUTPUT", "{root}/output"),
        ("GITHUB_PATH", "{root}/path"),
        ("RUNNER_TEMP", "{root}/temp"),
        ("RUNNER_OS", "Linux"),
        ("RUNNER_ARCH", "ARM64"),
        ("RUSTUP_TOOLCHAIN", "1.60"),
        ("RUSTFLAGS", "-Dwarnings"),
    ]
    .map(|(name, value)| (name, disk.real(value)));
    step(disk, name, &variables.each_ref().map(|(name, value)| (*name, value.as_str())))
}

#[test]
fn without_a_release_it_builds_with_its_own_rust_under_a_key_of_its_sources() {
    let disk = runner();
    let key = || {
        assert_eq!(install(&disk, "package", "").code, 0);
        disk.read("output").split_once("build-key=").unwrap().1.to_owned()
    };
    let first = key();
    disk.write("clone/Cargo.lock", "the user's own");
    assert_eq!(key(), first);
    disk.write("action/crates/cli/src/main.rs", "fn main() { loop {} }");
    assert_ne!(key(), first);

    let built = install(&disk, "build", "").out;
    assert!(built.starts_with("rustup in action with 1.95: --quiet toolchain install 1.95 "), "{built}");
    assert!(built.contains("\ncargo in action with 1.95: install --locked "), "{built}");
}

#[test]
fn it_takes_a_given_archive_and_refuses_a_download_with_another_checksum() {
    const RELEASE: &str = "server/owner/repo/releases/download/v1.2.3";
    const ARCHIVE: &str = "whichagent-1.2.3-linux-arm64.tar.gz";
    let disk = runner();
    disk.write("whichagent", "the binary");
    disk.write(&format!("{RELEASE}/SHA256SUMS"), format!("{}  {ARCHIVE}\n", "0".repeat(64)));
    let archive = format!("{RELEASE}/{ARCHIVE}");
    assert_eq!(run(Command::new("tar").args(["-czf", &archive, "whichagent"]).current_dir(&disk.root), b"").code, 0);

    let refused = install(&disk, "package", "");
    assert!(refused.code == 1 && refused.out.contains("does not match its checksum"), "{}", refused.out);
    assert!(!disk.root.join("temp/whichagent/bin/whichagent").exists());
    assert!(install(&disk, "package", "gone.tar.gz").out.contains("gone.tar.gz cannot be unpacked"));

    assert_eq!(install(&disk, "package", &format!("../{archive}")).code, 0);
    assert_eq!(disk.read("temp/whichagent/bin/whichagent"), "the binary");
    assert_eq!(disk.read("output"), disk.real("bin={root}/temp/whichagent/bin\n"));
}
