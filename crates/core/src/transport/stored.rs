//! The form in which a draft stores a workspace's [origins](crate::Origins): JSON texts, each under a key.

use serde_json::{Value, json};
use whichagent_words::Message;

use super::share::private_values;
use crate::engine::paths;
use crate::engine::workspace::folder::{Folder, FolderId, FolderKind, OnDisk, Version};
use crate::engine::workspace::json::{StoredContents, contents};
use crate::engine::workspace::origin::Record;
use crate::{Contents, DiskFile, FileOrigin, Origins, Workspace, WorkspaceError};

/// What to write so that the entries for `before` become those for `now`. An entry without a text goes.
///
/// A file's bytes on the disk are stored only while the workspace still holds every private value of theirs. So a
/// secret that the person deletes leaves the storage too.
pub fn changes(before: &Workspace, now: &Workspace) -> Vec<(String, Option<String>)> {
    let records = now.origins.records();
    let mut keys = before.origins.keys_that_differ(&now.origins);
    let deleted = deleted_values(before, now);
    if !deleted.is_empty() {
        let holds_any = |file: &OnDisk| whole_versions(file).any(|it| deleted.iter().any(|value| holds(it, value)));
        let holders = records.iter().filter(|(_, record)| matches!(record, Record::OnDisk(file) if holds_any(file)));
        keys.extend(holders.map(|(key, _)| key.as_str()));
    }
    keys.into_iter().map(|key| (key.into(), records.get(key).map(|it| to_json(it, now).to_string()))).collect()
}

/// What [`read`] found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Stored {
    /// The origins.
    pub origins: Origins,
    /// The entries have the form of draft format 2, so all of them must be written anew.
    pub is_outdated: bool,
}

/// Reads the entries that [`changes`] wrote, or those of draft format 2.
///
/// # Errors
/// An entry is damaged.
pub fn read(entries: impl IntoIterator<Item = (String, String)>) -> Result<Stored, WorkspaceError> {
    let mut stored = Stored { origins: Origins::default(), is_outdated: false };
    for (key, json) in entries {
        let entry: Value = serde_json::from_str(&json).unwrap_or_default();
        let is_of_format_2 = entry["folder"].is_string() || entry["from"] == "export";
        stored.is_outdated |= is_of_format_2;
        let read = match is_of_format_2 {
            true => migrate(&mut stored.origins, &key, &entry),
            false => from_json(&entry).map(|record| stored.origins.set(&key, Some(record))),
        };
        read.ok_or_else(|| WorkspaceError::Malformed(say!(stored_record_damaged)))?;
    }
    Ok(stored)
}

/// The private values that a changed or deleted file had, and no longer has.
fn deleted_values(before: &Workspace, now: &Workspace) -> Vec<String> {
    let mut deleted = Vec::new();
    for (path, old) in &before.files {
        let new = now.files.get(path);
        if new != Some(old) {
            let is_gone = |value: &String| new.is_none_or(|new| !holds(new, value));
            deleted.extend(private_values(old).into_iter().filter(is_gone));
        }
    }
    deleted
}

/// Whether `value` is one of the file's private values, and not just a word in it.
fn holds(file: &Contents, value: &String) -> bool {
    file.as_str().is_none_or(|text| text.contains(value)) && private_values(file).contains(value)
}

fn whole_versions(file: &OnDisk) -> impl Iterator<Item = &Contents> {
    let versions = file.sent.iter().chain([&file.seen]).flatten();
    versions.filter_map(|version| if let Version::Whole(contents) = version { Some(contents) } else { None })
}

fn to_json(record: &Record, workspace: &Workspace) -> Value {
    match record {
        Record::File(FileOrigin::Created) => json!({ "from": "created" }),
        Record::File(FileOrigin::Disk(DiskFile { folder, path, taken_as, is_exact })) => {
            json!({ "from": "disk", "folder": folder, "path": path, "takenAs": taken_as, "exact": is_exact })
        }
        Record::Folder(Folder { id, kind, mounts, scopes, declined, args, servers }) => {
            let (kind, name) = match kind {
                FolderKind::Opened(name) => ("opened", name.as_str()),
                FolderKind::Loose => ("loose", ""),
                FolderKind::Usual(top) => ("usual", top.as_str()),
            };
            let flat = |pairs: &[(String, String)]| -> Vec<String> {
                pairs.iter().flat_map(|(first, second)| [first.clone(), second.clone()]).collect()
            };
            json!({
                "id": id, "kind": kind, "name": name, "mounts": flat(mounts), "scopes": flat(scopes),
                "declined": declined, "args": args, "servers": servers,
            })
        }
        Record::OnDisk(OnDisk { seen, sent }) => {
            let versions = [seen].into_iter().chain(sent).map(|version| version_json(version.as_ref(), workspace));
            json!({ "versions": versions.collect::<Value>() })
        }
    }
}

