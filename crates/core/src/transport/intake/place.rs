//! Puts the files of a drop into a workspace.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::Target;
use super::selection::{Selection, agents_folder};
use super::{Clash, Destination, Found, Intake, Kind, LeftOut, Reason, Report, Taken, server_names};
use crate::config::Config;
use crate::engine::paths::{self, HOME, MANAGED, PROJECT, file_name};
use crate::engine::session::plugins::MANIFEST;
use crate::transport::share::json;
use crate::{Contents, FileOrigin, Workspace, WorkspaceError};

/// The plugin that [`Destination::Plugin`] makes of files that are in none.
const NEW_PLUGIN: &str = "plugins/my-plugin";

/// `for_guesses` takes the place of each guessed scope.
pub(super) fn place(
    intake: &Intake,
    workspace: &Workspace,
    for_guesses: Option<Destination>,
    clash: Clash,
) -> Result<(Workspace, Report), WorkspaceError> {
    // Its flags are added to the session, so a second drop must not add them again.
    let had_config = Config::of(workspace).is_some();
    let selection = Selection::of(intake);
    let mut report = Report { left_out: intake.left_out.clone(), ..Report::default() };
    let mut selected = Vec::new();
    for (given, file) in &intake.files {
        let Some(contents) = &file.contents else { continue };
        match selection.judge(file) {
            Ok(()) => selected.push((given, file, contents)),
            Err(reason) => report.left_out.push(LeftOut { path: given.clone(), reason }),
        }
    }

    let (workspace, clash) = match &intake.export {
        Some((_, export)) => (export.clone(), Clash::Replace),
        None => (workspace.clone(), clash),
    };
    let agents_folders = sole_agents_folders(intake, selected.iter().map(|(_, file, _)| *file));
    let mut placer = Placer { intake, selection, agents_folders, workspace, report, clash, placed: BTreeSet::new() };
    for (given, file, contents) in selected {
        let group = intake.group_of(file);
        let destination = group.map_or(Destination::Project, |index| {
            let group = &intake.groups[index].1;
            for_guesses.filter(|_| group.is_guess).unwrap_or(group.destination)
        });
        match placer.put(file, contents, destination) {
            Ok(Some((path, clashed))) => {
                placer.report.taken.push(Taken { source: given.clone(), path, kind: file.role.kind, clashed, group });
            }
            Ok(None) => {}
            Err(reason) => placer.report.left_out.push(LeftOut { path: given.clone(), reason }),
        }
    }

    let Placer { mut workspace, report, .. } = placer;
    if intake.is_workspace() {
        mark_as_exported(&mut workspace);
    } else if !had_config && let Some(Ok(config)) = Config::of(&workspace) {
        config.apply_to(&mut workspace);
    }
    workspace.check()?;
    Ok((workspace, report))
}

fn mark_as_exported(workspace: &mut Workspace) {
    for path in workspace.files.keys() {
        if workspace.origins.get(path).is_none() {
            workspace.origins.insert(path, FileOrigin::Export);
        }
    }
}

/// For each tree, the folder called `agents` that holds all of its collection, or else the empty folder.
fn sole_agents_folders<'a>(intake: &Intake, files: impl Iterator<Item = &'a Found>) -> BTreeMap<usize, &'a str> {
    let mut sole = BTreeMap::new();
    for file in files.filter(|file| file.role.kind == Kind::Agent && matches!(file.role.target, Target::Collection(_)))
    {
        let folder = agents_folder(intake, file).unwrap_or_default();
        let shared = sole.entry(file.tree).or_insert(folder);
        if *shared != folder {
            *shared = "";
        }
    }
    sole
}

struct Placer<'a> {
    intake: &'a Intake,
    selection: Selection<'a>,
    /// By tree: the start that the paths of its collection lose, since it stands for the scope's `agents` folder.
    agents_folders: BTreeMap<usize, &'a str>,
    workspace: Workspace,
    report: Report,
    clash: Clash,
    /// The paths that this drop has filled, which it must not replace.
    placed: BTreeSet<String>,
}

