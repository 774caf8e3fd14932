//! Brings changes to the disk, and notes what the disk holds afterwards.

use super::{FileChange, Folder};
use crate::engine::workspace::folder::{OnDisk, Version};
use crate::{Contents, Workspace};

/// What a download of changes takes the folder to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    /// What was last read or saved there.
    Seen,
    /// That, with the downloads since then applied.
    LastDownload,
}

/// One part of a change: a path of the folder, and what it must hold. `None` is no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<'a> {
    /// The path inside the folder.
    pub path: &'a str,
    /// Its new bytes.
    pub contents: Option<&'a Contents>,
}

impl FileChange {
    /// The writing comes before the deleting, so that a move which fails halfway loses nothing.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        let writing = self.after.iter().map(|file| Step { path: &file.path, contents: file.contents() });
        writing.chain(self.vacated_path().map(|path| Step { path, contents: None }))
    }
}

impl Folder {
    /// Whether both stand for one folder of the disk. The id alone does not tell, since a folder that the workspace
    /// does not record yet has whichever id is free.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.id == other.id && self.kind == other.kind
    }
}

impl Workspace {
    /// Whether finding this at a path of the folder means that nobody else has changed that file. Only then may it
    /// be written or deleted.
    pub fn expects(&self, folder: &Folder, path: &str, found: Option<&Contents>) -> bool {
        self.origins.on_disk(folder.id, path).map_or(found.is_none(), |file| file.expects(found))
    }

    /// Whether the disk has this file just as it is here, so that nothing is lost without it.
    pub fn is_as_on_disk(&self, path: &str) -> bool {
        let on_disk = self.origins.tie(path).and_then(|tie| self.origins.on_disk(tie.folder, &tie.path));
        on_disk.is_some_and(|file| Version::is(file.seen.as_ref(), self.files.get(path)))
    }

    /// The paths at which the folder held a file when it was last seen.
    pub fn paths_seen_in(&self, folder: &Folder) -> impl Iterator<Item = &str> {
        self.origins.files_in(folder.id).filter(|(_, file)| file.seen.is_some()).map(|(path, _)| path)
    }

    /// Notes that changes were made on the disk.
    pub fn note_saved(&mut self, folder: &Folder, changes: &[FileChange]) {
        for Step { path, contents } in changes.iter().flat_map(FileChange::steps) {
            self.remember(folder);
            self.origins.set_seen(folder.id, path, contents);
        }
    }

    /// Notes that changes were downloaded, which the person may or may not apply.
    pub fn note_download(&mut self, folder: &Folder, since: Baseline, changes: &[FileChange]) {
        self.remember(folder);
        if since == Baseline::Seen {
            let unapplied = self.origins.files_in(folder.id).filter(|(_, file)| !file.sent.is_empty());
            let unapplied: Vec<_> = unapplied.map(|(path, file)| (path.to_owned(), file.seen.clone())).collect();
            unapplied.into_iter().for_each(|(path, seen)| self.note_sent(folder, &path, seen));
        }
        for Step { path, contents } in changes.iter().flat_map(FileChange::steps) {
            self.note_sent(folder, path, contents.cloned().map(Version::Whole));
        }
    }

    fn note_sent(&mut self, folder: &Folder, path: &str, version: Option<Version>) {
        let mut file: OnDisk = self.origins.on_disk(folder.id, path).cloned().unwrap_or_default();
        file.sent.retain(|earlier| *earlier != version);
        file.sent.push(version);
        self.origins.set_on_disk(folder.id, path, file);
    }

    /// A scope's usual folder is recorded once something goes there.
    fn remember(&mut self, folder: &Folder) {
        if self.origins.folder(folder.id).is_none() {
            self.origins.set_folder(folder.clone());
        }
    }
}
