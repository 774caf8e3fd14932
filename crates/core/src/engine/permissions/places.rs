//! Turns the paths of uses and rules into absolute ones, so that they can be compared.
//!
//! A workspace does not say where its root is. Unless the caller does, it lies at the made-up `/{root}`. On a disk
//! that ignores letter case, they are in lower case.

use std::sync::Arc;

use crate::engine::discovery::agents::ignores_case;
use crate::engine::paths::{self, HOME, ROOT};
use crate::engine::workspace::Platform;

const MADE_UP_ROOT: &str = "/{root}";
/// Folders in which nobody keeps a project or a home folder.
const SYSTEM_FOLDERS: [&str; 10] = ["bin", "dev", "etc", "lib", "private", "proc", "sbin", "sys", "tmp", "usr"];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Places {
    platform: Platform,
    /// Folders of the workspace, each with its real path.
    real: Arc<[(String, String)]>,
}

impl Places {
    pub(super) fn on_disk(platform: Platform, folders: &[(&str, &str)]) -> Self {
        let real = folders.iter().map(|(folder, real)| ((*folder).into(), posix(platform, real)));
        Self { platform, real: real.collect() }
    }

    /// The absolute form of a path of the workspace.
    pub(super) fn of(&self, path: &str) -> String {
        if path.starts_with('/') {
            return self.normalize(path);
        }
        let holders = self.real.iter().filter(|(folder, _)| paths::is_within(path, folder));
        match holders.max_by_key(|(folder, _)| folder.len()) {
            Some((folder, real)) => self.normalize(&format!("{real}/{}", &path[folder.len()..])),
            None => self.normalize(&format!("{MADE_UP_ROOT}/{path}")),
        }
    }

    /// What a path means that was typed in `folder`, which is absolute.
    pub(super) fn resolve(&self, folder: &str, typed: &str) -> String {
        let typed = posix(self.platform, typed);
        if let Some(path) = typed.strip_prefix(ROOT) {
            self.of(path.trim_start_matches('/'))
        } else if typed == "~" || typed.starts_with("~/") {
            self.normalize(&format!("{}/{}", self.of(HOME), &typed[1..]))
        } else if typed.starts_with('/') {
            self.normalize(&typed)
        } else {
            self.normalize(&format!("{folder}/{typed}"))
        }
    }

    /// An absolute path without `.`, `..` or empty parts.
    fn normalize(&self, path: &str) -> String {
        let mut parts = Vec::new();
        for part in path.split('/') {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop()),
                _ => parts.push(part),
            }
        }
        let path = format!("/{}", parts.join("/"));
        if ignores_case(self.platform) { path.to_lowercase() } else { path }
    }

    /// Whether the real places are known.
    pub(super) fn are_real(&self) -> bool {
        !self.real.is_empty()
    }

    /// Whether an absolute path may be another name for one in the workspace, for all that we know.
    pub(super) fn may_be_in_workspace(&self, path: &str) -> bool {
        let top = path.split('/').nth(1).unwrap_or_default();
        !self.are_real() && !top.is_empty() && !is_in_workspace(path) && !SYSTEM_FOLDERS.contains(&top)
    }
}

/// Whether a path, as it is typed, does not depend on the current folder.
pub(super) fn is_absolute(typed: &str) -> bool {
    typed.starts_with('/') || typed.starts_with(ROOT) || split_drive(typed).is_some()
}

/// Whether an absolute path lies under the made-up root.
pub(super) fn is_in_workspace(path: &str) -> bool {
    paths::is_within(path, MADE_UP_ROOT)
}

/// The part of an absolute `path` below `folder`. It is empty for the folder itself.
pub(super) fn relative<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    if path == folder { Some("") } else { path.strip_prefix(folder.trim_end_matches('/'))?.strip_prefix('/') }
}

/// `C:\Users\ann` as `/c/Users/ann`, which is how rules name it. Only on Windows does any backslash part two names.
fn posix(platform: Platform, path: &str) -> String {
    match split_drive(path.strip_prefix(r"\\?\").unwrap_or(path)) {
        Some((drive, rest)) => format!("/{drive}{}", rest.replace('\\', "/")),
        None if platform == Platform::Windows => path.replace('\\', "/"),
        None => path.into(),
    }
}

/// The letter of the drive that a path starts with, in lower case, and what follows its colon.
pub(super) fn split_drive(path: &str) -> Option<(char, &str)> {
    match path.as_bytes() {
        [drive, b':', b'\\' | b'/', ..] if drive.is_ascii_alphabetic() => {
            Some((drive.to_ascii_lowercase().into(), &path[2..]))
        }
        _ => None,
    }
}
