//! What is taken from a disk, and where it goes in a workspace.
//!
//! Files are taken by allow-list, each with every byte and with its [origin](crate::FileOrigin): agents and near
//! misses, skills, commands, instruction files and the Markdown that they import, settings, hook files and manifests.
//! Of MCP servers only the names are taken. Other Markdown is read only to see whether it is an agent.
//!
//! ```
//! use whichagent_core::Workspace;
//! use whichagent_core::intake::{Clash, Destination, Intake};
//!
//! let mut intake = Intake::new(["shop/.claude/agents/a.md", "shop/.env", "shop/node_modules/"]);
//! for path in intake.wanted() {
//!     intake.add(&path, b"---\nname: a\ndescription: A\n---\n".to_vec())?;
//! }
//! assert!(!intake.needs_destination());
//! let (workspace, report) = intake.place(&Workspace::default(), Destination::Project, Clash::KeepBoth)?;
//! assert!(workspace.files.contains_key("project/.claude/agents/a.md"));
//! assert_eq!(report.left_out.len(), 2);
//! # Ok::<(), whichagent_core::WorkspaceError>(())
//! ```

mod allow;
mod further;
mod group;
mod layout;
mod listing;
mod place;
mod report;
mod selection;

use std::collections::{BTreeMap, BTreeSet};

pub use allow::{Kind, enters, is_incidental, looks_like_agent};
pub(crate) use allow::{is_agents_folder, is_registry};
pub use group::Group;
use group::Part;
use layout::{Condition, Layout, Role, Target};
use listing::Tree;
pub use report::{LeftOut, Reason, Report, Taken};
use selection::Selection;
use serde_json::Value;

use super::share::json;
pub use super::share::json::{is_modelled_variable, server_names};
pub use super::share::outline::Outlines;
use crate::engine::paths;
use crate::{Contents, Workspace, WorkspaceError, limits};

/// Marks a folder or zip as an exported workspace, and holds its session.
pub(crate) const SESSION_FILE: &str = "whichagent-workspace.json";
/// No file system takes a longer path.
pub(crate) const LONGEST_PATH: usize = 4096;
/// The folder of a workspace that dropped plugins go into.
pub(crate) const PLUGINS: &str = "plugins";

/// The scope that files go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    /// `project/.claude/`.
    Project,
    /// `home/.claude/`.
    User,
    /// `managed/.claude/`.
    Managed,
    /// A new plugin, with a manifest and `--plugin-dir`.
    Plugin,
}

/// What to do when the workspace has another file at the same path. Either way it is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clash {
    /// An agent file gets a numbered name; any other file is left out.
    KeepBoth,
    /// The new file takes the place of the old.
    Replace,
}

/// One drop: [list](Self::new) it, [add](Self::add) what is [wanted](Self::wanted) and
/// [wanted next](Self::wanted_next), let the person change its [groups](Self::group), then [place](Self::place) it.
#[derive(Clone, Debug, Default)]
pub struct Intake {
    trees: Vec<Tree>,
    /// Each with the index of its tree.
    groups: Vec<(usize, Group)>,
    /// The files that are worth reading, by their paths as they were given.
    files: BTreeMap<String, Found>,
    left_out: Vec<LeftOut>,
    /// What has been read to be taken.
    taken: Tally,
    /// What has been let in only to see whether it is an agent.
    looked_at: Tally,
    /// The paths that [`Self::wanted_next`] has given.
    asked_for: BTreeSet<String>,
    /// How many imports in a row have been followed.
    import_depth: usize,
    /// An exported workspace, which the other files are added to, and the index of its tree.
    export: Option<(usize, Workspace)>,
}

/// A file that is worth reading.
#[derive(Clone, Debug)]
struct Found {
    /// The index of its tree.
    tree: usize,
    /// Its path in that tree.
    path: String,
    role: Role,
    /// `None` until it is read.
    contents: Option<Contents>,
    /// It starts with an agent's fields.
    has_fields: bool,
    /// Whether the person wants it, if they have said.
    chosen: Option<bool>,
}

