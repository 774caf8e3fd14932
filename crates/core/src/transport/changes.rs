//! What the person has changed in a workspace, as changes to the folders of their disk.

mod delivery;
mod lines;
pub(crate) mod locations;
mod patch;

use std::collections::BTreeSet;

use whichagent_words::{Message, Words};

pub use delivery::{Baseline, Step};
pub use lines::{Replacement, replacements};
use locations::Locations;
pub use patch::patch;

use super::share;
pub use crate::engine::workspace::folder::{Folder, FolderId};
use crate::engine::workspace::folder::{OnDisk, Version};
use crate::order::{Order, Set};
use crate::{Analysis, Contents, DiskFile, Workspace};

/// Everything that differs between a workspace and the disk that its files came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// Each folder of the disk that has a change.
    pub folders: Vec<FolderChanges>,
    /// The files that are not offered, because saving one could destroy a real file.
    pub withheld: Vec<Withheld>,
}

/// The changes inside one folder, in the order of the paths.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FolderChanges {
    /// The folder that the paths start from.
    pub folder: Folder,
    /// What differs from the folder as it was last read or saved.
    pub since_seen: Vec<FileChange>,
    /// What differs from the folder once the downloads since then are applied. `None` if there were none.
    pub since_download: Option<Vec<FileChange>>,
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
pub struct File {
    /// The path, with `/` between its parts.
    pub path: String,
    version: Version,
}

/// A file of the workspace that is not offered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Withheld {
    /// Its path in the workspace.
    pub path: String,
    /// Why.
    pub cause: Hazard,
}

/// How saving a file could destroy a real one. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hazard {
    /// It is no agent, and was neither read from a disk nor made here. Links and exports hold such files reduced.
    MayBeReduced,
    /// It is an agent that was shared without its prompt.
    PromptLeftOut,
    /// It is an agent that was shared with a secret masked.
    SecretMasked,
    /// Its bytes or its name had to be changed on the way in.
    NotExact,
    /// Another file is at its place on the disk.
    PlaceTaken,
}

impl Words for Hazard {
    fn words(&self) -> Message {
        match self {
            Self::MayBeReduced => say!(changes_may_be_reduced),
            Self::PromptLeftOut => say!(changes_prompt_left_out),
            Self::SecretMasked => say!(changes_secret_masked),
            Self::NotExact => say!(changes_not_exact),
            Self::PlaceTaken => say!(changes_place_taken),
        }
    }
}

impl File {
    /// The file at `path`.
    pub fn new(path: impl Into<String>, contents: Contents) -> Self {
        Self { path: path.into(), version: Version::Whole(contents) }
    }

    /// Its bytes. `None` if they held a secret that the person deleted, so that the draft did not keep them.
    pub fn contents(&self) -> Option<&Contents> {
        if let Version::Whole(contents) = &self.version { Some(contents) } else { None }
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
    pub(crate) fn vacated_path(&self) -> Option<&str> {
        let before = self.before.as_ref()?;
        self.after.as_ref().is_none_or(|after| after.path != before.path).then_some(&before.path)
    }

    /// Whether a [`patch`] can make this change, which takes the old bytes.
    pub fn fits_a_patch(&self) -> bool {
        self.before.as_ref().is_none_or(|before| before.contents().is_some())
    }

    /// Whether unpacking a zip, or saving one file, makes this change. Neither can delete.
    pub fn fits_a_zip(&self) -> bool {
        self.vacated_path().is_none()
    }
}

impl Changes {
    /// Compares the workspace with its folders. An agent that has no origin counts as added, unless it `is_given`, as
    /// the files of an untouched example are.
    pub fn of(analysis: &Analysis, is_given: impl Fn(&str, &Contents) -> bool) -> Self {
        let workspace = analysis.workspace();
        let mut locations = Locations::of(workspace);
        let mut claims = Claims::of(&locations.folders);
        let (mut wanted, mut withheld) = (Vec::new(), Vec::new());
        for (path, contents) in in_order_of_claim(workspace) {
            let (origin, tie) = (workspace.origins.get(path), workspace.origins.tie(path));
            if origin.is_none() && is_given(path, contents) {
                continue;
            }
            let (folder, at) = locations.locate(path);
            let is_unchanged = || workspace.origins.on_disk(folder, &at).is_some_and(|it| it.expects(Some(contents)));
            let has_own_place = claims.claim(folder, &at) || has_stayed(workspace, path);
            let cause = match (origin, tie) {
                (_, Some(tie)) if !tie.is_exact && !is_unchanged() => Some(Hazard::NotExact),
                (None, _) if let Some(cause) = incomplete(analysis, path, contents) => Some(cause),
                _ => (!has_own_place).then_some(Hazard::PlaceTaken),
            };
            match (cause, tie) {
                (None, _) => wanted.push(Wanted { folder, at, contents: Some(contents), tie }),
                (Some(_), Some(own)) => {
                    wanted.push(Wanted { folder: own.folder, at: own.path.clone(), contents: None, tie })
                }
                (Some(_), None) => {}
            }
            withheld.extend(cause.map(|cause| Withheld { path: path.clone(), cause }));
        }
        let changed = |folder: Folder| FolderChanges::of(workspace, folder, &wanted);
        Self { folders: locations.folders.into_iter().filter_map(changed).collect(), withheld }
    }
}

/// The places on the disk that are spoken for, in lower case, since many disks ignore case.
struct Claims(BTreeSet<String>);

impl Claims {
    /// A real file that the person left out keeps its place.
    fn of(folders: &[Folder]) -> Self {
        let mut claims = Self(BTreeSet::new());
        for folder in folders {
            folder.declined.iter().for_each(|path| _ = claims.claim(folder.id, path));
        }
        claims
    }