fn version_json(version: Option<&Version>, workspace: &Workspace) -> Value {
    let is_held = |value: &String| workspace.files.values().any(|file| holds(file, value));
    let may_be_stored = |contents: &Contents| {
        workspace.files.values().any(|it| it == contents) || private_values(contents).iter().all(is_held)
    };
    match version {
        None => Value::Null,
        Some(Version::Whole(contents)) if may_be_stored(contents) => json!(StoredContents::of(contents)),
        Some(Version::Whole(contents)) => json!({ "digest": Version::digest(contents) }),
        Some(Version::Digest(digest)) => json!({ "digest": digest }),
    }
}

fn from_json(entry: &Value) -> Option<Record> {
    if let Some(versions) = entry["versions"].as_array() {
        let mut versions = versions.iter().map(version_from_json);
        return Some(Record::OnDisk(OnDisk { seen: versions.next()??, sent: versions.collect::<Option<_>>()? }));
    }
    Some(match entry["from"].as_str() {
        Some("created") => Record::File(FileOrigin::Created),
        Some("disk") => Record::File(FileOrigin::Disk(DiskFile {
            folder: id(&entry["folder"])?,
            path: text(&entry["path"])?,
            taken_as: text(&entry["takenAs"])?,
            is_exact: entry["exact"].as_bool()?,
        })),
        _ => Record::Folder(folder_from_json(entry)?),
    })
}

fn folder_from_json(entry: &Value) -> Option<Folder> {
    let texts = |key: &str| entry[key].as_array()?.iter().map(text).collect::<Option<Vec<String>>>();
    let pairs = |key: &str| Some(texts(key)?.as_chunks().0.iter().map(|[a, b]| (a.clone(), b.clone())).collect());
    let kind = match entry["kind"].as_str()? {
        "opened" => FolderKind::Opened(text(&entry["name"])?),
        "usual" => FolderKind::Usual(text(&entry["name"])?),
        _ => FolderKind::Loose,
    };
    Some(Folder {
        id: id(&entry["id"])?,
        kind,
        mounts: pairs("mounts")?,
        scopes: pairs("scopes")?,
        declined: texts("declined")?,
        args: texts("args")?,
        servers: texts("servers")?,
    })
}

/// The outer `None` is a damaged version, and the inner one is no file.
fn version_from_json(version: &Value) -> Option<Option<Version>> {
    match text(&version["digest"]) {
        _ if version.is_null() => Some(None),
        Some(digest) => Some(Some(Version::Digest(digest))),
        None => Some(Some(Version::Whole(contents(&Message::default(), version.clone()).ok()?))),
    }
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}

fn id(value: &Value) -> Option<FolderId> {
    value.as_u64()?.try_into().ok()
}

/// Format 2 has no folders: each file names its own, and holds its first bytes, also once it is deleted.
fn migrate(origins: &mut Origins, key: &str, entry: &Value) -> Option<()> {
    if entry["from"] == "export" {
        return Some(());
    }
    let (name, path, taken_as) = (text(&entry["folder"])?, text(&entry["path"])?, text(&entry["takenAs"])?);
    let kind = if name.is_empty() { FolderKind::Loose } else { FolderKind::Opened(name) };
    let mount = mount_of(&taken_as, &path);
    // Two folders may have had one name, or none.
    let is_its_folder = |folder: &&Folder| {
        let has_its_scope = folder.mounts.iter().any(|(ours, _)| ours.split('/').next() == taken_as.split('/').next());
        folder.kind == kind
            && origins.on_disk(folder.id, &path).is_none()
            && (kind != FolderKind::Loose || has_its_scope)
    };
    let mut folder =
        origins.folders().find(is_its_folder).cloned().unwrap_or_else(|| Folder::new(origins.unused_id(), kind));
    if !folder.mounts.contains(&mount) {
        folder.mounts.push(mount);
    }
    origins.set_seen(folder.id, &path, Some(&contents(&Message::default(), entry["contents"].clone()).ok()?));
    origins.set_file(key, Some(FileOrigin::Disk(DiskFile { folder: folder.id, path, taken_as, is_exact: true })));
    origins.set_folder(folder);
    Some(())
}

/// Climbs both paths of one file for as long as their folders have the same names, but not out of its scope.
fn mount_of(in_workspace: &str, on_disk: &str) -> (String, String) {
    let (mut ours, mut theirs) = (paths::parent(in_workspace), paths::parent(on_disk));
    while !matches!(paths::parent(ours), "" | paths::PLUGINS) && paths::file_name(ours) == paths::file_name(theirs) {
        (ours, theirs) = (paths::parent(ours), paths::parent(theirs));
    }
    (ours.into(), theirs.into())
}
