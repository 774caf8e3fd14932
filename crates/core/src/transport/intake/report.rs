//! What was taken, and what was left out.

use std::fmt;

use super::Kind;
use crate::limits;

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
    /// What it is, and so how much of it was kept.
    pub kind: Kind,
    /// Another file had its path. See [`Clash`](super::Clash).
    pub clashed: bool,
}

impl Taken {
    /// A file that met no other.
    pub fn new(source: String, path: String, kind: Kind) -> Self {
        Self { source, path, kind, clashed: false }
    }
}

/// A file, or a folder with a `/` at its end, that was not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftOut {
    /// Its path as it was given.
    pub path: String,
    /// Why.
    pub reason: Reason,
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
    /// It lies in some other agents folder of a repository that has its own `.claude/agents`.
    Elsewhere,
    /// It is past [`limits::FILE_BYTES`].
    TooLarge,
    /// Its path climbs out of the drop.
    BadPath,
    /// The workspace has another file at this path.
    Exists(String),
    /// It could not be read, for this cause.
    Unreadable(String),
}

impl Reason {
    /// Whether the file may have mattered, so that the result is incomplete and the person must be told.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::TooLarge | Self::BadPath | Self::Exists(_) | Self::Unreadable(_))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotNeeded => f.write_str("it has no bearing on agents"),
            Self::Private => f.write_str("credentials and transcripts are never read"),
            Self::NotAnAgent => f.write_str("it has none of an agent's fields"),
            Self::Elsewhere => f.write_str("it is outside `.claude/agents`; add its folder alone to check it"),
            Self::TooLarge => write!(f, "it is past the limit of {} MiB a file", limits::FILE_BYTES >> 20),
            Self::BadPath => f.write_str("its path leads out of its folder"),
            Self::Exists(path) => write!(f, "the workspace already has another `{path}`"),
            Self::Unreadable(cause) => write!(f, "it could not be read: {cause}"),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |kind| self.taken.iter().filter(|taken| taken.kind == kind).count();
        let counts = [
            (count(Kind::Agent), "agent file", ""),
            (count(Kind::Settings), "settings file", " (only the keys that affect agents)"),
            (count(Kind::Manifest) + count(Kind::Registry), "manifest", ""),
            (count(Kind::Skill), "skill", " (without the text)"),
            (count(Kind::Instructions), "instruction file", " (without the text)"),
            (self.servers.len(), "MCP server name", ""),
        ];
        let plural = |count| if count == 1 { "" } else { "s" };
        let parts: Vec<String> = (counts.into_iter().filter(|(count, ..)| *count > 0))
            .map(|(count, noun, note)| format!("{count} {noun}{}{note}", plural(count)))
            .collect();
        match parts.split_last() {
            None => f.write_str("Found no agent files, settings or plugins.")?,
            Some((last, [])) => write!(f, "Took {last}.")?,
            Some((last, rest)) => write!(f, "Took {} and {last}.", rest.join(", "))?,
        }
        match self.left_out.len() {
            0 => Ok(()),
            1 => f.write_str(" Left out 1 file or folder."),
            count => write!(f, " Left out {count} files and folders."),
        }
    }
}
