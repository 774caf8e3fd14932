//! Reads files and folders that were given: named on the command line, or dropped on the page.

mod collection;
mod named;
mod owner;
mod part;

use std::path::{Path, PathBuf};

use owner::Owner;
pub use part::Part;
pub(super) use part::PartKind;

use super::disk::{Disk, Entry, Start, inside, name_of};
use super::exported::read_unpacked;
use super::listed::key;
use super::note::left_out_agents;
use super::reader::{Read, Reader, files_under};
use super::{Setup, SetupError};
use crate::Scope;
use crate::engine::discovery::instructions::NAMES;
use crate::engine::references::files::MARKETPLACE;
use crate::order::Map;
use crate::transport::classify::{self, Kind, SESSION_FILE};

/// Whether given paths make one set-up or several.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Grouping {
    /// Each owner gets a set-up, but the plugins of one marketplace share theirs.
    Apart,
    #[default]
    Together,
}

/// How the paths are to be read.
#[derive(Default)]
pub(super) struct Request {
    pub(super) grouping: Grouping,
    /// Nothing around the paths can be seen, and what holds nothing is no error.
    pub(super) is_drop: bool,
    /// They join a workspace that has a project already.
    pub(super) has_project: bool,
    /// The scopes that the person chose.
    pub(super) scopes: Vec<Part>,
    /// Whether the person wants a file, if they have said, by its path in the drop.
    pub(super) files: Map<String, bool>,
}

impl Request {
    fn is_chosen(&self, real: &Path) -> bool {
        !self.files.is_empty() && self.files.get(&key(real)) == Some(&true)
    }

    fn declined(&self) -> impl Iterator<Item = String> {
        self.files.iter().filter(|(_, is_wanted)| !**is_wanted).map(|(path, _)| path.clone())
    }
}

/// How a file came to be looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Asked<'a> {
    ByName,
    WithFolder(&'a Path),
}

struct Sorter<'a> {
    disk: &'a dyn Disk,
    start: &'a Start,
    request: &'a Request,
    /// The absolute paths that were asked for.
    given: &'a [PathBuf],
    /// In the order of their owners.
    setups: Vec<(Owner, Setup)>,
    /// The whole set-ups that came in one file or folder each.
    exports: Vec<(PathBuf, Setup)>,
    /// The owners that have been met, in order.
    begun: Vec<Owner>,
    /// By folder, so that each is looked at once.
    owners: Map<String, Owner>,
    parts: Vec<Part>,
    /// How many documents, and how many bytes of them, were read to see whether they are agents.
    looked_at: (usize, usize),
    /// The paths that hold nothing for us.
    complaints: Vec<SetupError>,
}

pub(super) fn read(
    disk: &dyn Disk,
    start: &Start,
    paths: &[PathBuf],
    request: &Request,
) -> Result<Vec<Setup>, SetupError> {
    let given: Vec<PathBuf> = paths.iter().map(|typed| start.resolve(typed)).collect();
    let (setups, exports, begun, owners, parts, looked_at, complaints) = Default::default();
    let mut sorter =
        Sorter { disk, start, request, given: &given, setups, exports, begun, owners, parts, looked_at, complaints };
    for (typed, real) in paths.iter().zip(&given) {
        match disk.entry(real) {
            Entry::Missing => return Err(SetupError::Missing(typed.clone())),
            Entry::File | Entry::BrokenLink if sorter.add_owned(real, Asked::ByName)? == Some(true) => {}
            Entry::File | Entry::BrokenLink => sorter.add_named_file(real)?,
            Entry::Folder if sorter.add_folder(real)? => {}
            Entry::Folder => sorter.complaints.push(SetupError::NothingToCheck(typed.clone())),
        }
    }
    if !request.is_drop && !sorter.complaints.is_empty() {
        return Err(sorter.complaints.remove(0));
    }
    sorter.finish()
}

/// The same, as one session.
pub(super) fn read_together(
    disk: &dyn Disk,
    start: &Start,
    paths: &[PathBuf],
    request: &Request,
) -> Result<Setup, SetupError> {
    let mut setups = read(disk, start, paths, request)?;
    let setup = setups.pop().unwrap_or_default();
    match &setup.place {
        Some(export) if paths.len() > 1 => Err(SetupError::BadExport(export.clone(), say!(given_export_not_alone))),
        _ => Ok(setup),
    }
}

