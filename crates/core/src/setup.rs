//! Finds on a disk what Claude Code would read there, and makes a workspace of it.
//!
//! The caller supplies a [`Disk`], which only lists and reads. Which paths to ask it for, in what order, and where
//! each file belongs in the workspace is decided here, in the same way for a real disk, a revision that git has checked
//! out, a zip, and what was [dropped](Dropped) on the page.

mod anchor;
mod configured;
mod disk;
mod dropped;
mod exported;
mod fixes;
mod flags;
mod given;
mod installed;
mod instructions;
mod links;
mod listed;
mod misplaced;
mod mounts;
mod note;
mod plugins;
mod reader;
mod report;
mod repository;
mod session;
mod sharing;
mod state;
mod team;
mod zip;
mod zipped;

use std::path::{Path, PathBuf};

use whichagent_words::{Literal, Message, Words};

pub use anchor::Anchor;
pub use configured::configured_by;
pub use disk::{Disk, Entry, Start, Unlisted, behind_links};
pub use dropped::{Arrival, Choices, Conflict, Dropped, Hindrance, Reopened, Side, Supplied};
pub use fixes::FileFix;
pub use given::Part;
pub use links::OutsideLink;
pub use listed::Wanted;
pub use note::Note;
pub use report::{LeftOut, Reason, Report, Taken};
pub use repository::{main_checkout, repository_of};
pub use sharing::{Linked, Shareable};
pub use team::TeamFile;

use crate::engine::paths::PROJECT;
use crate::order::Map;
pub use crate::transport::classify::{Kind, is_private};
use crate::{Analysis, Contents, Diagnostic, DiskFile, FileOrigin, Severity, Source, Workspace, WorkspaceError};
use exported::OneFile;
use given::{Grouping, Request};
use installed::installed_release;
use mounts::Mounts;
use reader::{Progress, Reader};

/// A workspace that was read from a disk, and where each of its files lies there.
#[derive(Default)]
pub struct Setup {
    /// The files, whole, and the session.
    pub workspace: Workspace,
    /// By path in the workspace. Empty for an exported workspace.
    sources: Map<String, DiskSource>,
    unread: Vec<LeftOut>,
    /// What was looked at, and is no part of the set-up.
    passed_over: Vec<LeftOut>,
    /// The files of which only the names of servers were taken, and the one that became `--agents`.
    server_files: Vec<PathBuf>,
    agents_file: Option<PathBuf>,
    /// The folders that stand for a scope's `agents` without being that.
    collections: Vec<(PathBuf, String)>,
    parts: Vec<Part>,
    is_export: bool,
    notes: Vec<Note>,
    mounts: Mounts,
    progress: Progress,
    is_release_installed: bool,
    place: Option<PathBuf>,
    user_folder: Option<PathBuf>,
}

/// A file of the workspace, on the disk.
#[derive(Clone, Debug)]
struct DiskSource {
    path: PathBuf,
    kind: Kind,
    /// The workspace has its true bytes.
    is_exact: bool,
    /// It belongs to an installed plugin, so an update would undo any fix.
    is_installed: bool,
    /// Its problems were asked for.
    is_reported: bool,
    link: Option<OutsideLink>,
}

impl DiskSource {
    fn new(real: &Path, kind: Kind) -> Self {
        Self { path: real.into(), kind, is_exact: true, is_installed: false, is_reported: true, link: None }
    }
}

impl Setup {
    /// Everything that Claude Code would read if it were started as `start` says.
    ///
    /// # Errors
    /// The set-up is past a [limit](crate::limits).
    pub fn of_session(disk: &dyn Disk, start: &Start) -> Result<Self, SetupError> {
        let mut setup = Self::default();
        Reader { disk, start, setup: &mut setup }.read_session()?;
        setup.choose_release(installed_release(disk, start), start);
        Ok(setup)
    }

    /// The files and folders at `paths`, alone. Each `.claude` folder and each plugin among them gets a set-up of its
    /// own, as it would get a session of its own, but the plugins of a marketplace share one. The other agent files
    /// share one too, as a project's agents.
    ///
    /// # Errors
    /// A path does not exist, holds nothing to check, or is past a [limit](crate::limits).
    pub fn of_paths(disk: &dyn Disk, start: &Start, paths: &[PathBuf]) -> Result<Vec<Self>, SetupError> {
        let mut setups = given::read(disk, start, paths, &Request { grouping: Grouping::Apart, ..Request::default() })?;
        let installed = installed_release(disk, start);
        setups.iter_mut().for_each(|setup| setup.choose_release(installed.clone(), start));
        Ok(setups)
    }

