//! Decides, once the files are read, which of them are taken.

use std::collections::{BTreeMap, BTreeSet};

use super::allow::{self, Kind};
use super::layout::{Condition, Target};
use super::listing::{folders, split_at_folder};
use super::{Found, Intake, Reason};
use crate::engine::paths::{self, file_name};
use crate::engine::session::plugins::MANIFEST;

/// What the files of a drop say of one another.
pub(super) struct Selection<'a> {
    intake: &'a Intake,
    /// A plugin's folder in the workspace → the text of its manifest.
    manifests: BTreeMap<&'a str, &'a str>,
    /// By the tree's index.
    collections: BTreeMap<usize, Collection<'a>>,
}

/// What a tree holds besides its `.claude` folder and its plugins.
#[derive(Default)]
struct Collection<'a> {
    /// The folders that directly hold a file with an agent's fields.
    with_agents: BTreeSet<&'a str>,
    /// The folders called `agents` that hold one at any depth.
    proven_folders: BTreeSet<&'a str>,
    /// The tree has settings or instructions, so it is a repository, and a folder called `agents` may hold anything.
    is_repository: bool,
    /// The tree has agents where Claude Code reads them. Others beside them are likely samples or templates.
    has_own_agents: bool,
}

impl<'a> Selection<'a> {
    pub(super) fn of(intake: &'a Intake) -> Self {
        let mut selection = Self { intake, manifests: BTreeMap::new(), collections: BTreeMap::new() };
        for file in intake.files.values() {
            let Some(contents) = &file.contents else { continue };
            let collection = selection.collections.entry(file.tree).or_default();
            match (&file.role.target, file.role.condition) {
                (Target::Plugin { folder, path }, _) if path == MANIFEST => {
                    selection.manifests.insert(folder, contents.text());
                }
                (Target::Configuration(_) | Target::Plugin { .. }, Condition::Always) => {
                    collection.is_repository = true;
                    collection.has_own_agents |= file.role.kind == Kind::Agent;
                }
                (_, Condition::IsInCollection) if file.has_fields => {
                    collection.with_agents.insert(paths::parent(&file.path));
                    collection.proven_folders.extend(agents_folder(intake, file));
                }
                _ => {}
            }
        }
        selection
    }

    pub(super) fn manifest(&self, plugin_folder: &str) -> &'a str {
        self.manifests.get(plugin_folder).copied().unwrap_or_default()
    }

    /// Whether the file is taken, or else why not. The person's choice comes first.
    pub(super) fn judge(&self, file: &Found) -> Result<(), Reason> {
        match (file.chosen, self.suggest(file)) {
            (Some(true), _) | (None, Ok(())) => Ok(()),
            (Some(false), Ok(())) => Err(Reason::Declined),
            (_, Err(reason)) => Err(reason),
        }
    }

    fn suggest(&self, file: &Found) -> Result<(), Reason> {
        match file.role.condition {
            Condition::HasFields if !file.has_fields => Err(Reason::NotAnAgent),
            Condition::IsListed if !self.is_listed(file) => {
                Err(if file.has_fields { Reason::Elsewhere } else { Reason::NotAnAgent })
            }
            Condition::IsInCollection if !self.is_in_collection(file) => Err(Reason::NotAnAgent),
            Condition::IsInCollection if self.collections[&file.tree].has_own_agents => Err(Reason::Elsewhere),
            _ => Ok(()),
        }
    }

    /// Named by the manifest; or an agent that it fails to name, which is worth a warning.
    fn is_listed(&self, file: &Found) -> bool {
        let Target::Plugin { folder, path } = &file.role.target else { return false };
        let manifest = self.manifest(folder);
        let names =
            |path: &str| [format!("\"./{path}\""), format!("\"{path}\"")].iter().any(|it| manifest.contains(it));
        let parent = paths::parent(path);
        let is_in_named_folder = parent.is_empty() || names(parent) || names(&format!("{parent}/"));
        names(path) || is_in_named_folder && file.has_fields
    }

    /// A file that has lost its frontmatter is known as an agent by the company that it keeps.
    fn is_in_collection(&self, file: &Found) -> bool {
        let name = file_name(&file.path);
        if file.has_fields {
            return true;
        }
        if !allow::is_markdown(name) || allow::is_document_name(name) {
            return false;
        }
        let collection = &self.collections[&file.tree];
        let is_in_docs = split_at_folder(&file.path, |name| matches!(name, "docs" | "doc")).is_some();
        match agents_folder(self.intake, file) {
            Some(folder) if collection.proven_folders.contains(folder) => true,
            Some(_) => !collection.is_repository && !is_in_docs,
            None => collection.with_agents.contains(paths::parent(&file.path)) && !is_in_docs,
        }
    }
}

/// The outermost folder called `agents` that holds the file, with its `/`. The dropped folder itself is the empty one.
pub(super) fn agents_folder<'a>(intake: &Intake, file: &'a Found) -> Option<&'a str> {
    let is_agents = |folder: &&str| match folder.trim_end_matches('/') {
        "" => allow::is_agents_folder(&intake.trees[file.tree].name),
        folder => allow::is_agents_folder(file_name(folder)),
    };
    folders(&file.path).find(is_agents)
}
