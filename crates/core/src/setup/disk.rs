//! What the caller supplies: a disk to ask, and how Claude Code would be started on it.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use whichagent_words::{Message, Words};

/// Answers questions about absolute paths. It decides nothing.
pub trait Disk {
    /// What is at `path`, behind any links.
    fn entry(&self, path: &Path) -> Entry;

    /// The bytes of a regular file.
    ///
    /// # Errors
    /// It cannot be read, or has more than `limit` bytes, which is [`io::ErrorKind::FileTooLarge`].
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>>;

    /// The path with every link in it followed, if it exists.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;

    /// What the link at `path` says, on a disk that has links.
    fn link_target(&self, _path: &Path) -> Option<PathBuf> {
        None
    }

    /// The folders directly in `folder`, in order.
    fn folders_in(&self, folder: &Path) -> Vec<PathBuf>;

    /// All that is no folder below `folder`, in order, through links and through each folder that it `enters`.
    fn files_under(&self, folder: &Path, enters: &dyn Fn(&Path) -> bool) -> Vec<Result<PathBuf, Unlisted>>;
}

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// There is no such path.
    Missing,
    /// A link that leads nowhere.
    BrokenLink,
    /// Anything but a folder.
    File,
    /// A folder.
    Folder,
}

/// A folder that cannot be listed, and why.
pub type Unlisted = (PathBuf, String);

/// Why a disk could not read a file: the message that it put in the error, or else the system's own words.
pub(super) fn cause_of(error: &io::Error) -> Message {
    let message = error.get_ref().and_then(|inner| inner.downcast_ref::<Message>());
    message.cloned().unwrap_or_else(|| error.to_string().words())
}

/// How Claude Code would be started.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Start {
    /// The working folder, with no link in its path.
    pub cwd: PathBuf,
    /// The home folder, with no link in its path.
    pub home: Option<PathBuf>,
    /// The folder of the managed settings, in place of this platform's.
    pub managed: Option<PathBuf>,
    /// The shell's variables. Only those that affect agents enter the workspace.
    pub env: BTreeMap<String, String>,
    /// Claude Code's arguments.
    pub args: Vec<String>,
    /// The release of Claude Code, in place of the installed one.
    pub claude_code: Option<String>,
}

impl Start {
    /// A path as someone typed it in the working folder, made absolute without following links.
    pub fn resolve(&self, typed: &Path) -> PathBuf {
        self.resolve_in(&self.cwd, typed)
    }

    pub(super) fn resolve_in(&self, folder: &Path, typed: &Path) -> PathBuf {
        let (mut path, rest) = match (typed.strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => (home.clone(), rest),
            _ => (folder.to_owned(), typed),
        };
        for part in rest.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir => drop(path.pop()),
                _ => path.push(part),
            }
        }
        path
    }

    pub(super) fn is_home(&self, folder: &Path) -> bool {
        self.home.as_deref() == Some(folder)
    }
}

impl Entry {
    pub(super) fn exists(self) -> bool {
        matches!(self, Self::File | Self::Folder)
    }
}

/// The path with every link in it followed. Its end need not exist yet.
pub fn behind_links(disk: &dyn Disk, path: &Path) -> PathBuf {
    let existing = path.ancestors().find_map(|part| Some((disk.real_path(part)?, path.strip_prefix(part).ok()?)));
    existing.map_or(path.into(), |(real, rest)| real.iter().chain(rest).collect())
}

/// The way from `folder` to a `path` below it, with `/` between its parts.
pub(super) fn inside(path: &Path, folder: &Path) -> String {
    // Comparing the texts is many times as fast as comparing the parts, and they are mostly spelt alike.
    let by_text = || Some(Path::new(path.to_str()?.strip_prefix(folder.to_str()?)?.strip_prefix(MAIN_SEPARATOR)?));
    slashed(by_text().or_else(|| path.strip_prefix(folder).ok()).unwrap_or(path))
}

/// A relative path with `/` between its parts. A backslash in a name would count as one in an export.
pub(super) fn slashed(path: &Path) -> String {
    if let Some(plain) = path.to_str().filter(|text| !text.contains('\\')) {
        return plain.into();
    }
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy().replace('\\', "＼")).collect();
    parts.join("/")
}

/// The last part of a path. A disk's root is called `root`.
pub(super) fn name_of(path: &Path) -> String {
    path.file_name().map_or("root".into(), |name| slashed(name.as_ref()))
}
