//! Tells from the paths of a drop what it is, and so where each of its files belongs.

use std::collections::{BTreeMap, BTreeSet};

use super::allow::{self, Kind, enters};
use super::{LONGEST_PATH, LeftOut, Reason, SESSION_FILE};
use crate::engine::paths::{self, file_name as name};
use crate::engine::session::plugins::MANIFEST;

/// A file that is worth reading.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) kind: Kind,
    pub(super) target: Target,
    pub(super) proof: Proof,
}

#[derive(Clone, Debug)]
pub(super) enum Target {
    /// This path of the workspace.
    Fixed(String),
    /// This path of the workspace, with its bytes intact.
    Exported(String),
    /// This path inside the `.claude` folder of the scope that the person chooses.
    Asked(String),
    /// A path inside the plugin at `folder` of the workspace. One that is not installed needs `--plugin-dir`.
    Plugin { folder: String, path: String, installed: bool },
    /// The value of `--agents`.
    AgentsFlag,
}

/// What must still be seen in the contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    None,
    /// An agent's fields.
    Fields,
    /// Its plugin's manifest names it.
    Listed,
    /// It is a workspace, or the JSON of `--agents`.
    Json,
    /// It is a workspace.
    Workspace,
}

/// Only the user's `.claude` folder has these.
const USER_ONLY: [&str; 7] =
    ["projects/", "history.jsonl", ".credentials.json", "plugins/", "statsig/", "todos/", "shell-snapshots/"];

pub(super) fn plan(given: &[&str]) -> (BTreeMap<String, Slot>, Vec<LeftOut>) {
    let mut left_out = BTreeMap::new();
    let mut listed = BTreeMap::new();
    for &original in given {
        match normalise(original) {
            None => drop(left_out.insert(original.to_owned(), Reason::BadPath)),
            Some(path) if is_litter(&path) => {}
            Some(path) => drop(listed.insert(path, original)),
        }
    }
    let root = root(&listed);
    let mut files = Vec::new();
    let mut closed: Option<&str> = None;
    for (path, &original) in &listed {
        if closed.is_some_and(|folder| path.starts_with(folder)) {
            continue;
        }
        closed = closed_folder(path);
        if let Some(folder) = closed {
            let is_transcripts = folder.ends_with(".claude/projects/");
            left_out.insert(folder.to_owned(), if is_transcripts { Reason::Private } else { Reason::NotNeeded });
        } else if !path.ends_with('/') {
            files.push((&path[root.len()..], original));
        }
    }
    let all: Vec<&str> = listed.keys().map(|path| &path[root.len()..]).collect();
    let layout = Layout::new(root.trim_end_matches('/'), &all, &files);
    let mut slots = BTreeMap::new();
    for (path, original) in files {
        match layout.slot(path) {
            Some(slot) => drop(slots.insert(original.to_owned(), slot)),
            None => drop(left_out.insert(original.to_owned(), layout.reason(path))),
        }
    }
    (slots, left_out.into_iter().map(|(path, reason)| LeftOut { path, reason }).collect())
}

/// The path with forward slashes, unless it climbs out of the drop.
fn normalise(path: &str) -> Option<String> {
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let has_drive = parts.first().is_some_and(|first| first.as_bytes().get(1) == Some(&b':'));
    if has_drive || parts.contains(&"..") || path.contains('\0') || path.len() > LONGEST_PATH {
        return None;
    }
    Some(parts.join("/") + if path.ends_with(['/', '\\']) && !parts.is_empty() { "/" } else { "" })
}

/// What an operating system leaves beside people's files.
fn is_litter(path: &str) -> bool {
    let name = name(path);
    path.is_empty() || path.starts_with("__MACOSX/") || name.starts_with("._") || name == ".DS_Store"
}

/// The one folder that holds everything, with its `/`, if its name means nothing to Claude Code.
fn root<'a>(paths: &'a BTreeMap<String, &str>) -> &'a str {
    let top = paths.keys().next().and_then(|path| path.find('/').map(|slash| &path[..=slash])).unwrap_or("");
    let holds_all = paths.keys().all(|path| path.starts_with(top));
    if holds_all && !matches!(top, ".claude/" | ".claude-plugin/") { top } else { "" }
}

/// The outermost folder of `path` that is not entered.
fn closed_folder(path: &str) -> Option<&str> {
    if enters(&path[..path.rfind('/')?]) {
        return None;
    }
    folders(path).find(|folder| !enters(folder))
}

/// The folders that hold `path`, outermost first, each with its `/`. The first is the empty one.
fn folders(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    std::iter::once("").chain(path.match_indices('/').map(|(slash, _)| &path[..=slash]))
}

