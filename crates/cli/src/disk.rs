//! Reads the disk into a workspace, and remembers where each file came from.

mod flags;
mod given;
mod instructions;
mod plugins;
mod session;
mod state;
mod walk;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use whichagent_core::intake::{self, Kind, Reason};
use whichagent_core::{Workspace, WorkspaceError, limits};

pub(crate) use given::read as read_paths;

use crate::cli::Session;

/// Where the command was started.
#[derive(Clone)]
pub(crate) struct Here {
    pub(crate) cwd: PathBuf,
    pub(crate) home: Option<PathBuf>,
    /// People read the output, so `~` may stand for the home folder.
    for_people: bool,
}

impl Here {
    pub(crate) fn new(for_people: bool) -> Result<Self> {
        let cwd = std::env::current_dir().context("cannot tell the working folder")?;
        let home = std::env::home_dir().map(|home| dunce::canonicalize(&home).unwrap_or(home));
        Ok(Self { cwd, home, for_people })
    }

    /// A path as someone typed it here, made absolute without following links.
    pub(crate) fn resolve(&self, typed: &Path) -> PathBuf {
        self.resolve_in(&self.cwd, typed)
    }

    fn resolve_in(&self, folder: &Path, typed: &Path) -> PathBuf {
        let (mut path, rest) = match (typed.strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => (home.clone(), rest),
            _ => (folder.to_owned(), typed),
        };
        for part in rest.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir => drop(path.pop()),
                _ => path.push(part),
            }
        }
        path
    }

    /// The path from here if it lies in this folder or just above, else in full.
    pub(crate) fn show(&self, path: &Path) -> String {
        if let Some(rest) = below(path, &self.cwd) {
            return slashed(rest);
        }
        let is_near = |folder: &&Path| {
            *folder == self.cwd
                || folder.parent().is_some() && self.home.as_ref().is_none_or(|it| !it.starts_with(folder))
        };
        let mut near = self.cwd.ancestors().take_while(is_near).enumerate();
        match near.find_map(|(up, folder)| Some((up, path.strip_prefix(folder).ok()?))) {
            Some((up, rest)) => "../".repeat(up) + &slashed(rest),
            None => {
                match self.home.as_ref().filter(|_| self.for_people).and_then(|home| path.strip_prefix(home).ok()) {
                    Some(rest) => format!("~/{}", slashed(rest)),
                    None => path.display().to_string(),
                }
            }
        }
    }
}

/// A file of the workspace, on the disk.
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) kind: Kind,
    /// The workspace has its true bytes.
    pub(crate) writable: bool,
    /// It belongs to an installed plugin, so an update would undo any fix.
    pub(crate) installed: bool,
    /// Its problems were asked for.
    pub(crate) reported: bool,
}

/// A file or folder that should have been read and was not.
pub(crate) struct Unread {
    pub(crate) path: PathBuf,
    pub(crate) reason: Reason,
}

/// A workspace with the true bytes of its files, but for instruction files.
pub(crate) struct Setup {
    pub(crate) here: Here,
    pub(crate) workspace: Workspace,
    /// By path in the workspace. Empty for an exported workspace.
    pub(crate) sources: BTreeMap<String, Source>,
    pub(crate) unread: Vec<Unread>,
    /// Folders of the disk, each with its folder in the workspace.
    pub(crate) mounts: Vec<(PathBuf, String)>,
    user_folder: Option<PathBuf>,
    bytes: usize,
}

impl Setup {
    /// The whole set-up that `session` means.
    pub(crate) fn read(here: &Here, session: &Session) -> Result<Self> {
        let mut setup = match &session.workspace {
            Some(file) => given::read_workspace(here, file)?,
            None => session::read(here, session.managed_dir.as_deref())?,
        };
        setup.add_flags(&session.flags)?;
        setup.outline_instructions()?;
        Ok(setup)
    }

    fn new(here: &Here) -> Self {
        let workspace = Workspace::default();
        Self {
            here: here.clone(),
            workspace,
            sources: BTreeMap::new(),
            unread: Vec::new(),
            mounts: Vec::new(),
            user_folder: None,
            bytes: 0,
        }
    }

    /// How to name a file of the workspace to the person.
    pub(crate) fn show(&self, file: &str) -> String {
        self.on_disk(file).map_or_else(|| file.into(), |path| self.here.show(&path))
    }

