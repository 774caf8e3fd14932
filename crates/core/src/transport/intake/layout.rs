//! Tells from its path what each file of a tree may be, and so which are worth reading.

use std::collections::{BTreeMap, BTreeSet};

use super::allow::{self, Kind};
use super::group::Part;
use super::listing::{Tree, folders, split_at_folder};
use super::{PLUGINS, SESSION_FILE};
use crate::config;
use crate::engine::paths::{self, file_name};
use crate::engine::session::plugins::MANIFEST;

const MARKETPLACE: &str = ".claude-plugin/marketplace.json";
/// Holds `MARKETPLACE/PLUGIN/VERSION/`.
const PLUGIN_CACHE: &str = ".claude/plugins/cache/";

/// What a file's path says of it.
#[derive(Clone, Debug)]
pub(super) struct Role {
    pub(super) kind: Kind,
    pub(super) target: Target,
    pub(super) condition: Condition,
}

/// Where a file goes, once its group has a scope.
#[derive(Clone, Debug)]
pub(super) enum Target {
    /// This path from the root of the repository, the home folder or the managed folder.
    Configuration(String),
    /// This path inside the scope's `.claude` folder. The file lay in none.
    Collection(String),
    /// `path` inside the plugin at `folder` of the workspace.
    Plugin { folder: String, path: String },
    /// This path of the workspace, whatever the scope.
    Fixed(String),
    /// The value of `--agents`.
    AgentsFlag,
}

impl Target {
    pub(super) fn part(&self) -> Option<Part> {
        match self {
            Self::Configuration(_) => Some(Part::Configuration),
            Self::Collection(_) => Some(Part::Collection),
            Self::Plugin { .. } => Some(Part::Plugins),
            Self::Fixed(_) | Self::AgentsFlag => None,
        }
    }
}

/// What must still hold for a file to be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Condition {
    Always,
    /// It starts with an agent's fields.
    HasFields,
    /// Its plugin's manifest names it.
    IsListed,
    /// It belongs to a collection of agents, as [`super::selection`] judges.
    IsInCollection,
    /// It is a workspace, or the JSON of `--agents`.
    IsOurJson,
    /// It is a workspace.
    IsWorkspace,
}

impl Condition {
    /// Whether the file is read only to see what it is. Most such files are ordinary documents.
    pub(super) fn is_only_looked_at(self) -> bool {
        matches!(self, Self::HasFields | Self::IsListed | Self::IsInCollection)
    }
}

pub(super) struct Layout<'a> {
    tree: &'a Tree,
    /// The tree is a home folder, where nothing outside `.claude` is ours to look at.
    is_home: bool,
    /// A plugin's folder in the tree → its folder in the workspace.
    plugins: BTreeMap<&'a str, String>,
    has_claude_agents: bool,
}

impl<'a> Layout<'a> {
    /// `plugin_folders` holds the folders of the workspace that other trees' plugins have, and gains this one's.
    pub(super) fn new(tree: &'a Tree, is_home: bool, plugin_folders: &mut BTreeSet<String>) -> Self {
        let mut plugins = BTreeMap::new();
        for folder in plugin_roots(tree) {
            let name = if folder.is_empty() { &tree.name } else { file_name(folder.trim_end_matches('/')) };
            let wish = paths::join(PLUGINS, if name.is_empty() { "plugin" } else { name });
            let numbered = (2..).map(|number| format!("{wish}-{number}"));
            let free = [wish.clone()].into_iter().chain(numbered).find(|it| plugin_folders.insert(it.clone()));
            plugins.insert(folder, free.unwrap_or_default());
        }
        let has_claude_agents = tree.files.keys().any(|path| path.contains(".claude/agents/"));
        Self { tree, is_home, plugins, has_claude_agents }
    }

