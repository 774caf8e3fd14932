//! The real disk, as the core asks about it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use whichagent_core::setup::{Disk, Entry, Unlisted};

#[derive(Default)]
pub(crate) struct RealDisk {
    /// Each folder's path with its links followed, so that a file in it costs one question and not one for each part.
    real_folders: RefCell<BTreeMap<PathBuf, Option<PathBuf>>>,
    /// Files and folders that count as missing.
    hidden: BTreeSet<PathBuf>,
}

impl RealDisk {
    pub(crate) fn without(hidden: BTreeSet<PathBuf>) -> Self {
        Self { hidden, ..Self::default() }
    }

    fn hides(&self, path: &Path) -> bool {
        !self.hidden.is_empty() && path.ancestors().any(|part| self.hidden.contains(part))
    }
}

impl Disk for RealDisk {
    fn entry(&self, path: &Path) -> Entry {
        match path.metadata() {
            _ if self.hides(path) => Entry::Missing,
            Ok(metadata) if metadata.is_dir() => Entry::Folder,
            Ok(_) => Entry::File,
            Err(_) if path.is_symlink() => Entry::BrokenLink,
            Err(_) => Entry::Missing,
        }
    }

    /// Refuses a pipe or a device, which could block or never end.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        if self.hides(path) {
            return Err(ErrorKind::NotFound.into());
        }
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::other(say!(disk_not_a_file)));
        }
        let size =
            usize::try_from(metadata.len()).ok().filter(|size| *size <= limit).ok_or_else(|| too_large(limit))?;
        let mut bytes = Vec::with_capacity(size);
        File::open(path)?.take(metadata.len()).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        let is_plain_file = path.symlink_metadata().ok()?.is_file();
        let (true, Some(folder), Some(name)) = (is_plain_file, path.parent(), path.file_name()) else {
            return dunce::canonicalize(path).ok();
        };
        let mut known = self.real_folders.borrow_mut();
        let real_folder = known.entry(folder.into()).or_insert_with(|| dunce::canonicalize(folder).ok());
        Some(real_folder.as_ref()?.join(name))
    }

    fn link_target(&self, path: &Path) -> Option<PathBuf> {
        path.read_link().ok()
    }

    fn folders_in(&self, folder: &Path) -> Vec<PathBuf> {
        let children = folder.read_dir().into_iter().flatten().flatten().map(|child| child.path());
        let mut folders: Vec<PathBuf> = children.filter(|child| self.entry(child) == Entry::Folder).collect();
        folders.sort();
        folders
    }

    fn files_under(&self, folder: &Path, enters: &dyn Fn(&Path) -> bool) -> Vec<Result<PathBuf, Unlisted>> {
        // Links that lead to each other's folders would multiply the paths without ever looping.
        let mut linked = BTreeSet::new();
        let is_wanted = |entry: &DirEntry| {
            let mut is_new = || !entry.path_is_symlink() || linked.insert(entry.path().canonicalize().ok());
            !self.hides(entry.path()) && (!entry.file_type().is_dir() || enters(entry.path()) && is_new())
        };
        let by_name = |one: &DirEntry, other: &DirEntry| one.path().as_os_str().cmp(other.path().as_os_str());
        let walk = WalkDir::new(folder).follow_links(true).min_depth(1).sort_by(by_name);
        let found = walk.into_iter().filter_entry(is_wanted).filter_map(|entry| match entry {
            Ok(entry) if entry.file_type().is_dir() => None,
            Ok(entry) => Some(Ok(entry.into_path())),
            Err(error) => unwalkable(&error, folder),
        });
        found.collect()
    }
}

pub(crate) fn too_large(limit: usize) -> io::Error {
    io::Error::new(ErrorKind::FileTooLarge, say!(disk_too_large, mebibytes = limit >> 20))
}

/// A loop is passed over, and so is a folder that is not there.
fn unwalkable(error: &walkdir::Error, top: &Path) -> Option<Result<PathBuf, Unlisted>> {
    let (path, cause) = (error.path()?, error.io_error()?);
    if path != top && !path.is_dir() {
        // A broken link is reported when it is read, if its name makes it count.
        return Some(Ok(path.into()));
    }
    let is_absent = matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
    (!is_absent).then(|| Err((path.into(), cause.to_string())))
}