    /// The core's `text`, with the workspace's paths between backticks as the person knows them.
    pub(crate) fn reword<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if !text.contains('/') {
            return text.into();
        }
        let is_path = |index: usize, part: &str| index % 2 == 1 && part.contains('/');
        let parts = text.split('`').enumerate();
        let parts = parts.map(|(index, part)| if is_path(index, part) { self.show(part) } else { part.into() });
        parts.collect::<Vec<_>>().join("`").into()
    }

    /// Whether the problems of this file of the workspace were asked for.
    pub(crate) fn reports(&self, file: &str) -> bool {
        self.sources.get(file).is_none_or(|source| source.reported)
    }

    /// Where a path of the workspace is, or would be, on the disk.
    pub(crate) fn on_disk(&self, file: &str) -> Option<PathBuf> {
        let mounted = |(real, folder): &(PathBuf, String)| Some(real.join(Path::new(file).strip_prefix(folder).ok()?));
        self.sources.get(file).map(|source| source.path.clone()).or_else(|| self.mounts.iter().rev().find_map(mounted))
    }

    fn mount(&mut self, real: &Path, folder: &str) {
        self.mounts.push((real.into(), folder.into()));
    }

    /// The workspace's path for `real`, if it lies in a mounted folder.
    fn mounted(&self, real: &Path) -> Option<String> {
        let inside = self.mounts.iter().filter_map(|(mount, folder)| Some((real.strip_prefix(mount).ok()?, folder)));
        let (rest, folder) = inside.min_by_key(|(rest, _)| rest.as_os_str().len())?;
        Some(if rest.as_os_str().is_empty() { folder.clone() } else { format!("{folder}/{}", slashed(rest)) })
    }

    /// The workspace's path for `real`, which is mounted under `elsewhere/` if need be.
    fn locate(&mut self, real: &Path) -> String {
        self.locate_under("elsewhere", real)
    }

    /// An added folder stands beside `project/`, as on the page, if its name is free there.
    fn mount_added(&mut self, real: &Path) {
        let is_taken = |name: &str| {
            ["home", "managed", "project", "plugins"].contains(&name)
                || name.starts_with("elsewhere")
                || name.contains('.')
                || self.mounts.iter().any(|(_, folder)| folder == name)
        };
        let name = real.file_name().map(|name| slashed(name.as_ref()));
        if let Some(name) = name.filter(|name| !is_taken(name) && self.mounted(real).is_none()) {
            self.mount(real, &name);
        }
    }

    /// It keeps its name, which is a plugin's own if it has no manifest.
    fn locate_under(&mut self, parent: &str, real: &Path) -> String {
        self.mounted(real).unwrap_or_else(|| {
            let name = real.file_name().map_or("root".into(), |name| slashed(name.as_ref()));
            let mut folder = format!("{parent}/{name}");
            if self.mounts.iter().any(|(_, other)| *other == folder) {
                folder = format!("{parent}-{}/{name}", self.mounts.len());
            }
            self.mount(real, &folder);
            folder
        })
    }

    /// Reads the file at `real`, if there is one, to `path` of the workspace.
    fn add(&mut self, real: &Path, path: String, kind: Kind) -> Result<(), WorkspaceError> {
        if self.sources.contains_key(&path) {
            return Ok(());
        }
        // What is only stubbed may be of any length, as the limits apply after the filter.
        let is_prose = matches!(kind, Kind::Skill | Kind::Instructions);
        let limit = if is_prose { limits::WORKSPACE_BYTES } else { limits::FILE_BYTES };
        let Some(bytes) = self.read_if_there(real, limit) else { return Ok(()) };
        let in_agents = path.split_once("/agents/").map_or("", |(_, inside)| inside);
        if kind == Kind::Agent && intake::is_incidental(in_agents) && !intake::looks_like_agent(&bytes) {
            return Ok(());
        }
        let writable = bytes.len() <= limits::FILE_BYTES;
        let bytes = if writable { bytes } else { kind.reduce(&bytes) };
        self.bytes += bytes.len();
        self.workspace.files.insert(path.clone(), bytes.into());
        self.sources.insert(path, Source { path: real.into(), kind, writable, installed: false, reported: true });
        match () {
            () if self.sources.len() > limits::FILES => Err(WorkspaceError::TooManyFiles),
            () if self.bytes > limits::WORKSPACE_BYTES => Err(WorkspaceError::TooLarge),
            () => Ok(()),
        }
    }

    /// Gives a file other bytes than it has on the disk, so that no fix may be written to it.
    fn replace(&mut self, path: String, bytes: Vec<u8>) {
        self.sources.entry(path.clone()).and_modify(|source| source.writable = false);
        self.workspace.files.insert(path, bytes.into());
    }

    /// Null if the file is missing or broken, which the core reports.
    fn json(&self, path: &str) -> Value {
        let text = self.workspace.files.get(path).and_then(|contents| contents.as_str()).unwrap_or_default();
        serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default()
    }

    /// Notes why it cannot be read, unless there is simply no such file.
    fn read_if_there(&mut self, real: &Path, limit: usize) -> Option<Vec<u8>> {
        let reason = match read_file(real, limit) {
            Ok(bytes) => return Some(bytes),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Reason::TooLarge,
            Err(error) if is_absence(&error) && real.is_symlink() => {
                Reason::Unreadable("it is a link to nothing".into())
            }
            Err(error) if is_absence(&error) => return None,
            Err(error) => Reason::Unreadable(error.to_string()),
        };
        self.unread.push(Unread { path: real.into(), reason });
        None
    }
}

/// `strip_prefix` for paths that are spelt alike, which is many times as fast.
fn below<'a>(path: &'a Path, folder: &Path) -> Option<&'a Path> {
    Some(path.to_str()?.strip_prefix(folder.to_str()?)?.strip_prefix(MAIN_SEPARATOR)?.as_ref())
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Refuses a pipe or a device, which could block or never end.
fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let size = usize::try_from(metadata.len()).ok().filter(|size| *size <= limit);
    let too_large =
        || io::Error::new(io::ErrorKind::FileTooLarge, format!("it is past the limit of {} MiB", limit >> 20));
    let mut bytes = Vec::with_capacity(size.ok_or_else(too_large)?);
    File::open(path)?.take(metadata.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A relative path with `/` between its parts. A backslash in a name would count as one in an export.
fn slashed(path: &Path) -> String {
    if let Some(plain) = path.to_str().filter(|text| !text.contains('\\')) {
        return plain.into();
    }
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy().replace('\\', "＼")).collect();
    parts.join("/")
}
