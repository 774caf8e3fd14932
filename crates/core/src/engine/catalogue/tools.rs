//! The built-in tools.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Term, documented, recorded};
pub(crate) use crate::engine::release::Reach;
use crate::engine::release::Release;

/// Something an agent can do that its author may not have meant it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Capability {
    /// Change files.
    Write,
    /// Run commands.
    Run,
    /// Reach the network.
    Network,
    /// Use an MCP server.
    Mcp,
    /// Launch another agent.
    Delegate,
    /// Read files. Nearly every agent can, so tables leave it out, and only a comparison reports it.
    Read,
}

#[derive(Debug)]
pub(crate) struct Tool {
    pub(crate) term: Term,
    /// Which subagents may have it by the manual, where no recording of a release says.
    documented_reach: Reach,
    pub(crate) capability: Option<Capability>,
}

const fn tool(term: Term) -> Tool {
    Tool { term, documented_reach: Reach::Any, capability: None }
}

impl Tool {
    const fn only_for(self, documented_reach: Reach) -> Self {
        Self { documented_reach, ..self }
    }

    const fn can(self, capability: Capability) -> Self {
        Self { capability: Some(capability), ..self }
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        TOOLS.iter().find(|tool| tool.term.name == name)
    }

    /// Which subagents may have the built-in tool of this name.
    pub(crate) fn reach_on(release: Release, name: &str) -> Option<Reach> {
        if name.starts_with(MCP_PREFIX) {
            return None;
        }
        match release.tool(name) {
            Some(recorded) => Some(recorded.reach),
            None => Self::named(name).map(|tool| tool.documented_reach),
        }
    }
}

#[rustfmt::skip]
pub(crate) const TOOLS: &[Tool] = {
    use Capability::{Delegate, Network, Run, Write};
    use Reach::{Foreground, Nobody};
    &[
        tool(recorded("Read", "Reads files.")),
        tool(recorded("Grep", "Searches in files. It gives way to Bash.")),
        tool(recorded("Glob", "Finds files by name. It gives way to Bash.")),
        tool(recorded("Edit", "Changes part of a file.")).can(Write),
        tool(recorded("Write", "Creates or replaces a file.")).can(Write),
        tool(recorded("NotebookEdit", "Changes a Jupyter notebook.")).can(Write),
        tool(recorded("Bash", "Runs shell commands, which can also write files and reach the network.")).can(Run),
        tool(recorded("Monitor", "Runs a command and follows its output. It goes when Bash is denied.")).can(Run),
        tool(recorded("WebFetch", "Fetches a web page.")).can(Network),
        tool(recorded("WebSearch", "Searches the web.")).can(Network),
        tool(recorded("Agent", "Launches a subagent, which does not inherit the caller's tool limits.")).can(Delegate),
        tool(recorded("Skill", "Loads a skill.")),
        tool(recorded("SendMessage", "Sends a message to another agent.")),
        tool(recorded("TaskStop", "Stops a background task.")),
        tool(recorded("EnterWorktree", "Moves into a git worktree.")),
        tool(recorded("ExitWorktree", "Leaves a git worktree.")),
        tool(recorded("TaskOutput", "Reads the output of a background task. Read does that now.")),
        tool(recorded("CronCreate", "Schedules a prompt.")),
        tool(recorded("CronDelete", "Cancels a scheduled prompt.")),
        tool(recorded("CronList", "Lists scheduled prompts.")),
        tool(recorded("ListAgents", "Lists the agents that can be sent a message.")),
        tool(recorded("ReportFindings", "Reports the findings of a review.")),
        tool(recorded("TaskCreate", "Adds to the task list.")),
        tool(recorded("TaskGet", "Reads an item of the task list.")),
        tool(recorded("TaskList", "Shows the task list.")),
        tool(recorded("TaskUpdate", "Changes an item of the task list.")),
        tool(recorded("ExitPlanMode", "Presents a plan. Only for an agent whose own `permissionMode` is `plan`.")),
        tool(recorded("AskUserQuestion", "Asks the user. No subagent gets it.")),
        tool(recorded("EnterPlanMode", "Switches to plan mode. No subagent gets it.")),
        tool(recorded("McpTaskCheck", "Checks on an MCP task. No subagent gets it.")),
        tool(recorded("ScheduleWakeup", "Resumes the conversation later. No subagent gets it.")),
        tool(recorded("Workflow", "Runs a workflow of agents. No subagent gets it.")),
        tool(recorded(POWERSHELL, "Runs PowerShell commands. It is there on Windows, and elsewhere with `CLAUDE_CODE_USE_POWERSHELL_TOOL=1`.")).can(Run),
        tool(documented("LSP", "Asks a language server, when a plugin provides one.")),
        tool(recorded(TODO_WRITE, "Keeps a to-do list. It replaces the task list's tools under `CLAUDE_CODE_ENABLE_TASKS=0`.")),
        tool(documented("ToolSearch", "Loads deferred tools, when tool search is on.")),
        tool(documented("Artifact", "Publishes a page, with an account that has the feature.")),
        tool(documented("ListMcpResourcesTool", "Lists the resources of MCP servers, when a server has any.")),
        tool(documented("ReadMcpResourceTool", "Reads a resource of an MCP server, when a server has any.")),
        tool(documented("PushNotification", "Sends a desktop or phone notification, with a claude.ai account.")).only_for(Foreground),
        tool(documented("RemoteTrigger", "Manages routines on claude.ai, with an account that has them.")).only_for(Foreground),
        tool(documented("SendUserFile", "Sends a file to your device, under Remote Control or in the cloud.")).only_for(Foreground),
        tool(documented("ShareOnboardingGuide", "Uploads `ONBOARDING.md`, with a claude.ai subscription.")).only_for(Foreground),
        tool(documented("EndConversation", "Ends the conversation. No subagent gets it.")).only_for(Nobody),
        tool(documented("WaitForMcpServers", "Waits for servers to connect. No subagent gets it.")).only_for(Nobody),
    ]
};

