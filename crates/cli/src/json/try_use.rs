//! What `try` prints.

use schemars::JsonSchema;
use serde::Serialize;
use whichagent_core::permissions::Outcome;

use super::{Caveat, Line, Version};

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
    /// What else could change it.
    pub(crate) caveats: Vec<Caveat>,
    /// What becomes of it if neither hooks nor caveats have a say, when that is why the outcome is unknown.
    pub(crate) otherwise: Option<Outcome>,
    /// If it is stopped, the freer routes to the same effect.
    pub(crate) other_routes: Vec<OtherRoute>,
    /// Other rules that match it and would have had another effect.
    pub(crate) beaten: Vec<Message>,
    /// The hooks that would see it.
    pub(crate) hooks: Vec<Message>,
    pub(crate) notes: Vec<Message>,
}

/// Another use with the same effect.
#[derive(Serialize, JsonSchema)]
pub(crate) struct OtherRoute {
    /// The agent that it would have make the use. It is null if it makes it itself.
    pub(crate) child: Option<String>,
    #[serde(rename = "use")]
    pub(crate) tool_use: String,
    pub(crate) outcome: Outcome,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Message {
    pub(crate) message: String,
    #[serde(flatten)]
    pub(crate) at: Line,
}
