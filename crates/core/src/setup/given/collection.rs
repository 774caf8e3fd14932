//! The files of a folder whose paths do not say what they are. Markdown among them is looked at, to find the agents.

use std::path::{Path, PathBuf};

use super::owner::Owner;
use super::part::{NEW_PLUGIN, PartKind, components_folder};
use super::{Grouping, Sorter};
use crate::engine::discovery::instructions::NAMES;
use crate::engine::paths::{self, PROJECT};
use crate::order::Set;
use crate::setup::disk::name_of;
use crate::setup::reader::Read;
use crate::setup::report::Reason;
use crate::transport::classify::{self, Kind};
use crate::{Scope, limits};

/// A file that may be an agent.
struct Candidate<'a> {
    real: &'a Path,
    /// Its path from the given folder.
    inside: &'a str,
    /// The outermost folder called `agents` that holds it. The given folder itself is the empty one.
    agents_folder: Option<&'a str>,
    has_fields: bool,
}

/// What the files of a folder say of one another.
struct Company<'a> {
    /// The folders that directly hold a file with an agent's fields.
    with_agents: Set<&'a str>,
    /// The folders called `agents` that hold one at any depth.
    proven_folders: Set<&'a str>,
    /// It has settings or instructions, so a folder called `agents` may hold anything.
    is_repository: bool,
}

impl Sorter<'_> {
    /// Takes or leaves Markdown in a `.claude` folder or a plugin that is in no place for agents. One that looks like
    /// an agent comes in, so that a rule can say why Claude Code passes over it.
    pub(super) fn add_near_miss(&mut self, owner: &Owner, real: &Path, inside: &str) -> Read<bool> {
        if !inside.ends_with(".md") || is_skill_or_command(inside) || inside.starts_with("output-styles/") {
            return Ok(false);
        }
        let Some(has_fields) = self.look_at(owner, real, true)? else { return Ok(false) };
        let is_chosen = self.request.is_chosen(real);
        let mut reader = self.reader(owner)?;
        let is_beside_agents =
            || reader.setup.sources.values().any(|it| it.kind == Kind::Agent && it.path.parent() == real.parent());
        // A plugin may hold templates and samples anywhere.
        let is_near = || matches!(owner, Owner::Claude(_)) || !inside.contains('/') || is_beside_agents();
        if is_chosen || has_fields && is_near() {
            return reader.add(real, Kind::Agent).map(|_| true);
        }
        reader.setup.leave_out(real, if has_fields { Reason::Elsewhere } else { Reason::NotAnAgent });
        Ok(false)
    }

    /// Adds what counts of the files of `folder` that have no owner, and returns whether there was any.
    pub(super) fn add_unowned(&mut self, folder: &Path, files: &[(PathBuf, String)]) -> Read<bool> {
        let owned =
            || self.setups.iter().flat_map(|(_, it)| it.sources.values()).filter(|it| it.path.starts_with(folder));
        let has_own_agents = owned().any(|source| source.kind == Kind::Agent);
        let is_repository = owned().next().is_some() || files.iter().any(|(_, inside)| NAMES.contains(&&**inside));
        // As in a repository of dotfiles, whose top is linked to `~/.claude`.
        let is_claude_folder = !has_own_agents && files.iter().any(|(_, inside)| inside.starts_with("agents/"));

        let (mut found, mut candidates) = (false, Vec::new());
        for (real, inside) in files {
            match Kind::in_claude_folder(inside).filter(|_| is_claude_folder) {
                Some(Kind::Settings) => found |= self.add_known_by_name(real, folder)?,
                Some(Kind::Skill) => self.add_to_collection(real, folder, inside, Kind::Skill)?,
                _ if name_of(real) == "managed-settings.json" => found |= self.add_known_by_name(real, folder)?,
                _ if NAMES.contains(&paths::file_name(inside)) => self.add_nested_instructions(real, inside)?,
                _ => candidates.extend(self.candidate(folder, real, inside)?),
            }
        }
        let company = Company::of(&candidates, is_repository);
        let mut taken = Vec::new();
        for file in &candidates {
            let is_meant_for_project = has_own_agents && matches!(file.agents_folder, Some("agents" | "claude/agents"));
            match (company.holds_agent(file), has_own_agents) {
                _ if is_meant_for_project && file.has_fields && self.add_misplaced(file.real)? => found = true,
                _ if self.request.is_chosen(file.real) || is_meant_for_project && file.has_fields => taken.push(file),
                (true, false) => taken.push(file),
                // Beside agents that Claude Code does load, these are likely samples or templates.
                (true, true) => self.reader(&Owner::Nobody)?.setup.leave_out(file.real, Reason::Elsewhere),
                (false, _) => self.reader(&Owner::Nobody)?.setup.leave_out(file.real, Reason::NotAnAgent),
            }
        }
        self.add_collection(folder, &taken)?;
        Ok(found || !taken.is_empty())
    }

    fn candidate<'a>(&mut self, folder: &Path, real: &'a Path, inside: &'a str) -> Read<Option<Candidate<'a>>> {
        let outermost =
            paths::ancestors(paths::parent(inside)).filter(|it| classify::is_agents_folder(paths::file_name(it)));
        let agents_folder = if classify::is_agents_folder(&name_of(folder)) { Some("") } else { outermost.last() };
        let name = paths::file_name(inside);
        let may_be_agent = classify::is_agent_name(name) && (classify::is_markdown(name) || agents_folder.is_some());
        let above_agents = agents_folder.filter(|it| !it.is_empty()).unwrap_or(inside);
        if !may_be_agent || is_skill_or_command(above_agents) {
            return Ok(None);
        }
        let has_fields = self.look_at(&Owner::Nobody, real, agents_folder.is_none())?;
        Ok(has_fields.map(|has_fields| Candidate { real, inside, agents_folder, has_fields }))
    }

    /// Whether a file starts with an agent's fields, if it can be read.
    fn look_at(&mut self, owner: &Owner, real: &Path, is_likely_a_document: bool) -> Read<Option<bool>> {
        // A page holds all that it has looked at in memory.
        let (files, bytes) = self.looked_at;
        if is_likely_a_document && self.request.is_drop && (files >= limits::FILES || bytes > limits::WORKSPACE_BYTES) {
            self.reader(owner)?.setup.leave_out(real, Reason::TooManyDocuments);
            return Ok(None);
        }
        let read = self.reader(owner)?.read_if_there(real, limits::FILE_BYTES);
        if is_likely_a_document {
            self.looked_at = (files + 1, bytes + read.as_ref().map_or(0, Vec::len));
        }
        Ok(read.map(|bytes| classify::looks_like_agent(&bytes)))
    }

    /// These count when Claude Code starts in their folder.
    fn add_nested_instructions(&mut self, real: &Path, inside: &str) -> Read {
        if !is_skill_or_command(inside) && self.is_in_project(real)? {
            self.reader(&Owner::Nobody)?.add(real, Kind::Instructions)?;
        }
        Ok(())
    }

    /// In one session with the project's agents, those in its `agents` are in the wrong place. Returns whether that is so.
    fn add_misplaced(&mut self, real: &Path) -> Read<bool> {
        Ok(self.is_in_project(real)? && self.reader(&Owner::Nobody)?.add(real, Kind::Agent).map(|_| true)?)
    }

    fn is_in_project(&mut self, real: &Path) -> Read<bool> {
        let is_together = self.request.grouping == Grouping::Together;
        let located = self.reader(&Owner::Nobody)?.setup.mounts.in_workspace(real);
        Ok(is_together && located.is_some_and(|path| paths::is_within(&path, PROJECT)))
    }

    /// If one folder called `agents` holds them all, it stands for the scope's.
    fn add_collection(&mut self, folder: &Path, files: &[&Candidate]) -> Read {
        let Some(first) = files.first() else { return Ok(()) };
        let sole = first.agents_folder.filter(|_| files.iter().all(|file| file.agents_folder == first.agents_folder));
        let sole = sole.unwrap_or_default();
        for file in files {
            let inside = paths::join("agents", paths::below(file.inside, sole).unwrap_or(file.inside));
            self.add_to_collection(file.real, folder, &inside, Kind::Agent)?;
        }
        let located = paths::join(&components_folder(self.scope_of(PartKind::Collection, folder)), "agents");
        self.reader(&Owner::Nobody)?.setup.collections.push((folder.join(sole), located));
        Ok(())
    }

    /// Adds a file that came with `folder`, at the path `inside` a `.claude` folder.
    pub(super) fn add_to_collection(&mut self, real: &Path, folder: &Path, inside: &str, kind: Kind) -> Read {
        let scope = self.scope_of(PartKind::Collection, folder);
        self.add_to_scope(real, folder, scope, inside, kind)
    }

    /// If the path is taken, a subfolder keeps the file's own name, which fixes and plugins go by.
    pub(super) fn add_to_scope(&mut self, real: &Path, folder: &Path, scope: Scope, inside: &str, kind: Kind) -> Read {
        let mut reader = self.reader(&Owner::Nobody)?;
        if scope == Scope::Plugin {
            reader.load_plugin(NEW_PLUGIN);
        }
        reader.setup.progress.boundaries.add_repository(reader.disk, folder);
        let wish = paths::join(&components_folder(scope), inside);
        let in_subfolder = |number: usize| format!("{}/{number}/{}", paths::parent(&wish), paths::file_name(&wish));
        let is_free = |path: &String| reader.setup.sources.get(path).is_none_or(|source| source.path == real);
        let path = [wish.clone()].into_iter().chain((2..).map(in_subfolder)).find(is_free).unwrap_or_default();
        reader.add_as(real, &path, kind)
    }
}

