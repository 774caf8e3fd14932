//! Where the files of a workspace came from, and what is known of the folders that hold them on a disk.
//!
//! This stays on the person's machine: no link or export holds it.

use std::sync::Arc;

use super::folder::{Folder, FolderId, OnDisk, Version};
use super::{Contents, Workspace};
use crate::order::Map;

/// Where one file came from. A file that came in a link, an export or an example has no origin.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileOrigin {
    /// It was read from a disk.
    Disk(DiskFile),
    /// It was made in the playground.
    Created,
}

/// A file's tie to the disk. It stays with the file through every edit, rename and move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiskFile {
    pub(crate) folder: FolderId,
    /// Its path inside that folder.
    pub(crate) path: String,
    /// Its path in the workspace when it was read.
    pub(crate) taken_as: String,
    /// It came in with its true bytes and name, so it may be written back.
    pub(crate) is_exact: bool,
}

/// One fact about the disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Record {
    /// Its key is the file's path in the workspace.
    File(FileOrigin),
    /// Its key is `/ID`, which no path of a workspace can be.
    Folder(Folder),
    /// Its key is `/ID/PATH`.
    OnDisk(OnDisk),
}

/// Each file's origin, the folders that were opened, and what each of those holds. Clones share it.
///
/// What a folder holds is kept apart from the workspace's files, so the difference between the two is exactly what
/// the person has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origins(Arc<Map<String, Record>>);

impl Origins {
    /// The origin of the file at `path`.
    pub fn get(&self, path: &str) -> Option<&FileOrigin> {
        if let Some(Record::File(origin)) = self.0.get(path) { Some(origin) } else { None }
    }

    /// Makes the changes that lead from `from` to `to`, and keeps what else has been learnt since. So undoing an edit
    /// does not forget that the edit was saved.
    pub fn replay(&mut self, from: &Self, to: &Self) {
        for key in from.keys_that_differ(to) {
            self.set(key, to.0.get(key).cloned());
        }
    }

    pub(crate) fn tie(&self, path: &str) -> Option<&DiskFile> {
        if let Some(FileOrigin::Disk(tie)) = self.get(path) { Some(tie) } else { None }
    }

    /// The file's path on its disk. Of a folder that a browser opened, only its own name is known.
    pub(crate) fn real_path(&self, path: &str) -> Option<String> {
        let tie = self.tie(path).filter(|tie| tie.taken_as == path)?;
        let whole = [self.folder(tie.folder).map_or("", Folder::name), &tie.path].join("/");
        Some(format!("/{}", whole.trim_start_matches('/')))
    }

    /// In the order of their keys.
    pub fn folders(&self) -> impl Iterator<Item = &Folder> {
        self.below("/".into()).filter_map(|(_, it)| if let Record::Folder(folder) = it { Some(folder) } else { None })
    }

    pub(crate) fn folder(&self, id: FolderId) -> Option<&Folder> {
        if let Some(Record::Folder(folder)) = self.0.get(&format!("/{id}")) { Some(folder) } else { None }
    }

    /// An id that nothing here has.
    pub(crate) fn unused_id(&self) -> FolderId {
        let ids = self.below("/".into()).filter_map(|(key, _)| key.split('/').next()?.parse::<FolderId>().ok());
        ids.max().map_or(0, |last| last + 1)
    }

    /// What is known of each path in a folder, in the order of the paths.
    pub(crate) fn files_in(&self, id: FolderId) -> impl Iterator<Item = (&str, &OnDisk)> {
        let records = self.below(format!("/{id}/"));
        records.filter_map(|(path, it)| if let Record::OnDisk(file) = it { Some((path, file)) } else { None })
    }

    pub(crate) fn on_disk(&self, id: FolderId, path: &str) -> Option<&OnDisk> {
        if let Some(Record::OnDisk(file)) = self.0.get(&format!("/{id}/{path}")) { Some(file) } else { None }
    }

    pub(crate) fn set_file(&mut self, path: &str, origin: Option<FileOrigin>) {
        self.set(path, origin.map(Record::File));
    }

    pub(crate) fn set_folder(&mut self, folder: Folder) {
        self.set(&format!("/{}", folder.id), Some(Record::Folder(folder)));
    }

    pub(crate) fn set_on_disk(&mut self, id: FolderId, path: &str, file: OnDisk) {
        self.set(&format!("/{id}/{path}"), (file != OnDisk::default()).then_some(Record::OnDisk(file)));
    }

    /// Notes what a folder holds at `path`, which has just been read or written.
    pub(crate) fn set_seen(&mut self, id: FolderId, path: &str, contents: Option<&Contents>) {
        self.set_on_disk(id, path, OnDisk { seen: contents.cloned().map(Version::Whole), sent: Vec::new() });
    }

    pub(crate) fn remove_folder(&mut self, id: FolderId) {
        let inside: Vec<String> = self.below(format!("/{id}/")).map(|(path, _)| format!("/{id}/{path}")).collect();
        inside.iter().for_each(|key| self.set(key, None));
        self.set(&format!("/{id}"), None);
    }

    pub(crate) fn records(&self) -> &Map<String, Record> {
        &self.0
    }

    pub(crate) fn set(&mut self, key: &str, record: Option<Record>) {
        let records = Arc::make_mut(&mut self.0);
        match record {
            Some(record) => records.insert(key.into(), record),
            None => records.remove(key),
        };
    }

    pub(crate) fn keys_that_differ<'a>(&'a self, other: &'a Self) -> Vec<&'a str> {
        // A keystroke leaves the two sharing their records.
        if Arc::ptr_eq(&self.0, &other.0) {
            return Vec::new();
        }
        let changed = self.0.iter().filter(|(key, record)| other.0.get(*key) != Some(record)).map(|(key, _)| key);
        changed.chain(other.0.keys().filter(|key| !self.0.contains_key(*key))).map(String::as_str).collect()
    }

    /// The records whose keys begin with `start`, each with the rest of its key.
    fn below(&self, start: String) -> impl Iterator<Item = (&str, &Record)> {
        self.0.iter_from(&start).map_while(move |(key, record)| Some((key.strip_prefix(&start)?, record)))
    }
}

impl Workspace {
    /// Adds a file that the person made. In the place of a file that they deleted, it counts as that file, changed.
    pub fn create_file(&mut self, path: &str, contents: Contents) {
        self.files.insert(path.into(), contents);
        if self.origins.tie(path).is_none() {
            self.origins.set_file(path, Some(FileOrigin::Created));
        }
    }

    /// Renames or moves a file, which keeps its origin. Nothing happens if there is no file at `from`.
    pub fn move_file(&mut self, from: &str, to: &str) {
        let Some(contents) = self.files.remove(from) else { return };
        self.files.insert(to.into(), contents);
        let origin = self.origins.get(from).cloned();
        self.origins.set_file(from, None);
        self.origins.set_file(to, origin);
    }

    /// Takes a file out of the workspace as if it had never come in, so that it does not count as deleted. Opening its
    /// folder again leaves it out.
    pub fn forget_file(&mut self, path: &str) {
        if let Some(tie) = self.origins.tie(path).cloned()
            && let Some(mut folder) = self.origins.folder(tie.folder).cloned()
        {
            self.origins.set_seen(tie.folder, &tie.path, None);
            folder.declined.push(tie.path);
            self.origins.set_folder(folder);
        }
        self.files.remove(path);
        self.origins.set_file(path, None);
    }
}
