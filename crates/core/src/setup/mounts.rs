//! Which folder of the workspace stands for which folder of the disk.

use std::path::{Path, PathBuf};

use super::disk::{name_of, slashed};
use crate::engine::paths::{ABOVE, HOME, MANAGED, PLUGINS, PROJECT};

/// Holds the marketplaces that are checked alone, each with its plugins.
pub(super) const MARKETPLACES: &str = "marketplaces";
/// Holds all else that lies in no other folder.
pub(super) const ELSEWHERE: &str = "elsewhere";
/// In a git worktree, the repository's main checkout.
pub(super) const MAIN_CHECKOUT: &str = "main-checkout";

/// Folders of the disk, each with its folder in the workspace.
#[derive(Default)]
pub(super) struct Mounts(Vec<(PathBuf, String)>);

impl Mounts {
    /// Of two mounts of one folder, the first counts.
    pub(super) fn add(&mut self, real: &Path, folder: &str) {
        self.0.push((real.into(), folder.into()));
    }

    /// An added folder stands beside `project/`, as on the page, if its name is free there.
    pub(super) fn add_beside_project(&mut self, real: &Path) {
        let name = name_of(real);
        let is_reserved = [HOME, MANAGED, PROJECT, PLUGINS, MARKETPLACES, MAIN_CHECKOUT, ABOVE].contains(&&*name)
            || name.starts_with(ELSEWHERE)
            || name.contains('.');
        if !is_reserved && self.real_folder(&name).is_none() && self.in_workspace(real).is_none() {
            self.add(real, &name);
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.0.iter().map(|(real, folder)| (folder.as_str(), real.as_path()))
    }

    pub(super) fn real_folder(&self, folder: &str) -> Option<&Path> {
        self.0.iter().find(|(_, mounted)| mounted == folder).map(|(real, _)| real.as_path())
    }

    /// Where a path of the workspace would be on the disk.
    pub(super) fn on_disk(&self, file: &str) -> Option<PathBuf> {
        self.0.iter().rev().find_map(|(real, folder)| Some(real.join(Path::new(file).strip_prefix(folder).ok()?)))
    }

    /// The workspace's path for `real`, if it lies in a mounted folder.
    pub(super) fn in_workspace(&self, real: &Path) -> Option<String> {
        let holders = self.0.iter().filter_map(|(mount, folder)| Some((real.strip_prefix(mount).ok()?, folder)));
        let (rest, folder) = holders.min_by_key(|(rest, _)| rest.as_os_str().len())?;
        Some(if rest.as_os_str().is_empty() { folder.clone() } else { format!("{folder}/{}", slashed(rest)) })
    }

    /// The workspace's path for `real`, which is mounted if need be.
    pub(super) fn locate(&mut self, real: &Path) -> String {
        self.locate_under(ELSEWHERE, real)
    }

    /// It keeps its name, which is a plugin's own if it has no manifest.
    pub(super) fn locate_under(&mut self, parent: &str, real: &Path) -> String {
        self.in_workspace(real).unwrap_or_else(|| self.add_under(parent, &name_of(real), real))
    }

    /// Mounts `real` as `parent/name`, or under a numbered parent if that is taken.
    pub(super) fn add_under(&mut self, parent: &str, name: &str, real: &Path) -> String {
        let mut folder = format!("{parent}/{name}");
        if self.real_folder(&folder).is_some() {
            folder = format!("{parent}-{}/{name}", self.0.len());
        }
        self.add(real, &folder);
        folder
    }
}
