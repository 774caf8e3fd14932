//! Files and folders that are checked alone.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use super::disk::{Disk, Entry, Start, inside, name_of, slashed};
use super::exported::read_export;
use super::mounts::{ELSEWHERE, MARKETPLACES};
use super::note::{Note, Subject, left_out_agents};
use super::plugins::MARKETPLACE;
use super::reader::{Read, Reader, files_under};
use super::{Setup, SetupError};
use crate::engine::catalogue::flags;
use crate::engine::discovery::instructions::NAMES;
use crate::engine::paths::{HOME, PROJECT, ROOT};
use crate::engine::session::plugins::MANIFEST;
use crate::transport::intake::{self, Clash, Destination, Intake, Kind};
use crate::{Workspace, limits};

/// Where a manifest that is checked without its plugin is put.
const LONE_PLUGIN: &str = "plugins/plugin";

/// What a file belongs to.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    /// The `.claude` folder at this path.
    Claude(PathBuf),
    Plugin(PathBuf),
    Marketplace(PathBuf),
    Nobody,
    /// This file stands alone.
    Itself(PathBuf),
}

impl Owner {
    fn path(&self) -> Option<&Path> {
        match self {
            Self::Claude(path) | Self::Plugin(path) | Self::Marketplace(path) | Self::Itself(path) => Some(path),
            Self::Nobody => None,
        }
    }
}

/// Whether given paths make one set-up or several.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grouping {
    /// Each owner gets a set-up, but the plugins of one marketplace share theirs.
    Apart,
    Together,
}

/// How a file came to be looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Asked {
    ByName,
    WithItsFolder,
}

struct Sorter<'a> {
    disk: &'a dyn Disk,
    start: &'a Start,
    grouping: Grouping,
    /// The absolute paths that were asked for.
    given: &'a [PathBuf],
    setups: BTreeMap<Owner, Setup>,
    /// For each owner that has been met, its key in `setups`.
    groups: BTreeMap<Owner, Owner>,
    /// By folder, so that each is looked at once.
    owners: BTreeMap<PathBuf, Owner>,
}

pub(super) fn read(
    disk: &dyn Disk,
    start: &Start,
    paths: &[PathBuf],
    grouping: Grouping,
) -> Result<Vec<Setup>, SetupError> {
    let given: Vec<PathBuf> = paths.iter().map(|typed| start.resolve(typed)).collect();
    let (setups, groups, owners) = Default::default();
    let mut sorter = Sorter { disk, start, grouping, given: &given, setups, groups, owners };
    for (typed, real) in paths.iter().zip(&given) {
        match disk.entry(real) {
            Entry::Missing => return Err(SetupError::Missing(typed.clone())),
            Entry::File | Entry::BrokenLink => sorter.add_named_file(real)?,
            Entry::Folder => {
                if !sorter.add_folder(real)? {
                    return Err(SetupError::NothingToCheck(typed.clone()));
                }
            }
        }
    }
    let placed = |(owner, setup): (Owner, Setup)| Setup { place: owner.path().map(PathBuf::from), ..setup };
    let mut setups: Vec<Setup> = sorter.setups.into_iter().map(placed).collect();
    for setup in &mut setups {
        let mut reader = Reader { disk, start, setup };
        reader.add_flags()?;
        reader.finish()?;
        for source in setup.sources.values_mut() {
            source.is_reported = given.iter().any(|given| source.path.starts_with(given));
        }
    }
    Ok(setups)
}

