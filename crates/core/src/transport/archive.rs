//! Writes zips: a whole workspace, laid out like the real folders, or the changes to one folder.

use std::io::Write;

use miniz_oxide::deflate::compress_to_vec;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::changes::FileChange;
use super::classify::{self, LONGEST_PATH, SESSION_FILE};
use crate::Workspace;
use crate::engine::paths;
use crate::engine::workspace::folder::CRC_32;

const CANNOT_FAIL: &str = "memory takes every write, and the paths are short";

/// Writes each file under its path, bytes intact, and the session to `whichagent-workspace.json`. The files are dated
/// `now`, in seconds since 1970.
pub fn write(workspace: &Workspace, now: i64) -> Vec<u8> {
    let fits_a_zip = |path: &str| path != SESSION_FILE && path.len() <= LONGEST_PATH && !path.contains('\\');
    let files = workspace.files.iter().filter(|(path, _)| fits_a_zip(path));

    // What reading would pass over also travels in the session file.
    let mut session = workspace.clone();
    let is_below_a_file =
        |path: &str| paths::ancestors(path).skip(1).any(|folder| workspace.files.contains_key(folder));
    session.files.retain(|path, _| !fits_a_zip(path) || !classify::is_read_from_export(path) || is_below_a_file(path));

    let session = session.to_json();
    let entries = files.map(|(path, contents)| (path.as_str(), contents.bytes()));
    zip(&mut entries.chain([(SESSION_FILE, session.as_bytes())]), now).expect(CANNOT_FAIL)
}

/// Writes each file that the changes leave, under its path, and nothing else. Unpack it in the changes' folder.
pub fn write_changes(changes: &[FileChange], now: i64) -> Vec<u8> {
    let files = changes.iter().filter_map(|change| change.after.as_ref()).filter(|it| it.path.len() <= LONGEST_PATH);
    zip(&mut files.filter_map(|file| Some((file.path.as_str(), file.contents()?.bytes()))), now).expect(CANNOT_FAIL)
}

fn zip(entries: &mut dyn Iterator<Item = (&str, &[u8])>, now: i64) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in entries {
        let file = archive.new_file(path).compression_method(CompressionMethod::DEFLATE);
        let file = file.unix_permissions(permissions(path, bytes)).last_modified(UtcDateTime::from_unix(now));
        let (mut entry, _) = file.start()?;
        entry.write_all(&compress_to_vec(bytes, 6))?;
        entry.finish(rawzip::DataDescriptorOutput::new(CRC_32.checksum(bytes), bytes.len() as u64))?;
    }
    archive.finish()
}

/// A browser does not tell a file's permissions, and a hook whose script cannot run guards nothing. So a script may run.
fn permissions(path: &str, bytes: &[u8]) -> u32 {
    if bytes.starts_with(b"#!") || path.ends_with(".sh") { 0o755 } else { 0o644 }
}
