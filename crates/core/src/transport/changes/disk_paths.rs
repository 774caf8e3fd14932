//! Says where on the person's disk each path of a workspace belongs.

use std::collections::BTreeMap;
use std::fmt;

use crate::engine::paths::{self, HOME, MANAGED, PROJECT};
use crate::transport::intake::PLUGINS;
use crate::{Contents, DiskFile, FileOrigin, Workspace};

/// A folder of the person's disk. It displays as a noun phrase, such as "your home folder".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Folder {
    kind: FolderKind,
    /// Tells apart two dropped folders that have one name, and a file at the same path.
    namesake: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum FolderKind {
    /// The folder of this name that was dropped.
    Dropped(String),
    /// The folder from which files or a `.claude` folder were dropped into this top folder of the workspace.
    DroppedFrom(String),
    /// Nothing was dropped there. This is the folder's path in the workspace.
    Usual(String),
}

impl Folder {
    /// One word for it, for the name of a download.
    pub fn name(&self) -> &str {
        let (FolderKind::Dropped(name) | FolderKind::DroppedFrom(name) | FolderKind::Usual(name)) = &self.kind;
        paths::file_name(name)
    }
}

impl fmt::Display for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            FolderKind::Dropped(name) => write!(f, "your `{name}` folder"),
            FolderKind::DroppedFrom(top) => write!(f, "the folder that you dropped the {} files from", scope_word(top)),
            FolderKind::Usual(top) => match top.as_str() {
                PROJECT => f.write_str("the root of your repository"),
                HOME => f.write_str("your home folder"),
                MANAGED => f.write_str("the folder of your managed settings"),
                other => write!(f, "a folder of your own for `{}`", paths::file_name(other)),
            },
        }
    }
}

fn scope_word(top: &str) -> &str {
    match top {
        HOME => "user",
        PROJECT | MANAGED => top,
        _ => "plugin",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DiskPath {
    pub(super) folder: Folder,
    pub(super) path: String,
}

pub(super) struct DiskPaths<'a> {
    /// The files that were read, as they were.
    pub(super) on_disk: BTreeMap<DiskPath, &'a Contents>,
    /// A file's present path in the workspace → where it came from.
    by_path: BTreeMap<&'a str, DiskPath>,
    /// The path that a file was first given in the workspace → where it came from.
    by_first_path: BTreeMap<&'a str, DiskPath>,
    /// A folder of the workspace → the folder of the disk that it stands for.
    by_folder: BTreeMap<&'a str, DiskPath>,
}

impl<'a> DiskPaths<'a> {
    pub(super) fn of(workspace: &'a Workspace) -> Self {
        let (on_disk, by_path, by_first_path, by_folder) = Default::default();
        let mut known = Self { on_disk, by_path, by_first_path, by_folder };
        for (path, origin) in workspace.origins.iter() {
            if let FileOrigin::Disk(file) = origin {
                known.learn(path, file);
            }
        }
        known
    }

    fn learn(&mut self, path: &'a str, file: &'a DiskFile) {
        let top = top_folder(&file.taken_as);
        let kind = match file.folder.as_str() {
            "" => FolderKind::DroppedFrom(top.into()),
            name => FolderKind::Dropped(name.into()),
        };
        let mut at = DiskPath { folder: Folder { kind, namesake: 0 }, path: file.path.clone() };
        while self.on_disk.contains_key(&at) {
            at.folder.namesake += 1;
        }
        // Both paths are climbed together, for as long as their folders have the same names.
        let (mut ours, mut theirs) = (paths::parent(&file.taken_as), paths::parent(&file.path));
        loop {
            self.by_folder.entry(ours).or_insert_with(|| DiskPath { folder: at.folder.clone(), path: theirs.into() });
            if ours.len() <= top.len() || theirs.is_empty() || paths::file_name(ours) != paths::file_name(theirs) {
                break;
            }
            (ours, theirs) = (paths::parent(ours), paths::parent(theirs));
        }
        self.by_path.insert(path, at.clone());
        self.by_first_path.insert(&file.taken_as, at.clone());
        self.on_disk.insert(at, &file.contents);
    }

    /// Where the file that is now at `path` was read from.
    pub(super) fn origin_of(&self, path: &str) -> Option<&DiskPath> {
        self.by_path.get(path)
    }

    /// Where a file at `path` belongs: with its nearest neighbours from the disk, or else in its scope's usual folder.
    pub(super) fn locate(&self, path: &str) -> DiskPath {
        if let Some(at) = self.by_first_path.get(path) {
            return at.clone();
        }
        let below = |folder: &str| paths::below(path, folder).unwrap_or(path);
        let nearest = paths::ancestors(paths::parent(path)).find_map(|folder| self.by_folder.get_key_value(folder));
        match nearest {
            Some((folder, at)) => DiskPath { folder: at.folder.clone(), path: paths::join(&at.path, below(folder)) },
            None => {
                let top = top_folder(path);
                DiskPath {
                    folder: Folder { kind: FolderKind::Usual(top.into()), namesake: 0 },
                    path: below(top).into(),
                }
            }
        }
    }
}

/// `project`, `home`, `managed`, one plugin's folder, or an added folder.
fn top_folder(path: &str) -> &str {
    let is_top = |folder: &&str| matches!(paths::parent(folder), "" | PLUGINS);
    paths::ancestors(paths::parent(path)).find(is_top).filter(|top| !top.is_empty()).unwrap_or(PROJECT)
}
