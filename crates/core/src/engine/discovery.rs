//! Says what each file is to Claude Code: an agent in some scope, a skill, instructions, or nothing.

pub(crate) mod agents;
pub(crate) mod excludes;
pub(crate) mod instructions;
pub(crate) mod markdown;
mod scope;
pub(crate) mod skills;
mod unread;

use std::sync::Arc;

pub use scope::Scope;
pub(crate) use unread::Unread;

use crate::engine::name_index::NameIndex;
use crate::engine::paths;
use crate::engine::release::Release;
use crate::engine::session::Session;
use crate::engine::session::plugins::{INSTALLED_LIST, Plugin};
use crate::engine::workspace::Workspace;

/// What was found. It depends on agent files' paths, never on their contents.
#[derive(Debug)]
pub(crate) struct Discovery {
    /// Files that are agents, or may be meant as such. A plugin's may be in a scope as well.
    pub(crate) agent_files: Vec<(Arc<str>, Location)>,
    /// Strongest first.
    pub(crate) skills: Vec<skills::Skill>,
    skills_by_name: NameIndex,
    /// In the order in which they reach a context.
    pub(crate) instructions: Vec<instructions::Instructions>,
}

/// Where a definition lives, and how Claude Code reads what is there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Location {
    pub(crate) release: Release,
    pub(crate) scope: Scope,
    /// Orders the folders of one scope. The lowest wins.
    pub(crate) rank: usize,
    /// Its folder is less trusted than the project, so it yields to every other scope.
    pub(crate) yields: bool,
    /// The agents folder that it is in, or belongs in.
    pub(crate) folder: Arc<str>,
    pub(crate) plugin: Option<Arc<Plugin>>,
    /// Why Claude Code never reads it.
    pub(crate) unread: Option<Unread>,
}

impl Location {
    pub(crate) fn new(session: &Session, scope: Scope, folder: &str) -> Self {
        Self {
            release: session.release,
            scope,
            rank: 0,
            yields: false,
            folder: folder.into(),
            plugin: None,
            unread: None,
        }
    }

    /// Of two definitions of one name, the one with the lesser precedence wins.
    pub(crate) fn precedence(&self) -> (bool, Scope, usize) {
        let counts_as = if self.scope == Scope::Added { Scope::Project } else { self.scope };
        (self.yields, counts_as, self.rank)
    }
}

impl Discovery {
    pub(crate) fn of(workspace: &Workspace, session: &Session) -> Self {
        let skills = skills::find(workspace, session);
        Self {
            agent_files: agents::find(workspace, session),
            skills_by_name: skills::by_name(&skills),
            skills,
            instructions: instructions::find(workspace, session),
        }
    }
}

/// What a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// An agent's definition, or a near miss.
    Agent,
    /// A settings file.
    Settings,
    /// `CLAUDE.md` or the like.
    Instructions,
    /// A skill or a command.
    Skill,
    /// A plugin's manifest, or a list of plugins.
    Manifest,
    /// Anything else.
    Other,
}

/// What a path says of a file that is not in an agents folder.
pub(crate) fn kind_by_path(path: &str) -> FileKind {
    let name = paths::file_name(path);
    let is_in = |folder: &str| paths::parent(path).split('/').any(|part| part == folder);
    if is_in(".claude-plugin") && name.ends_with(".json") || name == INSTALLED_LIST || name == "known_marketplaces.json"
    {
        FileKind::Manifest
    } else if name.ends_with(".json") && (name.contains("settings") || is_in("managed-settings.d")) {
        FileKind::Settings
    } else if instructions::NAMES.contains(&name) || (is_in("rules") && name.ends_with(".md")) {
        FileKind::Instructions
    } else if is_in("skills") || is_in("commands") {
        FileKind::Skill
    } else {
        FileKind::Other
    }
}

/// The scope whose folder a path is in, whether or not Claude Code reads it there.
pub(crate) fn scope_by_path(path: &str, session: &Session) -> Scope {
    let is_in = |folder: &str| paths::is_within(path, folder);
    if session.plugins.iter().any(|plugin| plugin.root != paths::PROJECT && is_in(&plugin.root)) {
        Scope::Plugin
    } else if is_in(paths::MANAGED) {
        Scope::Managed
    } else if is_in(paths::PROJECT) || is_in(".claude") || is_in(paths::ABOVE) || !path.contains('/') {
        Scope::Project
    } else if is_in(paths::HOME) || is_in(&session.user_folder) {
        Scope::User
    } else {
        Scope::Added
    }
}
