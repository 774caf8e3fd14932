//! The folders of the disk that a drop came from, and which of them the workspace has opened before.

use std::path::{Path, PathBuf};

use super::{Dropped, Reopened};
use crate::engine::paths::{self, PROJECT};
use crate::engine::workspace::folder::{Folder, FolderKind};
use crate::setup::Setup;
use crate::setup::disk::{Disk, Entry, inside, name_of};
use crate::setup::given::{Part, PartKind};
use crate::setup::listed::key;
use crate::transport::classify;
use crate::{Contents, Scope, Workspace, limits};

/// One folder that was dropped, or the one that loose files came from.
pub(super) struct Root {
    pub(super) path: PathBuf,
    pub(super) kind: FolderKind,
    /// The folder itself was given, and not only some files in it.
    is_whole: bool,
    /// The workspace's record of it, if it was opened before.
    pub(super) known: Option<Folder>,
}

/// What a folder holds at a path now.
pub(super) enum Found {
    Missing,
    File(Contents),
    /// It was not dropped, or cannot be read.
    Unknown,
}

impl Dropped {
    /// The innermost come first.
    pub(super) fn roots(&self, given: &[PathBuf]) -> Vec<Root> {
        let mut roots: Vec<Root> = Vec::new();
        for path in given.iter().filter(|path| self.0.disk.entry(path) == Entry::Folder) {
            let name = if path.parent().is_some() { name_of(path) } else { String::new() };
            let kind = if name.is_empty() {
                FolderKind::Loose
            } else {
                FolderKind::Opened(name.trim_end_matches(".zip").into())
            };
            roots.push(Root { path: path.clone(), kind, is_whole: true, known: None });
        }
        for path in given.iter().filter(|path| self.0.disk.entry(path) != Entry::Folder).filter_map(|it| it.parent()) {
            if roots.iter().all(|root| root.path != path) {
                roots.push(Root { path: path.into(), kind: FolderKind::Loose, is_whole: false, known: None });
            }
        }
        roots
    }

    pub(super) fn find(&self, root: &Root, path: &str) -> Found {
        match self.0.disk.read(&root.path.join(path), limits::FILE_BYTES) {
            Ok(bytes) => Found::File(bytes.into()),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound && root.kind != FolderKind::Loose => {
                let is_unlisted = |folder: &Path| self.0.disk.is_unlisted(folder);
                if root.path.join(path).ancestors().any(is_unlisted) { Found::Unknown } else { Found::Missing }
            }
            Err(_) => Found::Unknown,
        }
    }

    /// A browser tells only a folder's name, so a folder is known again by that and by its files.
    pub(super) fn recognise(&self, root: &Root, workspace: &Workspace) -> Option<Reopened> {
        let likeness = |folder: &Folder| {
            let (mut known, mut present, mut same) = (0, 0, 0);
            for (path, file) in workspace.origins.files_in(folder.id).filter(|(_, file)| file.seen.is_some()) {
                match self.find(root, path) {
                    Found::File(found) => {
                        (known, present, same) =
                            (known + 1, present + 1, same + usize::from(file.expects(Some(&found))))
                    }
                    // A file that one of our downloads deletes says nothing by being gone.
                    Found::Missing => known += usize::from(!file.expects(None)),
                    Found::Unknown => {}
                }
            }
            (same, present, known)
        };
        let namesakes = workspace.origins.folders().filter(|folder| folder.kind == root.kind);
        let (folder, (same, present, known)) =
            namesakes.map(|folder| (folder, likeness(folder))).max_by_key(|(_, it)| *it)?;
        let name = folder.name();
        let has_telling_name =
            !(name.is_empty() || classify::is_claude_folder(name) || classify::is_agents_folder(name));
        let is_sure = 2 * same > known || has_telling_name && 2 * present >= known;
        let is_same = is_sure || has_telling_name || 2 * present > known;
        (has_telling_name || present > 0).then(|| Reopened {
            source: key(&root.path),
            folder: folder.clone(),
            is_same,
            is_sure,
        })
    }
}

impl Root {
    /// The scopes that it was read as before.
    pub(super) fn remembered_scopes(&self) -> impl Iterator<Item = Part> {
        self.known.iter().flat_map(|folder| &folder.scopes).filter_map(|(part, scope)| {
            let (kind, path) = part.split_once(':')?;
            let kind = PartKind::ALL.into_iter().find(|it| it.id() == kind)?;
            let scope = *Scope::ALL.iter().find(|it| it.id() == scope)?;
            Some(Part { scope, is_guess: false, kind, folder: self.path.join(path) })
        })
    }

    /// The path of `real` inside this folder.
    pub(super) fn inside(&self, real: &Path) -> Option<String> {
        real.starts_with(&self.path).then(|| inside(real, &self.path))
    }

    /// Its record, as `setup` has read it.
    pub(super) fn record(&self, workspace: &Workspace, setup: &Setup) -> Folder {
        let mut folder =
            self.known.clone().unwrap_or_else(|| Folder::new(workspace.origins.unused_id(), self.kind.clone()));
        let collections = setup.collections.iter().map(|(real, mounted)| (mounted.as_str(), real.as_path()));
        for (mounted, real) in setup.folders().chain(collections) {
            folder.mounts.extend(self.mount(mounted, real).filter(|mount| !folder.mounts.contains(mount)));
        }
        let scope =
            |part: &Part| Some((format!("{}:{}", part.kind.id(), self.inside(&part.folder)?), part.scope.id().into()));
        folder.scopes = setup.parts.iter().filter_map(scope).collect();
        folder
    }

    /// What it means for this folder that `real` stands for the workspace's folder `mounted`.
    fn mount(&self, mounted: &str, real: &Path) -> Option<(String, String)> {
        let name = name_of(&self.path);
        if classify::is_claude_folder(&name) && self.path.parent() == Some(real) {
            return Some((paths::join(mounted, &name), String::new()));
        }
        // The other folders of the drop lie beside loose files, and are not theirs.
        let is_its_own = self.is_whole || real == self.path;
        self.inside(real).filter(|_| is_its_own).map(|path| (mounted.into(), path))
    }
}

/// Whether a folder is the workspace's project.
pub(super) fn is_project(folder: &Folder) -> bool {
    let is_projects = |mounted: &str| matches!(paths::below(mounted, PROJECT), Some(".claude")) || mounted == PROJECT;
    !matches!(folder.kind, FolderKind::Usual(_)) && folder.mounts.iter().any(|(mounted, _)| is_projects(mounted))
}
