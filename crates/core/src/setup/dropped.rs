//! What was dropped on the page or picked there. It is read as [the same paths on the command
//! line](Setup::of_paths_together) are, and then joins the open workspace or refreshes it.
//!
//! ```
//! use whichagent_core::Workspace;
//! use whichagent_core::setup::{Choices, Dropped};
//!
//! let dropped = Dropped::of_files([("shop/.claude/agents/a.md", "---\nname: a\n---\n"), ("shop/.env", "KEY=1")]);
//! let arrival = dropped.arrive(&Workspace::default(), &Choices::default()).unwrap();
//! assert_eq!(arrival.workspace.files.keys().collect::<Vec<_>>(), ["project/.claude/agents/a.md"]);
//! ```

mod arrival;
mod merge;
mod source;

use std::path::{Path, PathBuf};

use whichagent_words::Words;

pub use arrival::{Arrival, Choices, Conflict, Reopened, Side};

use super::disk::{Disk, Entry, cause_of, name_of};
use super::given::{self, Request};
use super::listed::{Node, Wanted, key};
use super::note::{Note, Subject};
use super::report::{LeftOut, Reason};
use super::zip::{NOT_A_ZIP, Zip};
use super::{Setup, SetupError, Start, TeamFile};
use crate::engine::paths;
use crate::order::Gather;
use crate::transport::classify::{self, SESSION_FILE};
use crate::{Workspace, limits};

/// A zip is held in memory whole, though most of it is never inflated.
const ZIP_BYTES: usize = 4 * limits::WORKSPACE_BYTES;

/// What only the top of a repository or an export has.
const SIGNS_OF_ONE_FOLDER: [&str; 4] = [".git", ".gitignore", ".claude-plugin", SESSION_FILE];

/// Files, folders and zips. It starts with nothing known, and says what it [wants](Hindrance::Wants) to be supplied.
#[derive(Clone, Debug)]
pub struct Dropped(Zip);

/// Why a drop has not arrived.
#[derive(Debug)]
pub enum Hindrance {
    /// Supply this, and ask again.
    Wants(Wanted),
    /// It cannot be read.
    Refused(SetupError),
}

/// What became of reading a file.
#[derive(Clone, Debug)]
pub enum Supplied {
    /// Its bytes.
    Bytes(Vec<u8>),
    /// It has more bytes than this, so it was not read.
    LongerThan(usize),
    /// It could not be read, for this cause.
    Failed(String),
}

impl Default for Dropped {
    fn default() -> Self {
        let mut zip = Zip::default();
        zip.disk.insert("", Node::Closed);
        Self(zip)
    }
}

impl Dropped {
    /// A drop whose files are all at hand, each with its path and its bytes.
    pub fn of_files<P: AsRef<str>, B: Into<Vec<u8>>>(files: impl IntoIterator<Item = (P, B)>) -> Self {
        let mut dropped = Self(Zip::default());
        files.into_iter().for_each(|(path, bytes)| dropped.supply_file(path.as_ref(), Supplied::Bytes(bytes.into())));
        dropped
    }

    /// Takes the names in a folder, or why it could not be listed. A folder's name ends in `/`.
    pub fn supply_folder(&mut self, folder: &str, names: Result<Vec<String>, String>) {
        self.0.disk.insert(folder, names.as_ref().map_or_else(|cause| Node::Unlisted(cause.clone()), |_| Node::Folder));
        for name in names.iter().flatten() {
            let (name, node) =
                name.strip_suffix('/').map_or((&**name, Node::Unread { longer_than: None }), |it| (it, Node::Closed));
            self.0.disk.insert(&paths::join(folder, name), node);
        }
    }

    /// Takes a file. A zip at the top of the drop becomes a folder.
    pub fn supply_file(&mut self, path: &str, supplied: Supplied) {
        let node = match supplied {
            Supplied::Bytes(bytes) if is_zip(path) && !path.contains('/') => {
                match self.0.add(bytes, &Path::new("/").join(path)) {
                    Some(()) => return,
                    None => Node::Unreadable(NOT_A_ZIP.message()),
                }
            }
            Supplied::Bytes(bytes) => Node::Read(bytes),
            Supplied::LongerThan(limit) => Node::Unread { longer_than: Some(limit) },
            Supplied::Failed(cause) => Node::Unreadable(cause.words()),
        };
        self.0.disk.insert(path, node);
    }

    /// What becomes of `workspace` with this drop and the person's choices about it.
    ///
    /// # Errors
    /// More must be supplied first, or the drop cannot be read.
    pub fn arrive(&self, workspace: &Workspace, choices: &Choices) -> Result<Arrival, Hindrance> {
        let arrival = Arrival::of(self, workspace, choices);
        match self.0.disk.take_wanted() {
            Some(wanted) => Err(Hindrance::Wants(wanted)),
            None => arrival.map_err(Hindrance::Refused),
        }
    }

