//! Asks git about a repository. Neither the index nor the working tree is touched.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::disk::too_large;

/// The modes that git gives to what is no plain file.
const LINK: &str = "120000";
const SUBMODULE: &str = "160000";

pub(super) struct Repository<'a>(pub(super) &'a Path);

/// A file or a symbolic link of a revision. The bytes of a link are its target.
pub(super) struct Blob {
    pub(super) id: String,
    pub(super) is_link: bool,
}

/// One running git, which hands out blobs as they are stored: no filter of the repository runs.
pub(super) struct Blobs {
    git: Child,
    answers: BufReader<ChildStdout>,
}

impl Repository<'_> {
    /// The id of the files that `revision` names, if it names any.
    pub(super) fn tree(&self, revision: &str) -> Result<Option<String>> {
        let mut git = self.git(&["rev-parse", "--verify", "--quiet", "--end-of-options"]);
        let output = git.arg(format!("{revision}^{{tree}}")).output().context(say!(git_cannot_run))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(matches!(output.status.code(), Some(0 | 1)), say!(git_failed, complaint = complaint.trim()));
        Ok(output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into()))
    }

    /// All that is in a tree, but for its submodules, each with its path in the working tree.
    pub(super) fn list(&self, tree: &str) -> Result<Vec<(PathBuf, Blob)>> {
        let blob = |line: &str| {
            let (about, path) = line.split_once('\t')?;
            let (mode, id) = about.split_once(" blob ")?;
            Some((self.0.join(path), Blob { id: id.into(), is_link: mode == LINK }))
        };
        Ok(self.answer(&["ls-tree", "-r", "-z", tree])?.split('\0').filter_map(blob).collect())
    }

    pub(super) fn blobs(&self) -> Result<Blobs> {
        let started = self.git(&["cat-file", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut git = started.context(say!(git_cannot_run))?;
        let answers = BufReader::new(git.stdout.take().context(say!(git_no_output))?);
        Ok(Blobs { git, answers })
    }

    /// What lies in the working tree and can be in no revision: ignored files, and the files of submodules.
    pub(super) fn outside_revisions(&self) -> Result<BTreeSet<PathBuf>> {
        let ignored = self.answer(&["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])?;
        let tracked = self.answer(&["ls-files", "-z", "--stage"])?;
        let submodules = tracked.split('\0').filter_map(|entry| entry.strip_prefix(SUBMODULE)?.split_once('\t'));
        let paths = ignored.split_terminator('\0').chain(submodules.map(|(_, path)| path));
        Ok(paths.map(|path| self.0.join(path)).collect())
    }

    /// The submodules that are at another commit in the working tree than in `tree`, or are only in one of them.
    pub(super) fn changed_submodules(&self, tree: &str) -> Result<Vec<PathBuf>> {
        let commits = |listing: String, field: usize| -> BTreeMap<PathBuf, String> {
            let commit = |entry: &str| {
                let (about, path) = entry.strip_prefix(SUBMODULE)?.split_once('\t')?;
                Some((self.0.join(path), about.split_whitespace().nth(field)?.into()))
            };
            listing.split('\0').filter_map(commit).collect()
        };
        // With `-d`, git lists only folders and submodules.
        let before = commits(self.answer(&["ls-tree", "-r", "-d", "-z", tree])?, 1);
        let mut after = commits(self.answer(&["ls-files", "-z", "--stage"])?, 0);
        for (folder, commit) in after.iter_mut().filter(|(folder, _)| folder.join(".git").exists()) {
            *commit = Repository(folder).answer(&["rev-parse", "HEAD"])?.trim().into();
        }
        let folders: BTreeSet<&PathBuf> = before.keys().chain(after.keys()).collect();
        Ok(folders.into_iter().filter(|folder| before.get(*folder) != after.get(*folder)).cloned().collect())
    }

    fn answer(&self, args: &[&str]) -> Result<String> {
        let output = self.git(args).output().context(say!(git_cannot_run))?;
        ensure!(output.status.success(), say!(git_failed, complaint = String::from_utf8_lossy(&output.stderr).trim()));
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn git(&self, args: &[&str]) -> Command {
        let mut git = Command::new("git");
        git.current_dir(self.0).args(args);
        git
    }
}

impl Blobs {
    /// Git answers an id with the line `ID blob SIZE`, the bytes, and a line end.
    pub(super) fn read(&mut self, blob: &Blob, limit: usize) -> io::Result<Vec<u8>> {
        writeln!(self.git.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?, "{}", blob.id)?;
        let mut head = String::new();
        self.answers.read_line(&mut head)?;
        let size = head.split_whitespace().nth(2).and_then(|size| size.parse::<usize>().ok());
        let size = size.ok_or_else(|| io::Error::other(say!(git_no_contents)))?;
        let mut answer = self.answers.by_ref().take(size as u64 + 1);
        if size > limit {
            io::copy(&mut answer, &mut io::sink())?;
            return Err(too_large(limit));
        }
        let mut bytes = vec![0; size + 1];
        answer.read_exact(&mut bytes)?;
        bytes.truncate(size);
        Ok(bytes)
    }
}

impl Drop for Blobs {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.git.wait();
    }
}