/// Splits at the first folder whose name passes `test`: what is before it, and what is inside it.
fn split_at_folder(path: &str, test: impl Fn(&str) -> bool) -> Option<(&str, &str)> {
    let (before, folder) = folders(path)
        .zip(folders(path).skip(1))
        .find(|(before, folder)| test(&folder[before.len()..folder.len() - 1]))?;
    Some((before, &path[folder.len()..]))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Export,
    Home,
    Managed,
    /// A repository with agents of its own, or with nothing else for us.
    Project,
    /// A bare `.claude` folder, which may be a project's or the user's.
    ClaudeFolder,
    /// Anything else: agent files may lie anywhere.
    Collection,
}

struct Layout<'a> {
    root: &'a str,
    shape: Shape,
    /// A plugin's folder in the drop → its folder in the workspace.
    plugins: BTreeMap<&'a str, String>,
    /// Some Markdown lies in a folder called `agents`, so Markdown elsewhere is not looked at.
    has_agents_folder: bool,
}

impl<'a> Layout<'a> {
    fn new(root: &'a str, all: &[&str], files: &[(&'a str, &str)]) -> Self {
        let any = |test: &dyn Fn(&str) -> bool| all.iter().any(|path| test(path));
        let is_user_only = |inside: &str| USER_ONLY.iter().any(|name| inside.starts_with(name));
        let shape = match () {
            () if all.contains(&SESSION_FILE) => Shape::Export,
            () if any(&|path| path.strip_prefix(".claude/").is_some_and(is_user_only)) => Shape::Home,
            () if !any(&|path| !path.starts_with(".claude/")) && root.is_empty() => Shape::ClaudeFolder,
            () if !any(&|path| path.contains(".claude/agents/")) => Shape::Collection,
            () if all.contains(&".claude.json") => Shape::Home,
            () if all.contains(&"managed-settings.json") => Shape::Managed,
            () => Shape::Project,
        };
        let mut layout = Self { root, shape, plugins: BTreeMap::new(), has_agents_folder: false };
        layout.find_plugins(files);
        layout.has_agents_folder = files
            .iter()
            .any(|(path, _)| path.ends_with(".md") && !path.contains(".claude/") && agents_folder(path).is_some());
        layout
    }

    fn find_plugins(&mut self, files: &[(&'a str, &str)]) {
        let paths = || files.iter().map(|(path, _)| *path);
        let mut found: BTreeSet<&str> = paths().filter_map(|path| path.strip_suffix(MANIFEST)).collect();
        // A marketplace's plugins, and installed ones, need no manifest.
        let is_marketplace = paths().any(|path| path == ".claude-plugin/marketplace.json");
        for path in paths() {
            let depth = match () {
                () if path.starts_with(".claude/plugins/cache/") => 6,
                () if is_marketplace && path.starts_with("plugins/") => 2,
                () => continue,
            };
            found.extend(folders(path).nth(depth).filter(|folder| Kind::in_plugin(&path[folder.len()..]).is_some()));
        }
        let mut used = BTreeSet::new();
        for folder in found {
            let own = if folder.is_empty() { self.root } else { name(folder.trim_end_matches('/')) };
            let wish = format!("plugins/{}", if own.is_empty() { "plugin" } else { own });
            let mut target = wish.clone();
            for number in 2.. {
                if used.insert(target.clone()) {
                    break;
                }
                target = format!("{wish}-{number}");
            }
            self.plugins.insert(folder, target);
        }
    }

    fn slot(&self, path: &str) -> Option<Slot> {
        if self.shape == Shape::Export {
            return exported(path);
        }
        let claude = split_at_folder(path, |name| name == ".claude");
        let plugin = folders(path).rev().find_map(|folder| self.plugins.get_key_value(folder));
        match (plugin, claude) {
            (Some((folder, _)), Some(_))
                if self.shape == Shape::Home && folder.starts_with(".claude/plugins/cache/") =>
            {
                in_plugin(format!("home/{}", folder.trim_end_matches('/')), &path[folder.len()..], true)
            }
            (Some((folder, _)), Some((before, inside))) if is_among_skills(folder) => {
                let kind = Kind::in_plugin(&path[folder.len()..]).filter(|kind| *kind != Kind::Servers);
                self.in_claude_folder(before, inside, kind.or(Kind::in_claude_folder(inside))?)
            }
            (_, Some((before, inside))) => self.in_claude_folder(before, inside, Kind::in_claude_folder(inside)?),
            _ if self.shape == Shape::Home => self.by_name(path).filter(|_| path == ".claude.json"),
            (Some((folder, target)), None) => in_plugin(target.clone(), &path[folder.len()..], false),
            (None, None) => self.by_name(path).or_else(|| self.stray_agent(path)),
        }
    }

    fn in_claude_folder(&self, before: &str, inside: &str, kind: Kind) -> Option<Slot> {
        let target = match self.shape {
            Shape::ClaudeFolder => Target::Asked(inside.into()),
            Shape::Home | Shape::Managed if !before.is_empty() => return None,
            Shape::Home => Target::Fixed(format!("home/.claude/{inside}")),
            Shape::Managed => Target::Fixed(format!("managed/.claude/{inside}")),
            _ => Target::Fixed(format!("project/{before}.claude/{inside}")),
        };
        Some(Slot { kind, target, proof: if allow::is_incidental(inside) { Proof::Fields } else { Proof::None } })
    }

    /// The files that are known by their names, outside a `.claude` folder.
    fn by_name(&self, path: &str) -> Option<Slot> {
        let is_loose = self.root.is_empty() && !path.contains('/');
        let here =
            || Target::Fixed(format!("{}/{path}", if self.shape == Shape::Managed { "managed" } else { "project" }));
        let (kind, target, proof) = match name(path) {
            ".claude.json" | ".mcp.json" if !path.contains('/') => (Kind::Servers, here(), Proof::None),
            "managed-settings.json" => {
                (Kind::Settings, Target::Fixed("managed/managed-settings.json".into()), Proof::None)
            }
            "settings.json" | "settings.local.json" if is_loose => {
                (Kind::Settings, Target::Asked(path.into()), Proof::None)
            }
            "CLAUDE.md" | "CLAUDE.local.md" | "AGENTS.md" => (Kind::Instructions, here(), Proof::None),
            name if is_loose && name.ends_with(".json") && !allow::is_private(name) => {
                (Kind::Settings, here(), Proof::Json)
            }
            _ => return None,
        };
        Some(Slot { kind, target, proof })
    }

    /// An agent file that is in neither a `.claude` folder nor a plugin.
    fn stray_agent(&self, path: &str) -> Option<Slot> {
        let agent = |target, proof| Some(Slot { kind: Kind::Agent, target, proof });
        let asked = |inside: &str| Target::Asked(format!("agents/{inside}"));
        let is_markdown = allow::is_markdown(name(path));
        match (self.shape, agents_folder(path)) {
            _ if !allow::is_agent_name(name(path)) => None,
            (Shape::Project, Some(("" | "claude/", _))) => {
                agent(Target::Fixed(format!("project/{path}")), Proof::Fields)
            }
            (Shape::Collection, Some((_, inside))) => {
                agent(asked(inside), if is_markdown { Proof::None } else { Proof::Fields })
            }
            (Shape::Collection, None) if self.root.is_empty() && !path.contains('/') && !self.has_agents_folder => {
                agent(asked(path), if is_markdown { Proof::None } else { Proof::Fields })
            }
            (Shape::Collection, None) if self.has_agents_folder || !self.plugins.is_empty() || !is_markdown => None,
            (Shape::Collection, None) if allow::is_agents_folder(self.root) => agent(asked(path), Proof::None),
            (Shape::Collection, None) if !is_skill_or_command(path) => agent(asked(path), Proof::Fields),
            _ => None,
        }
    }

    fn reason(&self, path: &str) -> Reason {
        match () {
            () if allow::is_private(name(path)) => Reason::Private,
            () if self.shape == Shape::Project && path.ends_with(".md") && agents_folder(path).is_some() => {
                Reason::Elsewhere
            }
            () => Reason::NotNeeded,
        }
    }
}

/// A plugin in `.claude/skills/` loads where it lies.
fn is_among_skills(plugin: &str) -> bool {
    paths::parent(plugin.trim_end_matches('/')).ends_with(".claude/skills")
}

fn is_skill_or_command(path: &str) -> bool {
    name(path) == "SKILL.md" || split_at_folder(path, |name| matches!(name, "skills" | "commands")).is_some()
}

/// Splits at a folder of agents that is not part of a skill.
fn agents_folder(path: &str) -> Option<(&str, &str)> {
    split_at_folder(path, allow::is_agents_folder).filter(|(before, _)| !is_skill_or_command(before))
}

fn in_plugin(folder: String, path: &str, installed: bool) -> Option<Slot> {
    let (kind, proof) = match Kind::in_plugin(path) {
        Some(kind) => (kind, Proof::None),
        None if path.ends_with(".md") && !is_skill_or_command(path) => (Kind::Agent, Proof::Listed),
        None => return None,
    };
    Some(Slot { kind, target: Target::Plugin { folder, path: path.into(), installed }, proof })
}

/// The files of an export went through the allow-list once, or were typed, so they come back as they are.
fn exported(path: &str) -> Option<Slot> {
    let target = Target::Exported(path.into());
    if path == SESSION_FILE {
        return Some(Slot { kind: Kind::Settings, target, proof: Proof::Workspace });
    }
    let kind = match (split_at_folder(path, |name| name == ".claude"), name(path)) {
        (_, "plugin.json") => Kind::Manifest,
        (_, "managed-settings.json") => Kind::Settings,
        (Some((_, inside)), _) => Kind::in_claude_folder(inside)?,
        (None, "CLAUDE.md" | "CLAUDE.local.md" | "AGENTS.md") => Kind::Instructions,
        (None, _) => folders(path).find_map(|folder| Kind::in_plugin(&path[folder.len()..]))?,
    };
    (kind != Kind::Servers).then_some(Slot { kind, target, proof: Proof::None })
}