impl Found {
    fn new(tree: usize, path: &str, role: Role) -> Self {
        Self { tree, path: path.into(), role, contents: None, has_fields: false, chosen: None }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    files: usize,
    bytes: usize,
}

impl Tally {
    /// Counts one more file, and checks the sum against a workspace's limits.
    pub(super) fn add(&mut self, bytes: usize) -> Result<(), WorkspaceError> {
        self.files += 1;
        self.bytes += bytes;
        if self.files > limits::FILES {
            return Err(WorkspaceError::TooManyFiles);
        }
        if self.bytes > limits::WORKSPACE_BYTES {
            return Err(WorkspaceError::TooLarge);
        }
        Ok(())
    }
}

impl Intake {
    /// Decides from the paths alone what to read. They begin with the name of what was dropped, as in
    /// `repo/.claude/agents/a.md`. A folder that was not [entered](enters) is listed with a `/` at its end.
    pub fn new<P: AsRef<str>>(paths: impl IntoIterator<Item = P>) -> Self {
        let paths: Vec<P> = paths.into_iter().collect();
        let (trees, left_out) = listing::trees(&paths.iter().map(AsRef::as_ref).collect::<Vec<_>>());
        let mut intake = Self { left_out, ..Self::default() };
        let mut plugin_folders = BTreeSet::new();
        for (index, tree) in trees.iter().enumerate() {
            let group = |part| Group::new(tree, part, trees.len() > 1);
            let configuration = group(Part::Configuration);
            let is_home = configuration.destination == Destination::User && !configuration.is_guess;
            intake.plan(index, tree, &Layout::new(tree, is_home, &mut plugin_folders));
            intake.groups.extend([configuration, group(Part::Plugins), group(Part::Collection)].map(|it| (index, it)));
        }
        intake.trees = trees;
        intake
    }

    fn plan(&mut self, index: usize, tree: &Tree, layout: &Layout) {
        for (path, given) in &tree.files {
            if let Some(role) = layout.role(path) {
                self.files.insert(given.clone(), Found::new(index, path, role));
            } else {
                let reason =
                    if allow::is_private(paths::file_name(path)) { Reason::Private } else { Reason::NotNeeded };
                self.left_out.push(LeftOut { path: given.clone(), reason });
            }
        }
    }

