//! Set-ups that come whole: an export as JSON, as a zip or unpacked, and any other zip.

use std::path::Path;

use serde_json::Value;
use whichagent_words::Words;

use super::disk::{Disk, Entry, cause_of, name_of};
use super::dropped::Dropped;
use super::reader::{Reader, files_under, parse_json};
use super::{Setup, SetupError, Start};
use crate::transport::classify::{self, SESSION_FILE};
use crate::{Workspace, WorkspaceError, limits};

/// What a JSON file or a zip holds.
pub(super) enum OneFile {
    Setup(Box<Setup>),
    /// The JSON of `--agents`.
    Agents(String),
}

pub(super) fn read_file(disk: &dyn Disk, file: &Path) -> Result<OneFile, SetupError> {
    let bad = |cause: &dyn Words| SetupError::BadExport(file.into(), cause.words());
    let bytes = disk.read(file, limits::WORKSPACE_BYTES).map_err(|error| bad(&cause_of(&error)))?;
    if bytes.starts_with(b"PK") {
        return Ok(OneFile::Setup(Dropped::read_zip(file, bytes)?.into()));
    }
    let json = parse_json(&bytes);
    if is_agents_json(&json) {
        return Ok(OneFile::Agents(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().into()));
    }
    match (Workspace::from_json(&bytes), is_meant_as_workspace(&json, &bytes)) {
        (Ok(workspace), true) => Ok(OneFile::Setup(Setup { workspace, is_export: true, ..Setup::default() }.into())),
        (Err(error), true) => Err(bad(&error)),
        (Err(error), false) => Err(SetupError::NotAnExport(file.into(), error.words())),
        (Ok(_), false) => {
            let cause = say!(exported_other_purpose);
            Err(SetupError::NotAnExport(file.into(), cause))
        }
    }
}

/// The files of an exported zip come back as they are. Its session file holds a second copy of those that reading
/// would pass over, and the person may have edited the first.
pub(super) fn read_unpacked(disk: &dyn Disk, folder: &Path) -> Result<Setup, SetupError> {
    let session_file = folder.join(SESSION_FILE);
    let bad = |cause: &dyn Words| SetupError::BadExport(name_of(&session_file).into(), cause.words());
    let session = disk.read(&session_file, limits::WORKSPACE_BYTES).map_err(|error| bad(&cause_of(&error)))?;
    let workspace = Workspace::from_json(&session).map_err(|error| bad(&error))?;

    let mut setup = Setup { workspace, is_export: true, ..Setup::default() };
    let found = files_under(disk, folder, &classify::enters, &mut setup.unread).into_iter().map(|(_, path)| path);
    let copied = setup
        .workspace
        .files
        .keys()
        .filter(|path| *path != SESSION_FILE && disk.entry(&folder.join(path)) == Entry::File);
    let paths: Vec<String> = found.filter(|path| classify::is_read_from_export(path)).chain(copied.cloned()).collect();
    let mut size = 0;
    for path in paths {
        let mut reader = Reader { disk, start: &Start::default(), setup: &mut setup };
        let Some(bytes) = reader.read_if_there(&folder.join(&path), limits::FILE_BYTES) else { continue };
        size += bytes.len();
        size -= setup.workspace.files.insert(path, bytes.into()).map_or(0, |copy| copy.bytes().len().min(size));
        if size > limits::WORKSPACE_BYTES {
            return Err(WorkspaceError::TooLarge.into());
        }
    }
    setup.workspace.check()?;
    Ok(setup)
}

/// Goes by its keys, so that a damaged export is reported as one.
fn is_meant_as_workspace(json: &Value, bytes: &[u8]) -> bool {
    let has = |key: &str| memchr::memmem::find(bytes, key.as_bytes()).is_some();
    json["files"].is_object()
        || json["claudeCode"].is_string()
        || json.is_null() && (has("\"claudeCode\"") || has("\"files\""))
}

fn is_agents_json(json: &Value) -> bool {
    let Some(agents) = json.as_object() else { return false };
    let is_agent = |agent: &Value| agent["description"].is_string() || agent["prompt"].is_string();
    agents.values().all(Value::is_object) && agents.values().any(is_agent)
}