    /// The files and folders at `paths`, alone, in one session.
    ///
    /// # Errors
    /// As for [`Self::of_paths`]. An export cannot be read together with anything else.
    pub fn of_paths_together(disk: &dyn Disk, start: &Start, paths: &[PathBuf]) -> Result<Self, SetupError> {
        let mut setup = given::read_together(disk, start, paths, &Request::default())?;
        setup.choose_release(installed_release(disk, start), start);
        Ok(setup)
    }

    /// An exported workspace, any zip, or the JSON of `--agents`, with the flags of `start` added.
    ///
    /// # Errors
    /// The file cannot be read, or is none of those.
    pub fn of_export(disk: &dyn Disk, start: &Start, file: &Path) -> Result<Self, SetupError> {
        let setup = match exported::read_file(disk, &start.resolve(file))? {
            OneFile::Setup(setup) => *setup,
            OneFile::Agents(json) => {
                let mut setup = Self::default();
                crate::edit::set_flag(&mut setup.workspace, crate::edit::AGENTS_FLAG_NAME, Some(&json));
                setup
            }
        };
        setup.with_flags(disk, start)
    }

    /// A workspace that came from elsewhere, such as a link, with the flags of `start` added.
    ///
    /// # Errors
    /// What the flags point to is past a [limit](crate::limits).
    pub fn of_workspace(disk: &dyn Disk, start: &Start, workspace: Workspace) -> Result<Self, SetupError> {
        Self { workspace, ..Self::default() }.with_flags(disk, start)
    }

    fn with_flags(mut self, disk: &dyn Disk, start: &Start) -> Result<Self, SetupError> {
        let mut reader = Reader { disk, start, setup: &mut self };
        reader.add_flags()?;
        reader.finish()?;
        self.choose_release(installed_release(disk, start), start);
        Ok(self)
    }

    fn leaving_out(declined: impl Iterator<Item = String>) -> Self {
        let mut setup = Self::default();
        setup.progress.declined.extend(declined);
        setup
    }

    /// The file keeps its real path, which `claudeMdExcludes` and a team's ignores are matched against.
    fn insert(&mut self, path: &str, contents: Contents, source: DiskSource) {
        let tie =
            DiskFile { folder: 0, path: listed::key(&source.path), taken_as: path.into(), is_exact: source.is_exact };
        self.workspace.files.insert(path.into(), contents);
        self.workspace.origins.set_file(path, Some(FileOrigin::Disk(tie)));
        self.sources.insert(path.into(), source);
    }

    fn leave_out(&mut self, real: &Path, reason: Reason) {
        let list = if reason.is_fault() { &mut self.unread } else { &mut self.passed_over };
        let left = LeftOut { path: real.into(), reason };
        // A plugin's files are met twice: with the plugin, and with the folder that was given.
        if !left.reason.is_fault() || left.reason == Reason::TooManyDocuments || !list.contains(&left) {
            list.push(left);
        }
    }

    /// The release that was asked for comes first, then an export's own, then the installed one, and else the latest.
    fn choose_release(&mut self, installed: Option<String>, start: &Start) {
        let chosen = start.claude_code.clone().or(self.workspace.claude_code.take());
        self.is_release_installed = chosen.is_none() && installed.is_some();
        self.workspace.claude_code = chosen.or(installed);
    }

    /// Whether the workspace has its release because that one is installed here.
    pub fn is_release_installed(&self) -> bool {
        self.is_release_installed
    }

    /// What could not be read, which makes every answer incomplete.
    pub fn unread(&self) -> &[LeftOut] {
        &self.unread
    }

    /// What the person should know about how the disk was read.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Of those that [`Self::of_paths`] makes, which one this is: a `.claude` folder, a plugin, a marketplace or a file.
    pub fn place(&self) -> Option<&Path> {
        self.place.as_deref()
    }

    /// The folders of the workspace that stand for folders of the disk, each with that folder.
    pub fn folders(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.mounts.iter()
    }

    /// Looks for the hooks' scripts and the marketplaces' plugins that `analysis` of this set-up names. Returns whether
    /// any is missing, which calls for a new analysis.
    pub fn look_for_named_files(&mut self, disk: &dyn Disk, analysis: &Analysis) -> bool {
        let is_absent = |path: &&str| {
            let Some(real) = self.on_disk(path) else { return false };
            // What lies inside a zip cannot be seen from here.
            let mut entries = real.ancestors().map(|part| disk.entry(part));
            entries.next().is_some_and(|entry| !entry.exists()) && entries.all(|entry| entry != Entry::File)
        };
        let absent: Vec<String> =
            analysis.references().paths_to_look_for().filter(is_absent).map(String::from).collect();
        let is_any_absent = !absent.is_empty();
        self.workspace.absent.extend(absent);
        is_any_absent
    }