    /// Returns whether the place was free.
    fn claim(&mut self, folder: FolderId, path: &str) -> bool {
        self.0.insert(format!("{folder}/{}", path.to_lowercase()))
    }
}

fn has_stayed(workspace: &Workspace, path: &str) -> bool {
    workspace.origins.tie(path).is_some_and(|tie| tie.taken_as == path)
}

/// A real file that has stayed in its place keeps it, whatever else is put there.
fn in_order_of_claim(workspace: &Workspace) -> impl Iterator<Item = (&String, &Contents)> {
    let those = move |stayed| workspace.files.iter().filter(move |(path, _)| has_stayed(workspace, path) == stayed);
    those(true).chain(those(false))
}

fn incomplete(analysis: &Analysis, path: &str, contents: &Contents) -> Option<Hazard> {
    if analysis.agents_in(path).next().is_none() {
        Some(Hazard::MayBeReduced)
    } else {
        share::what_is_missing(contents)
    }
}

/// A file as it should be on the disk.
struct Wanted<'a> {
    folder: FolderId,
    at: String,
    /// `None` is whatever is there.
    contents: Option<&'a Contents>,
    tie: Option<&'a DiskFile>,
}

impl FolderChanges {
    fn of(workspace: &Workspace, folder: Folder, wanted: &[Wanted]) -> Option<Self> {
        let has_download = workspace.origins.files_in(folder.id).any(|(_, file)| !file.sent.is_empty());
        let since_seen = compare(workspace, folder.id, |file| &file.seen, wanted);
        let since_download = has_download.then(|| compare(workspace, folder.id, OnDisk::latest, wanted));
        let has_any = !since_seen.is_empty() || since_download.as_ref().is_some_and(|files| !files.is_empty());
        has_any.then_some(Self { folder, since_seen, since_download })
    }
}

/// Each path has at most one change, so the changes can be made in any order, and any of them can be left out.
fn compare(
    workspace: &Workspace,
    folder: FolderId,
    version: fn(&OnDisk) -> &Option<Version>,
    wanted: &[Wanted],
) -> Vec<FileChange> {
    let file_on_disk = |path: &str| {
        let version = version(workspace.origins.on_disk(folder, path)?).clone()?;
        Some(File { path: path.into(), version })
    };
    let wanted = || wanted.iter().filter(|file| file.folder == folder);
    let mut vacated: Set<&str> = workspace.origins.files_in(folder).map(|(path, _)| path).collect();
    wanted().for_each(|file| _ = vacated.remove(&*file.at));

    let mut changes = Vec::new();
    for Wanted { at, contents, tie, .. } in wanted() {
        let Some(contents) = *contents else { continue };
        let before = file_on_disk(at);
        if before.as_ref().is_some_and(|before| Version::is(Some(&before.version), Some(contents))) {
            continue;
        }
        let mut moved_from = || file_on_disk(&tie.filter(|it| it.folder == folder && vacated.remove(&*it.path))?.path);
        changes
            .push(FileChange { before: before.or_else(&mut moved_from), after: Some(File::new(at, contents.clone())) });
    }
    changes.extend(vacated.into_iter().filter_map(file_on_disk).map(|it| FileChange { before: Some(it), after: None }));
    changes.order_by(|a, b| a.path().cmp(b.path()));
    changes
}
