//! Reads single files and folders into a set-up. The other modules say which.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde_json::Value;
use whichagent_words::Words;

use super::disk::{Disk, Entry, Start, cause_of, inside};
use super::links::Boundaries;
use super::listed::key;
use super::report::{LeftOut, Reason};
use super::{DiskSource, Setup};
use crate::order::Map;
use crate::transport::classify::{self, Kind};
use crate::transport::share::json::server_names;
use crate::{WorkspaceError, limits};

/// The only way in which reading fails as a whole is by passing a limit.
pub(super) type Read<T = ()> = Result<T, WorkspaceError>;

pub(super) struct Reader<'a> {
    pub(super) disk: &'a dyn Disk,
    pub(super) start: &'a Start,
    pub(super) setup: &'a mut Setup,
}

/// What is kept between the steps of reading one set-up.
#[derive(Default)]
pub(super) struct Progress {
    bytes: usize,
    /// The files that the person does not want, by their paths in the drop.
    pub(super) declined: BTreeSet<String>,
    pub(super) boundaries: Boundaries,
    /// The names of each plugin's MCP servers, by its folder in the workspace.
    pub(super) plugin_servers: Map<String, Vec<String>>,
}

impl Reader<'_> {
    /// The last steps, which depend on the whole session.
    pub(super) fn finish(&mut self) -> Read {
        self.add_imports()?;
        self.connect_plugin_servers();
        Ok(())
    }

    pub(super) fn is_folder(&self, path: &Path) -> bool {
        self.disk.entry(path) == Entry::Folder
    }

    pub(super) fn exists(&self, path: &Path) -> bool {
        self.disk.entry(path).exists()
    }

    /// Reads the file at `real`, if there is one, and returns its path in the workspace.
    pub(super) fn add(&mut self, real: &Path, kind: Kind) -> Read<String> {
        let path = self.setup.mounts.locate(real);
        self.add_as(real, &path, kind)?;
        Ok(path)
    }

    /// Reads the file at `real`, if there is one, to `path` of the workspace.
    pub(super) fn add_as(&mut self, real: &Path, path: &str, kind: Kind) -> Read {
        if real.file_name().is_some_and(|name| name.to_str().is_none()) {
            self.setup.unread.push(LeftOut::bad_name(real));
            return Ok(());
        }
        if self.setup.sources.contains_key(path) {
            return Ok(());
        }
        if self.is_declined(real) {
            return Ok(());
        }
        // The text of a skill or of instructions changes no prediction, so a long one is reduced, and not refused.
        let is_prose = matches!(kind, Kind::Skill | Kind::Instructions);
        let limit = if is_prose { limits::WORKSPACE_BYTES } else { limits::FILE_BYTES };
        let Some(bytes) = self.read_if_there(real, limit) else { return Ok(()) };
        let in_agents = path.split_once("/agents/").map_or("", |(_, inside)| inside);
        if kind == Kind::Agent && classify::is_incidental(in_agents) && !classify::looks_like_agent(&bytes) {
            return Ok(());
        }
        let link = self.setup.progress.boundaries.outside_link(self.disk, real, kind, &bytes);
        let is_exact = bytes.len() <= limits::FILE_BYTES;
        let bytes = if is_exact { bytes } else { kind.reduce(&bytes) };
        self.setup.progress.bytes += bytes.len();
        self.setup.insert(path, bytes.into(), DiskSource { is_exact, link, ..DiskSource::new(real, kind) });
        self.check_limits()
    }

    /// The same, but it is reported if another file of the disk has that path.
    pub(super) fn add_unless_taken(&mut self, real: &Path, path: &str, kind: Kind) -> Read {
        if self.setup.sources.get(path).is_some_and(|other| other.path != real) {
            self.setup.leave_out(real, Reason::Exists(path.into()));
        }
        self.add_as(real, path, kind)
    }

    fn is_declined(&mut self, real: &Path) -> bool {
        let declined = &self.setup.progress.declined;
        let is_declined = !declined.is_empty() && declined.contains(&key(real)) && self.exists(real);
        if is_declined && self.setup.passed_over.iter().all(|left| left.path != real) {
            self.setup.leave_out(real, Reason::Declined);
        }
        is_declined
    }

    fn check_limits(&self) -> Read {
        if self.setup.sources.len() > limits::FILES {
            return Err(WorkspaceError::TooManyFiles);
        }
        if self.setup.progress.bytes > limits::WORKSPACE_BYTES {
            return Err(WorkspaceError::TooLarge);
        }
        Ok(())
    }

    /// Adds the files below `folder` that have a `kind`. Both functions get a path from `folder`.
    pub(super) fn add_folder(
        &mut self,
        folder: &Path,
        enters: &dyn Fn(&str) -> bool,
        kind: &dyn Fn(&str) -> Option<Kind>,
    ) -> Read {
        let mut located = None;
        for (real, inside) in files_under(self.disk, folder, enters, &mut self.setup.unread) {
            let Some(kind) = kind(&inside) else { continue };
            let located = located.get_or_insert_with(|| self.setup.mounts.locate(folder));
            self.add_as(&real, &format!("{located}/{inside}"), kind)?;
        }
        Ok(())
    }

    /// Adds what counts in a `.claude` folder, but for installed plugins.
    pub(super) fn add_claude_folder(&mut self, folder: &Path) -> Read {
        self.add_folder(folder, &enters_claude_folder, &Kind::in_claude_folder)?;
        self.add_plugins_in(&folder.join("skills"))
    }

    /// Gives a file other text than it has on the disk, so that no fix may be written to it.
    pub(super) fn rewrite(&mut self, path: &str, text: String) {
        if let Some(source) = self.setup.sources.get_mut(path) {
            source.is_exact = false;
        }
        self.setup.workspace.files.insert(path.into(), text.into());
    }

    /// A file of the workspace. Null if it is missing or broken, which a rule reports.
    pub(super) fn json(&self, path: &str) -> Value {
        self.setup.workspace.files.get(path).map(|contents| parse_json(contents.bytes())).unwrap_or_default()
    }

    /// The names of the MCP servers in a file such as `.mcp.json`.
    pub(super) fn server_names(&mut self, file: &Path) -> Vec<String> {
        // `.claude.json` can be large, and nothing of it is kept.
        let Some(bytes) = self.read_if_there(file, limits::WORKSPACE_BYTES) else { return Vec::new() };
        self.setup.server_files.push(file.into());
        server_names(&bytes)
    }

    pub(super) fn connect_from(&mut self, file: &Path) {
        let servers = self.server_names(file);
        self.connect(servers);
    }

    /// Only the names of servers can be known without starting them.
    pub(super) fn connect(&mut self, servers: impl IntoIterator<Item = String>) {
        self.setup.workspace.mcp.extend(servers.into_iter().map(|name| (name, None)));
    }

    /// Notes why it cannot be read, unless there is simply no such file.
    pub(super) fn read_if_there(&mut self, real: &Path, limit: usize) -> Option<Vec<u8>> {
        let error = match self.disk.read(real, limit) {
            Ok(bytes) => return Some(bytes),
            Err(error) => error,
        };
        let reason = match error.kind() {
            ErrorKind::WouldBlock => return None,
            ErrorKind::FileTooLarge => Reason::TooLarge,
            ErrorKind::NotFound | ErrorKind::NotADirectory => match self.disk.entry(real) {
                Entry::BrokenLink => Reason::Unreadable(say!(reader_broken_link)),
                _ => return None,
            },
            _ => Reason::Unreadable(cause_of(&error)),
        };
        self.setup.leave_out(real, reason);
        None
    }
}

