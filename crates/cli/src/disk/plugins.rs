//! Plugins: one in a folder, and those that are installed.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;
use whichagent_core::WorkspaceError;
use whichagent_core::intake::{self, Kind};

use super::Setup;

pub(super) const MANIFEST: &str = ".claude-plugin/plugin.json";

impl Setup {
    /// Adds what `--plugin-dir` names: a plugin, or else a folder of plugins.
    pub(super) fn add_plugin_dir(&mut self, folder: &Path) -> Result<String, WorkspaceError> {
        let located = self.add_plugin(folder)?;
        if ![".claude-plugin", "agents", "commands", "skills"].iter().any(|part| folder.join(part).is_dir()) {
            self.add_plugins_in(folder)?;
        }
        Ok(located)
    }

    /// Adds each folder directly in `folder` that has a manifest.
    pub(super) fn add_plugins_in(&mut self, folder: &Path) -> Result<(), WorkspaceError> {
        let children = folder.read_dir().into_iter().flatten().flatten().map(|child| child.path());
        let plugins: BTreeSet<_> = children.filter(|child| child.join(MANIFEST).exists()).collect();
        plugins.iter().try_for_each(|plugin| self.add_plugin(plugin).map(drop))
    }

    /// Adds a plugin's files and its servers' names, and returns its folder in the workspace.
    pub(super) fn add_plugin(&mut self, folder: &Path) -> Result<String, WorkspaceError> {
        let located = self.add_plugin_files(folder)?;
        self.add_plugin_servers(folder, &located);
        Ok(located)
    }

    fn add_plugin_files(&mut self, folder: &Path) -> Result<String, WorkspaceError> {
        let located = self.locate_under("plugins", folder);
        let holds_components = |path: &str| {
            let top = path.split('/').next().unwrap_or(path);
            top == ".claude-plugin"
                || ["a.md", "SKILL.md"].iter().any(|it| Kind::in_plugin(&format!("{top}/{it}")).is_some())
        };
        let enters = |path: &str| {
            path.starts_with("agents/") || holds_components(path) && intake::enters(&format!("plugin/{path}"))
        };
        self.add_folder(folder, enters, |path| Kind::in_plugin(path).filter(|kind| *kind != Kind::Servers))?;

        let manifest = self.json(&format!("{located}/{MANIFEST}"));
        for (key, kind) in [("agents", Kind::Agent), ("commands", Kind::Skill), ("skills", Kind::Skill)] {
            let listed = manifest[key].as_array().map_or(std::slice::from_ref(&manifest[key]), Vec::as_slice);
            for typed in listed.iter().filter_map(Value::as_str) {
                let real = self.here.resolve(&folder.join(typed));
                let is_markdown = |path: &str| path.ends_with(if key == "skills" { "SKILL.md" } else { ".md" });
                match () {
                    () if !real.starts_with(folder) => {}
                    () if real.is_dir() => {
                        self.add_folder(&real, intake::enters, |path| is_markdown(path).then_some(kind))?
                    }
                    () if is_markdown(typed) => {
                        let path = self.locate(&real);
                        self.add(&real, path, kind)?;
                    }
                    () => {}
                }
            }
        }
        Ok(located)
    }

    fn add_plugin_servers(&mut self, folder: &Path, located: &str) {
        let manifest = self.json(&format!("{located}/{MANIFEST}"));
        let name = manifest["name"].as_str().or(located.rsplit('/').next()).unwrap_or_default();
        let prefix = format!("plugin:{name}:");
        let inline = manifest["mcpServers"].as_object().into_iter().flat_map(|servers| servers.keys());
        self.workspace.mcp.extend(inline.map(|server| (format!("{prefix}{server}"), None)));
        self.add_servers(&folder.join(manifest["mcpServers"].as_str().unwrap_or(".mcp.json")), &prefix);
    }

    /// Adds the installed plugins, and their list with its paths turned into the workspace's.
    /// The core decides which of them load.
    pub(super) fn add_installed_plugins(&mut self, folder: &Path) -> Result<(), WorkspaceError> {
        let real = folder.join("installed_plugins.json");
        let path = self.locate(&real);
        self.add(&real, path.clone(), Kind::Registry)?;
        let settings = self.sources.iter().filter(|(_, source)| source.kind == Kind::Settings);
        let settings: Vec<Value> = settings.map(|(path, _)| self.json(path)).collect();
        let mut registry = self.json(&path);
        for (id, installs) in registry.get_mut("plugins").and_then(Value::as_object_mut).into_iter().flatten() {
            let is_enabled = settings.iter().any(|settings| settings["enabledPlugins"][id] == true);
            let installs = match installs {
                Value::Array(installs) => installs.as_mut_slice(),
                install => std::slice::from_mut(install),
            };
            for install in installs {
                self.add_install(install, is_enabled)?;
            }
        }
        if registry.is_object() {
            self.replace(path, format!("{registry:#}\n").into());
        }
        Ok(())
    }

    fn add_install(&mut self, install: &mut Value, is_enabled: bool) -> Result<(), WorkspaceError> {
        if let Some(project) = install["projectPath"].as_str() {
            let located = self.mounted(project.as_ref()).filter(|_| self.here.cwd.starts_with(project));
            install["projectPath"] = format!("{{root}}/{}", located.as_deref().unwrap_or("elsewhere")).into();
        }
        let Some(typed) = install["installPath"].as_str() else { return Ok(()) };
        let folder = self.here.resolve(typed.as_ref());
        let located = self.add_plugin_files(&folder)?;
        if is_enabled {
            self.add_plugin_servers(&folder, &located);
        }
        let inside = format!("{located}/");
        let files = self.sources.range_mut(inside.clone()..).take_while(|(path, _)| path.starts_with(&inside));
        files.for_each(|(_, source)| source.installed = true);
        install["installPath"] = format!("{{root}}/{located}").into();
        Ok(())
    }
}
