//! What `try` prints.

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_core::permissions::Outcome;

use super::{Line, Version};

/// What `whichagent try --format json` prints.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Try<'a> {
    pub(crate) version: Version,
    /// The release of Claude Code that this is for.
    pub(crate) claude_code: &'a str,
    /// False when Claude Code exits at once with an error.
    pub(crate) starts: bool,
    /// The use that was tried.
    #[serde(rename = "use")]
    pub(crate) tool_use: String,
    pub(crate) answers: Vec<Answer<'a>>,
    /// What the files cannot tell.
    pub(crate) assumptions: Vec<String>,
}

/// What becomes of the use for one agent.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Answer<'a> {
    /// It is null for the main conversation.
    pub(crate) agent: Option<&'a str>,
    pub(crate) outcome: Outcome,
    /// The kind of thing that decides it, such as `rule` or `mode`.
    pub(crate) cause: &'a str,
    #[serde(flatten)]
    pub(crate) why: Message,
    /// What becomes of it if the hooks say nothing, when they could change that.
    pub(crate) if_hooks_are_silent: Option<Outcome>,
    /// Other rules that match it and would have had another effect.
    pub(crate) beaten: Vec<Message>,
    /// The hooks that would see it.
    pub(crate) hooks: Vec<Message>,
    pub(crate) notes: Vec<Message>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Message {
    pub(crate) message: String,
    #[serde(flatten)]
    pub(crate) at: Line,
}
