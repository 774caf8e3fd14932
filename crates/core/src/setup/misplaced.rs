//! Agents that lie where Claude Code does not look, so that no report says "no problems" of them.

use std::path::Path;

use super::note::{Note, Subject};
use super::reader::{Read, Reader, files_under};
use crate::engine::discovery::instructions::NAMES;
use crate::engine::discovery::kind_by_path;
use crate::engine::frontmatter::Document;
use crate::engine::node::find;
use crate::engine::paths;
use crate::engine::references::files::MARKETPLACE;
use crate::transport::classify::{self, Kind};
use crate::{Contents, FileKind, limits};

/// Where people put a project's agents by mistake.
const NEAR_MISSES: [&str; 4] = ["agents", "claude/agents", ".Claude/agents", ".claude"];
/// The folders of `.claude` whose `agents` is something else than a misplaced one.
const OTHERWISE_USED: [&str; 6] = ["agents", "commands", "plugins", "projects", "skills", "worktrees"];
/// The folders in which a plugin keeps what only looks like its agents.
const NOT_FOR_AGENTS: &str = "assets commands doc docs evals example examples fixtures hooks output-styles plugins \
    reference references rules samples skills template templates test tests";
/// How deep, and in how many files, a repository with no agents of its own is searched for some.
const SEARCH_DEPTH: usize = 4;
const SEARCH_FILES: usize = 200;

impl Reader<'_> {
    pub(super) fn add_misplaced(&mut self, root: &Path, user_folder: Option<&Path>) -> Read {
        if self.exists(&root.join(".claude-plugin")) {
            // In a plugin's repository, `agents/` is the right place.
            self.note_unloaded_plugin(root);
        } else {
            self.add_near_misses(root)?;
            self.note_collection(root);
        }
        self.note_nested_agents(&root.join(".claude"));
        if let Some(folder) = user_folder.filter(|folder| *folder != root.join(".claude")) {
            self.note_nested_agents(folder);
        }
        Ok(())
    }

    /// These enter the workspace, where a rule says why they are not read, and offers to move them.
    fn add_near_misses(&mut self, root: &Path) -> Read {
        let right_place = self.disk.real_path(&root.join(".claude/agents"));
        for folder in NEAR_MISSES.map(|folder| root.join(folder)) {
            // It may be the right folder after all: behind a link, or on a disk that ignores case.
            if self.disk.real_path(&folder) == right_place {
                continue;
            }
            for (real, name) in files_under(self.disk, &folder, &|_| false, &mut Vec::new()) {
                if !NAMES.contains(&&*name) && self.is_agent_file(&real) {
                    self.add(&real, Kind::Agent)?;
                }
            }
        }
        Ok(())
    }

    /// Agents that lie in a plugin's other folders, which enter the workspace in the same way. A copy of one that is
    /// read may be meant for another assistant, and a marketplace may list a file that the plugin does not.
    pub(super) fn add_strays_of_plugin(&mut self, plugin: &Path) -> Read {
        let enters = |path: &str| {
            let name = paths::file_name(path);
            let is_its_own = [".claude-plugin", "SKILL.md"].iter().all(|it| !self.exists(&plugin.join(path).join(it)));
            let is_for_others = name.starts_with('.') || NOT_FOR_AGENTS.split(' ').any(|other| other == name);
            path.split('/').count() < SEARCH_DEPTH
                && !is_for_others
                && classify::enters(&format!("root/{path}"))
                && is_its_own
        };
        let files = files_under(self.disk, plugin, &enters, &mut Vec::new());
        for (real, inside) in files.iter().filter(|(_, inside)| inside.ends_with(".md")).take(SEARCH_FILES) {
            let name = paths::file_name(inside);
            let is_known = |(path, contents): (&String, &Contents)| {
                paths::file_name(path) == name || path.ends_with(MARKETPLACE) && contents.text().contains(name)
            };
            let is_accounted_for = classify::is_document_name(name) || self.setup.workspace.files.iter().any(is_known);
            if !is_accounted_for && self.has_name_and_description(real) {
                self.add(real, Kind::Agent)?;
            }
        }
        Ok(())
    }

    fn has_name_and_description(&self, real: &Path) -> bool {
        let Ok(bytes) = self.disk.read(real, limits::FILE_BYTES) else { return false };
        let entries = Document::read(&String::from_utf8_lossy(&bytes)).entries;
        classify::looks_like_agent(&bytes) && ["name", "description"].iter().all(|key| find(&entries, key).is_some())
    }

    fn note_unloaded_plugin(&mut self, root: &Path) {
        let is_read = |path: &Path| path.starts_with(root) && !path.starts_with(root.join(".claude"));
        let mut agents = self.setup.sources.values().filter(|source| source.kind == Kind::Agent);
        if !agents.any(|source| is_read(&source.path)) {
            self.setup.notes.push(Note(Subject::PluginHere(root.into())));
        }
    }

    /// A repository that has no agents of its own may be a collection of them.
    fn note_collection(&mut self, root: &Path) {
        let has_own = self.setup.sources.values().any(|it| it.kind == Kind::Agent && it.path.starts_with(root));
        if has_own || !self.setup.workspace.git || self.start.is_home(root) {
            return;
        }
        let enters = |path: &str| {
            path.split('/').count() <= SEARCH_DEPTH
                && !path.starts_with('.')
                && classify::enters(&format!("root/{path}"))
        };
        let files = files_under(self.disk, root, &enters, &mut Vec::new());
        let may_be_agent = |path: &str| path.ends_with(".md") && kind_by_path(path) == FileKind::Other;
        let mut candidates = files.iter().filter(|(_, path)| may_be_agent(path)).take(SEARCH_FILES);
        if let Some((file, _)) = candidates.find(|(real, _)| self.is_agent_file(real)) {
            self.setup.notes.push(Note(Subject::AgentsElsewhere(file.parent().unwrap_or(root).into())));
        }
    }

    /// A collection that was cloned into a `.claude` folder, as `~/.claude/crew/agents`.
    fn note_nested_agents(&mut self, claude_folder: &Path) {
        for folder in self.disk.folders_in(claude_folder) {
            if OTHERWISE_USED.iter().any(|name| folder.ends_with(name)) {
                continue;
            }
            let agents = folder.join("agents");
            let files = files_under(self.disk, &agents, &|path| !classify::is_incidental(path), &mut Vec::new());
            let is_read = self.setup.sources.values().any(|source| source.path.starts_with(&agents));
            if !is_read && files.iter().take(SEARCH_FILES).any(|(real, _)| self.is_agent_file(real)) {
                self.setup.notes.push(Note(Subject::AgentsElsewhere(agents)));
            }
        }
    }

    pub(super) fn is_agent_file(&self, real: &Path) -> bool {
        real.extension().is_some_and(|extension| extension == "md")
            && self.disk.read(real, limits::FILE_BYTES).is_ok_and(|bytes| classify::looks_like_agent(&bytes))
    }
}
