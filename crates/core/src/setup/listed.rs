//! A disk that is held in memory: a zip, or what a browser has shown of a drop so far.
//!
//! A browser answers later, and a [`Disk`] at once. So this disk notes what it could not answer, the caller supplies
//! that, and the reader runs again. A result counts only once nothing is [wanted](Wanted).

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use whichagent_words::Message;

use super::disk::{Disk, Entry, Unlisted};
use super::zip::Zipped;
use crate::engine::paths;
use crate::limits;
use crate::order::Map;

/// What must be supplied before the reading can go on. The paths count from the top of the drop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The names in each of these folders. The top itself is the empty path.
    Folders(Vec<String>),
    /// The bytes of each of these files, unless it has more than this many.
    Files(Vec<(String, usize)>),
}

#[derive(Clone, Debug)]
pub(super) enum Node {
    /// A folder whose names have not been asked for.
    Closed,
    Folder,
    /// A folder that cannot be listed, for this cause.
    Unlisted(String),
    /// A file that has not been asked for, or that has more bytes than this.
    Unread {
        longer_than: Option<usize>,
    },
    Read(Vec<u8>),
    Unreadable(Message),
    Zipped(Zipped),
}

impl Node {
    pub(super) fn is_folder(&self) -> bool {
        matches!(self, Self::Closed | Self::Folder | Self::Unlisted(_))
    }
}

/// Its root is `/`. It has no links.
#[derive(Clone, Debug, Default)]
pub(super) struct Listed {
    /// By the path without its first `/`.
    nodes: Map<String, Node>,
    wanted_folders: RefCell<BTreeSet<String>>,
    wanted_files: RefCell<Map<String, usize>>,
}

impl Listed {
    /// Sets what is at a path, and makes the folders above it.
    pub(super) fn insert(&mut self, path: &str, node: Node) {
        self.nodes.insert(path.into(), node);
        for folder in paths::ancestors(path).skip(1) {
            if self.nodes.contains_key(folder) {
                break;
            }
            self.nodes.insert(folder.into(), Node::Folder);
        }
    }

    /// What it was asked and could not answer. Folders come first, since they decide which files are worth reading.
    pub(super) fn take_wanted(&self) -> Option<Wanted> {
        let (folders, files) = (self.wanted_folders.take(), self.wanted_files.take());
        if folders.is_empty() {
            // One more than a workspace takes is enough to refuse the drop.
            (!files.is_empty()).then(|| Wanted::Files(files.into_iter().take(limits::FILES + 1).collect()))
        } else {
            Some(Wanted::Folders(folders.into_iter().collect()))
        }
    }

    /// What lies directly in a folder, in order.
    pub(super) fn children(&self, folder: &Path) -> Vec<(PathBuf, &Node)> {
        let key = key(folder);
        if let Some(Node::Closed) = self.node(folder) {
            self.wanted_folders.borrow_mut().insert(key.clone());
        }
        let prefix = paths::join(&key, "");
        let mut children = Vec::new();
        let mut from = format!("{prefix}\0");
        while let Some((path, node)) = self.nodes.iter_from(&from).next() {
            let Some(inside) = path.strip_prefix(&prefix) else { break };
            from = match inside.split_once('/') {
                // `0` follows `/`, so this passes over all that is in that subfolder.
                Some((subfolder, _)) => format!("{prefix}{subfolder}0"),
                None => {
                    children.push((folder.join(inside), node));
                    format!("{path}\0")
                }
            };
        }
        children
    }

    /// Each file, and each folder that was never listed, with whether it is a folder.
    pub(super) fn leaves(&self) -> impl Iterator<Item = (&str, bool)> {
        let leaves = self.nodes.iter().filter(|(_, node)| !matches!(node, Node::Folder));
        leaves.map(|(path, node)| (path.as_str(), node.is_folder()))
    }

    pub(super) fn is_unlisted(&self, folder: &Path) -> bool {
        matches!(self.node(folder), Some(Node::Unlisted(_)))
    }

    fn node(&self, path: &Path) -> Option<&Node> {
        let key = key(path);
        let (nearest, node) = paths::ancestors(&key).find_map(|it| Some((it, self.nodes.get(it)?)))?;
        if *nearest != key && matches!(node, Node::Closed) {
            self.wanted_folders.borrow_mut().insert(nearest.into());
        }
        (*nearest == key).then_some(node)
    }
}

/// A path of this disk as the caller knows it.
pub(super) fn key(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").trim_matches('/').into()
}

impl Disk for Listed {
    fn entry(&self, path: &Path) -> Entry {
        self.node(path).map_or(Entry::Missing, |node| if node.is_folder() { Entry::Folder } else { Entry::File })
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        match self.node(path).ok_or(io::ErrorKind::NotFound)? {
            Node::Read(bytes) if bytes.len() <= limit => Ok(bytes.clone()),
            Node::Zipped(file) if file.size <= limit => file.inflate().map_err(io::Error::other),
            Node::Unread { longer_than } if longer_than.is_none_or(|tried| tried < limit) => {
                self.wanted_files.borrow_mut().insert(key(path), limit);
                Err(io::ErrorKind::WouldBlock.into())
            }
            Node::Read(_) | Node::Zipped(_) | Node::Unread { .. } => Err(io::ErrorKind::FileTooLarge.into()),
            Node::Unreadable(cause) => Err(io::Error::other(cause.clone())),
            Node::Closed | Node::Folder | Node::Unlisted(_) => Err(io::Error::other(say!(listed_not_a_file))),
        }
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.node(path).map(|_| path.into())
    }

    fn folders_in(&self, folder: &Path) -> Vec<PathBuf> {
        self.children(folder).into_iter().filter(|(_, node)| node.is_folder()).map(|(path, _)| path).collect()
    }

    fn files_under(&self, folder: &Path, enters: &dyn Fn(&Path) -> bool) -> Vec<Result<PathBuf, Unlisted>> {
        let mut found = Vec::new();
        let mut pending: Vec<_> =
            self.node(folder).filter(|it| it.is_folder()).map(|it| (folder.to_owned(), it)).into_iter().collect();
        while let Some((path, node)) = pending.pop() {
            match node {
                _ if !node.is_folder() => found.push(Ok(path)),
                _ if path != folder && !enters(&path) => {}
                Node::Unlisted(cause) => found.push(Err((path, cause.clone()))),
                _ => pending.extend(self.children(&path).into_iter().rev()),
            }
        }
        found
    }
}
