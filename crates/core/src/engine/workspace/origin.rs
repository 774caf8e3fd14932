//! Where the files of a workspace came from. This stays on the person's machine: no link or export holds it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use super::json::{contents, contents_json};
use super::{Contents, Workspace, WorkspaceError};

/// Where one file came from. A file that came in a link or an example has no origin.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileOrigin {
    /// It was read from a disk, with every byte.
    Disk(DiskFile),
    /// It was in an exported workspace. It may be private, and it may be a reduced copy of the real file.
    Export,
    /// It was made in the playground.
    Created,
}

/// A file as it is on the person's disk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiskFile {
    /// The name of the folder or zip that was dropped. It is empty for a file that was dropped alone.
    pub folder: String,
    /// The file's path inside that folder.
    pub path: String,
    /// The path that it was given in the workspace, before any rename or move.
    pub taken_as: String,
    /// Its bytes, before any edit.
    pub contents: Contents,
}

/// The origin of each file that has one, by the file's path in the workspace. Clones share it.
///
/// An entry outlives its file, which is how a deletion is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origins(Arc<BTreeMap<String, FileOrigin>>);

impl Origins {
    /// The origin of the file at `path`.
    pub fn get(&self, path: &str) -> Option<&FileOrigin> {
        self.0.get(path)
    }

    /// Every path with its origin, in the order of the paths.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &FileOrigin)> {
        self.0.iter().map(|(path, origin)| (path.as_str(), origin))
    }

    /// Sets the origin of the file at `path`.
    pub fn insert(&mut self, path: impl Into<String>, origin: FileOrigin) {
        Arc::make_mut(&mut self.0).insert(path.into(), origin);
    }

    /// Forgets where the file at `path` came from, and its first bytes.
    pub fn remove(&mut self, path: &str) -> Option<FileOrigin> {
        Arc::make_mut(&mut self.0).remove(path)
    }
}

impl FileOrigin {
    /// The form in which a draft stores it.
    pub fn to_json(&self) -> String {
        let stored = match self {
            Self::Disk(DiskFile { folder, path, taken_as, contents }) => json!({
                "from": "disk",
                "folder": folder,
                "path": path,
                "takenAs": taken_as,
                "contents": contents_json(contents),
            }),
            Self::Export => json!({ "from": "export" }),
            Self::Created => json!({ "from": "created" }),
        };
        stored.to_string()
    }

    /// Reads what [`Self::to_json`] wrote.
    ///
    /// # Errors
    /// The text is not a stored origin.
    pub fn from_json(json: &str) -> Result<Self, WorkspaceError> {
        let damaged = || WorkspaceError::Malformed("the record of where a file came from is damaged".into());
        let stored: Value = serde_json::from_str(json).map_err(|_| damaged())?;
        let text = |key: &str| stored[key].as_str().map(String::from).ok_or_else(damaged);
        match stored["from"].as_str() {
            Some("disk") => Ok(Self::Disk(DiskFile {
                folder: text("folder")?,
                path: text("path")?,
                taken_as: text("takenAs")?,
                contents: contents("`contents`", stored["contents"].clone())?,
            })),
            Some("export") => Ok(Self::Export),
            Some("created") => Ok(Self::Created),
            _ => Err(damaged()),
        }
    }
}

impl Workspace {
    /// Adds a file that the person made. In the place of a file that they deleted, it counts as that file, changed.
    pub fn create_file(&mut self, path: &str, contents: Contents) {
        self.files.insert(path.into(), contents);
        if !matches!(self.origins.get(path), Some(FileOrigin::Disk(_))) {
            self.origins.insert(path, FileOrigin::Created);
        }
    }

    /// Renames or moves a file, which keeps its origin. Nothing happens if there is no file at `from`.
    pub fn move_file(&mut self, from: &str, to: &str) {
        let Some(contents) = self.files.remove(from) else { return };
        self.files.insert(to.into(), contents);
        // The origins change places, so that a file which was deleted from `to` is still known as deleted.
        let (moved, displaced) = (self.origins.remove(from), self.origins.remove(to));
        for (path, origin) in [(to, moved), (from, displaced)] {
            if let Some(origin) = origin {
                self.origins.insert(path, origin);
            }
        }
    }

    /// Adds a file that was read from a disk, and remembers that it is `path_on_disk` inside the dropped `folder`.
    pub fn take_file(&mut self, path: &str, contents: Contents, folder: &str, path_on_disk: &str) {
        self.files.insert(path.into(), contents.clone());
        let file = DiskFile { folder: folder.into(), path: path_on_disk.into(), taken_as: path.into(), contents };
        self.origins.insert(path, FileOrigin::Disk(file));
    }

    /// Takes a file out of the workspace as if it had never come in, so that it does not count as deleted.
    pub fn forget_file(&mut self, path: &str) {
        self.files.remove(path);
        self.origins.remove(path);
    }
}
