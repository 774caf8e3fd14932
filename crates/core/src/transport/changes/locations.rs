//! Says where on the person's disk each file of a workspace belongs.

use crate::engine::paths::{self, PLUGINS, PROJECT};
use crate::engine::workspace::folder::{Folder, FolderId, FolderKind};
use crate::{FileOrigin, Workspace, analyze};

/// The file name that a new agent starts with.
const UNNAMED: &str = "new-agent";

/// The folders that a workspace's files belong in: those that were opened, and a scope's usual one for the rest.
pub(crate) struct Locations<'a> {
    workspace: &'a Workspace,
    pub(crate) folders: Vec<Folder>,
}

impl<'a> Locations<'a> {
    pub(crate) fn of(workspace: &'a Workspace) -> Self {
        Self { workspace, folders: workspace.origins.folders().cloned().collect() }
    }

    /// A file stays where it was read, and a renamed one stays beside that. Only another file goes by the mounts.
    pub(crate) fn locate(&mut self, path: &str) -> (FolderId, String) {
        match self.workspace.origins.get(path) {
            Some(FileOrigin::Disk(tie)) if tie.taken_as == path => (tie.folder, tie.path.clone()),
            Some(FileOrigin::Disk(tie)) if paths::parent(&tie.taken_as) == paths::parent(path) => {
                (tie.folder, paths::join(paths::parent(&tie.path), paths::file_name(path)))
            }
            Some(FileOrigin::Disk(tie)) => self.by_mounts(path, Some(tie.folder)),
            Some(FileOrigin::Created) => self.by_mounts(self.under_its_name(path).as_deref().unwrap_or(path), None),
            None => self.by_mounts(path, None),
        }
    }

    /// A moved file stays in its own folder if it can. Otherwise the folder that stands for the most of the workspace
    /// comes first, so that a new agent goes to the repository and not to a collection beside it.
    fn by_mounts(&mut self, path: &str, own: Option<FolderId>) -> (FolderId, String) {
        let holders = self.folders.iter().filter_map(|folder| {
            let mounts = || folder.mounts.iter().filter(|(mounted, _)| paths::is_within(path, mounted));
            let (mounted, on_disk) = mounts().max_by_key(|(mounted, _)| mounted.len())?;
            let is_usual = matches!(folder.kind, FolderKind::Usual(_));
            let rank = (Some(folder.id) != own, is_usual, mounts().map(|(mounted, _)| mounted.len()).min());
            Some((rank, folder.id, paths::below(path, mounted).map_or(on_disk.clone(), |it| paths::join(on_disk, it))))
        });
        match holders.min_by_key(|(rank, ..)| *rank) {
            Some((_, id, path)) => (id, path),
            None => self.in_usual_folder(path),
        }
    }

    fn in_usual_folder(&mut self, path: &str) -> (FolderId, String) {
        let top = top_folder(path);
        let kind = FolderKind::Usual(top.into());
        let id = self.folders.iter().find(|folder| folder.kind == kind).map(|folder| folder.id).unwrap_or_else(|| {
            let id = self.folders.iter().map(|folder| folder.id + 1).fold(self.workspace.origins.unused_id(), u32::max);
            self.folders.push(Folder::new(id, kind));
            id
        });
        (id, paths::below(path, top).unwrap_or(path).into())
    }

    /// The path for a new agent whose file was never renamed: the agent's own name, if that is free and fit for a file.
    fn under_its_name(&self, path: &str) -> Option<String> {
        if !paths::stem(path).starts_with(UNNAMED) {
            return None;
        }
        let mut alone = Workspace::default();
        alone.files.insert(path.into(), self.workspace.files.get(path)?.clone());
        let alone = analyze(&alone);
        let name = alone.agents_in(path).next()?.name();
        let is_plain = (1..=64).contains(&name.len()) && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let named = paths::join(paths::parent(path), &format!("{name}.md"));
        (is_plain && !self.workspace.files.contains_key(&named)).then_some(named)
    }
}

/// `project`, `home`, `managed`, one plugin's folder, or an added folder.
fn top_folder(path: &str) -> &str {
    let is_top = |folder: &&str| matches!(paths::parent(folder), "" | PLUGINS);
    paths::ancestors(paths::parent(path)).find(is_top).filter(|top| !top.is_empty()).unwrap_or(PROJECT)
}
