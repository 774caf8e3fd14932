//! A zip as a disk, whether GitHub, macOS or Windows made it. An entry is inflated only when it is read.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipFileHeaderRecord};
use whichagent_words::{Message, Phrase};

use super::listed::{Listed, Node, key};
use super::report::{LeftOut, Reason};
use crate::engine::paths;
use crate::engine::workspace::folder::CRC_32;
use crate::transport::classify::{LONGEST_PATH, is_litter};

pub(super) const NOT_A_ZIP: Phrase = phrase!(zip_not_a_zip);

/// A disk that zips were unpacked on.
#[derive(Clone, Debug, Default)]
pub(super) struct Zip {
    pub(super) disk: Listed,
    /// The entries whose paths lead out of the zip.
    pub(super) left_out: Vec<LeftOut>,
    /// The files whose names are not UTF-8. A zip does not say which code page it has, so `%FC` stands for such a byte.
    pub(super) misnamed: BTreeSet<String>,
}

/// One file in a zip.
#[derive(Clone)]
pub(super) struct Zipped {
    archive: Arc<Vec<u8>>,
    wayfinder: ZipArchiveEntryWayfinder,
    is_deflated: bool,
    checksum: u32,
    /// As the zip claims it.
    pub(super) size: usize,
}

impl std::fmt::Debug for Zipped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Zipped")
    }
}

impl Zip {
    /// Puts a zip's entries in the folder `top`. `None` if it has no readable table of contents.
    pub(super) fn add(&mut self, bytes: Vec<u8>, top: &Path) -> Option<()> {
        let bytes = Arc::new(bytes);
        let archive = ZipArchive::from_slice(bytes.as_slice()).ok()?;
        self.disk.insert(&key(top), Node::Folder);
        for entry in archive.entries() {
            let entry = entry.ok()?;
            let (name, is_utf8) = name_of(entry.file_path().as_bytes());
            match normalised(&name) {
                None => self
                    .left_out
                    .push(LeftOut { path: top.join(name.trim_start_matches('/')), reason: Reason::BadPath }),
                Some(path) if path.is_empty() || is_litter(&path) => {}
                Some(path) => {
                    let path = paths::join(&key(top), &path);
                    self.disk.insert(&path, if name.ends_with('/') { Node::Folder } else { file(&bytes, &entry) });
                    self.misnamed.extend((!is_utf8).then_some(path));
                }
            }
        }
        Some(())
    }
}

/// The name with `/` between its parts, and whether it is UTF-8. Different names stay different.
fn name_of(bytes: &[u8]) -> (String, bool) {
    if let Ok(name) = str::from_utf8(bytes) {
        return (name.replace('\\', "/"), true);
    }
    // In GBK and Shift JIS, a backslash can be the second half of a character.
    let follows_high_byte = |at: usize| at > 0 && !bytes[at - 1].is_ascii();
    let spelt = bytes.iter().enumerate().map(|(at, &byte)| match byte {
        b'\\' if !follows_high_byte(at) => "/".into(),
        b'\\' | b'%' | 0x80.. => format!("%{byte:02X}"),
        _ => char::from(byte).to_string(),
    });
    (spelt.collect(), false)
}

/// The path without empty parts, unless it climbs out of the zip.
fn normalised(path: &str) -> Option<String> {
    let parts: Vec<&str> = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    let has_drive = parts.first().is_some_and(|first| first.as_bytes().get(1) == Some(&b':'));
    let is_bad = has_drive || parts.contains(&"..") || path.contains('\0') || path.len() > LONGEST_PATH;
    (!is_bad).then(|| parts.join("/"))
}

fn file(archive: &Arc<Vec<u8>>, entry: &ZipFileHeaderRecord<'_>) -> Node {
    let method = entry.compression_method();
    let cause = if entry.flags().is_encrypted() {
        say!(zip_encrypted)
    } else if entry.mode().is_symlink() {
        say!(zip_symbolic_link)
    } else if ![CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&method) {
        say!(zip_other_method)
    } else {
        return Node::Zipped(Zipped {
            archive: archive.clone(),
            wayfinder: entry.wayfinder(),
            is_deflated: method == CompressionMethod::DEFLATE,
            checksum: entry.crc32(),
            size: usize::try_from(entry.uncompressed_size_hint()).unwrap_or(usize::MAX),
        });
    };
    Node::Unreadable(cause)
}

impl Zipped {
    /// Inflates no more than the size that the entry claims, which the caller has checked.
    pub(super) fn inflate(&self) -> Result<Vec<u8>, Message> {
        let damaged = || say!(zip_damaged);
        let archive = ZipArchive::from_slice(self.archive.as_slice()).map_err(|_| damaged())?;
        let data = archive.get_entry(self.wayfinder).map_err(|_| damaged())?.data();
        let bytes = match self.is_deflated {
            true => decompress_to_vec_with_limit(data, self.size + 1).map_err(|_| damaged())?,
            false => data.get(..self.size).ok_or_else(damaged)?.to_vec(),
        };
        if bytes.len() == self.size && CRC_32.checksum(&bytes) == self.checksum { Ok(bytes) } else { Err(damaged()) }
    }
}
