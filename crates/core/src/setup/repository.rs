//! Git repositories and their worktrees, as their files show them. Git itself is never run.

use std::path::{Path, PathBuf};

use super::disk::{Disk, Start};

/// Git's own pointers are one short line each.
const POINTER_BYTES: usize = 8192;

/// The root of the git repository or worktree that `folder` is in.
pub fn repository_of<'a>(disk: &dyn Disk, folder: &'a Path) -> Option<&'a Path> {
    folder.ancestors().find(|folder| disk.entry(&folder.join(".git")).exists())
}

/// The main checkout, if `root` is a worktree. A submodule has a `.git` file too, but no `commondir`.
pub fn main_checkout(disk: &dyn Disk, start: &Start, root: &Path) -> Option<PathBuf> {
    let text = |file: PathBuf| String::from_utf8(disk.read(&file, POINTER_BYTES).ok()?).ok();
    let own = start.resolve_in(root, text(root.join(".git"))?.strip_prefix("gitdir:")?.trim().as_ref());
    let common = start.resolve_in(&own, text(own.join("commondir"))?.trim().as_ref());
    // A `.git` file alone proves nothing: the repository must name this worktree in turn.
    let named = start.resolve_in(&own, text(own.join("gitdir"))?.trim().as_ref());
    if disk.real_path(&named) != disk.real_path(&root.join(".git")) {
        return None;
    }
    // A bare repository has no checkout, and stands for one.
    disk.real_path(if common.ends_with(".git") { common.parent()? } else { &common })
}
