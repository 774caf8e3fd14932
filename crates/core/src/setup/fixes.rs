//! Which fixes may be carried to the disk, and what they do to its files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::disk::{Disk, behind_links};
use super::{DiskSource, Setup};
use crate::order::Gather;
use crate::{Change, Contents, Diagnostic, Fix, Fixes, fix_all};

/// What the fixes do to one file of the disk.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FileFix {
    /// Where it is.
    pub from: PathBuf,
    /// Where it is afterwards.
    pub to: PathBuf,
    /// Its bytes as they were read.
    pub before: Contents,
    /// Its bytes afterwards.
    pub after: Contents,
    /// How many problems that mends.
    pub problems: usize,
    /// Its path in the workspace, before and after.
    files: (String, String),
}

impl Setup {
    /// Whether each part of `fix` may be written to the disk.
    pub fn can_write(&self, fix: &Fix) -> bool {
        fix.changes.iter().all(|change| match change {
            Change::Edit { place, .. } => place.file.path().is_some_and(|path| self.is_writable(path)),
            Change::Reencode { file, .. } => self.is_writable(file),
            Change::Move { from, to } => self.is_writable(from) && self.destination(from, to).is_some(),
        })
    }

    /// Whether the workspace has the true bytes of `file`, and it is the person's own to change.
    pub fn is_writable(&self, file: &str) -> bool {
        match self.sources.get(file) {
            Some(source) => {
                source.is_exact
                    && source.is_reported
                    && !source.is_installed
                    && self.private_link(&file.into()).is_none()
            }
            // A file that an earlier fix has moved has no source yet. Flags and variables have no folder.
            None => file.contains('/') && !self.workspace.files.contains_key(file),
        }
    }

    /// Where the file at `from` lies on the disk once it has moved to `to`.
    pub fn destination(&self, from: &str, to: &str) -> Option<PathBuf> {
        let (old, new) = (Path::new(from), Path::new(to));
        if from == to {
            self.on_disk(from)
        } else if old.parent() == new.parent() {
            Some(self.on_disk(from)?.with_file_name(new.file_name()?))
        } else {
            self.on_disk(to)
        }
    }

    /// What [`fix_all`] does to each file, with the fixes that are `wanted` and [can be written](Self::can_write).
    pub fn fixes(&self, fixes: Fixes, wanted: impl Fn(&Diagnostic) -> bool) -> Vec<FileFix> {
        let is_made = |it: &Diagnostic| wanted(it) && it.fix.as_ref().is_some_and(|fix| self.can_write(fix));
        let fixed = fix_all(&crate::analyze(&self.workspace), fixes, is_made);
        let moved: BTreeMap<&String, &String> = fixed.moved.iter().map(|(first, last)| (first, last)).gather();
        let mut mended: BTreeMap<&str, usize> = BTreeMap::new();
        for path in fixed.mended.iter().filter_map(|diagnostic| diagnostic.place.file.path()) {
            *mended.entry(path).or_default() += 1;
        }
        let file_fix = |(from, before): (&String, &Contents)| {
            let to = moved.get(from).copied().unwrap_or(from);
            let after = fixed.workspace.files.get(to).filter(|after| to != from || *after != before)?;
            Some(FileFix {
                from: self.on_disk(from)?,
                to: self.destination(from, to)?,
                before: before.clone(),
                after: after.clone(),
                problems: [from, to].iter().filter_map(|file| mended.remove(file.as_str())).sum::<usize>().max(1),
                files: (from.clone(), to.clone()),
            })
        };
        self.workspace.files.iter().filter_map(file_fix).collect()
    }

    /// What one fix that edits a file does to it, if that [can be written](Self::can_write).
    pub fn file_fix(&self, fix: &Fix) -> Option<FileFix> {
        let Some(Change::Edit { place, .. }) = fix.changes.first().filter(|_| self.can_write(fix)) else { return None };
        let file = place.file.path()?;
        Some(FileFix {
            from: self.on_disk(file)?,
            to: self.on_disk(file)?,
            before: self.workspace.files.get(file)?.clone(),
            after: fix.apply(&self.workspace).files.get(file)?.clone(),
            problems: 1,
            files: (file.into(), file.into()),
        })
    }

    /// The real path that `fix` would write to, if that lies outside the repository and the person did not name it.
    /// A link in a cloned repository may lead to any file, and the user's own agents serve other projects too.
    pub fn unasked_target(&self, disk: &dyn Disk, fix: &FileFix) -> Option<PathBuf> {
        let is_allowed = |path: &Path, real: &Path| match self.project_root().filter(|_| self.workspace.complete) {
            Some(root) => disk.real_path(root).is_some_and(|root| real.starts_with(root)),
            None => !self.progress.boundaries.is_left_by(path, real),
        };
        [&fix.from, &fix.to]
            .into_iter()
            .find_map(|path| Some(behind_links(disk, path)).filter(|real| !is_allowed(path, real)))
    }

    /// Brings the workspace up to date with a fix that is now on the disk.
    pub fn record(&mut self, written: FileFix) {
        let (from, to) = written.files;
        self.workspace.forget_file(&from);
        if let Some(source) = self.sources.remove(&from) {
            self.insert(&to, written.after, DiskSource { path: written.to, ..source });
        }
    }
}
