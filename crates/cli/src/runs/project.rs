//! Which sessions belong to this project and its worktrees.

use std::fs;
use std::path::{Path, PathBuf};

use whichagent_core::setup::{Setup, main_checkout, repository_of};
use whichagent_runs::{Session, folder_name};

use crate::here::Here;

pub(super) struct Project<'a> {
    here: &'a Here,
    /// The main checkout and each worktree.
    checkouts: Vec<PathBuf>,
    /// The name that `CLAUDE_CODE_PROJECT_DIR_NAME` gives its folder of transcripts.
    given_name: Option<&'a str>,
}

impl<'a> Project<'a> {
    pub(super) fn of(here: &'a Here, setup: &Setup) -> Self {
        let root = setup.project_root().unwrap_or(&here.start.cwd);
        let main = main_checkout(&*here.disk, &here.start, root).unwrap_or_else(|| root.into());
        let mut checkouts = worktrees(here, &main);
        checkouts.extend([main, root.into()]);
        let variable = |name: &str| here.start.env.get(name).map(String::as_str).filter(|value| !value.is_empty());
        Self {
            here,
            checkouts,
            given_name: variable("CLAUDE_CONFIG_DIR").and(variable("CLAUDE_CODE_PROJECT_DIR_NAME")),
        }
    }

    /// Whether a folder of transcripts may hold its sessions. `shop-api` stands for `shop/api` and for `shop-api`.
    pub(super) fn may_be_in(&self, folder: &str) -> bool {
        self.given_name == Some(folder) || self.folder_names().any(|name| folder.starts_with(&name))
    }

    /// The working folder decides, unless the transcript was moved into the project's folder from elsewhere.
    pub(super) fn has(&self, session: &Session) -> bool {
        let cwd = session.cwd.as_deref();
        let is_filed_by_cwd = cwd.is_some_and(|cwd| folder_name(cwd) == session.folder);
        cwd.is_some_and(|cwd| self.holds(Path::new(cwd)))
            || !is_filed_by_cwd && self.folder_names().any(|name| name == session.folder)
    }

    /// A repository inside the project is a project of its own.
    fn holds(&self, folder: &Path) -> bool {
        let repository = repository_of(&*self.here.disk, folder);
        let is_in = |checkout: &PathBuf| {
            let is_nested = repository.is_some_and(|inner| inner != checkout && inner.starts_with(checkout));
            folder.starts_with(checkout) && !is_nested
        };
        self.checkouts.iter().any(is_in)
    }

    fn folder_names(&self) -> impl Iterator<Item = String> {
        self.checkouts.iter().map(|checkout| folder_name(&checkout.to_string_lossy()))
    }
}

/// The worktrees that git lists, in a checkout or a bare repository.
fn worktrees(here: &Here, main: &Path) -> Vec<PathBuf> {
    let lists = [".git/worktrees", "worktrees"].into_iter().filter_map(|list| main.join(list).read_dir().ok());
    let worktree = |entry: fs::DirEntry| {
        let pointer = Some(entry.path().join("gitdir")).filter(|pointer| pointer.is_file())?;
        let named = here.start.resolve(&entry.path().join(fs::read_to_string(pointer).ok()?.trim()));
        Some(named.parent()?.into())
    };
    lists.flatten().flatten().filter_map(worktree).collect()
}
