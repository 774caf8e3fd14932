//! Asks git for the files of a revision. Neither the index nor the working tree is touched.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

/// The mode that git gives a submodule.
const SUBMODULE: &str = "160000";

pub(super) struct Repository<'a>(pub(super) &'a Path);

/// The files of a revision, until this is dropped.
pub(super) struct Checkout {
    pub(super) root: PathBuf,
    _folder: TempDir,
}

impl Repository<'_> {
    /// The id of the files that `revision` names, if it names any.
    pub(super) fn tree(&self, revision: &str) -> Result<Option<String>> {
        let mut git = self.git(&["rev-parse", "--verify", "--quiet", "--end-of-options"]);
        let output = git.arg(format!("{revision}^{{tree}}")).output().context("cannot run git")?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(matches!(output.status.code(), Some(0 | 1)), "git failed: {}", complaint.trim());
        Ok(output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into()))
    }

    /// `git archive` is no use here, since a repository can keep files out of it.
    pub(super) fn check_out(&self, tree: &str) -> Result<Checkout> {
        let folder = TempDir::new()?;
        let top = dunce::canonicalize(folder.path())?;
        // A collection of agents is known by its folder's name too.
        let root = top.join("files").join(self.0.file_name().unwrap_or("repository".as_ref()));
        fs::create_dir_all(root.join(".git"))?;
        let mut prefix = OsString::from("--prefix=");
        prefix.extend([root.as_os_str(), "/".as_ref()]);
        let index = top.join("index");
        answer(self.git(&["read-tree", tree]).env("GIT_INDEX_FILE", &index))?;
        let mut checkout = self.git(&["checkout-index", "--all"]);
        answer(checkout.arg(prefix).env("GIT_INDEX_FILE", &index).env("GIT_LFS_SKIP_SMUDGE", "1"))?;
        Ok(Checkout { root, _folder: folder })
    }

    /// What lies in the working tree and can be in no revision: ignored files, and the files of submodules.
    pub(super) fn outside_revisions(&self) -> Result<BTreeSet<PathBuf>> {
        let ignored =
            answer(&mut self.git(&["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]))?;
        let tracked = answer(&mut self.git(&["ls-files", "-z", "--stage"]))?;
        let submodules = tracked.split('\0').filter_map(|entry| entry.strip_prefix(SUBMODULE)?.split_once('\t'));
        let paths = ignored.split_terminator('\0').chain(submodules.map(|(_, path)| path));
        Ok(paths.map(|path| self.0.join(path)).collect())
    }

    fn git(&self, args: &[&str]) -> Command {
        let mut git = Command::new("git");
        git.current_dir(self.0).args(args);
        git
    }
}

fn answer(git: &mut Command) -> Result<String> {
    let output = git.output().context("cannot run git")?;
    ensure!(output.status.success(), "git failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
