//! The script of the GitHub Action, in a shallow clone as a runner has it.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use crate::{A, Disk, Run, agent, run};

fn action(disk: &Disk, inputs: &[(&str, &str)]) -> Run {
    let binaries = Path::new(env!("CARGO_BIN_EXE_whichagent")).parent().unwrap();
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/action"));
    script.current_dir(disk.root.join("clone")).env_clear().envs(inputs.iter().copied());
    script.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
    script.env("HOME", disk.root.join("home")).env("GITHUB_STEP_SUMMARY", disk.root.join("summary.md"));
    run(&mut script, b"")
}

#[test]
fn it_checks_tests_and_compares_with_a_base_that_it_fetches() {
    let disk = Disk::new(&[(A, &agent("a", "tools: Read\n"))]);
    disk.commit();
    let mut clone = Command::new("git");
    clone.current_dir(&disk.root).args(["clone", "--quiet", "--depth=1", &disk.real("file://{root}/project"), "clone"]);
    assert_eq!(run(&mut clone, b"").code, 0);
    disk.commit();
    let base = Command::new("git").current_dir(disk.root.join("project")).args(["rev-parse", "HEAD"]).output().unwrap();
    let base = ("INPUT_BASE", str::from_utf8(&base.stdout).unwrap().trim());
    assert_eq!(action(&disk, &[base]).code, 0);

    disk.write("clone/.claude/agents/a.md", agent("a", "allowed-tools: Read\n"));
    let widened = action(&disk, &[base]);
    assert_eq!(widened.code, 1);
    assert!(widened.out.contains("::warning title=whichagent (unknown-field)"), "{}", widened.out);
    assert!(widened.out.contains("::error title=whichagent diff (gains-tools)"), "{}", widened.out);
    assert!(disk.read("summary.md").contains("**Fails:** `a` can now write"));

    let accepted = ("INPUT_ACCEPT", "b, a");
    assert_eq!(action(&disk, &[base, accepted]).code, 0);
    assert_eq!(action(&disk, &[base, accepted, ("INPUT_STRICT", "true")]).code, 1);
    disk.write("clone/whichagent.toml", "[[expect]]\nagent = \"a\"\nexpect = { canWrite = false }\n");
    assert!(
        action(&disk, &[]).out.contains("::error title=whichagent test,file=whichagent.toml,line=1::`a` can write.")
    );
}