    pub(super) fn role(&self, path: &str) -> Option<Role> {
        if self.tree.has(SESSION_FILE) {
            return in_export(path);
        }
        if let Some((before, inside)) = split_at_folder(path, allow::is_claude_folder) {
            return if self.is_home && !before.is_empty() { None } else { self.in_claude_folder(path, inside) };
        }
        if self.is_home {
            return (path == ".claude.json").then(|| always(Kind::Servers, Target::Configuration(path.into())));
        }
        match self.plugin_of(path) {
            Some((folder, target)) => in_plugin(target, &path[folder.len()..])
                .or_else(|| self.by_name(path).filter(|_| folder.is_empty()))
                .or_else(|| maybe_listed(target, &path[folder.len()..])),
            None => self.by_name(path).or_else(|| self.in_collection(path)),
        }
    }

    fn plugin_of(&self, path: &str) -> Option<(&str, &str)> {
        let (folder, target) = folders(path).rev().find_map(|folder| self.plugins.get_key_value(folder))?;
        Some((folder, target))
    }

    /// These files keep their paths, the plugins among them too.
    fn in_claude_folder(&self, path: &str, inside: &str) -> Option<Role> {
        let target = Target::Configuration(path.into());
        let plugin = self.plugin_of(path).filter(|(folder, _)| folder.contains(".claude/"));
        let in_plugin = plugin.map(|(folder, _)| &path[folder.len()..]);
        // Whether such a plugin is on is not known yet, so its servers stay "not checked".
        let kind = in_plugin.and_then(Kind::in_plugin).filter(|kind| *kind != Kind::Servers);
        match kind.or_else(|| Kind::in_claude_folder(inside)) {
            Some(Kind::Agent) if allow::is_incidental(inside) => Some(agent_if(Condition::HasFields, target)),
            Some(kind) => Some(always(kind, target)),
            None => may_be_agent(in_plugin.unwrap_or(inside)).then(|| agent_if(Condition::HasFields, target)),
        }
    }

    /// The files that are known by their names, outside a `.claude` folder.
    fn by_name(&self, path: &str) -> Option<Role> {
        let is_at_top = !path.contains('/');
        let is_loose = is_at_top && self.tree.name.is_empty();
        let here = || Target::Configuration(path.into());
        let name = file_name(path);
        match name {
            ".claude.json" | ".mcp.json" if is_at_top => Some(always(Kind::Servers, here())),
            "managed-settings.json" | "managed-mcp.json" => {
                Some(always(Kind::Settings, Target::Fixed(paths::join(paths::MANAGED, name))))
            }
            _ if paths::parent(path) == "managed-settings.d" && name.ends_with(".json") => {
                Some(always(Kind::Settings, Target::Fixed(paths::join(paths::MANAGED, path))))
            }
            "settings.json" | "settings.local.json"
                if is_loose || is_at_top && self.is_claude_folder_by_another_name() =>
            {
                Some(always(Kind::Settings, Target::Collection(path.into())))
            }
            "CLAUDE.md" | "CLAUDE.local.md" | "AGENTS.md" if !is_skill_or_command(path) => {
                Some(always(Kind::Instructions, here()))
            }
            _ if path == file_name(config::PATH) => Some(always(Kind::Settings, Target::Fixed(config::PATH.into()))),
            _ if path == MARKETPLACE => Some(always(Kind::Manifest, here())),
            _ if is_loose && name.ends_with(".json") && !allow::is_private(name) => {
                Some(Role { kind: Kind::Agent, target: Target::AgentsFlag, condition: Condition::IsOurJson })
            }
            _ => None,
        }
    }

    /// As in a repository of dotfiles, whose top is linked to `~/.claude`.
    fn is_claude_folder_by_another_name(&self) -> bool {
        self.tree.has("agents/") && !self.has_claude_agents && self.plugins.is_empty()
    }