impl<'a> Company<'a> {
    fn of(candidates: &[Candidate<'a>], is_repository: bool) -> Self {
        let mut company = Self { with_agents: Set::new(), proven_folders: Set::new(), is_repository };
        for file in candidates.iter().filter(|file| file.has_fields) {
            company.with_agents.insert(paths::parent(file.inside));
            if let Some(folder) = file.agents_folder {
                company.proven_folders.insert(folder);
            }
        }
        company
    }

    /// A file that has lost its frontmatter is known as an agent by the company that it keeps.
    fn holds_agent(&self, file: &Candidate) -> bool {
        let name = paths::file_name(file.inside);
        if file.has_fields || !classify::is_markdown(name) || classify::is_document_name(name) {
            return file.has_fields;
        }
        let is_in_docs = is_in(file.inside, ["docs", "doc"]);
        match file.agents_folder {
            Some(folder) => self.proven_folders.contains(folder) || !self.is_repository && !is_in_docs,
            None => self.with_agents.contains(paths::parent(file.inside)) && !is_in_docs,
        }
    }
}

fn is_skill_or_command(path: &str) -> bool {
    paths::file_name(path) == "SKILL.md" || is_in(path, ["skills", "commands"])
}

fn is_in(path: &str, folders: [&str; 2]) -> bool {
    paths::parent(path).split('/').any(|name| folders.contains(&name))
}
