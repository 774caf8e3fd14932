//! What was changed in a workspace, as files and as a patch for the disk that it came from.
//!
//! ```
//! use whichagent_core::changes::{self, Changes};
//! use whichagent_core::{Workspace, analyze};
//!
//! let mut workspace = Workspace::default();
//! let path = "project/.claude/agents/a.md";
//! workspace.take_file(path, "model: sonet\n".into(), "shop", ".claude/agents/a.md");
//! workspace.files.insert(path.into(), "model: sonnet\n".into());
//!
//! let changes = Changes::of(&analyze(&workspace));
//! let patch = changes::patch(&changes.folders[0].files);
//! assert!(patch.ends_with(b"+++ b/.claude/agents/a.md\n@@ -1,1 +1,1 @@\n-model: sonet\n+model: sonnet\n"));
//! ```

mod disk_paths;
mod patch;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

pub use disk_paths::Folder;
use disk_paths::{DiskPath, DiskPaths};
pub use patch::patch;

use super::share;
use crate::engine::paths;
use crate::{Analysis, Contents, FileOrigin};

/// The file name that a new agent starts with.
const UNNAMED: &str = "new-agent";

/// Everything that differs between a workspace and the disk that its files came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// Each folder of the disk that has a change.
    pub folders: Vec<FolderChanges>,
    /// The files that are not offered, because saving one over the real file could destroy it.
    pub withheld: Vec<Withheld>,
}

/// The changes inside one folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FolderChanges {
    /// The folder that the paths start from.
    pub folder: Folder,
    /// The changes, in the order of the paths.
    pub files: Vec<FileChange>,
}

/// One file that is changed, added, moved or deleted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileChange {
    /// The file as it is on the disk. `None` if it is added.
    pub before: Option<File>,
    /// The file as it should be. `None` if it is deleted.
    pub after: Option<File>,
}

/// A path inside a folder, and the bytes there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// The path, with `/` between its parts.
    pub path: String,
    /// The bytes.
    pub contents: Contents,
}

/// A file of the workspace that is not offered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Withheld {
    /// Its path in the workspace.
    pub path: String,
    /// Why.
    pub cause: Incomplete,
}

/// Why a file may not be the whole of the real one. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Incomplete {
    /// It is no agent, and was neither read from a disk nor made here. Links and exports hold such files reduced.
    MayBeReduced,
    /// It is an agent that was shared without its prompt.
    PromptLeftOut,
    /// It is an agent that was shared with a secret masked.
    SecretMasked,
}

impl fmt::Display for Incomplete {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::MayBeReduced => "it came in a link, an export or an older draft, so it may be a shortened copy",
            Self::PromptLeftOut => "it was shared without its prompt",
            Self::SecretMasked => "a secret in it was masked when it was shared",
        })
    }
}

impl File {
    /// The file at `path`.
    pub fn new(path: impl Into<String>, contents: Contents) -> Self {
        Self { path: path.into(), contents }
    }
}

impl FileChange {
    /// The change from one file to another. `None` is no file.
    pub fn new(before: Option<File>, after: Option<File>) -> Self {
        Self { before, after }
    }

    /// The path that the file ends at, or the one that it is deleted from.
    pub fn path(&self) -> &str {
        self.after.as_ref().or(self.before.as_ref()).map_or("", |file| &file.path)
    }

    /// The path that no longer holds a file afterwards.
    pub fn vacated_path(&self) -> Option<&str> {
        let before = self.before.as_ref()?;
        self.after.as_ref().is_none_or(|after| after.path != before.path).then_some(&before.path)
    }
}

impl Changes {
    /// Compares each file with its [origin](FileOrigin). An agent that has none counts as added.
    pub fn of(analysis: &Analysis) -> Self {
        Self::apart_from(analysis, |_, _| false)
    }

    /// The same, without the files of no origin for which `is_given` holds, such as those of an untouched example.
    pub fn apart_from(analysis: &Analysis, is_given: impl Fn(&str, &Contents) -> bool) -> Self {
        let workspace = analysis.workspace();
        let disk_paths = DiskPaths::of(workspace);
        let mut wanted = BTreeMap::new();
        let mut withheld = Vec::new();
        for (path, contents) in &workspace.files {
            let origin = workspace.origins.get(path);
            let is_real = matches!(origin, Some(FileOrigin::Disk(_) | FileOrigin::Created));
            if !is_real && is_given(path, contents) {
                continue;
            }
            if !is_real && let Some(cause) = incomplete(analysis, path, contents) {
                withheld.push(Withheld { path: path.clone(), cause });
                continue;
            }
            let saved_as = if origin == Some(&FileOrigin::Created) { under_its_name(analysis, path) } else { None };
            let saved_as = saved_as.map(|path| disk_paths.locate(&path)).filter(|it| !wanted.contains_key(it));
            let file = Wanted { contents, came_from: disk_paths.origin_of(path) };
            wanted.insert(saved_as.unwrap_or_else(|| disk_paths.locate(path)), file);
        }
        Self { folders: compare(&disk_paths.on_disk, &wanted), withheld }
    }
}

/// A file as it should be on the disk.
struct Wanted<'a> {
    contents: &'a Contents,
    came_from: Option<&'a DiskPath>,
}

fn incomplete(analysis: &Analysis, path: &str, contents: &Contents) -> Option<Incomplete> {
    if analysis.agents_in(path).next().is_none() {
        Some(Incomplete::MayBeReduced)
    } else {
        share::what_is_missing(contents)
    }
}

/// The path for a new agent whose file was never renamed: the agent's own name, if that is free and fit for a file.
fn under_its_name(analysis: &Analysis, path: &str) -> Option<String> {
    if !paths::stem(path).starts_with(UNNAMED) {
        return None;
    }
    let name = analysis.agents_in(path).next()?.name().rsplit(':').next()?;
    let is_plain = (1..=64).contains(&name.len()) && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let named = paths::join(paths::parent(path), &format!("{name}.md"));
    (is_plain && !analysis.workspace().files.contains_key(&named)).then_some(named)
}

/// Each path has at most one change, so the changes can be made in any order, and any of them can be left out.
fn compare(on_disk: &BTreeMap<DiskPath, &Contents>, wanted: &BTreeMap<DiskPath, Wanted>) -> Vec<FolderChanges> {
    let file_on_disk = |at: &DiskPath| on_disk.get(at).map(|&contents| File::new(&at.path, contents.clone()));
    let mut vacated: BTreeSet<&DiskPath> = on_disk.keys().filter(|at| !wanted.contains_key(at)).collect();
    let mut by_folder: BTreeMap<&Folder, Vec<FileChange>> = BTreeMap::new();
    for (at, Wanted { contents, came_from }) in wanted {
        let after = Some(File::new(&at.path, (*contents).clone()));
        let mut before = file_on_disk(at);
        if before.is_none()
            && let Some(old) = came_from
            && old.folder == at.folder
            && vacated.remove(old)
        {
            before = file_on_disk(old);
        }
        if before != after {
            by_folder.entry(&at.folder).or_default().push(FileChange { before, after });
        }
    }
    for at in vacated {
        by_folder.entry(&at.folder).or_default().push(FileChange { before: file_on_disk(at), after: None });
    }
    let in_order = |(folder, mut files): (&Folder, Vec<FileChange>)| {
        files.sort_by(|a, b| a.path().cmp(b.path()));
        FolderChanges { folder: folder.clone(), files }
    };
    by_folder.into_iter().map(in_order).collect()
}