impl Sorter<'_> {
    fn finish(self) -> Result<Vec<Setup>, SetupError> {
        let Self { disk, start, given, setups, exports, parts, .. } = self;
        let placed = setups.into_iter().map(|(owner, setup)| (owner.path().map(PathBuf::from), setup));
        let mut finished = Vec::new();
        for (place, mut setup) in placed.chain(exports.into_iter().map(|(path, setup)| (Some(path), setup))) {
            let mut reader = Reader { disk, start, setup: &mut setup };
            reader.add_flags()?;
            reader.finish()?;
            for (_, source) in setup.sources.each_mut() {
                source.is_reported = given.iter().any(|given| source.path.starts_with(given));
            }
            setup.notes.extend(left_out_agents(&setup.passed_over));
            finished.push(Setup { place, parts: parts.clone(), ..setup });
        }
        Ok(finished)
    }

    /// Whether all that is in `path` was asked for.
    fn is_given(&self, path: &Path) -> bool {
        self.given.iter().any(|given| path.starts_with(given))
    }

    /// Returns whether anything was found.
    fn add_folder(&mut self, folder: &Path) -> Result<bool, SetupError> {
        let is_together = self.request.grouping == Grouping::Together;
        if is_together && self.disk.entry(&folder.join(SESSION_FILE)) == Entry::File {
            self.exports.push((folder.into(), read_unpacked(self.disk, folder)?));
            return Ok(true);
        }
        let scope = if is_together { self.begin_at_top(folder)? } else { None };
        let top = self.counts_as(folder);
        let enters = |path: &str| {
            let whole = format!("{top}/{path}");
            // In a home folder, nothing outside `.claude` is ours to look at. Its list says which plugins count.
            let is_ours = scope != Some(Scope::User) || path.split('/').next() == Some(".claude");
            is_ours && !(is_together && whole.ends_with(".claude/plugins")) && classify::enters(&whole)
        };
        let mut unread = Vec::new();
        let files = files_under(self.disk, folder, &enters, &mut unread);
        let faults_before = self.faults();
        self.reader(&Owner::Nobody)?.setup.unread.append(&mut unread);

        let (mut found, mut unowned) = (scope.is_some(), Vec::new());
        for file in files {
            match self.add_owned(&file.0, Asked::WithFolder(folder))? {
                Some(counts) => found |= counts,
                None => unowned.push(file),
            }
        }
        if !matches!(scope, Some(Scope::User | Scope::Managed)) {
            found |= self.add_unowned(folder, &unowned)?;
        }
        Ok(found || self.faults() > faults_before)
    }

    fn faults(&self) -> usize {
        self.setups.iter().map(|(_, setup)| setup.unread.len()).sum()
    }

    /// Begins with the configuration at the top of a folder, if it has one, and returns its scope.
    fn begin_at_top(&mut self, folder: &Path) -> Read<Option<Scope>> {
        let has = |name: &str| self.disk.entry(&folder.join(name)).exists();
        let has_more = NAMES.into_iter().chain([".mcp.json", "managed-settings.json"]).any(has);
        let is_top =
            has(".claude") || has_more && !self.is_plugin_or_marketplace(folder) && self.owner(folder) == Owner::Nobody;
        let claude_folder = folder.join(".claude");
        if !is_top {
            return Ok(None);
        }
        self.reader(&Owner::Claude(claude_folder.clone()))?;
        Ok(Some(self.part(PartKind::Configuration, &claude_folder).scope))
    }

    fn is_plugin_or_marketplace(&self, folder: &Path) -> bool {
        self.disk.entry(&folder.join(".claude-plugin")).exists()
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

    /// Adds a file of a `.claude` folder, a plugin or a marketplace, and returns whether it counts there. `None` if it
    /// is in none of those.
    fn add_owned(&mut self, real: &Path, asked: Asked) -> Read<Option<bool>> {
        let owner = match real.ancestors().nth(2).filter(|_| real.ends_with(MARKETPLACE)) {
            Some(root) => Owner::Marketplace(root.into()),
            None => self.owner(real.parent().unwrap_or(real)),
        };
        let Some(root) = owner.path() else { return Ok(None) };
        let inside = inside(real, root);
        let kind = match owner {
            Owner::Claude(_) => Kind::in_claude_folder(&inside),
            Owner::Marketplace(_) => Some(Kind::Manifest),
            _ => Kind::in_plugin(&inside).filter(|kind| *kind != Kind::Servers),
        };
        let is_of_plugins = !matches!(owner, Owner::Claude(_)) && !root.ancestors().any(|it| it.ends_with(".claude"));
        if let Asked::WithFolder(folder) = asked
            && is_of_plugins
            && let scope @ (Scope::Project | Scope::User | Scope::Managed) = self.scope_of(PartKind::Plugins, folder)
        {
            // The person wants a plugin's agents and skills as a scope's own.
            let Some(kind @ (Kind::Agent | Kind::Skill)) = kind else { return Ok(Some(false)) };
            return self.add_to_scope(real, root, scope, &inside, kind).map(|()| Some(true));
        }
        let is_named_markdown = asked == Asked::ByName && inside.ends_with(".md") && !inside.starts_with("worktrees/");
        let mut reader = self.reader(&owner)?;
        let counts = match kind.or(is_named_markdown.then_some(Kind::Agent)) {
            Some(kind) => reader.add(real, kind).map(|_| true)?,
            // A plugin's manifest may have named it.
            None if reader.setup.mounts.in_workspace(real).is_some_and(|it| reader.setup.sources.contains_key(&it)) => {
                true
            }
            None => asked != Asked::ByName && self.add_near_miss(&owner, real, &inside)?,
        };
        Ok(Some(counts))
    }
}
