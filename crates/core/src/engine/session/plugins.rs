//! Finds the workspace's plugins, and says which of them load.

mod installed;
mod manifest;

use std::collections::BTreeSet;

use whichagent_words::{Message, Words, path};

pub(crate) use installed::INSTALLED_LIST;
use installed::Marketplaces;
use manifest::Manifest;
pub(crate) use manifest::ManifestProblem;

use super::Session;
use super::hooks;
use super::settings::Settings;
use crate::engine::catalogue::{flags, settings as keys};
use crate::engine::node::{Node, json};
use crate::engine::paths;
use crate::engine::release::{Behaviour, Release};
use crate::engine::text::{Place, Span, sanitized};
use crate::engine::workspace::Workspace;
use crate::order::Order;

/// The manifest's path inside a plugin.
pub(crate) const MANIFEST: &str = ".claude-plugin/plugin.json";
/// What stands for the marketplace of a plugin that is not installed from one.
const NO_MARKETPLACE: &str = "inline";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Plugin {
    pub(crate) root: String,
    pub(crate) name: String,
    /// What `${CLAUDE_PLUGIN_DATA}` stands for.
    pub(crate) data_folder: String,
    /// The files that the manifest lists in place of the `agents` folder.
    pub(crate) listed: Option<Vec<(String, Span)>>,
    /// The files that its marketplace entry lists, beside those.
    pub(crate) listed_by_marketplace: Vec<String>,
    /// The folders that the manifest names for skills, beside `skills`.
    pub(crate) skill_folders: Vec<String>,
    /// The names of the MCP servers that it declares.
    pub(crate) servers: Vec<String>,
    /// The agent that its own settings run the main conversation as.
    pub(crate) main_agent: Option<(String, Place)>,
    /// Why it does not load.
    pub(crate) off: Option<Off>,
}

/// Why a plugin does not load. Its words complete "because …".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Off {
    NotGiven,
    /// `enabledPlugins` does not turn this id on.
    NotEnabled(String),
    /// The plugin in this folder has the same name, and comes first.
    Replaced(String),
    Broken {
        place: Place,
        reason: ManifestProblem,
    },
}

impl Words for Off {
    fn words(&self) -> Message {
        match self {
            Self::NotGiven => say!(plugins_not_given),
            Self::NotEnabled(id) => say!(plugins_not_enabled, id),
            Self::Replaced(root) => say!(plugins_replaced, root = path(root)),
            Self::Broken { reason, .. } => say!(plugins_broken, reason),
        }
    }
}

/// What leads Claude Code to a plugin's folder.
enum FoundBy {
    /// `--plugin-dir`, or its place in a `skills` folder.
    Folder,
    /// The list of installed plugins, under this id, such as `kit@shop`.
    Installation(String),
    /// Nothing does. It is only among the workspace's files.
    Nothing,
}

/// Every plugin, strongest first.
pub(super) fn find(workspace: &Workspace, session: &Session) -> Vec<Plugin> {
    let marketplaces = Marketplaces::read(workspace, session);
    let mut seen = BTreeSet::new();
    let mut plugins: Vec<Plugin> = Vec::new();
    for (root, found_by) in roots(workspace, session) {
        if !seen.insert(root.clone()) {
            continue;
        }
        let mut plugin = Plugin::read(workspace, session, &marketplaces, root, &found_by);
        if plugin.off.is_none() {
            plugin.off = match found_by {
                FoundBy::Folder => None,
                FoundBy::Installation(_) => replacement(&plugin, &plugins),
                FoundBy::Nothing => Some(Off::NotGiven),
            };
        }
        plugins.push(plugin);
    }
    plugins
}

/// An installed plugin gives way to a stronger one of its name.
fn replacement(plugin: &Plugin, stronger: &[Plugin]) -> Option<Off> {
    let namesake = stronger.iter().find(|other| other.off.is_none() && other.name == plugin.name)?;
    Some(Off::Replaced(namesake.root.clone()))
}

