//! Save to folder: writes changes in place, and never over a file that anyone else has changed.

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use whichagent_core::changes::{FileChange, Folder};
use whichagent_core::{Contents, Workspace, limits};
use whichagent_words::Message;

use crate::bridge::WritableFolder;

/// So many of a folder's files are looked for, to tell whether the one that was picked is it.
const SAMPLE: usize = 20;

/// What became of the changes.
#[derive(Default)]
pub(super) struct Saved {
    /// Those that are now on the disk.
    pub(super) made: Vec<FileChange>,
    /// How many of those were not there before.
    pub(super) written: usize,
    /// The path of each other one, with a clause that completes "because".
    pub(super) refused: Vec<(String, Message)>,
}

/// Whether `disk` is the folder that the workspace knows as `folder`. One that was never opened can be any but those
/// that were.
pub(super) async fn is_the_folder(disk: &WritableFolder, workspace: &Workspace, folder: &Folder) -> bool {
    if workspace.paths_seen_in(folder).next().is_some() {
        return has_files_of(disk, workspace, folder).await;
    }
    for other in workspace.origins.folders() {
        if has_files_of(disk, workspace, other).await {
            return false;
        }
    }
    true
}

async fn has_files_of(disk: &WritableFolder, workspace: &Workspace, folder: &Folder) -> bool {
    for path in workspace.paths_seen_in(folder).take(SAMPLE) {
        if let Ok(Some(found)) = read(disk, path).await
            && (disk.name() == folder.name() || workspace.expects(folder, path, Some(&found)))
        {
            return true;
        }
    }
    false
}

pub(super) async fn save(
    disk: &WritableFolder,
    workspace: &Workspace,
    folder: &Folder,
    changes: Vec<FileChange>,
) -> Saved {
    let mut saved = Saved::default();
    for change in changes {
        match make(disk, workspace, folder, &change).await {
            Ok(was_written) => {
                saved.written += usize::from(was_written);
                saved.made.push(change);
            }
            Err(cause) => saved.refused.push((change.path().into(), cause)),
        }
    }
    saved
}

/// Both ends of a move are looked at before either is touched. Says whether anything had to be written.
async fn make(
    disk: &WritableFolder,
    workspace: &Workspace,
    folder: &Folder,
    change: &FileChange,
) -> Result<bool, Message> {
    let mut steps = Vec::new();
    for step in change.steps() {
        let found = read(disk, step.path).await?;
        if found.as_ref() == step.contents {
            continue;
        }
        if !workspace.expects(folder, step.path, found.as_ref()) {
            return Err(say!(saving_changed_on_disk, file = step.path));
        }
        steps.push(step);
    }
    for step in &steps {
        if let Some(cause) = disk.write(step.path, step.contents.map(|it| it.bytes().to_vec())).await.as_string() {
            return Err(say!(saving_unwritable, cause));
        }
    }
    Ok(!steps.is_empty())
}

async fn read(disk: &WritableFolder, path: &str) -> Result<Option<Contents>, Message> {
    if !disk.reaches(path) {
        return Err(say!(saving_unreadable, cause = say!(saving_outside, folder = disk.name())));
    }
    // One byte more than any file of a workspace has, so that a longer file differs.
    match disk.read(path, limits::FILE_BYTES + 1).await.dyn_into::<Uint8Array>() {
        Ok(bytes) => Ok(Some(bytes.to_vec().into())),
        Err(other) => other.as_string().map_or(Ok(None), |cause| Err(say!(saving_unreadable, cause))),
    }
}
