//! The files that go to one scope together, and how that scope is told.

use std::path::{Path, PathBuf};

use whichagent_words::{Message, Words};

use super::Sorter;
use crate::Scope;
use crate::engine::paths::{HOME, MANAGED, PROJECT};
use crate::setup::disk::{Entry, name_of};

/// The plugin that is made of files which are in none.
pub(super) const NEW_PLUGIN: &str = "plugins/my-plugin";

/// Only the user's `.claude` folder has these, in it or beside it.
const SIGNS_OF_HOME: [&str; 3] = [".claude.json", ".claude/.credentials.json", ".claude/history.jsonl"];
/// The user's `.claude` folder has these. A project's may have folders of the same names.
const HINTS_OF_HOME: [&str; 3] = [".claude/projects", ".claude/statsig", ".claude/shell-snapshots"];
const SIGNS_OF_REPOSITORY: [&str; 3] = [".git", ".gitignore", "README.md"];

/// Files that go to one scope together. It displays as a noun phrase, such as "The plugins in `kit`".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// Project, User, Managed or Plugin.
    pub scope: Scope,
    /// The paths do not tell the scope, and the person has not chosen one.
    pub is_guess: bool,
    pub(in crate::setup) kind: PartKind,
    /// A `.claude` folder, or the folder that holds the plugins or the collection.
    pub(in crate::setup) folder: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::setup) enum PartKind {
    /// A `.claude` folder and the instruction files beside it.
    Configuration,
    Plugins,
    /// Agents that lie in neither.
    Collection,
}

impl PartKind {
    pub(in crate::setup) const ALL: [Self; 3] = [Self::Configuration, Self::Plugins, Self::Collection];

    /// Its name in a draft.
    pub(in crate::setup) fn id(self) -> &'static str {
        match self {
            Self::Configuration => "configuration",
            Self::Plugins => "plugins",
            Self::Collection => "collection",
        }
    }
}

impl Sorter<'_> {
    /// The scope that the person chose for a part, or else the one that its paths tell. The part is noted.
    pub(super) fn scope_of(&mut self, kind: PartKind, folder: &Path) -> Scope {
        let part = self.part(kind, folder);
        let scope = part.scope;
        if !self.parts.contains(&part) {
            self.parts.push(part);
        }
        scope
    }

    pub(super) fn part(&self, kind: PartKind, folder: &Path) -> Part {
        let mut known = self.request.scopes.iter().chain(&self.parts);
        known.find(|part| part.kind == kind && part.folder == folder).cloned().unwrap_or_else(|| {
            let (scope, is_guess) = match kind {
                PartKind::Configuration => self.guess_configuration(folder.parent().unwrap_or(folder)),
                PartKind::Plugins => (Scope::Plugin, false),
                PartKind::Collection => (Scope::Project, true),
            };
            Part { scope, is_guess, kind, folder: folder.into() }
        })
    }

    fn guess_configuration(&self, holder: &Path) -> (Scope, bool) {
        let has_any = |paths: &[&str]| paths.iter().any(|path| self.disk.entry(&holder.join(path)).exists());
        let is_repository = self.is_repository(holder);
        // Of a `.claude` folder that was dropped alone, nothing around it is known.
        let is_bare = self.request.is_drop && !self.is_given(holder);
        let looks_like_home = || has_any(&SIGNS_OF_HOME) && !is_repository || is_bare && has_any(&HINTS_OF_HOME);
        if self.start.is_home(holder) || looks_like_home() {
            (Scope::User, false)
        } else if is_bare {
            let is_beside_others = self.request.has_project || self.given_folders() > 1;
            let is_users = is_beside_others || has_any(&[".claude/plugins/installed_plugins.json"]);
            (if is_users { Scope::User } else { Scope::Project }, true)
        } else if has_any(&["managed-settings.json"]) && !is_repository {
            (Scope::Managed, false)
        } else {
            (Scope::Project, has_any(&SIGNS_OF_HOME) || has_any(&HINTS_OF_HOME) && !is_repository)
        }
    }

    fn given_folders(&self) -> usize {
        self.given.iter().filter(|given| self.disk.entry(given) == Entry::Folder).count()
    }

    pub(super) fn is_repository(&self, folder: &Path) -> bool {
        SIGNS_OF_REPOSITORY.iter().any(|sign| self.disk.entry(&folder.join(sign)).exists())
    }
}

/// The folder of the workspace that holds a scope's `agents` and `skills`.
pub(super) fn components_folder(scope: Scope) -> String {
    match scope {
        Scope::Plugin => NEW_PLUGIN.into(),
        Scope::User => format!("{HOME}/.claude"),
        Scope::Managed => format!("{MANAGED}/.claude"),
        _ => format!("{PROJECT}/.claude"),
    }
}

impl Words for Part {
    fn words(&self) -> Message {
        let folder = if self.kind == PartKind::Configuration { self.folder.parent() } else { Some(&*self.folder) };
        let name = folder.filter(|folder| folder.parent().is_some()).map(name_of);
        match (self.kind, name) {
            (PartKind::Configuration, None) => say!(part_dropped_configuration),
            (PartKind::Plugins, None) => say!(part_dropped_plugins),
            (PartKind::Collection, None) => say!(part_dropped_files),
            (PartKind::Configuration, Some(name)) => say!(part_configuration_of, name),
            (PartKind::Plugins, Some(name)) => say!(part_plugins_in, name),
            (PartKind::Collection, Some(name)) => say!(part_collection_in, name),
        }
    }
}
