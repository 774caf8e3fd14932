//! Runs the binary on real folders.

mod action;
mod check;
mod diff;
mod disk;
mod docs;
mod export;
mod fixing;
mod hidden_mistakes;
mod hook;
mod init;
mod language;
mod lessons;
mod lsp;
mod open;
mod predict;
mod privacy;
#[path = "../../../core/tests/support/random.rs"]
mod random;
mod recorded;
mod releases;
mod roster;
mod runs;
mod same_as_page;
mod sarif;
mod schemas;
mod session;
#[path = "../../../runs/tests/runs/transcripts.rs"]
mod transcripts;
mod translations;
mod uses;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use whichagent_core::Workspace;

const A: &str = "project/.claude/agents/a.md";

/// A disk of its own, with `home/`, `managed/` and a repository in `project/`.
struct Disk {
    root: PathBuf,
    cwd: String,
    _folder: TempDir,
}

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Disk {
    fn new(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let root = dunce::canonicalize(folder.path()).unwrap();
        for folder in ["home", "managed", "project/.git"] {
            fs::create_dir_all(root.join(folder)).unwrap();
        }
        let disk = Self { root, cwd: "project".into(), _folder: folder };
        files.iter().for_each(|(path, text)| disk.write(path, disk.real(text)));
        disk
    }

    /// The text with this disk's path for `{root}`.
    fn real(&self, text: &str) -> String {
        text.replace("{root}/", &format!("{}/", self.root.display()))
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    #[cfg(unix)]
    fn link(&self, path: &str, target: &str) {
        fs::create_dir_all(self.root.join(path).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(self.real(target), self.root.join(path)).unwrap();
    }

    fn command(&self, args: &[&str]) -> Command {
        let cwd = self.root.join(&self.cwd);
        fs::create_dir_all(&cwd).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_whichagent"));
        command.args(args.iter().map(|arg| self.real(arg))).current_dir(cwd).env_clear();
        command.env("HOME", self.root.join("home")).env("WHICHAGENT_MANAGED_DIR", self.root.join("managed"));
        command
    }

    fn run(&self, args: &[&str]) -> Run {
        run(&mut self.command(args), b"")
    }

    /// Makes `project/` a real repository, if it is none yet, and commits all that is in it.
    fn commit(&self) {
        for args in [&["init", "--quiet"][..], &["add", "--all"], &["commit", "--quiet", "--allow-empty", "-m", "Base"]]
        {
            let mut git = Command::new("git");
            git.env_clear().env("HOME", self.root.join("home")).current_dir(self.root.join("project"));
            let done = run(git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(args), b"");
            assert_eq!(done.code, 0, "{}", done.err);
        }
    }

    /// What `export` makes of this disk.
    fn export(&self, flags: &[&str]) -> Workspace {
        let run = self.run(&[&["export", "--"], flags].concat());
        Workspace::from_json(run.out.as_bytes()).expect(&run.err)
    }

    /// The rule and file of each problem that `check` reports, hints aside.
    fn problems(&self, args: &[&str]) -> Vec<String> {
        let report = self.run(&[&["check", "--quiet", "--format", "json"], args].concat()).json();
        let problem = |it: &Value| format!("{} {}", it["rule"].as_str().unwrap(), it["file"].as_str().unwrap());
        report["diagnostics"].as_array().unwrap().iter().map(problem).collect()
    }
}

impl Run {
    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).expect(&self.err)
    }
}

fn run(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// A file that loads, with more `fields`.
fn agent(name: &str, fields: &str) -> String {
    format!("---\nname: {name}\ndescription: Use when the tests of {name} fail\n{fields}---\nFind the cause.\n")
}

/// A file with one problem, which has a safe fix.
fn typo(name: &str) -> String {
    agent(name, "allowed-tools: Read\n")
}
