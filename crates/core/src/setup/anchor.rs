//! Which set-up a single file belongs to, such as one that an editor has open.

use std::path::{Path, PathBuf};

use super::configured::{configured_by, is_claude_folder};
use super::disk::{Disk, Start, behind_links, name_of};
use crate::engine::discovery::instructions::NAMES;
use crate::engine::paths;
use crate::transport::classify;
use crate::{config, limits};

/// The folder from which a set-up is read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Anchor {
    /// Claude Code would be started here: see [`Setup::of_session`](super::Setup::of_session).
    Session(PathBuf),
    /// A plugin, a marketplace or a collection of agents: see [`Setup::of_paths`](super::Setup::of_paths).
    Alone(PathBuf),
}

impl Anchor {
    /// Where to look for a set-up that holds `file`. `None` if it is nowhere near one. No path in it has a link.
    pub fn of_file(disk: &dyn Disk, start: &Start, file: &Path) -> Option<Self> {
        let real = |folder: &Path| behind_links(disk, folder);
        if let Some(owner) = configured_by(disk, start, file) {
            let is_session = is_claude_folder(start, &owner);
            return Some(if is_session { Self::Session(real(owner.parent()?)) } else { Self::Alone(real(&owner)) });
        }
        if is_for_session(&name_of(file)) {
            return Some(Self::Session(real(file.parent()?)));
        }
        collection_of(disk, file).map(|folder| Self::Alone(real(folder)))
    }

    /// Its folder.
    pub fn folder(&self) -> &Path {
        let (Self::Session(folder) | Self::Alone(folder)) = self;
        folder
    }
}

fn is_for_session(name: &str) -> bool {
    NAMES.contains(&name) || name == paths::file_name(config::PATH) || name == "managed-settings.json"
}

/// The `agents` folder around a file with an agent's fields. In a hidden folder such as `.github`, it is another tool's.
fn collection_of<'a>(disk: &dyn Disk, file: &'a Path) -> Option<&'a Path> {
    let folder = file.ancestors().skip(1).find(|folder| classify::is_agents_folder(&name_of(folder)))?;
    let is_another_tools = name_of(folder.parent()?).starts_with('.');
    let has_fields = || disk.read(file, limits::FILE_BYTES).is_ok_and(|bytes| classify::looks_like_agent(&bytes));
    (!is_another_tools && name_of(file).ends_with(".md") && has_fields()).then_some(folder)
}
