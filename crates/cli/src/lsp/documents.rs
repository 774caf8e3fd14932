//! The files that the editor has open.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use lsp_types::Uri;
use whichagent_core::setup::{Disk, behind_links};

use super::text::BYTE_ORDER_MARK;
use super::uri;
use crate::disk::RealDisk;

/// By their [real](real_path) paths.
pub(super) type Documents = BTreeMap<PathBuf, Document>;

#[derive(Clone)]
pub(super) struct Document {
    pub(super) uri: Uri,
    pub(super) version: i32,
    pub(super) text: Rc<str>,
}

/// A file is known by its path with every link followed, since the editor and Claude Code may reach it by others.
pub(super) fn real_path(uri: &Uri) -> Option<PathBuf> {
    Some(behind_links(&RealDisk::default(), &uri::to_path(uri)?))
}

impl Document {
    /// Its bytes if it were saved now. An editor hides a byte-order mark, and writes it back.
    pub(super) fn as_saved(&self, path: &Path) -> Vec<u8> {
        let saved = RealDisk::default().read(path, whichagent_core::limits::FILE_BYTES).unwrap_or_default();
        let text = self.text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&self.text);
        let marked = || BYTE_ORDER_MARK.encode_utf16().chain(text.encode_utf16());
        match saved[..] {
            [0xff, 0xfe, ..] => marked().flat_map(u16::to_le_bytes).collect(),
            [0xfe, 0xff, ..] => marked().flat_map(u16::to_be_bytes).collect(),
            [0xef, 0xbb, 0xbf, ..] => [BYTE_ORDER_MARK, text].concat().into(),
            _ => self.text.as_bytes().into(),
        }
    }
}
