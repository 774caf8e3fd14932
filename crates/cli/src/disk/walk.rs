//! Walks folders, following links and surviving loops.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use whichagent_core::WorkspaceError;
use whichagent_core::intake::{self, Kind, Reason};

use super::{Setup, Unread, below, is_absence, slashed};

impl Setup {
    /// Adds what counts in a `.claude` folder, but for installed plugins.
    pub(super) fn add_claude_folder(&mut self, folder: &Path) -> Result<(), WorkspaceError> {
        self.add_folder(folder, enters_claude_folder, Kind::in_claude_folder)?;
        self.add_plugins_in(&folder.join("skills"))
    }

    /// Adds the files below `folder` that have a `kind`. Both functions get a path from `folder`.
    pub(super) fn add_folder(
        &mut self,
        folder: &Path,
        enters: impl Fn(&str) -> bool,
        kind: impl Fn(&str) -> Option<Kind>,
    ) -> Result<(), WorkspaceError> {
        let files = files(folder, enters, &mut self.unread);
        let mut located = None;
        for (real, inside) in &files {
            let Some(kind) = kind(inside) else { continue };
            let path = format!("{}/{inside}", located.get_or_insert_with(|| self.locate(folder)));
            self.add(real, path, kind)?;
        }
        Ok(())
    }
}

pub(super) fn enters_claude_folder(path: &str) -> bool {
    path != "plugins" && intake::enters(&format!(".claude/{path}"))
}

/// All that is no folder below `folder`, in order, each with its path from there.
pub(super) fn files(folder: &Path, enters: impl Fn(&str) -> bool, unread: &mut Vec<Unread>) -> Vec<(PathBuf, String)> {
    let inside = |path: &Path| slashed(below(path, folder).or_else(|| path.strip_prefix(folder).ok()).unwrap_or(path));
    // Links that lead to each other's folders would multiply the paths without ever looping.
    let mut linked = BTreeSet::new();
    let by_name = |one: &DirEntry, other: &DirEntry| one.path().as_os_str().cmp(other.path().as_os_str());
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).sort_by(by_name).into_iter();
    let walk = walk.filter_entry(|entry| {
        let mut is_new = || !entry.path_is_symlink() || linked.insert(entry.path().canonicalize().ok());
        !entry.file_type().is_dir() || enters(&inside(entry.path())) && is_new()
    });
    let mut files = Vec::new();
    for entry in walk {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(error) => match (error.path(), error.io_error()) {
                // A broken link is reported when it is read, if its name makes it count.
                (Some(path), Some(_)) if path != folder && !path.is_dir() => path.into(),
                (Some(path), Some(cause)) if !is_absence(cause) => {
                    unread.push(Unread { path: path.into(), reason: Reason::Unreadable(cause.to_string()) });
                    continue;
                }
                _ => continue,
            },
        };
        let inside = inside(&path);
        files.push((path, inside));
    }
    files
}
