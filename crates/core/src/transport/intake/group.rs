//! The files of a drop that go to one scope together, and how that scope is told.

use std::fmt;

use super::Destination;
use super::listing::Tree;

/// Files that go to one scope together. It displays as a noun phrase, such as "The plugins in `kit`".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Where its files go.
    pub destination: Destination,
    /// The paths do not tell the scope, and the person has not chosen one.
    pub is_guess: bool,
    pub(super) part: Part,
    /// The name of the folder that was dropped, or nothing.
    pub(super) folder: String,
}

/// Which of a tree's files a group holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// The `.claude` folder and the instruction files.
    Configuration,
    Plugins,
    /// Agents that lie in neither.
    Collection,
}

/// Only the user's `.claude` folder has these, in it or beside it.
const SIGNS_OF_HOME: [&str; 3] = [".claude.json", ".claude/.credentials.json", ".claude/history.jsonl"];
/// The user's `.claude` folder has these. A project's may have folders of the same names.
const HINTS_OF_HOME: [&str; 3] = [".claude/projects/", ".claude/statsig/", ".claude/shell-snapshots/"];
const SIGNS_OF_REPOSITORY: [&str; 4] = [".git/", ".git", ".gitignore", "README.md"];

impl Group {
    /// `is_beside_others` says that a repository or a plugin was dropped with this tree.
    pub(super) fn new(tree: &Tree, part: Part, is_beside_others: bool) -> Self {
        let (destination, is_guess) = match part {
            Part::Plugins => (Destination::Plugin, false),
            Part::Collection => (Destination::Project, true),
            Part::Configuration => return Self::of_configuration(tree, is_beside_others),
        };
        Self { destination, is_guess, part, folder: tree.name.clone() }
    }

    fn of_configuration(tree: &Tree, is_beside_others: bool) -> Self {
        let has_any = |paths: &[&str]| paths.iter().any(|path| tree.has(path));
        let group = |destination, is_guess| Self {
            destination,
            is_guess,
            part: Part::Configuration,
            folder: tree.name.clone(),
        };
        let is_repository = has_any(&SIGNS_OF_REPOSITORY);
        let is_bare_claude_folder =
            tree.name.is_empty() && tree.has(".claude/") && tree.files.keys().all(|path| path.starts_with(".claude"));
        let has_claude_folder = tree.has(".claude/");

        if has_claude_folder && has_any(&SIGNS_OF_HOME) {
            group(Destination::User, is_repository)
        } else if is_bare_claude_folder && has_any(&HINTS_OF_HOME) {
            group(Destination::User, false)
        } else if is_bare_claude_folder {
            let is_users = is_beside_others || tree.has(".claude/plugins/installed_plugins.json");
            group(if is_users { Destination::User } else { Destination::Project }, true)
        } else if tree.has("managed-settings.json") && !is_repository {
            group(Destination::Managed, false)
        } else {
            group(Destination::Project, has_any(&HINTS_OF_HOME) && !is_repository)
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.part, self.folder.as_str()) {
            (Part::Configuration, "") => f.write_str("The Claude Code files that you dropped"),
            (Part::Plugins, "") => f.write_str("The plugins that you dropped"),
            (Part::Collection, "") => f.write_str("The files that you dropped"),
            (Part::Configuration, folder) => write!(f, "The Claude Code files of `{folder}`"),
            (Part::Plugins, folder) => write!(f, "The plugins in `{folder}`"),
            (Part::Collection, folder) => write!(f, "The collection in `{folder}`"),
        }
    }
}
