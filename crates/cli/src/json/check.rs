//! What `check` prints.

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_core::Severity;

use super::Version;

/// What `whichagent check --format json` prints.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Check<'a> {
    pub(crate) version: Version,
    /// The release of Claude Code that this is for.
    pub(crate) claude_code: &'a str,
    pub(crate) diagnostics: Vec<Diagnostic<'a>>,
    pub(crate) summary: Summary,
}

/// One problem.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Diagnostic<'a> {
    pub(crate) rule: &'a str,
    pub(crate) severity: Severity,
    /// Whether an agent gets more access than its author meant.
    pub(crate) widens_access: bool,
    #[serde(flatten)]
    pub(crate) at: Message<'a>,
    pub(crate) help: Option<&'a str>,
    /// It is null if there is no fix that can be written to the disk.
    pub(crate) fix: Option<Fix<'a>>,
    pub(crate) related: Vec<Message<'a>>,
}

/// A message about a stretch of a file. Lines and columns count from 1, and columns count characters.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Message<'a> {
    pub(crate) message: &'a str,
    pub(crate) file: &'a str,
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) end_line: usize,
    pub(crate) end_column: usize,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Fix<'a> {
    pub(crate) title: &'a str,
    /// Whether `--fix` makes it without `--unsafe-fixes`.
    pub(crate) safe: bool,
}

/// How many there are of each.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Summary {
    pub(crate) files: usize,
    pub(crate) errors: usize,
    pub(crate) warnings: usize,
    pub(crate) hints: usize,
    pub(crate) fixed: usize,
}