impl LeftOut {
    fn bad_name(path: &Path) -> Self {
        let cause = say!(reader_path_not_utf8);
        Self { path: path.into(), reason: Reason::Unreadable(cause) }
    }
}

pub(super) fn parse_json(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).unwrap_or_default()
}

pub(super) fn enters_claude_folder(path: &str) -> bool {
    path != "plugins" && classify::enters(&format!(".claude/{path}"))
}

/// The files below `folder`, each with its path from there, which `enters` gets too.
pub(super) fn files_under(
    disk: &dyn Disk,
    folder: &Path,
    enters: &dyn Fn(&str) -> bool,
    unread: &mut Vec<LeftOut>,
) -> Vec<(PathBuf, String)> {
    let has_bad_name = |path: &Path| {
        path.to_str().is_none() && path.strip_prefix(folder).is_ok_and(|inside| inside.to_str().is_none())
    };
    let mut files = Vec::new();
    for found in disk.files_under(folder, &|path| enters(&inside(path, folder))) {
        match found {
            Err((path, cause)) => unread.push(LeftOut { path, reason: Reason::Unreadable(cause.words()) }),
            Ok(path) if has_bad_name(&path) => {
                if path.extension().is_some_and(|extension| extension == "md") {
                    unread.push(LeftOut::bad_name(&path));
                }
            }
            Ok(path) => {
                let inside = inside(&path, folder);
                files.push((path, inside));
            }
        }
    }
    files
}
