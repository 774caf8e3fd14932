//! What `compare` prints.

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_core::{Release, compare, json};

use super::Version;

/// What `whichagent compare --format json` prints.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Compare<'a> {
    Releases {
        version: Version,
        #[serde(flatten)]
        step: Box<Step<'a>>,
        /// What the files cannot tell.
        assumptions: Vec<String>,
    },
    /// With `--timeline`.
    Timeline {
        version: Version,
        /// Each release that changes anything, newest first.
        timeline: Vec<Step<'a>>,
    },
}

/// A comparison, with the release of Claude Code on each side.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Step<'a> {
    before: &'static str,
    after: &'static str,
    comparison: json::Comparison<'a>,
}

impl<'a> Step<'a> {
    pub(crate) fn new(comparison: &'a compare::Comparison, before: Release, after: Release) -> Self {
        Self { before: before.version(), after: after.version(), comparison: json::Comparison::of(comparison) }
    }
}
