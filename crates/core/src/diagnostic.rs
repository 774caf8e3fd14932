//! A problem and its fix, as data.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_words::{Message, Words};

use crate::engine::text::Place;
use crate::engine::workspace::Contents;

/// What a problem leads to. The gravest is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// Claude Code skips the file, can never launch it, or refuses to start.
    Error,
    /// It runs, but not as written.
    Warning,
    /// It does what its author meant. This is advice.
    Hint,
}

impl Words for Severity {
    fn words(&self) -> Message {
        match self {
            Self::Error => say!(severity_error),
            Self::Warning => say!(severity_warning),
            Self::Hint => say!(severity_hint),
        }
    }
}

display!(Severity);

/// One problem. Its messages hold no likely secret and no control character.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The id of its [`Rule`](crate::Rule).
    pub rule: &'static str,
    /// What it leads to.
    pub severity: Severity,
    /// Whether it gives an agent more access than its author wrote.
    pub widens_access: bool,
    /// What Claude Code does.
    pub message: Message,
    /// What to write.
    pub help: Option<Message>,
    /// What is at fault.
    pub place: Place,
    /// Other places that have a part in it, each with a label.
    pub related: Vec<(Place, Message)>,
    /// A change that mends it.
    pub fix: Option<Fix>,
}

/// A change to a workspace that mends one problem.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fix {
    /// What it does, as the label of a button.
    pub title: Message,
    /// Whether it is no guess, and was tried on a copy of the file: it loses no word but those that it says it
    /// replaces, makes no agent of a document, and gives the agent no tool that any line meant to withhold.
    pub safe: bool,
    /// What it changes, all in one file.
    pub changes: Vec<Change>,
    /// The text that it takes away on purpose, and says so.
    pub(crate) replaces: Vec<String>,
}

/// One part of a [`Fix`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// Writes text in a file, in the JSON of `--agents`, or inside one argument.
    Edit {
        /// What is replaced.
        place: Place,
        /// What takes its place.
        text: String,
    },
    /// Gives a file another path, at which there is no file.
    Move {
        /// Its path now.
        from: Arc<str>,
        /// Its new path.
        to: String,
    },
    /// Saves a file in another encoding, or with other line ends.
    Reencode {
        /// Its path.
        file: Arc<str>,
        /// Its new bytes.
        contents: Contents,
    },
}

impl Fix {
    /// The file's new path, if this moves it.
    pub fn moves_to(&self) -> Option<&str> {
        self.changes.iter().find_map(|change| if let Change::Move { to, .. } = change { Some(&**to) } else { None })
    }
}