impl Placer<'_> {
    /// The path that it got, and whether the one it wanted was in use. Server names get no path.
    fn put(&mut self, file: &Found, contents: &Contents, to: Destination) -> Result<Option<(String, bool)>, Reason> {
        if file.role.kind == Kind::Servers {
            self.add_servers(&file.role.target, contents);
            return Ok(None);
        }
        let wish = match &file.role.target {
            Target::AgentsFlag => return self.set_agents_flag(contents).map(Some),
            Target::Fixed(path) => path.clone(),
            Target::Configuration(path) => self.path_from_root(path, to),
            Target::Collection(_) if file.role.kind == Kind::Agent => {
                let inside = &file.path[self.agents_folders[&file.tree].len()..];
                self.path_in_claude_folder(&paths::join("agents", inside), to)
            }
            Target::Collection(path) => self.path_in_claude_folder(path, to),
            Target::Plugin { folder, path } if to == Destination::Plugin => {
                self.add_plugin_flag(folder);
                paths::join(folder, path)
            }
            Target::Plugin { .. } if file.role.kind == Kind::Manifest => return Err(Reason::NotNeeded),
            Target::Plugin { path, .. } => self.path_in_claude_folder(path, to),
        };
        let (path, clashed) = self.free_path(wish, file, contents)?;
        self.insert(&path, file, contents);
        Ok(Some((path, clashed)))
    }

    /// Where a file goes that lay at `path` from a repository's root.
    fn path_from_root(&mut self, path: &str, destination: Destination) -> String {
        match (path.strip_prefix(".claude/"), destination) {
            (Some(inside), _) => self.path_in_claude_folder(inside, destination),
            (None, Destination::User) if path == "CLAUDE.md" => self.path_in_claude_folder(path, destination),
            (None, Destination::User) => paths::join(HOME, path),
            (None, Destination::Managed) => paths::join(MANAGED, path),
            (None, Destination::Project | Destination::Plugin) => paths::join(PROJECT, path),
        }
    }

    /// Where a file goes that belongs at `path` inside a `.claude` folder.
    fn path_in_claude_folder(&mut self, path: &str, destination: Destination) -> String {
        match destination {
            Destination::User => format!("{HOME}/.claude/{path}"),
            Destination::Managed if path == "settings.json" => paths::join(MANAGED, "managed-settings.json"),
            Destination::Managed if path == "CLAUDE.md" => paths::join(MANAGED, path),
            Destination::Managed => format!("{MANAGED}/.claude/{path}"),
            Destination::Plugin if Kind::in_plugin(path).is_some() => {
                let manifest = self.workspace.files.entry(paths::join(NEW_PLUGIN, MANIFEST));
                manifest.or_insert_with(|| "{ \"name\": \"my-plugin\" }\n".into());
                self.add_plugin_flag(NEW_PLUGIN);
                paths::join(NEW_PLUGIN, path)
            }
            Destination::Project | Destination::Plugin => format!("{PROJECT}/.claude/{path}"),
        }
    }

    fn free_path(&self, wish: String, file: &Found, contents: &Contents) -> Result<(String, bool), Reason> {
        let is_free = |path: &String| {
            let is_twin_of_this_drop = file.role.kind == Kind::Agent && self.placed.contains(path);
            !is_twin_of_this_drop && self.workspace.files.get(path).is_none_or(|old| old == contents)
        };
        if is_free(&wish) {
            return Ok((wish, false));
        }
        if self.clash == Clash::Replace && !self.placed.contains(&wish) {
            return Ok((wish, true));
        }
        if file.role.kind != Kind::Agent {
            return Err(Reason::Exists(wish));
        }
        let name = file_name(&wish);
        let (stem, extension) = wish.split_at(wish.len() - name.len() + name.find('.').unwrap_or(name.len()));
        let numbered = (2..).map(|number| format!("{stem}-{number}{extension}")).find(is_free);
        Ok((numbered.unwrap_or_default(), true))
    }

    fn insert(&mut self, path: &str, file: &Found, contents: &Contents) {
        let is_exported = self.intake.export.as_ref().is_some_and(|(tree, _)| *tree == file.tree);
        // A registry is not whole, so it must never be offered back as the real file.
        if is_exported || file.role.kind == Kind::Registry {
            self.workspace.files.insert(path.into(), contents.clone());
        } else {
            self.workspace.take_file(path, contents.clone(), &self.intake.trees[file.tree].name, &file.path);
        }
        self.placed.insert(path.into());
    }

    fn add_plugin_flag(&mut self, folder: &str) {
        let value = format!("{{root}}/{folder}");
        if !self.workspace.args.contains(&value) {
            self.workspace.args.extend(["--plugin-dir".into(), value]);
        }
    }

    fn set_agents_flag(&mut self, contents: &Contents) -> Result<(String, bool), Reason> {
        let json = String::from_utf8_lossy(contents.bytes()).trim_start_matches('\u{feff}').trim().to_owned();
        let args = &mut self.workspace.args;
        let old = args.iter().rposition(|arg| arg == "--agents").and_then(|flag| args.get_mut(flag + 1));
        let clashed = old.as_ref().is_some_and(|old| **old != json);
        match old {
            Some(_) if clashed && self.clash == Clash::KeepBoth => return Err(Reason::Exists("--agents".into())),
            Some(old) => *old = json,
            None => args.extend(["--agents".into(), json]),
        }
        Ok(("--agents".into(), clashed))
    }

    fn add_servers(&mut self, target: &Target, contents: &Contents) {
        let prefix = match target {
            Target::Plugin { folder, .. } => {
                let manifest = json::parse(self.selection.manifest(folder).as_bytes());
                let name = manifest.as_ref().and_then(|manifest| manifest["name"].as_str());
                format!("plugin:{}:", name.unwrap_or(file_name(folder)))
            }
            _ => String::new(),
        };
        for name in server_names(contents.bytes()) {
            let name = format!("{prefix}{name}");
            self.workspace.mcp.entry(name.clone()).or_default();
            self.report.servers.push(name);
        }
    }
}
