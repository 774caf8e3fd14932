//! Plugins: one in a folder, and those that are installed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::mounts::ELSEWHERE;
use super::reader::{Read, Reader};
use super::session::Project;
use crate::engine::catalogue::flags;
use crate::engine::paths::{PLUGINS, PROJECT, ROOT};
use crate::engine::references::files::MARKETPLACE;
use crate::engine::session::Session;
use crate::engine::session::plugins::{INSTALLED_LIST, MANIFEST};
use crate::order::Set;
use crate::transport::classify::{self, Kind};

/// A folder with one of these is a plugin, and not a folder of plugins.
pub(super) const PLUGIN_PARTS: [&str; 4] = [".claude-plugin", "agents", "commands", "skills"];

/// Where the paths in a list of installed plugins may lead.
#[derive(Clone, Copy)]
pub(super) enum Installs<'a> {
    /// Anywhere on this disk, as they do for a session in this project.
    For(&'a Project),
    /// Only into the plugins folder itself, which may have come from another disk.
    Inside,
}

impl Reader<'_> {
    /// Adds what `--plugin-dir` names: a plugin, or else a folder of plugins.
    pub(super) fn add_plugin_dir(&mut self, folder: &Path) -> Read<String> {
        let located = self.add_plugin(folder)?;
        if PLUGIN_PARTS.iter().any(|part| self.is_folder(&folder.join(part))) {
            self.add_strays_of_plugin(folder)?;
        } else {
            self.add_plugins_in(folder)?;
        }
        Ok(located)
    }

    /// Adds each folder directly in `folder` that has a manifest.
    pub(super) fn add_plugins_in(&mut self, folder: &Path) -> Read {
        for child in self.disk.folders_in(folder) {
            if self.exists(&child.join(MANIFEST)) {
                self.add_plugin(&child)?;
                self.add_strays_of_plugin(&child)?;
            }
        }
        Ok(())
    }

    /// Adds a plugin's files, and returns its folder in the workspace.
    pub(super) fn add_plugin(&mut self, folder: &Path) -> Read<String> {
        let located = self.setup.mounts.locate_under(PLUGINS, folder);
        self.setup.progress.boundaries.add_repository(self.disk, folder);
        self.add_folder(folder, &enters_plugin, &|path| Kind::in_plugin(path).filter(|kind| *kind != Kind::Servers))?;
        let manifest = self.json(&format!("{located}/{MANIFEST}"));
        self.add_listed(folder, &manifest["agents"], ".md", Kind::Agent)?;
        self.add_listed(folder, &manifest["commands"], ".md", Kind::Skill)?;
        self.add_listed(folder, &manifest["skills"], "SKILL.md", Kind::Skill)?;
        for typed in
            one_or_many(&manifest["hooks"]).iter().filter(|it| it.as_str().is_some_and(|it| it.ends_with(".json")))
        {
            self.add_listed(folder, typed, ".json", Kind::Hooks)?;
        }
        let servers = self.plugin_servers(folder, &manifest["mcpServers"]);
        self.setup.progress.plugin_servers.insert(located.clone(), servers);
        Ok(located)
    }

    /// Adds the files with this `ending` that a key of the manifest names, or that lie in a folder which it names.
    fn add_listed(&mut self, plugin: &Path, listed: &Value, ending: &str, kind: Kind) -> Read {
        for typed in one_or_many(listed).iter().filter_map(Value::as_str) {
            let real = self.start.resolve_in(plugin, typed.as_ref());
            if !real.starts_with(plugin) {
                continue;
            }
            if self.is_folder(&real) {
                self.add_folder(&real, &classify::enters, &|path| path.ends_with(ending).then_some(kind))?;
            } else if typed.ends_with(ending) {
                self.add(&real, kind)?;
            }
        }
        Ok(())
    }

    /// The servers of `.mcp.json`, and those that the manifest holds or points to.
    fn plugin_servers(&mut self, plugin: &Path, in_manifest: &Value) -> Vec<String> {
        let mut names = self.server_names(&plugin.join(".mcp.json"));
        for item in one_or_many(in_manifest) {
            match item {
                Value::Object(servers) => names.extend(servers.keys().cloned()),
                Value::String(typed) => {
                    let file = self.start.resolve_in(plugin, typed.as_ref());
                    if file.starts_with(plugin) {
                        names.extend(self.server_names(&file));
                    }
                }
                _ => {}
            }
        }
        names
    }

    /// Only the plugins that load bring their servers, and the whole session decides which those are.
    pub(super) fn connect_plugin_servers(&mut self) {
        let servers = std::mem::take(&mut self.setup.progress.plugin_servers);
        if servers.values().all(Vec::is_empty) {
            return;
        }
        let session = Session::of(&self.setup.workspace);
        if session.command.has(flags::STRICT_MCP) {
            return;
        }
        for plugin in session.plugins.iter().filter(|plugin| plugin.off.is_none()) {
            let own = servers.get(&plugin.root).into_iter().flatten();
            self.connect(own.map(|server| format!("plugin:{}:{server}", plugin.name)));
        }
    }

    /// Adds the installed plugins, and their list with its paths turned into the workspace's.
    pub(super) fn add_installed_plugins(&mut self, folder: &Path, installs_are: Installs) -> Read {
        let path = self.add(&folder.join(INSTALLED_LIST), Kind::Registry)?;
        let mut registry = self.json(&path);
        let Some(plugins) = registry.get_mut("plugins").and_then(Value::as_object_mut) else { return Ok(()) };
        let mut installed = Vec::new();
        for (id, installs) in plugins {
            let installs = match installs {
                Value::Array(installs) => installs.as_mut_slice(),
                install => std::slice::from_mut(install),
            };
            for install in installs {
                installed.extend(self.add_install(install, folder, installs_are)?.map(|root| (id.as_str(), root)));
            }
        }
        let marketplaces = installed.iter().filter_map(|(id, _)| Some(id.split_once('@')?.1)).collect();
        let entries = self.add_marketplaces(folder, &marketplaces, installs_are)?;
        for (id, root) in installed {
            if let Some(entry) = entries.get(id) {
                self.add_listed(&root, &entry["agents"], ".md", Kind::Agent)?;
            }
            let located = self.setup.mounts.locate(&root);
            self.mark_installed(&located);
        }
        self.rewrite(&path, format!("{registry:#}\n"));
        Ok(())
    }

    /// Adds the lists of these marketplaces, and returns each entry under its plugin's id. An entry can change what
    /// the plugin brings.
    fn add_marketplaces(
        &mut self,
        plugins_folder: &Path,
        names: &Set<&str>,
        installs_are: Installs,
    ) -> Read<BTreeMap<String, Value>> {
        let mut entries = BTreeMap::new();
        let path = self.add(&plugins_folder.join("known_marketplaces.json"), Kind::Registry)?;
        let Value::Object(mut known) = self.json(&path) else { return Ok(entries) };
        known.retain(|name, _| names.contains(name.as_str()));
        for (name, marketplace) in &mut known {
            let Some(typed) = marketplace["installLocation"].as_str() else { continue };
            let Some(folder) = self.installed_at(typed, plugins_folder, installs_are) else {
                marketplace["installLocation"] = format!("{ROOT}{ELSEWHERE}").into();
                continue;
            };
            marketplace["installLocation"] = format!("{ROOT}{}", self.setup.mounts.locate(&folder)).into();
            let list = self.add(&folder.join(MARKETPLACE), Kind::Manifest)?;
            for entry in one_or_many(&self.json(&list)["plugins"]) {
                entries.extend(entry["name"].as_str().map(|plugin| (format!("{plugin}@{name}"), entry.clone())));
            }
            self.setup.sources.get_mut(&list).into_iter().for_each(|source| source.is_installed = true);
        }
        self.rewrite(&path, format!("{:#}\n", Value::Object(known)));
        Ok(entries)
    }

    /// Returns the plugin's folder on the disk.
    fn add_install(
        &mut self,
        install: &mut Value,
        plugins_folder: &Path,
        installs_are: Installs,
    ) -> Read<Option<PathBuf>> {
        if let Some(installed_for) = install["projectPath"].as_str() {
            install["projectPath"] =
                format!("{ROOT}{}", self.locate_project(installed_for.as_ref(), installs_are)).into();
        }
        let Some(typed) = install["installPath"].as_str() else { return Ok(None) };
        let root = self.installed_at(typed, plugins_folder, installs_are);
        let located = root.as_ref().map_or(Ok(ELSEWHERE.into()), |root| self.add_plugin(root))?;
        install["installPath"] = format!("{ROOT}{located}").into();
        Ok(root)
    }

    fn installed_at(&self, typed: &str, plugins_folder: &Path, installs_are: Installs) -> Option<PathBuf> {
        if let Installs::For(_) = installs_are {
            return Some(self.start.resolve(typed.as_ref()));
        }
        let typed = typed.replace('\\', "/");
        let folder = self.start.resolve_in(plugins_folder, typed.split_once("/.claude/plugins/")?.1.as_ref());
        folder.starts_with(plugins_folder).then_some(folder)
    }

    /// The workspace's folder for the project that a plugin was installed for. Other projects go unnamed.
    fn locate_project(&self, installed_for: &Path, installs_are: Installs) -> String {
        if matches!(installs_are, Installs::For(project) if project.main_checkout.as_deref() == Some(installed_for)) {
            return PROJECT.into();
        }
        let holds_cwd = self.start.cwd.starts_with(installed_for);
        self.setup.mounts.in_workspace(installed_for).filter(|_| holds_cwd).unwrap_or(ELSEWHERE.into())
    }

    pub(super) fn mark_installed(&mut self, plugin: &str) {
        let inside = format!("{plugin}/");
        let files = self.setup.sources.each_mut().filter(|(path, _)| path.starts_with(&inside));
        files.for_each(|(_, source)| source.is_installed = true);
    }
}

/// Whether the folder at `path` inside a plugin can hold a file that counts.
fn enters_plugin(path: &str) -> bool {
    let top = path.split('/').next().unwrap_or(path);
    let holds = |name: &str| Kind::in_plugin(&format!("{top}/{name}")).is_some();
    let holds_components = top == ".claude-plugin" || ["a.md", "SKILL.md", "hooks.json"].into_iter().any(holds);
    path.starts_with("agents/") || holds_components && classify::enters(&format!("plugin/{path}"))
}

fn one_or_many(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}
