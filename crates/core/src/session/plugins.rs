//! Finds the workspace's plugins, reads their manifests, and says which of them load.

use std::collections::BTreeSet;
use std::fmt;

use super::command_line::CommandLine;
use super::settings::Settings;
use crate::catalogue::{flags, settings as keys};
use crate::node::{Node, json, last_of_each};
use crate::paths;
use crate::text::{Place, Span, sanitized};
use crate::workspace::Workspace;

/// The manifest's path inside a plugin.
pub(crate) const MANIFEST: &str = ".claude-plugin/plugin.json";
/// The list of installed plugins, inside the user folder.
pub(crate) const INSTALLED: &str = "plugins/installed_plugins.json";
/// What stands for the marketplace of a plugin that comes from `--plugin-dir`.
const NO_MARKETPLACE: &str = "inline";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plugin {
    pub(crate) root: String,
    pub(crate) name: String,
    /// What `${CLAUDE_PLUGIN_DATA}` stands for.
    pub(crate) data_folder: String,
    /// The files that the manifest lists in place of the `agents` folder.
    pub(crate) listed: Option<Vec<(String, Span)>>,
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
    let given = command.values(flags::PLUGIN_DIR).map(|dir| (paths::resolve(&workspace.cwd, &dir.text), None, None));
    let installed = installed(workspace, user_folder).into_iter().map(|(id, root)| {
        let off = (!is_enabled(settings, &id)).then(|| Off::NotEnabled(id.clone()));
        (root, Some(id), off)
    });
    let idle = workspace.files.keys().filter_map(|path| apparent_root(path));
    let idle = idle.map(|root| (root.to_owned(), None, Some(Off::NotGiven)));

    let mut roots = BTreeSet::new();
    let mut plugins: Vec<Plugin> = Vec::new();
    for (root, id, off) in given.chain(installed).chain(idle).filter(|(root, ..)| roots.insert(root.clone())) {
        let mut plugin = Plugin::read(workspace, root, id.as_deref(), user_folder);
        let rival = || plugins.iter().find(|earlier| earlier.off.is_none() && earlier.name == plugin.name);
        let replaced = || rival().filter(|_| id.is_some()).map(|earlier| Off::Replaced(earlier.root.clone()));
        plugin.off = plugin.off.clone().or(off).or_else(replaced);
        plugins.push(plugin);
    }
    plugins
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
        let installs = entry.value.as_list().unwrap_or(std::slice::from_ref(&entry.value));
        Some((entry.key.to_string(), path_at(installs.iter().find(applies)?, "installPath")?))
    });
    located.collect()
}

fn is_enabled(settings: &Settings, id: &str) -> bool {
    let said = settings.values(keys::ENABLED_PLUGINS).find_map(|found| found.node.get(id));
    said.is_some_and(|said| said.as_bool() == Some(true) || said.as_list().is_some())
}

impl Plugin {
    fn read(workspace: &Workspace, root: String, id: Option<&str>, user_folder: &str) -> Self {
        let (name, marketplace) =
            id.and_then(|id| id.split_once('@')).unwrap_or((paths::file_name(&root), NO_MARKETPLACE));
        let mut plugin =
            Self { name: name.into(), root: root.clone(), data_folder: String::new(), listed: None, off: None };
        let path = plugin.manifest_path();
        if let Some(Err((span, reason))) =
            workspace.files.get(&path).map(|manifest| plugin.read_manifest(manifest.text()))
        {
            plugin.off = Some(Off::Broken { place: Place::new(path, span), reason });
        }
        let id = sanitized(&format!("{}@{marketplace}", plugin.name), '-');
        plugin.data_folder = paths::join(user_folder, &format!("plugins/data/{id}"));
        plugin
    }

    pub(crate) fn manifest_path(&self) -> String {
        paths::join(&self.root, MANIFEST)
    }

    fn read_manifest(&mut self, text: &str) -> Result<(), (Span, String)> {
        let manifest = json::parse(text).map_err(|error| {
            let span = error.offset..text.ceil_char_boundary(error.offset + 1);
            (span, format!("the manifest is not strict JSON: {}", error.message))
        })?;
        let name = manifest.get("name");
        let usable = name.and_then(Node::as_str).filter(|name| !name.is_empty() && !name.contains(' '));
        let at = name.unwrap_or(&manifest).span.clone();
        self.name = usable.ok_or_else(|| (at, "the manifest needs a `name`, without spaces".into()))?.into();
        if let Some(agents) = manifest.get("agents") {
            let files = agents.as_list().unwrap_or(std::slice::from_ref(agents));
            self.listed = Some(files.iter().map(|file| self.listed_file(file)).collect::<Result<_, _>>()?);
        }
        Ok(())
    }

    fn listed_file(&self, file: &Node) -> Result<(String, Span), (Span, String)> {
        match file.as_str().filter(|path| path.starts_with("./") && path.ends_with(".md")) {
            Some(path) => Ok((paths::resolve(&self.root, path), file.span.clone())),
            None => Err((file.span.clone(), "the manifest's `agents` may list only files, each as `./….md`".into())),
        }
    }
}