    /// A zip on a real disk. Nothing in it can be fixed there, so its files keep their paths in the workspace.
    pub(super) fn read_zip(file: &Path, bytes: Vec<u8>) -> Result<Setup, SetupError> {
        let bad = |cause: &dyn Words| SetupError::BadExport(file.into(), cause.words());
        let mut zip = Zip::default();
        zip.add(bytes, file).ok_or_else(|| bad(&NOT_A_ZIP))?;
        let dropped = Self(zip);
        let setup = dropped.read(&dropped.given_in(file), &Request { is_drop: true, ..Request::default() });
        let Setup { workspace, unread, notes, .. } = setup.map_err(|error| bad(&error))?;
        Ok(Setup { workspace, unread, notes, ..Setup::default() })
    }

    fn read(&self, given: &[PathBuf], request: &Request) -> Result<Setup, SetupError> {
        let disk = &self.0.disk;
        let mut start = Start { cwd: "/".into(), ..Start::default() };
        let team = given.iter().find_map(|path| TeamFile::find(disk, path).ok()?);
        let team = team.filter(|team| request.files.get(&key(&team.path)) != Some(&false));
        let is_export = given.iter().any(|path| disk.entry(&path.join(SESSION_FILE)) == Entry::File);
        team.iter().filter(|_| !is_export).for_each(|team| team.apply_to(&mut start));

        let mut setup = given::read_together(disk, &start, given, request)?;
        if let Some(team) = team.filter(|_| !setup.is_export) {
            setup.honour(&team);
            setup.workspace.claude_code = start.claude_code;
        }
        setup.unread.extend(self.0.left_out.iter().cloned());
        let mut misnamed = None;
        for (_, source) in setup.sources.each_mut().filter(|(_, source)| self.0.misnamed.contains(&key(&source.path))) {
            (source.is_exact, misnamed) = (false, Some(source.path.clone()));
        }
        setup.notes.extend(misnamed.map(|file| Note(Subject::NamesInCodePage(file))));
        Ok(setup)
    }

    /// The paths that stand for the drop: each thing in it, with each zip opened.
    fn given(&self) -> Result<Vec<PathBuf>, SetupError> {
        let (disk, top) = (&self.0.disk, Path::new("/"));
        if let Some((file, _)) = disk.children(top).iter().find(|(path, node)| is_zip(&key(path)) && !node.is_folder())
        {
            let cause = match disk.read(file, ZIP_BYTES) {
                Err(error) if error.kind() != std::io::ErrorKind::FileTooLarge => cause_of(&error),
                _ => say!(dropped_zip_too_large, mebibytes = ZIP_BYTES >> 20),
            };
            return Err(SetupError::BadExport(name_of(file).into(), cause));
        }
        let opened = |path: PathBuf| {
            if path.parent() == Some(top) && is_zip(&key(&path)) { self.given_in(&path) } else { vec![path] }
        };
        Ok(self.given_in(top).into_iter().flat_map(opened).collect())
    }

    /// The contents of one repository stay together, also without the folder around them.
    fn given_in(&self, folder: &Path) -> Vec<PathBuf> {
        let disk = &self.0.disk;
        let children = disk.children(folder);
        let has = |name: &str| disk.entry(&folder.join(name)).exists();
        if SIGNS_OF_ONE_FOLDER.into_iter().any(has) || has("README.md") && children.iter().any(|(_, it)| it.is_folder())
        {
            return vec![folder.into()];
        }
        let is_worth_reading = |(path, node): &(PathBuf, &Node)| {
            let name = name_of(path);
            let is_ours = classify::is_markdown(&name)
                || name.ends_with(".json")
                || name == paths::file_name(crate::config::PATH);
            let has_fields =
                || disk.read(path, limits::FILE_BYTES).is_ok_and(|bytes| classify::looks_like_agent(&bytes));
            let counts = !classify::is_private(&name) && (is_ours || classify::is_agent_name(&name) && has_fields());
            !classify::is_litter(&name) && (node.is_folder() || counts)
        };
        children.into_iter().filter(is_worth_reading).map(|(path, _)| path).collect()
    }

    /// All of the drop that `setup` neither took nor explains.
    fn leftovers(&self, setup: &Setup) -> Vec<LeftOut> {
        let explained = setup.unread.iter().chain(&setup.passed_over).map(|left| &left.path);
        let taken =
            setup.sources.values().map(|source| &source.path).chain(&setup.server_files).chain(&setup.agents_file);
        let known: std::collections::BTreeSet<String> = explained.chain(taken).map(|path| key(path)).gather();
        let leftover = |(path, is_folder): (&str, bool)| {
            let is_private =
                classify::is_private(paths::file_name(path)) || classify::is_in_private_folder(&format!("{path}/"));
            let reason = match (is_private, is_folder) {
                (true, _) => Reason::Private,
                (false, true) => Reason::NotOpened,
                (false, false) => Reason::NotNeeded,
            };
            LeftOut { path: Path::new("/").join(path), reason }
        };
        self.0
            .disk
            .leaves()
            .filter(|(path, _)| !known.contains(*path) && !classify::is_litter(path))
            .map(leftover)
            .collect()
    }
}

fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}
