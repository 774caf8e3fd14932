//! What the plugins folder says: which plugins are installed, and what their marketplaces list.

use super::manifest::{COMPONENTS, Manifest};
use super::{ManifestProblem, Off, one_or_many};
use crate::engine::node::{Node, json, last_of_each};
use crate::engine::paths;
use crate::engine::session::Session;
use crate::engine::text::Place;
use crate::engine::workspace::Workspace;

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

/// With `"strict": false`, a marketplace's entry is the plugin's whole definition. If it lists
/// components and the plugin has a manifest as well, Claude Code drops the plugin.
pub(super) fn conflict(workspace: &Workspace, session: &Session, id: &str, manifest: &Manifest) -> Option<Off> {
    if !manifest.exists {
        return None;
    }
    let (name, marketplace) = id.split_once('@')?;
    let known = read(workspace, &paths::join(&session.plugins_folder, MARKETPLACE_LIST))?;
    let path = paths::join(&path_at(known.get(marketplace)?, "installLocation")?, MARKETPLACE_FILE);
    let listing = read(workspace, &path)?;
    let is_its_entry = |entry: &&Node| entry.get("name").and_then(Node::as_str) == Some(name);
    let entry = listing.get("plugins")?.items().iter().find(is_its_entry)?;

    let strict = entry.get("strict").filter(|strict| strict.as_bool() == Some(false))?;
    let key = COMPONENTS.into_iter().find(|key| entry.get(key).is_some())?;
    let reason = ManifestProblem::ConflictsWithMarketplace(key);
    Some(Off::Broken { place: Place::new(path, strict.span.clone()), reason })
}

fn read(workspace: &Workspace, path: &str) -> Option<Node> {
    json::parse(workspace.files.get(path)?.text()).ok()
}

fn path_at(keys: &Node, key: &str) -> Option<String> {
    Some(paths::resolve("", keys.get(key)?.as_str()?))
}
