//! What `explain` prints.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_core::{Capability, json};

use super::list::{Access, Caveats, Definition};
use super::{Line, Version};

/// What `whichagent explain --format json` prints.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Explain<'a> {
    pub(crate) version: Version,
    /// The release of Claude Code that this is for.
    pub(crate) claude_code: &'a str,
    /// False when Claude Code exits at once with an error.
    pub(crate) starts: bool,
    pub(crate) agent: Definition<'a>,
    /// Every definition of its name, strongest first.
    pub(crate) definitions: Vec<Definition<'a>>,
    /// The effective value of each field.
    pub(crate) values: BTreeMap<&'static str, EffectiveValue>,
    /// Whether it can or may do each thing by any route. It is false exactly where `access` says `never`.
    pub(crate) can: BTreeMap<Capability, bool>,
    pub(crate) access: Access,
    pub(crate) caveats: Caveats,
    pub(crate) tools: Vec<&'a str>,
    /// The places that name it.
    pub(crate) callers: Vec<Caller>,
    /// A call of it from the main conversation, as in a prediction.
    pub(crate) launch: json::Launch,
    /// The same as a teammate, if agent teams are on.
    pub(crate) teammate: Option<json::Launch>,
    /// What the files cannot tell.
    pub(crate) assumptions: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct EffectiveValue {
    #[serde(flatten)]
    pub(crate) winner: Candidate,
    pub(crate) beaten: Vec<BeatenValue>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct BeatenValue {
    #[serde(flatten)]
    pub(crate) loser: Candidate,
    /// Why it lost.
    pub(crate) reason: String,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Candidate {
    pub(crate) value: String,
    /// Where it comes from, in words.
    pub(crate) origin: String,
    #[serde(flatten)]
    pub(crate) at: Line,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Caller {
    /// What names it, in words.
    pub(crate) from: String,
    pub(crate) file: String,
    pub(crate) line: usize,
}