    /// The paths to read, as they were given.
    pub fn wanted(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    /// Whether a wanted file of `size` bytes is worth reading. If not, it is reported as left out.
    pub fn fits(&mut self, path: &str, size: u64) -> bool {
        let Some(file) = self.files.get(path) else { return false };
        let size = usize::try_from(size).unwrap_or(usize::MAX);
        let is_kept_whole = !matches!(file.role.kind, Kind::Servers | Kind::Registry)
            && !matches!(file.role.condition, Condition::IsOurJson | Condition::IsWorkspace);
        let refusal = if size > if is_kept_whole { limits::FILE_BYTES } else { limits::WORKSPACE_BYTES } {
            Some(Reason::TooLarge)
        } else if self.is_likely_a_document(file) && self.looked_at.add(size).is_err() {
            Some(Reason::TooManyDocuments)
        } else {
            None
        };
        refusal.map(|reason| self.leave_out(path, reason)).is_none()
    }

    /// Whether the file is only looked at, and lies in no folder called `agents`.
    fn is_likely_a_document(&self, file: &Found) -> bool {
        file.role.condition.is_only_looked_at() && selection::agents_folder(self, file).is_none()
    }

    /// Whether a wanted file counts towards a workspace's limits before it is read.
    pub(super) fn counts_towards_limits(&self, path: &str) -> bool {
        self.files.get(path).is_some_and(|file| !self.is_likely_a_document(file))
    }

    /// Takes the bytes of a wanted file. Any other path is passed over.
    ///
    /// # Errors
    /// The drop is now past a limit, or the file is an exported workspace that cannot be read.
    pub fn add(&mut self, path: &str, mut bytes: Vec<u8>) -> Result<(), WorkspaceError> {
        let Some(Found { tree, role, .. }) = self.files.get(path) else { return Ok(()) };
        let is_agents_flag = role.condition == Condition::IsOurJson && is_agents_json(&bytes);
        let is_other_json = role.condition == Condition::IsOurJson && !is_agents_flag;
        if role.condition == Condition::IsWorkspace || is_other_json && is_workspace(&bytes) {
            self.export = Some((*tree, Workspace::from_json(&bytes)?));
            self.files.remove(path);
            return Ok(());
        }
        if is_other_json {
            self.leave_out(path, Reason::NotNeeded);
            return Ok(());
        }
        // These hold credentials, or paths that mean nothing away from the disk.
        if matches!(role.kind, Kind::Servers | Kind::Registry) && !matches!(role.target, Target::Fixed(_)) {
            bytes = role.kind.reduce(&bytes);
        }
        if bytes.len() > limits::FILE_BYTES {
            self.leave_out(path, Reason::TooLarge);
            return Ok(());
        }
        if self.counts_towards_limits(path) {
            self.taken.add(bytes.len())?;
        }
        if let Some(file) = self.files.get_mut(path) {
            file.has_fields = file.role.kind == Kind::Agent && allow::looks_like_agent(&bytes);
            file.contents = Some(bytes.into());
        }
        Ok(())
    }

    /// Reports a wanted file that could not be read.
    pub fn leave_out(&mut self, path: &str, reason: Reason) {
        self.files.remove(path);
        self.left_out.push(LeftOut { path: path.into(), reason });
    }

    /// Whether the scope of some file is a guess, so that the person must be asked. Call it after reading.
    pub fn needs_destination(&self) -> bool {
        let selection = Selection::of(self);
        let is_guessed = |file: &&Found| self.group_of(file).is_some_and(|group| self.groups[group].1.is_guess);
        self.files.values().filter(is_guessed).any(|file| file.contents.is_some() && selection.judge(file).is_ok())
    }

    /// Whether this is an exported workspace. It stands alone: [`place`](Self::place) ignores the one it is given.
    pub fn is_workspace(&self) -> bool {
        self.export.is_some()
    }

    /// Whether a folder was dropped that shows no name with a dot at its start. Safari hides those, `.claude` too.
    pub fn may_lack_hidden_folders(&self) -> bool {
        let shows_none = |tree: &Tree| tree.files.keys().chain(&tree.closed).all(|path| !path.starts_with('.'));
        self.trees.iter().any(|tree| !tree.name.is_empty() && shows_none(tree))
    }

    /// The group that a [`Taken`] names.
    pub fn group(&self, index: usize) -> Option<&Group> {
        self.groups.get(index).map(|(_, group)| group)
    }

    /// Sends a group's files to the scope that the person chose.
    pub fn choose_destination(&mut self, group: usize, destination: Destination) {
        if let Some((_, group)) = self.groups.get_mut(group) {
            (group.destination, group.is_guess) = (destination, false);
        }
    }

    /// Takes or leaves a file, as the person chose. Only a file that was read [can be taken](Reason::can_be_taken).
    pub fn choose_file(&mut self, path: &str, is_taken: bool) {
        if let Some(file) = self.files.get_mut(path) {
            file.chosen = Some(is_taken);
        }
    }

    /// `workspace` with the files added, and what became of each. `destination` counts only for the files whose scope
    /// is [a guess](Self::needs_destination).
    ///
    /// # Errors
    /// The result would be past a limit.
    pub fn place(
        &self,
        workspace: &Workspace,
        destination: Destination,
        clash: Clash,
    ) -> Result<(Workspace, Report), WorkspaceError> {
        place::place(self, workspace, Some(destination), clash)
    }

    /// The same, with each group in its own [destination](Group::destination), guessed or not.
    ///
    /// # Errors
    /// The result would be past a limit.
    pub fn place_as_shown(&self, workspace: &Workspace, clash: Clash) -> Result<(Workspace, Report), WorkspaceError> {
        place::place(self, workspace, None, clash)
    }

    fn group_of(&self, file: &Found) -> Option<usize> {
        let part = file.role.target.part()?;
        self.groups.iter().position(|(tree, group)| *tree == file.tree && group.part == part)
    }

    /// The trees that stand for the home folder.
    fn home_trees(&self) -> Vec<usize> {
        let is_home = |group: &Group| group.part == Part::Configuration && group.destination == Destination::User;
        self.groups.iter().filter(|(_, group)| is_home(group)).map(|(tree, _)| *tree).collect()
    }
}

/// Goes by its keys, so that a damaged export is reported as one.
fn is_workspace(bytes: &[u8]) -> bool {
    let has = |key: &str| memchr::memmem::find(bytes, key.as_bytes()).is_some();
    match json::parse(bytes) {
        Some(value) => value["files"].is_object() || value["claudeCode"].is_string(),
        None => has("\"claudeCode\"") || has("\"files\""),
    }
}

fn is_agents_json(bytes: &[u8]) -> bool {
    let Some(Value::Object(agents)) = json::parse(bytes) else { return false };
    let is_agent = |agent: &Value| agent["description"].is_string() || agent["prompt"].is_string();
    agents.values().all(Value::is_object) && agents.values().any(is_agent)
}