    /// A file that is in neither a `.claude` folder nor a plugin.
    fn in_collection(&self, path: &str) -> Option<Role> {
        if Kind::in_plugin(path) == Some(Kind::Skill) && self.is_claude_folder_by_another_name() {
            return Some(always(Kind::Skill, Target::Collection(path.into())));
        }
        let name = file_name(path);
        let agents_folder = split_at_folder(path, allow::is_agents_folder);
        let is_loose = self.tree.name.is_empty() && self.tree.files.keys().all(|path| !path.contains('/'));
        let is_among_agents = agents_folder.is_some() || allow::is_agents_folder(&self.tree.name);
        let is_in_skill = is_skill_or_command(agents_folder.map_or(path, |(before, _)| before));
        if is_in_skill || !allow::is_agent_name(name) || !(allow::is_markdown(name) || is_among_agents || is_loose) {
            return None;
        }
        if self.has_claude_agents && matches!(agents_folder, Some(("" | "claude/", _))) {
            // The repository has agents in the right place too, so these are likely in the wrong one.
            return Some(agent_if(Condition::HasFields, Target::Configuration(path.into())));
        }
        let target = Target::Collection(paths::join("agents", path));
        Some(if is_loose && allow::is_markdown(name) {
            always(Kind::Agent, target)
        } else {
            agent_if(Condition::IsInCollection, target)
        })
    }
}

fn always(kind: Kind, target: Target) -> Role {
    Role { kind, target, condition: Condition::Always }
}

fn agent_if(condition: Condition, target: Target) -> Role {
    Role { kind: Kind::Agent, target, condition }
}

/// The folders that hold a plugin. A marketplace's plugins, and installed ones, need no manifest.
fn plugin_roots(tree: &Tree) -> BTreeSet<&str> {
    let is_marketplace = tree.has(MARKETPLACE);
    let mut roots = BTreeSet::new();
    for path in tree.files.keys() {
        roots.extend(path.strip_suffix(MANIFEST));
        let depth = if path.starts_with(PLUGIN_CACHE) {
            6
        } else if is_marketplace && path.starts_with("plugins/") {
            2
        } else {
            continue;
        };
        roots.extend(folders(path).nth(depth).filter(|folder| Kind::in_plugin(&path[folder.len()..]).is_some()));
    }
    roots
}

fn in_plugin(folder: &str, path: &str) -> Option<Role> {
    // A manifest may name any folder for skills.
    let kind = Kind::in_plugin(path).or((file_name(path) == "SKILL.md").then_some(Kind::Skill))?;
    Some(always(kind, Target::Plugin { folder: folder.into(), path: path.into() }))
}

fn maybe_listed(folder: &str, path: &str) -> Option<Role> {
    let target = Target::Plugin { folder: folder.into(), path: path.into() };
    may_be_agent(path).then(|| agent_if(Condition::IsListed, target))
}

fn may_be_agent(path: &str) -> bool {
    path.ends_with(".md") && !is_skill_or_command(path) && !path.starts_with("output-styles/")
}

fn is_skill_or_command(path: &str) -> bool {
    file_name(path) == "SKILL.md" || split_at_folder(path, |name| matches!(name, "skills" | "commands")).is_some()
}

/// The files of an export come back as they are. Its session file names those that the allow-list would pass over.
fn in_export(path: &str) -> Option<Role> {
    let target = Target::Fixed(path.into());
    if path == SESSION_FILE {
        return Some(Role { kind: Kind::Settings, target, condition: Condition::IsWorkspace });
    }
    let kind = match (split_at_folder(path, |name| name == ".claude"), file_name(path)) {
        (_, "plugin.json") => Kind::Manifest,
        (_, "managed-settings.json") => Kind::Settings,
        (Some((_, inside)), _) => Kind::in_claude_folder(inside)?,
        (None, "CLAUDE.md" | "CLAUDE.local.md" | "AGENTS.md") => Kind::Instructions,
        (None, _) => folders(path).find_map(|folder| Kind::in_plugin(&path[folder.len()..]))?,
    };
    // An earlier release of whichagent does not look for hook files, so an export keeps them in its session file too.
    (!matches!(kind, Kind::Servers | Kind::Hooks)).then(|| always(kind, target))
}
