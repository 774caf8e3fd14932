//! The disk with the unsaved text laid over it. It notes what it was asked, so that it can tell when an answer changes.
//!
//! That is how the server follows the disk. An editor's file watching ends at its own folders, and some have none.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use whichagent_core::setup::{Disk, Entry, Unlisted, behind_links};

use super::documents::{Document, Documents};
use crate::disk::{RealDisk, too_large};

pub(super) struct Overlay {
    disk: RealDisk,
    documents: Documents,
    /// The open files that have never been saved.
    new_files: Vec<PathBuf>,
    entries: RefCell<HashMap<PathBuf, Entry>>,
    /// Of each file that was read and each folder that was listed, from just before that.
    stamps: RefCell<HashMap<PathBuf, Option<Stamp>>>,
    read_documents: RefCell<HashSet<PathBuf>>,
}

#[derive(PartialEq)]
struct Stamp {
    modified: Option<SystemTime>,
    bytes: u64,
    permissions: std::fs::Permissions,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self { modified: metadata.modified().ok(), bytes: metadata.len(), permissions: metadata.permissions() })
    }
}

impl Overlay {
    pub(super) fn new(documents: &Documents) -> Self {
        let new_files = documents.keys().filter(|path| !path.exists()).cloned().collect();
        let (disk, entries, stamps, read_documents) = Default::default();
        Self { disk, documents: documents.clone(), new_files, entries, stamps, read_documents }
    }

    /// Whether the disk would now give another answer than it did.
    pub(super) fn is_outdated(&self) -> bool {
        self.entries.borrow().iter().any(|(path, entry)| self.disk.entry(path) != *entry)
            || self.stamps.borrow().iter().any(|(path, stamp)| Stamp::of(path) != *stamp)
    }

    /// Whether the file at this real path was read, whatever came of that.
    pub(super) fn has_read(&self, real: &Path) -> bool {
        self.stamps.borrow().contains_key(real) || self.read_documents.borrow().contains(real)
    }

    fn note(&self, path: &Path) {
        self.stamps.borrow_mut().entry(path.into()).or_insert_with(|| Stamp::of(path));
    }

    fn document(&self, path: &Path) -> Option<(&PathBuf, &Document)> {
        self.documents.get_key_value(&behind_links(&self.disk, path))
    }

    /// The paths of the new files below `folder`, from there. A new file itself has the empty one.
    fn new_files_in(&self, folder: &Path) -> Vec<&Path> {
        if self.new_files.is_empty() {
            return Vec::new();
        }
        let folder = behind_links(&self.disk, folder);
        self.new_files.iter().filter_map(|file| file.strip_prefix(&folder).ok()).collect()
    }
}

impl Disk for Overlay {
    fn entry(&self, path: &Path) -> Entry {
        let entry = self.disk.entry(path);
        self.entries.borrow_mut().entry(path.into()).or_insert(entry);
        if entry != Entry::Missing {
            return entry;
        }
        match self.new_files_in(path).first() {
            Some(inside) if inside.as_os_str().is_empty() => Entry::File,
            Some(_) => Entry::Folder,
            None => Entry::Missing,
        }
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.note(path);
        let Some((real, document)) = self.document(path) else { return self.disk.read(path, limit) };
        self.read_documents.borrow_mut().insert(real.clone());
        Some(document.as_saved(real)).filter(|bytes| bytes.len() <= limit).ok_or_else(|| too_large(limit))
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        let of_new = || (!self.new_files_in(path).is_empty()).then(|| behind_links(&self.disk, path));
        self.disk.real_path(path).or_else(of_new)
    }

    fn link_target(&self, path: &Path) -> Option<PathBuf> {
        self.disk.link_target(path)
    }

    fn folders_in(&self, folder: &Path) -> Vec<PathBuf> {
        self.note(folder);
        self.disk.folders_in(folder)
    }

    fn files_under(&self, folder: &Path, enters: &dyn Fn(&Path) -> bool) -> Vec<Result<PathBuf, Unlisted>> {
        let enters_and_notes = |inner: &Path| {
            let is_entered = enters(inner);
            if is_entered {
                self.note(inner);
            }
            is_entered
        };
        self.note(folder);
        let mut found = self.disk.files_under(folder, &enters_and_notes);
        let is_reached = |file: &PathBuf| file.ancestors().skip(1).take_while(|it| *it != folder).all(enters);
        found.extend(self.new_files_in(folder).iter().map(|inside| folder.join(inside)).filter(is_reached).map(Ok));
        found
    }
}
