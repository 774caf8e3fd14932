//! Reads `whichagent.toml`, in which a team says how its agents are checked.
//!
//! ```
//! use whichagent_core::config::Config;
//!
//! let config = Config::parse("claude-code = \"2.1.316\"\nargs = [\"--bare\"]").unwrap();
//! assert_eq!(config.claude_code.as_deref(), Some("2.1.316"));
//! assert!(Config::parse("claude_code = 1").unwrap_err().to_string().contains("`claude-code`"));
//! ```

mod ignore;
mod read;

use std::ops::Range;

use schemars::JsonSchema;
use whichagent_words::{Message, Words};

pub(crate) use ignore::{Ignore, path_from_config};

use crate::engine::workspace::Workspace;

/// Where a workspace holds the file.
pub const PATH: &str = "project/whichagent.toml";

/// What a `whichagent.toml` says.
#[derive(Clone, Debug, Default, PartialEq, JsonSchema)]
#[schemars(title = "whichagent.toml", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Config {
    /// The release of Claude Code that the team uses.
    pub claude_code: Option<String>,
    /// The flags that the team starts Claude Code with.
    #[schemars(default)]
    pub args: Vec<String>,
    /// What must stay true, for `whichagent test`. Each table has the keys of a lesson's goal.
    #[schemars(rename = "expect", with = "Option<Vec<serde_json::Map<String, serde_json::Value>>>")]
    pub expectations: Vec<Expectation>,
    /// Keys that the team's own tools read from an agent's frontmatter.
    #[schemars(default)]
    pub own_fields: Vec<String>,
    /// The rules to silence.
    #[schemars(rename = "ignore", with = "Option<Vec<Ignore>>")]
    pub(crate) ignores: Vec<Ignore>,
}

/// One `[[expect]]` table, which the judge of lessons reads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Expectation {
    /// Its keys and values.
    pub value: serde_json::Value,
    /// Where it starts in the file.
    pub span: Range<usize>,
}

/// Why a `whichagent.toml` cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConfigError {
    /// What is wrong.
    pub message: Message,
    /// The bytes at fault.
    pub span: Range<usize>,
}

impl Words for ConfigError {
    fn words(&self) -> Message {
        self.message.clone()
    }
}

display!(ConfigError);

impl std::error::Error for ConfigError {}

impl Config {
    /// Reads the text of the file.
    ///
    /// # Errors
    /// It is not TOML, or has a key that we do not know, or a value of the wrong type.
    pub fn parse(text: &str) -> Result<Self, ConfigError> {
        read::config(text)
    }

    /// Reads the workspace's file at [`PATH`], if it has one.
    pub(crate) fn of(workspace: &Workspace) -> Option<Result<Self, ConfigError>> {
        workspace.files.get(PATH).map(|contents| Self::parse(contents.text()))
    }
}
