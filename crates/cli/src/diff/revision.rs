//! The disk as it would be if the working tree held a git revision. A file is read only when the core asks for it.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use whichagent_core::setup::{Disk, Entry, Unlisted};

use super::git::{Blob, Blobs, Repository};
use crate::disk::RealDisk;

/// As on Linux.
const MOST_LINKS: usize = 40;
const LONGEST_TARGET: usize = 4096;

pub(super) struct Revision {
    root: PathBuf,
    files: HashMap<PathBuf, Blob>,
    /// The paths of what lies directly in each folder.
    folders: HashMap<PathBuf, BTreeSet<PathBuf>>,
    blobs: RefCell<Blobs>,
    /// For all that is not below `root`.
    outside: RealDisk,
}

impl Revision {
    pub(super) fn of(repository: &Repository, tree: &str) -> Result<Self> {
        let root = repository.0;
        let files: HashMap<PathBuf, Blob> = repository.list(tree)?.into_iter().collect();
        let mut folders = HashMap::from([root.join(".git"), root.into()].map(|it| (it, BTreeSet::new())));
        for file in files.keys() {
            for (path, folder) in file.ancestors().zip(file.ancestors().skip(1)) {
                let is_new = folders.entry(folder.into()).or_default().insert(path.into());
                if !is_new || folder == root {
                    break;
                }
            }
        }
        Ok(Self { root: root.into(), files, folders, blobs: repository.blobs()?.into(), outside: RealDisk::default() })
    }

    /// Where `path` leads from the folder `real`, which has no link in it.
    fn follow(&self, mut real: PathBuf, path: &Path, links_left: &mut usize) -> Option<PathBuf> {
        for part in path.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir => drop(real.pop()),
                Component::Prefix(_) | Component::RootDir => real.push(part),
                Component::Normal(name) => real = self.enter(real, name.as_ref(), links_left)?,
            }
        }
        Some(real)
    }

    fn enter(&self, folder: PathBuf, name: &Path, links_left: &mut usize) -> Option<PathBuf> {
        let path = folder.join(name);
        match self.files.get(&path) {
            Some(link) if link.is_link => {
                *links_left = links_left.checked_sub(1)?;
                self.follow(folder, &self.target_of(link)?, links_left)
            }
            Some(_) => Some(path),
            None if self.folders.contains_key(&path) || self.root.starts_with(&path) => Some(path),
            None if path.starts_with(&self.root) => None,
            None => self.outside.real_path(&path),
        }
    }

    fn target_of(&self, link: &Blob) -> Option<PathBuf> {
        String::from_utf8(self.blobs.borrow_mut().read(link, LONGEST_TARGET).ok()?).ok().map(PathBuf::from)
    }

    /// What lies directly in a folder, in order, under the path that the folder was asked for by.
    fn children(&self, folder: &Path) -> Vec<PathBuf> {
        let Some(real) = self.real_path(folder) else { return Vec::new() };
        let on_real_disk = || real.read_dir().into_iter().flatten().flatten().map(|child| child.path()).collect();
        let children = match self.folders.get(&real) {
            Some(children) => children.clone(),
            None if real.starts_with(&self.root) => BTreeSet::new(),
            None => on_real_disk(),
        };
        children.iter().filter_map(|child| Some(folder.join(child.file_name()?))).collect()
    }

    /// Like the real disk's walk, it passes over a link to a folder above, and follows only one link to any other.
    fn is_new_way(&self, folder: &Path, top: &Path, linked: &mut BTreeSet<PathBuf>) -> bool {
        let Some(real) = self.real_path(folder) else { return false };
        let above =
            || folder.ancestors().skip(1).take_while(|it| it.starts_with(top)).flat_map(|it| self.real_path(it));
        let is_link = above().next().as_deref() != real.parent() || folder.file_name() != real.file_name();
        !is_link || above().all(|it| it != real) && linked.insert(real)
    }
}

impl Disk for Revision {
    fn entry(&self, path: &Path) -> Entry {
        match self.real_path(path) {
            Some(real) if self.files.contains_key(&real) => Entry::File,
            Some(real) if self.folders.contains_key(&real) => Entry::Folder,
            Some(real) => self.outside.entry(&real),
            None if self.link_target(path).is_some() => Entry::BrokenLink,
            None => Entry::Missing,
        }
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let real = self.real_path(path).ok_or(io::ErrorKind::NotFound)?;
        match self.files.get(&real) {
            Some(blob) => self.blobs.borrow_mut().read(blob, limit),
            None if real.starts_with(&self.root) => Err(io::Error::other(say!(disk_not_a_file))),
            None => self.outside.read(&real, limit),
        }
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        let is_plain = self.folders.contains_key(path) || self.files.get(path).is_some_and(|file| !file.is_link);
        if is_plain { Some(path.into()) } else { self.follow(PathBuf::new(), path, &mut { MOST_LINKS }) }
    }

    fn link_target(&self, path: &Path) -> Option<PathBuf> {
        let file = self.files.get(&self.real_path(path.parent()?)?.join(path.file_name()?))?;
        self.target_of(Some(file).filter(|file| file.is_link)?)
    }

    fn folders_in(&self, folder: &Path) -> Vec<PathBuf> {
        self.children(folder).into_iter().filter(|child| self.entry(child) == Entry::Folder).collect()
    }

    fn files_under(&self, folder: &Path, enters: &dyn Fn(&Path) -> bool) -> Vec<Result<PathBuf, Unlisted>> {
        let (mut found, mut linked) = (Vec::new(), BTreeSet::new());
        let mut pending: Vec<PathBuf> = self.children(folder).into_iter().rev().collect();
        while let Some(path) = pending.pop() {
            if self.entry(&path) != Entry::Folder {
                found.push(Ok(path));
            } else if enters(&path) && self.is_new_way(&path, folder, &mut linked) {
                pending.extend(self.children(&path).into_iter().rev());
            }
        }
        found
    }
}
