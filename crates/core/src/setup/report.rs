//! What was taken, and what was left out.

use std::fmt;
use std::path::PathBuf;

use super::listed::key;
use crate::limits;
use crate::transport::classify::{self, Kind};

/// What became of each file. It displays as a sentence or two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The files that are now in the workspace.
    pub taken: Vec<Taken>,
    /// The MCP servers whose names were taken.
    pub servers: Vec<String>,
    /// The other files, and the folders that were not entered.
    pub left_out: Vec<LeftOut>,
}

/// A file that was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Taken {
    /// Its path as it was given.
    pub source: String,
    /// Its path in the workspace, or `--agents`.
    pub path: String,
    /// What it is.
    pub kind: Kind,
}

impl Taken {
    /// The file at `source`, taken as `path`.
    pub fn new(source: String, path: String, kind: Kind) -> Self {
        Self { source, path, kind }
    }
}

/// A file or folder that was not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftOut {
    /// Where it is.
    pub path: PathBuf,
    /// Why.
    pub reason: Reason,
}

impl LeftOut {
    /// Its path in a drop.
    pub fn source(&self) -> String {
        key(&self.path)
    }

    /// Whether it is likely an agent, by its fields or its folder, so that the person must see that it was left out.
    pub fn is_like_agent(&self) -> bool {
        let is_among_agents = self.source().rsplit('/').skip(1).any(classify::is_agents_folder);
        let is_lost = matches!(self.reason, Reason::TooLarge | Reason::Unreadable(_));
        self.reason == Reason::Elsewhere || is_lost && is_among_agents
    }
}

/// Why something was left out. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is not on the allow-list.
    NotNeeded,
    /// It holds credentials or transcripts.
    Private,
    /// It lies outside any agents folder, and has none of an agent's fields.
    NotAnAgent,
    /// It looks like an agent, but lies outside the folders from which its repository or plugin loads agents.
    Elsewhere,
    /// It is past [`limits::FILE_BYTES`].
    TooLarge,
    /// Its path climbs out of the drop.
    BadPath,
    /// Another file that was given has its path in the workspace, which is this.
    Exists(String),
    /// It could not be read, for this cause.
    Unreadable(String),
    /// It is a folder of packages, build output or another tool's files.
    NotOpened,
    /// It is Markdown outside any agents folder, and a workspace's worth of that has been looked at already.
    TooManyDocuments,
    /// The person chose not to take it.
    Declined,
}

impl Reason {
    /// Whether the file may have mattered, so that the result is incomplete and the person must be told.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::TooLarge | Self::BadPath | Self::Exists(_) | Self::Unreadable(_) | Self::TooManyDocuments)
    }

    /// Whether the file was read, so that the person can [take it](super::Choices::set_taken) all the same.
    pub fn can_be_taken(&self) -> bool {
        matches!(self, Self::NotAnAgent | Self::Elsewhere | Self::Declined)
    }
}

not_migrated!(Reason);
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotNeeded => f.write_str("it is not a file that sets up agents"),
            Self::Private => f.write_str("credentials and transcripts are never read"),
            Self::NotAnAgent => f.write_str("it has none of an agent's fields"),
            Self::Elsewhere => {
                f.write_str("it looks like an agent, but is not in a folder that Claude Code loads agents from")
            }
            Self::NotOpened => f.write_str("it is a folder of packages, build output or another tool's files"),
            Self::TooManyDocuments => {
                f.write_str("there is too much Markdown to look at; drop its own folder to check it")
            }
            Self::Declined => f.write_str("you chose not to take it"),
            Self::TooLarge => write!(f, "it is past the limit of {} MiB a file", limits::FILE_BYTES >> 20),
            Self::BadPath => f.write_str("its path leads out of its folder"),
            Self::Exists(path) => write!(f, "another file was taken as `{path}`"),
            Self::Unreadable(cause) => write!(f, "it could not be read: {cause}"),
        }
    }
}

impl Report {
    /// What was taken, such as "3 agent files and 1 settings file". `None` if nothing was.
    pub fn contents(&self) -> Option<String> {
        let count = |kind| self.taken.iter().filter(|taken| taken.kind == kind).count();
        let counts = [
            (count(Kind::Agent), "agent file", "agent files"),
            (count(Kind::Settings), "settings file", "settings files"),
            (count(Kind::Manifest) + count(Kind::Registry), "manifest", "manifests"),
            (count(Kind::Skill), "skill or command", "skills and commands"),
            (count(Kind::Instructions), "instruction file", "instruction files"),
            (count(Kind::Hooks), "hook file", "hook files"),
            (self.servers.len(), "MCP server name", "MCP server names"),
        ];
        let parts: Vec<String> = (counts.into_iter().filter(|(count, ..)| *count > 0))
            .map(|(count, one, many)| format!("{count} {}", if count == 1 { one } else { many }))
            .collect();
        let (last, rest) = parts.split_last()?;
        Some(if rest.is_empty() { last.clone() } else { format!("{} and {last}", rest.join(", ")) })
    }
}

not_migrated!(Report);
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.contents() {
            None => f.write_str("Found no agent files, settings or plugins.")?,
            Some(contents) => write!(f, "Took {contents}.")?,
        }
        match self.left_out.len() {
            0 => Ok(()),
            1 => f.write_str(" Left out 1 file or folder."),
            count => write!(f, " Left out {count} files and folders."),
        }
    }
}
