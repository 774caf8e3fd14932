//! What `diff` prints.

use schemars::JsonSchema;
use serde::Serialize;

use super::compare::Step;
use super::{Line, Version};

/// What `whichagent diff --format json` prints.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Diff<'a> {
    pub(crate) version: Version,
    /// Whether the exit status is 0.
    pub(crate) passes: bool,
    pub(crate) objections: Vec<Objection<'a>>,
    /// Each project, plugin or marketplace in which anything changes.
    pub(crate) setups: Vec<Setup<'a>>,
}

/// A change that widens access, or stops an agent from working.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Objection<'a> {
    /// It is null for the session.
    pub(crate) agent: Option<&'a str>,
    /// The kind of change, such as `gains-tools`.
    pub(crate) kind: &'a str,
    pub(crate) message: String,
    /// Whether `--accept` names it.
    pub(crate) accepted: bool,
    #[serde(flatten)]
    pub(crate) at: Line,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Setup<'a> {
    /// Its folder, if it has one of its own.
    pub(crate) place: Option<String>,
    #[serde(flatten)]
    pub(crate) step: Step<'a>,
}
