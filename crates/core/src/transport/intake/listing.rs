//! Sorts the paths of a drop into the separate things that were dropped.

use std::collections::{BTreeMap, BTreeSet};

use super::allow::{self, enters};
use super::{LONGEST_PATH, LeftOut, Reason, SESSION_FILE};
use crate::engine::paths::file_name;

/// One folder that was dropped, or all that was dropped without a folder around it.
#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    /// The folder's name. It is empty if there is no folder.
    pub(super) name: String,
    /// A path inside the folder → that path as it was given.
    pub(super) files: BTreeMap<String, String>,
    /// The folders that are not entered, each with its `/`.
    pub(super) closed: BTreeSet<String>,
}

impl Tree {
    /// Whether there is a file at `path`, or, if it ends in `/`, such a folder.
    pub(super) fn has(&self, path: &str) -> bool {
        if !path.ends_with('/') {
            return self.files.contains_key(path);
        }
        let next_file = self.files.range(path.to_owned()..).next().map(|(file, _)| file);
        let next_folder = self.closed.range(path.to_owned()..).next();
        next_file.into_iter().chain(next_folder).any(|next| next.starts_with(path))
    }

    /// The path by which to ask for a file that may be there: one that was listed, or one in a closed folder.
    pub(super) fn given_path(&self, path: &str) -> Option<String> {
        let is_closed = folders(path).any(|folder| self.closed.contains(folder));
        self.files.get(path).cloned().or_else(|| is_closed.then(|| crate::engine::paths::join(&self.name, path)))
    }
}

/// The trees of a drop, and what is left out by its path alone.
pub(super) fn trees(given: &[&str]) -> (Vec<Tree>, Vec<LeftOut>) {
    let mut left_out = BTreeMap::new();
    let mut listed = BTreeMap::new();
    for &original in given {
        match normalise(original) {
            None => drop(left_out.insert(original.to_owned(), Reason::BadPath)),
            Some(path) if is_litter(&path) => {}
            Some(path) => drop(listed.insert(path, original)),
        }
    }
    let separate = separate_folders(&listed);
    let mut trees: BTreeMap<&str, Tree> = BTreeMap::new();
    let mut closed: Option<&str> = None;
    for (path, &original) in &listed {
        if closed.is_some_and(|folder| path.starts_with(folder)) {
            continue;
        }
        let root = top_folder(path).filter(|top| separate.contains(top)).unwrap_or("");
        let tree =
            trees.entry(root).or_insert_with(|| Tree { name: root.trim_end_matches('/').into(), ..Tree::default() });
        closed = closed_folder(path);
        if let Some(folder) = closed {
            let reason = if allow::is_in_private_folder(folder) { Reason::Private } else { Reason::NotOpened };
            left_out.insert(folder.to_owned(), reason);
            tree.closed.insert(folder[root.len()..].into());
        } else if !path.ends_with('/') {
            tree.files.insert(path[root.len()..].into(), original.into());
        }
    }
    (trees.into_values().collect(), left_out.into_iter().map(|(path, reason)| LeftOut { path, reason }).collect())
}

/// The path with forward slashes, unless it climbs out of the drop.
fn normalise(path: &str) -> Option<String> {
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let has_drive = parts.first().is_some_and(|first| first.as_bytes().get(1) == Some(&b':'));
    if has_drive || parts.contains(&"..") || path.contains('\0') || path.len() > LONGEST_PATH {
        return None;
    }
    Some(parts.join("/") + if path.ends_with(['/', '\\']) && !parts.is_empty() { "/" } else { "" })
}

/// What an operating system leaves beside people's files.
fn is_litter(path: &str) -> bool {
    let name = file_name(path);
    path.is_empty() || path.starts_with("__MACOSX/") || name.starts_with("._") || name == ".DS_Store"
}

/// The top folders that stand by themselves: the one that holds everything, or else each repository or plugin among
/// several things. The contents of one repository, dropped without their folder, stay together.
fn separate_folders<'a>(listed: &'a BTreeMap<String, &str>) -> BTreeSet<&'a str> {
    let is_plain = |top: &&str| !allow::is_claude_folder(top.trim_end_matches('/')) && *top != ".claude-plugin/";
    let has = |start: &str| listed.range(start.to_owned()..).next().is_some_and(|(path, _)| path.starts_with(start));
    let mut tops: BTreeSet<&str> = listed.keys().filter_map(|path| top_folder(path)).collect();
    let is_one_folder = tops.len() == 1 && listed.keys().all(|path| path.contains('/'));
    let is_one_repository = [".git/", ".gitignore", "README.md", ".claude-plugin/", SESSION_FILE].into_iter().any(has);
    let is_whole = |top: &str| [".claude/", ".claude-plugin/", ".git/"].iter().any(|mark| has(&[top, mark].concat()));
    tops.retain(|top| is_plain(top) && (is_one_folder || !is_one_repository && is_whole(top)));
    tops
}

fn top_folder(path: &str) -> Option<&str> {
    folders(path).nth(1)
}

/// The outermost folder of `path` that is not entered.
fn closed_folder(path: &str) -> Option<&str> {
    if enters(&path[..path.rfind('/')?]) {
        return None;
    }
    folders(path).find(|folder| !enters(folder))
}

/// The folders that hold `path`, outermost first, each with its `/`. The first is the empty one.
pub(super) fn folders(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    std::iter::once("").chain(path.match_indices('/').map(|(slash, _)| &path[..=slash]))
}

/// Splits at the first folder whose name passes `test`: what is before it, and what is inside it.
pub(super) fn split_at_folder(path: &str, test: impl Fn(&str) -> bool) -> Option<(&str, &str)> {
    let (before, folder) = folders(path)
        .zip(folders(path).skip(1))
        .find(|(before, folder)| test(&folder[before.len()..folder.len() - 1]))?;
    Some((before, &path[folder.len()..]))
}
