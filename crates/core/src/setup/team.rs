//! The team's `whichagent.toml`, on the disk.

use std::path::{Path, PathBuf};

use super::disk::{Disk, Entry, Start};
use super::flags::{is_json, replace_value, values};
use super::repository::repository_of;
use super::{DiskSource, Setup};
use crate::config::{self, Config, ConfigError};
use crate::engine::catalogue::flags;
use crate::engine::paths;
use crate::engine::session::command_line::CommandLine;
use crate::transport::classify::Kind;
use crate::{Contents, limits};

/// The flags whose values may be paths.
const WITH_PATHS: [&str; 5] = [flags::ADD_DIR, flags::AGENTS, flags::MCP_CONFIG, flags::PLUGIN_DIR, flags::SETTINGS];

/// A `whichagent.toml` that was found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TeamFile {
    /// Where it is.
    pub path: PathBuf,
    /// Its bytes.
    pub contents: Contents,
    /// What it says.
    pub config: Result<Config, ConfigError>,
}

impl TeamFile {
    /// The nearest one in `folder` or above it, but not above its repository.
    ///
    /// # Errors
    /// There is one, and it cannot be read.
    pub fn find(disk: &dyn Disk, folder: &Path) -> std::io::Result<Option<Self>> {
        let top = repository_of(disk, folder);
        let folders = folder.ancestors().take_while(|folder| top.is_none_or(|top| folder.starts_with(top)));
        let mut paths = folders.map(|folder| folder.join(paths::file_name(config::PATH)));
        let Some(path) = paths.find(|path| disk.entry(path) == Entry::File) else { return Ok(None) };
        // Its lines are quoted in messages, and a cloned repository may hold a link to any file.
        if disk.real_path(&path).is_some_and(|real| real.file_name() != path.file_name()) {
            return Err(std::io::Error::other(say!(team_link_to_other_name)));
        }
        let contents = Contents::from(disk.read(&path, limits::FILE_BYTES)?);
        Ok(Some(Self { config: Config::parse(contents.text()), path, contents }))
    }

    /// Puts the team's flags before those of `start`, and gives it the team's release unless it has one.
    pub fn apply_to(&self, start: &mut Start) {
        let Ok(config) = &self.config else { return };
        let mut args = config.args.clone();
        let command = CommandLine::read(&config.args);
        for (_, index, typed) in
            values(&command).filter(|(flag, _, typed)| WITH_PATHS.contains(flag) && !is_json(typed))
        {
            let real = start.resolve_in(self.folder(), typed.as_ref());
            replace_value(&mut args[index], typed, &real.to_string_lossy());
        }
        start.args.splice(..0, args);
        start.claude_code = start.claude_code.take().or_else(|| config.claude_code.clone());
    }

    /// The folder that its paths count from.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

impl Setup {
    /// Adds the team's file, so that its ignores and its own fields count for the diagnostics.
    pub fn honour(&mut self, team: &TeamFile) {
        self.insert(config::PATH, team.contents.clone(), DiskSource::new(&team.path, Kind::Settings));
    }
}
