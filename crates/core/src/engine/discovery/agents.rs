//! Finds the agent files of each scope, and the files that only look like them.

use std::sync::Arc;

use super::{FileKind, Location, Scope, Unread, kind_by_path, scope_by_path};
use crate::engine::paths::{self, HOME, MANAGED, PROJECT};
use crate::engine::release::Behaviour;
use crate::engine::session::Session;
use crate::engine::session::plugins::Plugin;
use crate::engine::text::loosely;
use crate::engine::trace::Origin;
use crate::engine::workspace::{Platform, Workspace};
use crate::order::{Map, Set};

/// An agents folder's path inside the folder that it serves.
pub(crate) const AGENTS_FOLDER: &str = ".claude/agents";

/// Endings that people give to an agent file by mistake. Scripts and images beside agents are left alone.
const NEAR_EXTENSIONS: [&str; 9] = ["md", "markdown", "mdx", "mdc", "txt", "yaml", "yml", "json", "toml"];

type Located = (Arc<str>, Location);

pub(super) fn find(workspace: &Workspace, session: &Session) -> Vec<Located> {
    let mut found: Vec<Located> = Vec::new();
    let mut claimed = Set::new();
    for home in scope_folders(session) {
        let files = files_in(workspace, &home.folder).into_iter().filter(|(path, _)| claimed.insert(*path));
        found.extend(files.filter_map(|(path, relative)| Some((path.into(), in_folder(&home, relative)?))));
    }
    for (rank, plugin) in session.plugins.iter().rev().enumerate() {
        for (path, home) in in_plugin(workspace, session, plugin) {
            if claimed.insert(path) || home.unread.is_none() {
                found.push((path.into(), Location { rank, ..home }));
            }
        }
    }
    let rest = workspace.files.keys().filter(|path| !claimed.contains(path.as_str()));
    found.extend(rest.filter_map(|path| Some((path.as_str().into(), elsewhere(path, session)?))));
    found
}

/// Whether names that differ only in letter case are one file, as they are on the usual disks of macOS and Windows.
pub(crate) fn ignores_case(platform: Platform) -> bool {
    platform != Platform::Linux
}

/// The files that the disk gives for `folder`, each with its path from there.
fn files_in<'a>(workspace: &'a Workspace, folder: &str) -> Vec<(&'a str, &'a str)> {
    if !ignores_case(workspace.platform) {
        return workspace.files_under(folder).map(|file| (file.path, file.relative)).collect();
    }
    workspace.files.keys().filter_map(|path| Some((path.as_str(), paths::below_in_any_case(path, folder)?))).collect()
}

/// Each agents folder outside plugins, strongest first.
fn scope_folders(session: &Session) -> Vec<Location> {
    let agents_of = |folder: &str| paths::join(folder, AGENTS_FOLDER);
    let folders = [(Scope::Managed, agents_of(MANAGED))]
        .into_iter()
        .chain(session.project_folders().map(|folder| (Scope::Project, agents_of(folder))))
        .chain([(Scope::User, paths::join(&session.user_folder, "agents"))])
        .chain(session.added_folders().map(|folder| (Scope::Added, agents_of(&folder))));
    // Asking reads every flag, and each flag may add a folder, so it is asked once a scope.
    let mut unread: Map<Scope, Option<Origin>> = Map::new();
    let home = |(rank, (scope, folder)): (usize, (Scope, String))| Location {
        rank,
        yields: matches!(scope, Scope::Project | Scope::Added) && session.trusts_less(&folder),
        unread: unread.get_or_insert_with(scope, || turned_off(scope, session)).clone().map(Unread::TurnedOff),
        ..Location::new(session, scope, &folder)
    };
    folders.enumerate().map(home).collect()
}

/// What keeps Claude Code from loading a scope's agents.
pub(crate) fn turned_off(scope: Scope, session: &Session) -> Option<Origin> {
    let command = &session.command;
    let bare = || session.bare();
    session.safe_mode().or_else(|| match scope {
        Scope::Managed => bare(),
        Scope::Project | Scope::Added => command.excludes("project").or_else(|| session.plugins_only()).or_else(bare),
        Scope::User => command.excludes("user").or_else(|| session.plugins_only()).or_else(bare),
        Scope::Flag | Scope::Plugin | Scope::BuiltIn => None,
    })
}

