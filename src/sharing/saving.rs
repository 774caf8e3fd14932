//! Save to folder: writes changes in place, and never over a file that anyone else has changed.

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use whichagent_core::changes::{FileChange, Folder};
use whichagent_core::{Contents, Workspace, limits};

use crate::bridge::WritableFolder;

/// So many of a folder's files are looked for, to tell whether the one that was picked is it.
const SAMPLE: usize = 20;

/// What became of the changes.
#[derive(Default)]
pub(super) struct Saved {
    /// Those that are now on the disk.
    pub(super) made: Vec<FileChange>,
    /// The path of each other one, with a clause that completes "because".
    pub(super) refused: Vec<(String, String)>,
}

/// Whether `disk` is the folder that the workspace knows as `folder`.
pub(super) async fn is_the_folder(disk: &WritableFolder, workspace: &Workspace, folder: &Folder) -> bool {
    let paths: Vec<&str> = workspace.paths_seen_in(folder).take(SAMPLE).collect();
    for path in &paths {
        if let Ok(Some(found)) = read(disk, path).await
            && (disk.name() == folder.name() || workspace.expects(folder, path, Some(&found)))
        {
            return true;
        }
    }
    paths.is_empty()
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
            Ok(()) => saved.made.push(change),
            Err(cause) => saved.refused.push((change.path().into(), cause)),
        }
    }
    saved
}

/// Both ends of a move are looked at before either is touched.
async fn make(
    disk: &WritableFolder,
    workspace: &Workspace,
    folder: &Folder,
    change: &FileChange,
) -> Result<(), String> {
    let mut steps = Vec::new();
    for step in change.steps() {
        let found = read(disk, step.path).await?;
        if found.as_ref() == step.contents {
            continue;
        }
        if !workspace.expects(folder, step.path, found.as_ref()) {
            return Err("it has changed on your disk. Open the folder again to choose between the two versions".into());
        }
        steps.push(step);
    }
    for step in steps {
        if let Some(cause) = disk.write(step.path, step.contents.map(|it| it.bytes().to_vec())).await.as_string() {
            return Err(format!("the browser could not write it: {cause}"));
        }
    }
    Ok(())
}

async fn read(disk: &WritableFolder, path: &str) -> Result<Option<Contents>, String> {
    // One byte more than any file of a workspace has, so that a longer file differs.
    match disk.read(path, limits::FILE_BYTES + 1).await.dyn_into::<Uint8Array>() {
        Ok(bytes) => Ok(Some(bytes.to_vec().into())),
        Err(other) => {
            other.as_string().map_or(Ok(None), |cause| Err(format!("the browser could not read it: {cause}")))
        }
    }
}
