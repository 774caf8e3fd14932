//! What `test` prints.

use schemars::JsonSchema;
use serde::Serialize;

use super::Version;

/// What `whichagent test --format json` prints.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Test<'a> {
    pub(crate) version: Version,
    /// The release of Claude Code that this is for.
    pub(crate) claude_code: &'a str,
    pub(crate) expectations: Vec<Expectation<'a>>,
    /// What the files cannot tell.
    pub(crate) assumptions: &'a [String],
}

/// How one expectation fares.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Expectation<'a> {
    pub(crate) file: &'a str,
    pub(crate) line: usize,
    /// What its author wrote about it. It may be empty.
    pub(crate) goal: &'a str,
    pub(crate) holds: bool,
    /// What stands in the way, or else what is so.
    pub(crate) found: &'a str,
}