impl Sorter<'_> {
    fn add_named_file(&mut self, real: &Path) -> Result<(), SetupError> {
        if self.add_owned(real, Asked::ByName)? || self.add_known_by_name(real)? {
            return Ok(());
        }
        // A hook that runs before a commit names every file that lies in or near an agents folder.
        let is_among_agents = real.ancestors().skip(1).any(|folder| folder.ends_with("agents"));
        let name = name_of(real).to_ascii_lowercase();
        if name.ends_with(".json") || name.ends_with(".zip") {
            match read_export(self.disk, real) {
                Ok(setup) => drop(self.setups.insert(Owner::Itself(real.into()), setup)),
                Err(SetupError::NotAnExport(..)) if is_among_agents => self.pass_over(real)?,
                Err(error) => return Err(error),
            }
        } else if is_among_agents && self.is_ordinary_page(real)? {
            self.pass_over(real)?;
        } else {
            self.add_stray(real, real.parent().unwrap_or(real))?;
        }
        Ok(())
    }

    /// Whether neither this file nor any beside it has an agent's fields, as in `docs/agents/`.
    fn is_ordinary_page(&mut self, real: &Path) -> Read<bool> {
        let reader = self.reader(Owner::Nobody)?;
        let Ok(bytes) = reader.disk.read(real, limits::FILE_BYTES) else { return Ok(false) };
        if intake::looks_like_agent(&bytes) {
            return Ok(false);
        }
        let beside = files_under(reader.disk, real.parent().unwrap_or(real), |_| false, &mut Vec::new());
        Ok(!beside.iter().any(|(file, _)| reader.is_agent_file(file)))
    }

    fn pass_over(&mut self, real: &Path) -> Read {
        self.reader(Owner::Nobody)?.setup.notes.push(Note(Subject::PassedOver(real.into())));
        Ok(())
    }

    /// Adds a file whose name says what it is, and returns whether it is one.
    fn add_known_by_name(&mut self, real: &Path) -> Read<bool> {
        let name = name_of(real);
        let (path, kind) = match &*name {
            "managed-settings.json" => ("managed/managed-settings.json".into(), Kind::Settings),
            "plugin.json" => (format!("{LONE_PLUGIN}/{MANIFEST}"), Kind::Manifest),
            "SKILL.md" => ("project/.claude/skills/skill/SKILL.md".into(), Kind::Skill),
            _ if NAMES.contains(&&*name) => ("project/CLAUDE.md".into(), Kind::Instructions),
            _ if name.contains("settings") && name.ends_with(".json") => {
                ("project/.claude/settings.json".into(), Kind::Settings)
            }
            _ => return Ok(false),
        };
        let mut reader = self.reader(Owner::Itself(real.into()))?;
        if kind == Kind::Manifest {
            reader.load_plugin(LONE_PLUGIN);
        }
        reader.setup.progress.boundaries.add_repository(reader.disk, real.parent().unwrap_or(real));
        reader.add_as(real, &path, kind)?;
        Ok(true)
    }

    /// Returns whether anything was found.
    fn add_folder(&mut self, folder: &Path) -> Read<bool> {
        let top = self.counts_as(folder);
        let mut unread = Vec::new();
        let files = files_under(self.disk, folder, |path| intake::enters(&format!("{top}/{path}")), &mut unread);
        let mut found = !unread.is_empty();
        self.reader(Owner::Nobody)?.setup.unread.append(&mut unread);
        for (real, _) in &files {
            found |= self.add_owned(real, Asked::WithItsFolder)?;
        }
        Ok(self.add_strays(folder, &files)? || found)
    }

    /// A path that stands for `folder` when it is decided which of its subfolders to enter.
    fn counts_as(&mut self, folder: &Path) -> String {
        if folder.ancestors().any(|it| it.ends_with(".claude/agents")) {
            return ".claude/agents".into();
        }
        match self.owner(folder) {
            Owner::Claude(root) | Owner::Plugin(root) if root != folder => "owner/agents".into(),
            _ => name_of(folder),
        }
    }

    /// Of the files in no `.claude` folder and no plugin, adds those that a drop of `folder` on the page would take.
    fn add_strays(&mut self, folder: &Path, files: &[(PathBuf, String)]) -> Read<bool> {
        let name = name_of(folder);
        let dropped: BTreeMap<String, &PathBuf> =
            files.iter().map(|(real, path)| (format!("{name}/{path}"), real)).collect();
        let mut intake = Intake::new(dropped.keys());
        let (mut found, mut shown) = (false, BTreeSet::new());
        for path in intake.wanted() {
            let Some(&real) = dropped.get(&path) else { continue };
            let owner = self.owner(real.parent().unwrap_or(folder));
            if owner != Owner::Nobody {
                // One agent of each owner is enough to show that the folder is not just a collection.
                if path.contains("/agents/")
                    && !shown.contains(&owner)
                    && self.reader(Owner::Nobody)?.is_agent_file(real)
                {
                    intake.add(&path, self.disk.read(real, limits::FILE_BYTES).unwrap_or_default())?;
                    shown.insert(owner);
                }
                continue;
            }
            match self.reader(Owner::Nobody)?.read_if_there(real, limits::FILE_BYTES) {
                Some(bytes) => intake.add(&path, bytes)?,
                None => found = true,
            }
        }
        let (_, report) = intake.place(&Workspace::default(), Destination::Project, Clash::KeepBoth)?;
        let notes = left_out_agents(&report, |path| dropped.get(path).map(|real| (*real).clone()));
        self.reader(Owner::Nobody)?.setup.notes.extend(notes);
        for taken in report.taken {
            let Some(&real) = dropped.get(&taken.source) else { continue };
            match taken.kind {
                _ if self.owner(real.parent().unwrap_or(folder)) != Owner::Nobody => continue,
                Kind::Agent => self.add_stray(real, folder)?,
                Kind::Settings if self.add_known_by_name(real)? => {}
                _ => continue,
            }
            found = true;
        }
        Ok(found)
    }

    /// Adds a file of a `.claude` folder or a plugin, and returns whether it counts there.
    fn add_owned(&mut self, real: &Path, asked: Asked) -> Read<bool> {
        if let Some(root) = real.ancestors().nth(2).filter(|_| real.ends_with(MARKETPLACE)) {
            return self.reader(Owner::Marketplace(root.into())).map(|_| true);
        }
        let owner = self.owner(real.parent().unwrap_or(real));
        let (Owner::Claude(folder) | Owner::Plugin(folder)) = &owner else { return Ok(false) };
        let inside = inside(real, folder);
        let kind = match owner {
            Owner::Claude(_) => Kind::in_claude_folder(&inside),
            _ => Kind::in_plugin(&inside).filter(|kind| *kind != Kind::Servers),
        };
        let is_named_markdown = asked == Asked::ByName && inside.ends_with(".md") && !inside.starts_with("worktrees/");
        let mut reader = self.reader(owner)?;
        match kind.or(is_named_markdown.then_some(Kind::Agent)) {
            Some(kind) => reader.add(real, kind).map(|_| true),
            // A plugin's manifest may have named it.
            None => Ok(reader.setup.mounts.in_workspace(real).is_some_and(|it| reader.setup.sources.contains_key(&it))),
        }
    }

    /// Adds an agent file that was found in `folder`, as one of a project's.
    fn add_stray(&mut self, real: &Path, folder: &Path) -> Read {
        let path = match real.strip_prefix(&self.start.cwd) {
            Ok(from_here) => slashed(from_here),
            Err(_) => slashed(&real.components().filter(|it| matches!(it, Component::Normal(_))).collect::<PathBuf>()),
        };
        // It was asked for, so the folder that it happens to lie in must not hide it.
        let path = format!("project/.claude/agents/{}", path.replace("node_modules/", "node-modules/"));
        let mut reader = self.reader(Owner::Nobody)?;
        reader.setup.progress.boundaries.add_repository(reader.disk, folder);
        reader.add_as(real, &path, Kind::Agent)
    }

    fn owner(&mut self, folder: &Path) -> Owner {
        if let Some(owner) = self.owners.get(folder) {
            return owner.clone();
        }
        let disk = self.disk;
        let exists = |path: PathBuf| disk.entry(&path).exists();
        let is_of_marketplace =
            |plugins: &Path| plugins.ends_with("plugins") && exists(plugins.with_file_name(".claude-plugin"));
        let owner = match folder.parent() {
            _ if folder.ends_with(".claude") => Owner::Claude(folder.into()),
            _ if exists(folder.join(MANIFEST)) => Owner::Plugin(folder.into()),
            Some(parent) if is_of_marketplace(parent) => Owner::Plugin(folder.into()),
            Some(parent) if !exists(folder.join(".git")) => self.owner(parent),
            _ => Owner::Nobody,
        };
        self.owners.insert(folder.into(), owner.clone());
        owner
    }

    /// The reader of the set-up that holds an owner's files. An owner that is new is begun there.
    fn reader(&mut self, owner: Owner) -> Read<Reader<'_>> {
        let known = self.groups.get(&owner).cloned();
        let is_new = known.is_none();
        let group = known.unwrap_or_else(|| self.group_of(&owner));
        if is_new && let Some(root) = self.marketplace_of(&owner) {
            self.reader(Owner::Marketplace(root))?;
        }
        self.groups.insert(owner.clone(), group.clone());
        let mut reader = Reader { disk: self.disk, start: self.start, setup: self.setups.entry(group).or_default() };
        match owner {
            Owner::Claude(folder) if is_new => reader.begin_claude_folder(&folder, self.given)?,
            Owner::Plugin(folder) if is_new => reader.begin_plugin(&folder)?,
            Owner::Marketplace(root) if is_new => reader.begin_marketplace(&root)?,
            _ => {}
        }
        Ok(reader)
    }

    fn group_of(&self, owner: &Owner) -> Owner {
        match self.grouping {
            Grouping::Together => Owner::Nobody,
            Grouping::Apart => self.marketplace_of(owner).map_or_else(|| owner.clone(), Owner::Marketplace),
        }
    }

    /// The root of the marketplace that holds a plugin.
    fn marketplace_of(&self, owner: &Owner) -> Option<PathBuf> {
        let Owner::Plugin(folder) = owner else { return None };
        folder.ancestors().find(|root| self.disk.entry(&root.join(MARKETPLACE)).exists()).map(PathBuf::from)
    }
}

