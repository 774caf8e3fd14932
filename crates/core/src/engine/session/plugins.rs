//! Finds the workspace's plugins, reads their manifests, and says which of them load.

use std::collections::BTreeSet;
use std::fmt;

use super::command_line::CommandLine;
use super::settings::Settings;
use crate::engine::catalogue::{flags, settings as keys};
use crate::engine::node::{Node, json, last_of_each};
use crate::engine::paths;
use crate::engine::text::{Place, Span, sanitized};
use crate::engine::workspace::Workspace;

/// The manifest's path inside a plugin.
pub(crate) const MANIFEST: &str = ".claude-plugin/plugin.json";
/// The list of installed plugins, inside the user folder.
pub(crate) const INSTALLED: &str = "plugins/installed_plugins.json";
/// What stands for the marketplace of a plugin that comes from `--plugin-dir`.
const NO_MARKETPLACE: &str = "inline";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Plugin {
    pub(crate) root: String,
    pub(crate) name: String,
    /// What `${CLAUDE_PLUGIN_DATA}` stands for.
    pub(crate) data_folder: String,
    /// The files that the manifest lists in place of the `agents` folder.
    pub(crate) listed: Option<Vec<(String, Span)>>,
    /// The folders that the manifest names for skills, beside `skills`.
    pub(crate) skill_folders: Vec<String>,
    /// The agent that its own settings run the main conversation as.
    pub(crate) main_agent: Option<(String, Place)>,
    /// Why it does not load.
    pub(crate) off: Option<Off>,
}

/// Its `Display` completes "because …".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Off {
    NotGiven,
    /// `enabledPlugins` does not turn this id on.
    NotEnabled(String),
    /// The plugin in this folder has the same name, and comes first.
    Replaced(String),
    Broken {
        place: Place,
        reason: String,
    },
}

impl fmt::Display for Off {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotGiven => f.write_str("its plugin is neither installed nor given with `--plugin-dir`"),
            Self::NotEnabled(id) => write!(f, "`enabledPlugins` does not turn on `{id}`"),
            Self::Replaced(root) => write!(f, "the plugin of the same name in `{root}` replaces its plugin"),
            Self::Broken { reason, .. } => write!(f, "its plugin is lost: {reason}"),
        }
    }
}

pub(super) fn find(
    workspace: &Workspace,
    command: &CommandLine,
    settings: &Settings,
    user_folder: &str,
) -> Vec<Plugin> {
    let given = command.values(flags::PLUGIN_DIR).map(|dir| paths::resolve(&workspace.cwd, &dir.text));
    let given = given.flat_map(|folder| roots_in(workspace, folder)).map(|root| (root, None, None));
    let among_skills = [paths::join(&workspace.cwd, ".claude/skills"), paths::join(user_folder, "skills")];
    let among_skills =
        among_skills.iter().flat_map(|folder| roots_below(workspace, folder)).map(|root| (root, None, None));
    let installed = installed(workspace, user_folder).into_iter().map(|(id, root)| (root, Some(id), None));
    let found = installed.chain(among_skills).filter(|_| !command.has(flags::BARE));
    let idle = workspace.files.keys().filter_map(|path| apparent_root(path));
    let idle = idle.map(|root| (root.to_owned(), None, Some(Off::NotGiven)));

    let mut roots = BTreeSet::new();
    let mut plugins: Vec<Plugin> = Vec::new();
    for (root, id, off) in given.chain(found).chain(idle).filter(|(root, ..)| roots.insert(root.clone())) {
        let mut plugin = Plugin::read(workspace, root, id.as_deref(), settings, user_folder);
        let rival = || plugins.iter().find(|earlier| earlier.off.is_none() && earlier.name == plugin.name);
        let replaced = || id.as_ref().and_then(|_| rival()).map(|earlier| Off::Replaced(earlier.root.clone()));
        plugin.off = plugin.off.clone().or(off).or_else(replaced);
        plugins.push(plugin);
    }
    plugins
}

/// The folder itself or, if it is nothing like a plugin, the plugins in it.
fn roots_in(workspace: &Workspace, folder: String) -> Vec<String> {
    let has = |part: &&str| workspace.files_under(&paths::join(&folder, part)).next().is_some();
    if [".claude-plugin", "agents", "commands", "skills"].iter().any(has) {
        return vec![folder];
    }
    roots_below(workspace, &folder)
}

/// The folders directly in `folder` that have a manifest.
fn roots_below(workspace: &Workspace, folder: &str) -> Vec<String> {
    let roots = workspace.files_under(folder).filter_map(|file| file.path.strip_suffix(MANIFEST)?.strip_suffix('/'));
    roots.filter(|root| paths::parent(root) == folder).map(String::from).collect()
}

/// The plugin that a file shows to be there, whether or not anything loads it.
fn apparent_root(path: &str) -> Option<&str> {
    let by_manifest = || path.strip_suffix(MANIFEST)?.strip_suffix('/');
    let by_folder =
        || path.split_once("/agents/").map(|(root, _)| root).filter(|root| paths::parent(root) == "plugins");
    by_manifest().or_else(by_folder)
}

