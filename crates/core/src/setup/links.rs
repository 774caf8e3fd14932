//! Symbolic links that lead to somebody's private files.
//!
//! A cloned repository can hold `.claude/agents/a.md` as a link to a credentials file, or `.claude/agents/more` as a
//! link to a folder of notes. Claude Code follows both, so they count for the prediction.

use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::repository::repository_of;
use crate::transport::classify::{self, Kind};

/// A link that leads out of its repository, or to another kind of file than its name says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OutsideLink {
    /// The file that it leads to.
    pub target: PathBuf,
    /// The target is Markdown with an agent's fields, so it may be quoted and fixed.
    pub(super) is_agent: bool,
}

/// The folders inside which a link leads to nothing that did not come with it.
#[derive(Default)]
pub(super) struct Boundaries(Vec<Boundary>);

struct Boundary {
    folder: PathBuf,
    /// The same folder, with every link followed.
    real: PathBuf,
    author: Author,
}

/// Who made the links in a folder.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Author {
    /// The person, or their administrator.
    Trusted,
    /// Whoever wrote the repository or the plugin.
    Anyone,
}

impl Boundaries {
    /// The user's or the managed folder, which is often linked together from a repository of dotfiles.
    pub(super) fn add_own(&mut self, disk: &dyn Disk, folder: &Path) {
        self.add(disk, folder, Author::Trusted);
    }

    /// The repository that `folder` is in, or else that folder.
    pub(super) fn add_repository(&mut self, disk: &dyn Disk, folder: &Path) {
        if self.around(folder).is_none_or(|boundary| boundary.author == Author::Trusted) {
            self.add(disk, repository_of(disk, folder).unwrap_or(folder), Author::Anyone);
        }
    }

    fn add(&mut self, disk: &dyn Disk, folder: &Path, author: Author) {
        if let Some(real) = disk.real_path(folder) {
            self.0.push(Boundary { folder: folder.into(), real, author });
        }
    }

    fn around(&self, path: &Path) -> Option<&Boundary> {
        let around = self.0.iter().filter(|boundary| path.starts_with(&boundary.folder));
        around.max_by_key(|boundary| boundary.folder.as_os_str().len())
    }

    /// Whether `path`, which is really `real`, leads out of a repository or a plugin.
    pub(super) fn is_left_by(&self, path: &Path, real: &Path) -> bool {
        self.around(path).is_some_and(|boundary| boundary.author == Author::Anyone && !real.starts_with(&boundary.real))
    }

    /// What the file at `path`, which holds `bytes`, is a link to, if that calls for care.
    pub(super) fn outside_link(&self, disk: &dyn Disk, path: &Path, kind: Kind, bytes: &[u8]) -> Option<OutsideLink> {
        let target = disk.real_path(path).filter(|target| target != path)?;
        // Even inside a repository, `a.md` may lead to `.env`.
        if target.extension() != path.extension() && !is_markdown(&target) {
            return Some(OutsideLink { target, is_agent: false });
        }
        let boundary = self.around(path).filter(|boundary| !target.starts_with(&boundary.real))?;
        let is_agent = kind == Kind::Agent && is_markdown(&target) && classify::looks_like_agent(bytes);
        let is_meant = boundary.author == Author::Trusted && (is_agent || kind != Kind::Agent);
        (!is_meant).then_some(OutsideLink { target, is_agent })
    }
}

fn is_markdown(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md"))
}