/// The folder of each plugin, strongest first. A folder may come more than once.
fn roots(workspace: &Workspace, session: &Session) -> Vec<(String, FoundBy)> {
    let mut roots = Vec::new();
    for given in session.command.values(flags::PLUGIN_DIR) {
        let folder = paths::resolve(&session.cwd, &given.text);
        roots.extend(roots_in(workspace, folder, session.release).into_iter().map(|root| (root, FoundBy::Folder)));
    }
    if !session.command.has(flags::BARE) {
        let installed = installed::plugins(workspace, session);
        roots.extend(installed.into_iter().map(|(id, root)| (root, FoundBy::Installation(id))));
        for skills in [paths::join(&session.cwd, ".claude/skills"), paths::join(&session.user_folder, "skills")] {
            roots.extend(roots_below(workspace, &skills).into_iter().map(|root| (root, FoundBy::Folder)));
        }
    }
    let apparent = workspace.files.keys().filter_map(|path| apparent_root(path));
    roots.extend(apparent.map(|root| (root.to_owned(), FoundBy::Nothing)));
    roots
}

/// The folder itself or, if it is nothing like a plugin, the plugins in it.
fn roots_in(workspace: &Workspace, folder: String, release: Release) -> Vec<String> {
    let has = |part: &str| workspace.files_under(&paths::join(&folder, part)).next().is_some();
    let is_plugin = [".claude-plugin", "agents", "commands", "skills"].into_iter().any(has);
    if is_plugin || !release.has(Behaviour::PluginDirTakesFolderOfPlugins) {
        return vec![folder];
    }
    roots_below(workspace, &folder)
}

/// The folders directly in `folder` that have a manifest.
fn roots_below(workspace: &Workspace, folder: &str) -> Vec<String> {
    let roots = workspace.files_under(folder).filter_map(|file| root_of_manifest(file.path));
    roots.filter(|root| paths::parent(root) == folder).map(String::from).collect()
}

fn root_of_manifest(path: &str) -> Option<&str> {
    path.strip_suffix(MANIFEST)?.strip_suffix('/')
}

/// The plugin that a file shows to be there: by a manifest, or by lying in `plugins/NAME/agents`.
fn apparent_root(path: &str) -> Option<&str> {
    if let Some(root) = root_of_manifest(path) {
        return Some(root);
    }
    let (root, _) = path.split_once("/agents/")?;
    (paths::parent(root) == "plugins").then_some(root)
}

/// What `enabledPlugins` says of a plugin, if anything. An added folder can only turn one on.
fn is_enabled(settings: &Settings, id: &str) -> Option<bool> {
    let is_on = |said: &Node| said.as_bool() == Some(true) || said.as_list().is_some();
    if let Some(said) = settings.values(keys::ENABLED_PLUGINS).find_map(|setting| setting.node.get(id)) {
        return Some(is_on(said));
    }
    let said = settings.of_added.iter().find_map(|root| root.get(keys::ENABLED_PLUGINS)?.get(id))?;
    is_on(said).then_some(true)
}

impl Plugin {
    pub(crate) fn manifest_path(&self) -> String {
        paths::join(&self.root, MANIFEST)
    }

    /// The files that hold its hooks, each with its JSON.
    pub(crate) fn hook_files(&self, workspace: &Workspace) -> Vec<(String, Node)> {
        let paths = self.hook_paths(workspace).into_iter();
        paths.filter_map(|path| parsed(workspace, &path).map(|root| (path, root))).collect()
    }

    /// Where its hooks may stand: in `hooks/hooks.json`, the manifest, and the files that it names.
    pub(crate) fn hook_paths(&self, workspace: &Workspace) -> Vec<String> {
        let mut files = vec![self.manifest_path(), paths::join(&self.root, "hooks/hooks.json")];
        if let Some(hooks) = parsed(workspace, &files[0]).as_ref().and_then(|manifest| manifest.get(keys::HOOKS)) {
            let named = one_or_many(hooks).iter().filter_map(Node::as_str);
            files.extend(named.map(|path| paths::resolve(&self.root, path)));
        }
        files.order();
        files.dedup();
        files
    }