/// Each installed plugin's id and folder.
fn installed(workspace: &Workspace, user_folder: &str) -> Vec<(String, String)> {
    let list = workspace.files.get(&paths::join(user_folder, INSTALLED)).and_then(|list| json::parse(list.text()).ok());
    let Some(plugins) = list.as_ref().and_then(|list| list.get("plugins")) else { return Vec::new() };
    let path_at = |install: &Node, key| install.get(key).and_then(Node::as_str).map(|path| paths::resolve("", path));
    let applies = |install: &&Node| {
        path_at(install, "projectPath").is_none_or(|project| paths::is_within(&workspace.cwd, &project))
    };
    let located = last_of_each(plugins.entries()).into_iter().filter_map(|entry| {
        let installs = one_or_many(&entry.value);
        Some((entry.key.to_string(), path_at(installs.iter().find(applies)?, "installPath")?))
    });
    located.collect()
}

/// What `enabledPlugins` says of a plugin, if anything. An added folder can only turn one on.
fn is_enabled(settings: &Settings, id: &str) -> Option<bool> {
    let is_on = |said: &Node| said.as_bool() == Some(true) || said.as_list().is_some();
    let own = settings.values(keys::ENABLED_PLUGINS).find_map(|found| found.node.get(id));
    let of_added = || settings.of_added.iter().find_map(|root| root.get(keys::ENABLED_PLUGINS)?.get(id));
    own.map(is_on).or_else(|| of_added().is_some_and(is_on).then_some(true))
}

type Flaw = (Span, String);

impl Plugin {
    fn read(workspace: &Workspace, root: String, id: Option<&str>, settings: &Settings, user_folder: &str) -> Self {
        let (name, marketplace) =
            id.and_then(|id| id.split_once('@')).unwrap_or((paths::file_name(&root), NO_MARKETPLACE));
        let mut plugin = Self { name: name.into(), root: root.clone(), ..Self::default() };
        let path = plugin.manifest_path();
        let manifest = workspace.files.get(&path).map(|manifest| plugin.read_manifest(manifest.text())).transpose();
        let manifest = manifest.unwrap_or_else(|(span, reason)| {
            plugin.off = Some(Off::Broken { place: Place::new(path.as_str(), span), reason });
            None
        });
        let in_manifest = |key| manifest.as_ref()?.at(key);

        let own_id = format!("{}@{marketplace}", plugin.name);
        let by_default = id.is_none() && in_manifest("defaultEnabled").and_then(Node::as_bool) != Some(false);
        let id = id.unwrap_or(&own_id);
        if plugin.off.is_none() && !is_enabled(settings, id).unwrap_or(by_default) {
            plugin.off = Some(Off::NotEnabled(id.into()));
        }
        plugin.data_folder = paths::join(user_folder, &format!("plugins/data/{}", sanitized(id, '-')));

        let own_path = paths::join(&root, "settings.json");
        let own = workspace.files.get(&own_path).and_then(|file| json::parse(file.text()).ok());
        let named =
            [(own.as_ref().and_then(|own| own.get(keys::AGENT)), own_path), (in_manifest("settings.agent"), path)];
        plugin.main_agent = named
            .into_iter()
            .find_map(|(node, file)| Some((node?.as_str()?.into(), Place::new(file, node?.span.clone()))));
        plugin
    }

    pub(crate) fn manifest_path(&self) -> String {
        paths::join(&self.root, MANIFEST)
    }

    fn read_manifest(&mut self, text: &str) -> Result<Node, Flaw> {
        let manifest = json::parse(text).map_err(|error| {
            let span = error.offset..text.ceil_char_boundary(error.offset + 1);
            (span, format!("the manifest is not strict JSON: {}", error.message))
        })?;
        let name = manifest.get("name");
        let is_odd = |c: char| c.is_control() || " :/@".contains(c);
        let usable = name.and_then(Node::as_str).filter(|name| !name.is_empty() && !name.contains(is_odd));
        let at = name.unwrap_or(&manifest).span.clone();
        self.name =
            usable.ok_or_else(|| (at, "the manifest needs a `name`, without spaces, `:`, `/` or `@`".into()))?.into();
        if let Some(version) = manifest.get("version").filter(|version| version.as_str().is_none()) {
            return Err((version.span.clone(), "the manifest's `version` is not a string".into()));
        }
        for key in ["commands", "hooks", "mcpServers"] {
            let mut paths = manifest.get(key).into_iter().flat_map(one_or_many).filter(|item| item.as_map().is_none());
            paths.try_for_each(|path| self.path_in(key, path, "").map(drop))?;
        }
        let skills = manifest.get("skills").into_iter().flat_map(one_or_many);
        self.skill_folders = skills.map(|folder| self.path_in("skills", folder, "")).collect::<Result<_, _>>()?;
        if let Some(agents) = manifest.get("agents") {
            let listed =
                one_or_many(agents).iter().map(|file| Ok((self.path_in("agents", file, ".md")?, file.span.clone())));
            let mut listed = listed.collect::<Result<Vec<_>, _>>()?;
            listed.retain(|(path, _)| paths::is_within(path, &self.root));
            self.listed = Some(listed);
        }
        Ok(manifest)
    }

    /// What an item of the manifest's `key` points to.
    fn path_in(&self, key: &str, item: &Node, ending: &str) -> Result<String, Flaw> {
        let path = item.as_str().filter(|path| (path.starts_with("./") || *path == ".") && path.ends_with(ending));
        path.map(|path| paths::resolve(&self.root, path)).ok_or_else(|| {
            let what = if ending.is_empty() { "paths" } else { "files" };
            (item.span.clone(), format!("the manifest's `{key}` may list only {what}, each as `./…{ending}`"))
        })
    }
}

fn one_or_many(node: &Node) -> &[Node] {
    node.as_list().unwrap_or(std::slice::from_ref(node))
}