impl Reader<'_> {
    fn begin_claude_folder(&mut self, folder: &Path, given: &[PathBuf]) -> Read {
        let holder = folder.parent().unwrap_or(folder);
        if self.start.is_home(holder) {
            self.setup.mounts.add(holder, HOME);
            self.setup.progress.boundaries.add_own(self.disk, folder);
            return Ok(());
        }
        self.setup.progress.boundaries.add_repository(self.disk, holder);
        // A second project in one set-up stands beside the first, as an added folder.
        let located = if self.setup.mounts.real_folder(PROJECT).is_none() {
            self.setup.mounts.add(holder, PROJECT);
            PROJECT.into()
        } else {
            let located = self.setup.mounts.add_under(ELSEWHERE, &name_of(holder), holder);
            self.setup.workspace.args.extend([flags::ADD_DIR.into(), format!("{ROOT}{located}")]);
            located
        };
        if given.iter().any(|given| holder.starts_with(given)) {
            self.add_instructions(holder, &located)?;
            let servers = self.server_names(&holder.join(".mcp.json"));
            self.connect(servers);
        }
        Ok(())
    }

    fn begin_marketplace(&mut self, root: &Path) -> Read {
        self.setup.mounts.locate_under(MARKETPLACES, root);
        self.setup.progress.boundaries.add_repository(self.disk, root);
        self.add(&root.join(MARKETPLACE), Kind::Manifest).map(drop)
    }

    fn begin_plugin(&mut self, folder: &Path) -> Read {
        let located = self.add_plugin(folder)?;
        if folder.ancestors().any(|it| it.ends_with(".claude/plugins")) {
            self.mark_installed(&located);
        }
        self.load_plugin(&located);
        Ok(())
    }

    fn load_plugin(&mut self, located: &str) {
        self.setup.workspace.args.extend([flags::PLUGIN_DIR.into(), format!("{ROOT}{located}")]);
    }
}