    /// Takes what a file holds now, if it can, and says whether the disk must be read again.
    pub fn retype(&mut self, file: &str, contents: Contents) -> Retyped {
        let is_plain = |it: &&DiskSource| it.is_exact && it.link.is_none() && file != crate::config::PATH;
        let retyped = match self.sources.get(file).filter(is_plain).map(|source| source.kind) {
            _ if contents.bytes().len() > crate::limits::FILE_BYTES => return Retyped::NotTaken,
            Some(Kind::Agent | Kind::Skill) => Retyped::Whole,
            Some(Kind::Settings | Kind::Instructions) => Retyped::MayNameFiles,
            _ => return Retyped::NotTaken,
        };
        self.workspace.files.insert(file.into(), contents);
        retyped
    }

    /// The project's root, if it is a plugin or a marketplace that the session does not load. Its note is taken away,
    /// since the caller will see to it.
    pub fn take_unloaded_plugins(&mut self) -> Option<PathBuf> {
        let index = self.notes.iter().position(|note| matches!(note.0, note::Subject::PluginHere(_)))?;
        self.notes.remove(index).unchecked().map(PathBuf::from)
    }

    /// The folder that counts as the project's root.
    pub fn project_root(&self) -> Option<&Path> {
        self.mounts.real_folder(PROJECT)
    }

    /// `~/.claude`, or where `CLAUDE_CONFIG_DIR` puts it. Only a whole session has one.
    pub fn user_folder(&self) -> Option<&Path> {
        self.user_folder.as_deref()
    }

    /// Where a path of the workspace is, or would be, on the disk.
    pub fn on_disk(&self, file: &str) -> Option<PathBuf> {
        self.sources.get(file).map(|source| source.path.clone()).or_else(|| self.mounts.on_disk(file))
    }

    /// The message, with `name` for each of its paths that is on the disk.
    pub fn with_disk_paths(&self, message: Message, name: impl Fn(&Path) -> String) -> Message {
        message.map_literals(&|kind, text| {
            // `--agents` stands where a file's path would, and keeps its name.
            if kind == Literal::Path
                && text.contains('/')
                && let Some(real) = self.on_disk(text)
            {
                *text = name(&real);
            }
        })
    }

    /// The link that this file is, if its target may be private. Such a file counts for the prediction, but none of
    /// its text may be shown.
    pub fn private_link(&self, file: &Source) -> Option<&OutsideLink> {
        self.sources.get(file.path()?)?.link.as_ref().filter(|link| !link.is_agent)
    }

    /// Whether the problems of this file were asked for. The rest of a plugin is read only to judge those that were.
    pub fn reports(&self, file: &Source) -> bool {
        file.path().and_then(|path| self.sources.get(path)).is_none_or(|source| source.is_reported)
    }

    /// Whether only the author of an installed plugin can use this diagnostic. Its user needs to hear that the plugin
    /// is off, or else what goes wrong in it, but no advice.
    pub fn is_for_plugin_author(&self, analysis: &Analysis, diagnostic: &Diagnostic) -> bool {
        let says_off = |diagnostic: &Diagnostic| diagnostic.rule == "not-in-session";
        let file = &diagnostic.place.file;
        let is_installed =
            file.path().and_then(|path| self.sources.get(path)).is_some_and(|source| source.is_installed);
        is_installed
            && !says_off(diagnostic)
            && (diagnostic.severity == Severity::Hint || analysis.diagnostics_in(file).any(says_off))
    }
}

/// Why no set-up could be read.
#[derive(Debug)]
#[non_exhaustive]
pub enum SetupError {
    /// There is nothing at this path, as it was typed.
    Missing(PathBuf),
    /// This folder, as it was typed, holds nothing to check.
    NothingToCheck(PathBuf),
    /// This file cannot be read as an export, for this cause.
    BadExport(PathBuf, Message),
    /// This file is JSON or text of some other purpose than an export's.
    NotAnExport(PathBuf, Message),
    /// It is past a limit.
    Workspace(WorkspaceError),
}

impl From<WorkspaceError> for SetupError {
    fn from(error: WorkspaceError) -> Self {
        Self::Workspace(error)
    }
}

impl Words for SetupError {
    fn words(&self) -> Message {
        match self {
            Self::Missing(path) => say!(setup_missing, path = path.display().to_string()),
            Self::NothingToCheck(path) => {
                say!(setup_nothing_to_check, path = path.display().to_string())
            }
            Self::BadExport(path, cause) | Self::NotAnExport(path, cause) => {
                say!(setup_bad_export, path = path.display().to_string(), cause)
            }
            Self::Workspace(error) => error.words(),
        }
    }
}

display!(SetupError);

impl std::error::Error for SetupError {}

/// What came of [`Setup::retype`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retyped {
    /// The set-up is what a reading of the disk would give.
    Whole,
    /// The text is taken, but it may name files that have not been read.
    MayNameFiles,
    /// Only a reading of the disk can tell what it changes.
    NotTaken,
}
