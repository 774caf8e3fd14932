//! What the plugins folder says: which plugins are installed, and what their marketplaces list.

use super::manifest::{COMPONENTS, Manifest};
use super::{ManifestProblem, Off, one_or_many};
use crate::engine::node::{Node, json, last_of_each};
use crate::engine::paths;
use crate::engine::session::Session;
use crate::engine::text::Place;
use crate::engine::workspace::Workspace;
use crate::order::Map;

/// The list of installed plugins, inside the plugins folder.
pub(crate) const INSTALLED_LIST: &str = "installed_plugins.json";
const MARKETPLACE_LIST: &str = "known_marketplaces.json";
/// A marketplace's list of plugins, inside its own folder.
const MARKETPLACE_FILE: &str = ".claude-plugin/marketplace.json";

/// The id and the folder of each plugin that is installed for the working folder.
pub(super) fn plugins(workspace: &Workspace, session: &Session) -> Vec<(String, String)> {
    let Some(list) = read(workspace, &paths::join(&session.plugins_folder, INSTALLED_LIST)) else { return Vec::new() };
    let applies_here = |install: &&Node| match path_at(install, "projectPath") {
        Some(project) => paths::is_within(&session.cwd, &project),
        None => true,
    };
    let mut plugins = Vec::new();
    for entry in last_of_each(list.get("plugins").map_or(&[], Node::entries)) {
        if let Some(install) = one_or_many(&entry.value).iter().find(applies_here)
            && let Some(root) = path_at(install, "installPath")
        {
            plugins.push((entry.key.to_string(), root));
        }
    }
    plugins
}

/// The lists of the known marketplaces, each read once for all of its plugins.
pub(super) struct Marketplaces {
    /// Name → the path of its list, and what that holds.
    lists: Map<String, (String, Node)>,
}

impl Marketplaces {
    pub(super) fn read(workspace: &Workspace, session: &Session) -> Self {
        let known = read(workspace, &paths::join(&session.plugins_folder, MARKETPLACE_LIST));
        let mut lists = Map::new();
        for marketplace in known.iter().flat_map(Node::entries) {
            let Some(folder) = path_at(&marketplace.value, "installLocation") else { continue };
            let file = paths::join(&folder, MARKETPLACE_FILE);
            if let Some(list) = read(workspace, &file) {
                lists.insert(marketplace.key.to_string(), (file, list));
            }
        }
        Self { lists }
    }

    /// The entry for an id such as `kit@shop`.
    pub(super) fn entry(&self, id: &str) -> Option<MarketplaceEntry<'_>> {
        let (name, marketplace) = id.split_once('@')?;
        let (file, list) = self.lists.get(marketplace)?;
        let is_its_entry = |entry: &&Node| entry.get("name").and_then(Node::as_str) == Some(name);
        Some(MarketplaceEntry { file, keys: list.get("plugins")?.items().iter().find(is_its_entry)? })
    }
}

/// A plugin's entry in its marketplace's list.
pub(super) struct MarketplaceEntry<'a> {
    /// The path of the list.
    file: &'a str,
    keys: &'a Node,
}

impl MarketplaceEntry<'_> {
    /// The agent files that it lists. They add to the plugin's own, and a folder among them is passed over.
    pub(super) fn agents(&self, root: &str) -> Vec<String> {
        let listed = self.keys.get("agents").map_or(&[][..], one_or_many).iter().filter_map(Node::as_str);
        let files = listed.filter(|path| path.ends_with(".md")).map(|path| paths::resolve(root, path));
        files.filter(|file| paths::is_within(file, root)).collect()
    }

    /// With `"strict": false`, the entry is the plugin's whole definition. If it lists components and
    /// the plugin has a manifest as well, Claude Code drops the plugin.
    pub(super) fn conflict_with(&self, manifest: &Manifest) -> Option<Off> {
        let strict = self.keys.get("strict")?;
        if !manifest.exists || strict.as_bool() != Some(false) {
            return None;
        }
        let key = COMPONENTS.into_iter().find(|key| self.keys.get(key).is_some())?;
        let reason = ManifestProblem::ConflictsWithMarketplace(key);
        Some(Off::Broken { place: Place::new(self.file, strict.span.clone()), reason })
    }
}

fn read(workspace: &Workspace, path: &str) -> Option<Node> {
    json::parse(workspace.files.get(path)?.text()).ok()
}

fn path_at(keys: &Node, key: &str) -> Option<String> {
    Some(paths::resolve("", keys.get(key)?.as_str()?))
}
