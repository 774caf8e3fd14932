//! What was taken, and what was left out.

use std::path::PathBuf;

use whichagent_words::{Message, Words, and, path, sentences};

use super::listed::key;
use crate::transport::classify::{self, Kind};
use crate::{Source, limits};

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
    /// The file of the workspace that it became, or `--agents`.
    pub file: Source,
    /// What it is.
    pub kind: Kind,
}

impl Taken {
    /// The file at `source`, taken as `file`.
    pub(crate) fn new(source: String, file: Source, kind: Kind) -> Self {
        Self { source, file, kind }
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
    Unreadable(Message),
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

impl Words for Reason {
    fn words(&self) -> Message {
        match self {
            Self::NotNeeded => say!(report_not_needed),
            Self::Private => say!(report_private),
            Self::NotAnAgent => say!(report_not_an_agent),
            Self::Elsewhere => {
                say!(report_elsewhere)
            }
            Self::NotOpened => say!(report_not_opened),
            Self::TooManyDocuments => {
                say!(report_too_many_documents)
            }
            Self::Declined => say!(report_declined),
            Self::TooLarge => say!(report_too_large, mebibytes = limits::FILE_BYTES >> 20),
            Self::BadPath => say!(report_bad_path),
            Self::Exists(file) => say!(report_exists, path = path(file)),
            Self::Unreadable(cause) => say!(report_unreadable, cause),
        }
    }
}

impl Report {
    /// What was taken, such as "3 agent files and 1 settings file". `None` if nothing was.
    pub fn contents(&self) -> Option<Message> {
        let count = |kind| self.taken.iter().filter(|taken| taken.kind == kind).count();
        let mut parts = Vec::new();
        let mut add = |count: usize, words: fn(usize) -> Message| parts.extend((count > 0).then(|| words(count)));
        add(count(Kind::Agent), |count| say!(report_agent_files, count));
        add(count(Kind::Settings), |count| say!(report_settings_files, count));
        add(count(Kind::Manifest) + count(Kind::Registry), |count| say!(report_manifests, count));
        add(count(Kind::Skill), |count| say!(report_skills, count));
        add(count(Kind::Instructions), |count| say!(report_instruction_files, count));
        add(count(Kind::Hooks), |count| say!(report_hook_files, count));
        add(self.servers.len(), |count| say!(report_server_names, count));
        (!parts.is_empty()).then(|| and(parts))
    }
}

impl Words for Report {
    fn words(&self) -> Message {
        let taken = match self.contents() {
            None => say!(report_found_nothing),
            Some(contents) => say!(report_took, contents),
        };
        match self.left_out.len() {
            0 => taken,
            count => sentences([taken, say!(report_left_out, count)]),
        }
    }
}

display!(Report);
