//! A folder of the person's disk, as a workspace remembers it.

use whichagent_words::{Message, Words};

use super::Contents;
use crate::engine::paths::{self, HOME, MANAGED, PROJECT};

/// Not rawzip's own, whose tables would add 16 KB to the page's first load.
pub(crate) static CRC_32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// Tells the folders of one workspace apart.
pub type FolderId = u32;

/// A folder of the person's disk. It displays as a noun phrase, such as "your `shop` folder".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder {
    pub(crate) id: FolderId,
    pub(crate) kind: FolderKind,
    /// Folders of the workspace, each with the path inside this folder that it stands for.
    pub(crate) mounts: Vec<(String, String)>,
    /// The scope that each part of it was read as, so that it is read in the same way again.
    pub(crate) scopes: Vec<(String, String)>,
    /// The paths of its files that the person left out.
    pub(crate) declined: Vec<String>,
    /// What it added to the session: flags with their values, and the names of MCP servers.
    pub(crate) args: Vec<String>,
    pub(crate) servers: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FolderKind {
    /// It was opened whole, under this name.
    Opened(String),
    /// Only some files of it were opened, so neither its name nor its other files are known.
    Loose,
    /// It was never opened. It is where the files of this folder of the workspace usually lie.
    Usual(String),
}

impl Folder {
    pub(crate) fn new(id: FolderId, kind: FolderKind) -> Self {
        let (mounts, scopes, declined, args, servers) = Default::default();
        Self { id, kind, mounts, scopes, declined, args, servers }
    }

    /// What tells it from the workspace's other folders.
    pub fn id(&self) -> FolderId {
        self.id
    }

    /// Whether it stands for the person's home folder, which was never opened.
    pub fn is_home(&self) -> bool {
        matches!(&self.kind, FolderKind::Usual(top) if top == HOME)
    }

    /// Its name on the disk. It is empty if that is not known.
    pub fn name(&self) -> &str {
        if let FolderKind::Opened(name) = &self.kind { name } else { "" }
    }
}

impl Words for Folder {
    fn words(&self) -> Message {
        match &self.kind {
            FolderKind::Opened(name) => say!(folder_opened, name),
            FolderKind::Loose => say!(folder_loose),
            FolderKind::Usual(top) => match top.as_str() {
                PROJECT => say!(folder_project),
                HOME => say!(folder_home),
                MANAGED => say!(folder_managed),
                other => say!(folder_other, name = paths::file_name(other)),
            },
        }
    }
}

/// What may be at one path of a folder. `None` is no file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OnDisk {
    /// What was last read or written there.
    pub(crate) seen: Option<Version>,
    /// What each download since then puts there, if the person applies it. The latest is last.
    pub(crate) sent: Vec<Option<Version>>,
}

impl OnDisk {
    /// What is there if every download was applied.
    pub(crate) fn latest(&self) -> &Option<Version> {
        self.sent.last().unwrap_or(&self.seen)
    }

    /// Whether finding this there means that nobody else has changed the file.
    pub(crate) fn expects(&self, found: Option<&Contents>) -> bool {
        self.sent.iter().chain([&self.seen]).any(|version| Version::is(version.as_ref(), found))
    }
}

/// A file's bytes at one time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Version {
    Whole(Contents),
    /// They held a secret that the person has deleted, so only their [digest](Self::digest) was stored.
    Digest(String),
}

impl Version {
    pub(crate) fn is(version: Option<&Self>, contents: Option<&Contents>) -> bool {
        match (version, contents) {
            (Some(Self::Whole(own)), Some(contents)) => own == contents,
            (Some(Self::Digest(own)), Some(contents)) => *own == Self::digest(contents),
            (version, contents) => version.is_none() && contents.is_none(),
        }
    }

    /// Enough to notice an edit.
    pub(crate) fn digest(contents: &Contents) -> String {
        format!("{}:{:08x}", contents.bytes().len(), CRC_32.checksum(contents.bytes()))
    }
}
