//! A workspace as a zip that is laid out like the real folders, and the zips that people drop.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter, ZipFileHeaderRecord, ZipSliceArchive};

use crate::transport::changes::FileChange;
use crate::transport::intake::{self, Intake, Reason, SESSION_FILE, Tally};
use crate::{Workspace, WorkspaceError, limits};

/// Not rawzip's own, whose tables would add 16 KB to the page's first load.
static CRC_32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

const CANNOT_FAIL: &str = "memory takes every write, and the paths are short";

/// Writes each file under its path, bytes intact, and the session to `whichagent-workspace.json`.
pub fn write(workspace: &Workspace) -> Vec<u8> {
    let fits_a_zip = |path: &str| path != SESSION_FILE && path.len() <= intake::LONGEST_PATH && !path.contains('\\');
    let files = || workspace.files.iter().filter(|(path, _)| fits_a_zip(path));
    // Reading goes by the allow-list, so what that would pass over also travels in the session file.
    let taken_back = Intake::new(files().map(|(path, _)| path.as_str()).chain([SESSION_FILE])).wanted();
    let mut session = workspace.clone();
    for path in taken_back.iter().filter(|path| *path != SESSION_FILE) {
        session.files.remove(path);
    }
    let session = session.to_json();
    let entries = files().map(|(path, contents)| (path.as_str(), contents.bytes()));
    zip(entries.chain([(SESSION_FILE, session.as_bytes())])).expect(CANNOT_FAIL)
}

/// Writes each file that the changes leave, under its path, and nothing else. Unpack it in the changes' folder.
pub fn write_changes(changes: &[FileChange]) -> Vec<u8> {
    let files = changes.iter().filter_map(|change| change.after.as_ref());
    let files = files.filter(|file| file.path.len() <= intake::LONGEST_PATH);
    zip(files.map(|file| (file.path.as_str(), file.contents.bytes()))).expect(CANNOT_FAIL)
}

fn zip<'a>(entries: impl Iterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in entries {
        let file = archive.new_file(path).compression_method(CompressionMethod::DEFLATE).unix_permissions(0o644);
        let (mut entry, _) = file.start()?;
        entry.write_all(&compress_to_vec(bytes, 6))?;
        entry.finish(rawzip::DataDescriptorOutput::new(CRC_32.checksum(bytes), bytes.len() as u64))?;
    }
    archive.finish()
}

/// Reads any zip: one of [`write()`], a repository's download, a folder compressed on macOS or Windows.
/// Only what the allow-list wants is inflated. An entry that cannot be read is left out and reported.
///
/// # Errors
/// It is not a zip, or what is wanted of it is past a [limit](crate::limits).
pub fn read(bytes: &[u8]) -> Result<Intake, ArchiveError> {
    let archive = ZipArchive::from_slice(bytes).map_err(|_| ArchiveError::NotZip)?;
    let entries = entries(&archive)?;
    let mut intake = Intake::new(entries.keys());
    let mut inflated = 0;
    let mut wanted = intake.wanted();
    while !wanted.is_empty() {
        for (path, entry) in wanted.iter().filter_map(|path| entries.get_key_value(path)) {
            let size = entry.uncompressed_size_hint();
            if !intake.fits(path, size) {
                continue;
            }
            inflated += if intake.counts_towards_limits(path) { size } else { 0 };
            if inflated > limits::WORKSPACE_BYTES as u64 {
                return Err(ArchiveError::Workspace(WorkspaceError::TooLarge));
            }
            match inflate(&archive, entry) {
                Ok(contents) => intake.add(path, contents).map_err(ArchiveError::Workspace)?,
                Err(cause) => intake.leave_out(path, Reason::Unreadable(cause.into())),
            }
        }
        wanted = intake.wanted_next();
    }
    Ok(intake)
}

/// A file's bytes, or why it was left out.
pub(crate) type Unpacked = Result<Vec<u8>, Reason>;

/// The files of a zip whose paths are `wanted`, within a workspace's limits.
pub(crate) fn unpack(bytes: &[u8], wanted: impl Fn(&str) -> bool) -> Result<BTreeMap<String, Unpacked>, ArchiveError> {
    let archive = ZipArchive::from_slice(bytes).map_err(|_| ArchiveError::NotZip)?;
    let mut files = BTreeMap::new();
    let mut tally = Tally::default();
    for (path, entry) in entries(&archive)?.into_iter().filter(|(path, entry)| !entry.is_dir() && wanted(path)) {
        let size = usize::try_from(entry.uncompressed_size_hint()).unwrap_or(usize::MAX);
        if size > limits::FILE_BYTES {
            files.insert(path, Err(Reason::TooLarge));
        } else {
            tally.add(size).map_err(ArchiveError::Workspace)?;
            files.insert(path, inflate(&archive, &entry).map_err(|cause| Reason::Unreadable(cause.into())));
        }
    }
    Ok(files)
}

fn entries<'a>(archive: &'a ZipSliceArchive<&[u8]>) -> Result<BTreeMap<String, ZipFileHeaderRecord<'a>>, ArchiveError> {
    let mut entries = BTreeMap::new();
    for entry in archive.entries() {
        let entry = entry.map_err(|_| ArchiveError::NotZip)?;
        entries.insert(String::from_utf8_lossy(entry.file_path().as_bytes()).into_owned(), entry);
    }
    Ok(entries)
}

/// Inflates no more than the size that the entry claims, which the caller has checked.
fn inflate(archive: &ZipSliceArchive<&[u8]>, entry: &ZipFileHeaderRecord<'_>) -> Result<Vec<u8>, &'static str> {
    const DAMAGED: &str = "it is damaged in the zip";
    if entry.flags().is_encrypted() {
        return Err("it is encrypted");
    }
    if entry.mode().is_symlink() {
        return Err("it is a symbolic link");
    }
    let size = usize::try_from(entry.uncompressed_size_hint()).map_err(|_| DAMAGED)?;
    let data = archive.get_entry(entry.wayfinder()).map_err(|_| DAMAGED)?.data();
    let contents = match entry.compression_method() {
        CompressionMethod::STORE if data.len() == size => data.to_vec(),
        CompressionMethod::STORE => return Err(DAMAGED),
        CompressionMethod::DEFLATE => decompress_to_vec_with_limit(data, size + 1).map_err(|_| DAMAGED)?,
        _ => return Err("it is compressed by another method than deflate"),
    };
    if contents.len() == size && CRC_32.checksum(&contents) == entry.crc32() { Ok(contents) } else { Err(DAMAGED) }
}

/// Why a zip cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ArchiveError {
    /// It has no readable table of contents.
    NotZip,
    /// What it holds is past a limit, or its session file is at fault.
    Workspace(WorkspaceError),
}

impl fmt::Display for ArchiveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotZip => f.write_str("this is not a zip file, or its end is missing"),
            Self::Workspace(cause) => cause.fmt(f),
        }
    }
}

impl std::error::Error for ArchiveError {}