/// The home of the file at `relative` in an agents folder, unless it is nothing like an agent.
fn in_folder(home: &Location, relative: &str) -> Option<Location> {
    let name = paths::file_name(relative);
    let lower = name.to_ascii_lowercase();
    let ending = if home.scope == Scope::Plugin { &lower } else { name };
    let ignoring = if home.scope == Scope::Plugin {
        Behaviour::IgnoresNodeModulesInPlugins
    } else {
        Behaviour::IgnoresNodeModules
    };
    let in_packages =
        home.release.has(ignoring) && relative.split('/').any(|part| part.eq_ignore_ascii_case("node_modules"));
    let unread = (!ending.ends_with(".md")).then_some(Unread::Extension).or_else(|| home.unread.clone());
    is_agent_like(&lower)
        .then(|| Location { unread: unread.or(in_packages.then_some(Unread::NodeModules)), ..home.clone() })
}

fn is_agent_like(lower_case_name: &str) -> bool {
    match lower_case_name.rsplit_once('.') {
        Some((_, extension)) => NEAR_EXTENSIONS.contains(&extension) || lower_case_name.contains(".md"),
        None => lower_case_name != "license",
    }
}

fn in_plugin<'a>(workspace: &'a Workspace, session: &Session, plugin: &Plugin) -> Vec<(&'a str, Location)> {
    let off = plugin.off.clone().map(Unread::PluginOff);
    let home = Location {
        plugin: Some(Arc::new(plugin.clone())),
        unread: off.or_else(|| turned_off(Scope::Plugin, session).map(Unread::TurnedOff)),
        ..Location::new(session, Scope::Plugin, &paths::join(&plugin.root, "agents"))
    };
    let listed = plugin.listed.iter().flatten().map(|(path, _)| path).chain(&plugin.listed_by_marketplace);
    let listed = listed.filter_map(|path| workspace.files.get_key_value(path));
    let listed: Set<&str> = listed.map(|(path, _)| path.as_str()).collect();
    let unlisted = match plugin.listed {
        Some(_) => Location { unread: home.unread.clone().or(Some(Unread::NotInManifest)), ..home.clone() },
        None => home.clone(),
    };
    let in_default = files_in(workspace, &home.folder).into_iter().filter(|(path, _)| !listed.contains(path));
    let in_default = in_default.filter_map(|(path, relative)| Some((path, in_folder(&unlisted, relative)?)));
    let by_name = listed.iter().map(|path| (*path, Location { folder: paths::parent(path).into(), ..home.clone() }));
    in_default.chain(by_name).collect()
}

/// The home of a file outside every agents folder, if it may be meant as an agent.
fn elsewhere(path: &str, session: &Session) -> Option<Location> {
    let name = paths::file_name(path).to_ascii_lowercase();
    let is_agents =
        |folder: &&str| ["agent", "agents", "subagent", "subagents"].contains(&&*loosely(paths::file_name(folder)));
    let misnamed = paths::ancestors(paths::parent(path)).filter(is_agents).last();
    let is_meant = match misnamed {
        Some(folder) => name.contains(".md") && kind_by_path(&paths::join(folder, "x")) != FileKind::Skill,
        None => name.ends_with(".md") && kind_by_path(path) == FileKind::Other,
    };
    if !is_meant {
        return None;
    }
    let scope = scope_by_path(path, session);
    let unread = match (misnamed, scope) {
        (Some(folder), Scope::Project) if folder.ends_with(AGENTS_FOLDER) => Unread::OutsideCwd,
        (Some(folder), Scope::Added) if folder.ends_with(AGENTS_FOLDER) => Unread::NotAdded,
        (Some(folder), Scope::User) if folder == paths::join(HOME, AGENTS_FOLDER) => Unread::UserFolderMoved,
        (Some(folder), _) => Unread::MisnamedFolder(folder.into()),
        (None, _) => Unread::Stray,
    };
    Some(Location {
        rank: usize::MAX,
        unread: Some(unread),
        ..Location::new(session, scope, &right_folder(path, scope, session))
    })
}

/// The folder that an agent of `scope`, now at `path`, would be read from.
pub(crate) fn right_folder(path: &str, scope: Scope, session: &Session) -> String {
    let plugin = || session.plugins.iter().find(|plugin| paths::is_within(path, &plugin.root));
    match scope {
        Scope::Managed => paths::join(MANAGED, AGENTS_FOLDER),
        Scope::User => paths::join(&session.user_folder, "agents"),
        Scope::Plugin => paths::join(plugin().map_or("plugins/my-plugin", |plugin| &plugin.root), "agents"),
        Scope::Added => paths::join(path.split('/').next().unwrap_or_default(), AGENTS_FOLDER),
        Scope::Project | Scope::Flag | Scope::BuiltIn => paths::join(PROJECT, AGENTS_FOLDER),
    }
}
