//! A workspace as it is written. The comments are the descriptions in its schema.

use std::collections::{BTreeMap, BTreeSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::VERSION;
use crate::engine::paths::PROJECT;
use crate::engine::release::CLAUDE_CODE_VERSION;
use crate::engine::workspace::{Call, Contents, Platform, Workspace};
use crate::order::Map;

/// Everything that a prediction depends on. It is what an export and a link hold, and what `predict` reads.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(title = "Workspace")]
pub struct StoredWorkspace<'a> {
    // First, so that a known key is written over an unknown one of its name.
    #[serde(flatten)]
    unknown: &'a BTreeMap<String, Value>,
    /// The version of this format, which is 1.
    version: Option<u64>,
    /// The release of Claude Code to predict for. The default is the latest.
    claude_code: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    /// Whether it is a terminal session, and not `claude -p`. The default is true.
    interactive: Option<bool>,
    /// Each file by its path, which starts with `project/`, `home/` or `managed/` for the usual folders.
    #[schemars(with = "Option<BTreeMap<&str, StoredContents>>")]
    files: Option<Map<&'a str, StoredContents<'a>>>,
    /// Paths that were looked for on a disk and are not there.
    #[serde(skip_serializing_if = "Option::is_none")]
    absent: Option<&'a BTreeSet<String>>,
    /// The folder that Claude Code starts in. The default is `project`.
    #[serde(skip_serializing_if = "Option::is_none")]
    cwd: Option<&'a str>,
    /// Claude Code's command line, without the program's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    args: Option<&'a [String]>,
    /// Claude Code's environment.
    #[serde(skip_serializing_if = "Option::is_none")]
    env: Option<&'a BTreeMap<String, String>>,
    /// Whether this is the whole set-up, so that what is not here does not exist. The default is false.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    /// Whether the project folder has been trusted. The default is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    trusted: Option<bool>,
    /// Whether `project/` is a git repository. The default is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    git: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    platform: Option<Platform>,
    /// Each connected MCP server with the names of its tools, or null when they are unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    mcp: Option<&'a BTreeMap<String, Option<Vec<String>>>>,
    /// The delegations to predict.
    #[serde(skip_serializing_if = "Option::is_none")]
    calls: Option<Vec<StoredCall<'a>>>,
}

/// A file's text, or its bytes if they are not UTF-8.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "Contents")]
pub(crate) enum StoredContents<'a> {
    Text(&'a str),
    Bytes { base64: String },
}

/// A use of the Agent tool.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Call")]
struct StoredCall<'a> {
    #[serde(flatten)]
    unknown: &'a BTreeMap<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    agent: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    model: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    background: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    isolation: Option<&'a str>,
    /// With agent teams on, a name makes the agent a teammate.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    /// The uses of tools that the agent tries.
    #[serde(skip_serializing_if = "Option::is_none")]
    uses: Option<Vec<StoredUse<'a>>>,
    /// A call that the agent makes in turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    then: Option<Box<StoredCall<'a>>>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Use")]
struct StoredUse<'a> {
    tool: &'a str,
    input: Option<&'a Value>,
}

impl<'a> StoredWorkspace<'a> {
    /// Most keys are left out when they have their default.
    pub(super) fn of(workspace: &'a Workspace) -> Self {
        let Workspace { files, absent, cwd, args, env, platform, mcp, calls, .. } = workspace;
        Self {
            unknown: &workspace.unknown,
            version: Some(VERSION),
            claude_code: workspace.claude_code.as_deref().or(Some(CLAUDE_CODE_VERSION)),
            name: workspace.name.as_deref(),
            interactive: Some(workspace.interactive),
            files: Some(files.iter().map(|(path, contents)| (path.as_str(), StoredContents::of(contents))).collect()),
            absent: (!absent.is_empty()).then_some(absent),
            cwd: (cwd != PROJECT).then_some(cwd),
            args: (!args.is_empty()).then_some(args),
            env: (!env.is_empty()).then_some(env),
            complete: workspace.complete.then_some(true),
            trusted: (!workspace.trusted).then_some(false),
            git: (!workspace.git).then_some(false),
            platform: (*platform != Platform::default()).then_some(*platform),
            mcp: (!mcp.is_empty()).then_some(mcp),
            calls: (!calls.is_empty()).then(|| calls.iter().map(StoredCall::of).collect()),
        }
    }
}

impl<'a> StoredContents<'a> {
    pub(crate) fn of(contents: &'a Contents) -> Self {
        contents.as_str().map_or_else(|| Self::Bytes { base64: BASE64_STANDARD.encode(contents.bytes()) }, Self::Text)
    }
}

impl<'a> StoredCall<'a> {
    fn of(call: &'a Call) -> Self {
        let uses = call.uses.iter().map(|it| StoredUse { tool: &it.tool, input: Some(&it.input) });
        Self {
            unknown: &call.unknown,
            agent: call.agent.as_deref(),
            model: call.model.as_deref(),
            effort: call.effort.as_deref(),
            background: call.background,
            isolation: call.isolation.as_deref(),
            name: call.name.as_deref(),
            uses: (!call.uses.is_empty()).then(|| uses.collect()),
            then: call.then.as_deref().map(|then| Self::of(then).into()),
        }
    }
}