pub(crate) const AGENT: &str = "Agent";
pub(crate) const BASH: &str = "Bash";
pub(crate) const MONITOR: &str = "Monitor";
pub(crate) const POWERSHELL: &str = "PowerShell";
pub(crate) const READ: &str = "Read";
pub(crate) const SKILL: &str = "Skill";
pub(crate) const TODO_WRITE: &str = "TodoWrite";
pub(crate) const WORKFLOW: &str = "Workflow";
pub(crate) const EXIT_PLAN_MODE: &str = "ExitPlanMode";
/// The tools that give way to Bash.
pub(crate) const SEARCH: [&str; 2] = ["Glob", "Grep"];
/// The tools that schedule prompts.
pub(crate) const CRON: [&str; 3] = ["CronCreate", "CronDelete", "CronList"];
/// What `memory` adds to a `tools` list.
pub(crate) const MEMORY: [&str; 3] = ["Edit", "Read", "Write"];
/// All that a `--bare` session starts with.
pub(crate) const BARE: [&str; 3] = ["Bash", "Edit", "Read"];
/// What the name of every MCP tool starts with.
pub(crate) const MCP_PREFIX: &str = "mcp__";

/// Old names that still work, each with today's.
pub(crate) const RENAMED: [(&str, &str); 4] =
    [("Task", AGENT), ("ListPeers", "ListAgents"), ("KillShell", "TaskStop"), ("KillBash", "TaskStop")];

/// Whether `name` is a built-in tool, or is named as an MCP tool is.
pub(crate) fn may_be_tool(name: &str) -> bool {
    let name = current_name(name);
    name.starts_with(MCP_PREFIX) || Tool::named(name).is_some() || Release::latest().tool(name).is_some()
}

/// Today's name for a tool.
pub(crate) fn current_name(name: &str) -> &str {
    RENAMED.iter().find(|(old, _)| *old == name).map_or(name, |(_, new)| new)
}