    fn read(
        workspace: &Workspace,
        session: &Session,
        marketplaces: &Marketplaces,
        root: String,
        found_by: &FoundBy,
    ) -> Self {
        let installed_id = if let FoundBy::Installation(id) = found_by { Some(id.as_str()) } else { None };
        let (manifest, broken) = Manifest::read(workspace, &root);
        let name = match (&manifest.name, installed_id.and_then(|id| id.split_once('@'))) {
            (Some(name), _) => name,
            (None, Some((name, _))) => name,
            (None, None) => paths::file_name(&root),
        };
        let id = installed_id.map_or_else(|| format!("{name}@{NO_MARKETPLACE}"), String::from);

        let entry = installed_id.and_then(|id| marketplaces.entry(id));
        let is_on_by_default = installed_id.is_none() && !manifest.is_off_by_default;
        let off = if !is_enabled(&session.settings, &id).unwrap_or(is_on_by_default) {
            Some(Off::NotEnabled(id.clone()))
        } else {
            entry.as_ref().and_then(|entry| entry.conflict_with(&manifest))
        };
        let plugin = Self {
            name: name.into(),
            servers: declared_servers(workspace, &root, &manifest),
            data_folder: paths::join(&session.plugins_folder, &format!("data/{}", sanitized(&id, '-'))),
            main_agent: main_agent_in_settings(workspace, &root).or(manifest.main_agent),
            listed: manifest.agents,
            listed_by_marketplace: entry.map(|entry| entry.agents(&root)).unwrap_or_default(),
            skill_folders: manifest.skill_folders,
            off: broken.or(off),
            root,
        };
        Self { off: plugin.off.clone().or_else(|| plugin.lost_guard(workspace, session.release)), ..plugin }
    }

    /// Claude Code would rather drop a plugin than load it without a guard that it seems to have.
    fn lost_guard(&self, workspace: &Workspace, release: Release) -> Option<Off> {
        if !release.has(Behaviour::SkipsFileForLostGuard) {
            return None;
        }
        self.hook_files(workspace).into_iter().find_map(|(path, root)| {
            let fault = hooks::lost_guard_of_plugin(&root, path == self.manifest_path())?;
            Some(Off::Broken { place: Place::new(path, fault.span), reason: ManifestProblem::Guard(fault.problem) })
        })
    }
}

fn parsed(workspace: &Workspace, path: &str) -> Option<Node> {
    json::parse(workspace.files.get(path)?.text()).ok()
}

/// The servers in its `.mcp.json`, in its manifest, and in the files that the manifest points to.
fn declared_servers(workspace: &Workspace, root: &str, manifest: &Manifest) -> Vec<String> {
    let mut names = manifest.inline_servers.clone();
    for path in [&paths::join(root, ".mcp.json")].into_iter().chain(&manifest.server_files) {
        let Some(Ok(keys)) = workspace.files.get(path).map(|file| json::parse(file.text())) else { continue };
        let servers = keys.get("mcpServers").unwrap_or(&keys);
        names.extend(servers.entries().iter().map(|server| server.key.to_string()));
    }
    names
}

/// The `agent` of the plugin's own `settings.json`.
fn main_agent_in_settings(workspace: &Workspace, root: &str) -> Option<(String, Place)> {
    let path = paths::join(root, "settings.json");
    let settings = parsed(workspace, &path)?;
    let agent = settings.get(keys::AGENT)?;
    Some((agent.as_str()?.into(), Place::new(path, agent.span.clone())))
}

/// The items of a list, or else the value alone.
pub(crate) fn one_or_many(node: &Node) -> &[Node] {
    node.as_list().unwrap_or(std::slice::from_ref(node))
}
