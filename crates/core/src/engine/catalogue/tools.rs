//! The built-in tools.

use super::{Term, documented, recorded};

/// Which sessions have a tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Presence {
    Always,
    /// Not under `-p`.
    Terminal,
    /// When the session runs on a model up to Opus 4.7, or asks for the task list.
    OlderModels,
    /// When Bash is not there to do the searching.
    WithoutBash,
    /// It needs a platform, a plugin or a feature that no recorded session had.
    Elsewhere,
}

/// Which subagents may have a tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reach {
    Any,
    Foreground,
    /// Only one whose own `permissionMode` is `plan`.
    Planner,
    Nobody,
}

/// Something an agent can do that its author may not have meant it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

#[derive(Debug)]
pub(crate) struct Tool {
    pub(crate) term: Term,
    pub(crate) presence: Presence,
    pub(crate) reach: Reach,
    pub(crate) capability: Option<Capability>,
}

const fn tool(term: Term, presence: Presence, reach: Reach) -> Tool {
    Tool { term, presence, reach, capability: None }
}

impl Tool {
    const fn can(self, capability: Capability) -> Self {
        Self { capability: Some(capability), ..self }
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        TOOLS.iter().find(|tool| tool.term.name == name)
    }
}

#[rustfmt::skip]
pub(crate) const TOOLS: &[Tool] = {
    use Capability::{Delegate, Network, Run, Write};
    use Presence::{Always, Elsewhere, OlderModels, Terminal, WithoutBash};
    use Reach::{Any, Foreground, Nobody, Planner};
    &[
        tool(recorded("Read", "Reads files."), Always, Any),
        tool(recorded("Grep", "Searches in files. It gives way to Bash."), WithoutBash, Any),
        tool(recorded("Glob", "Finds files by name. It gives way to Bash."), WithoutBash, Any),
        tool(recorded("Edit", "Changes part of a file."), Always, Any).can(Write),
        tool(recorded("Write", "Creates or replaces a file."), Always, Any).can(Write),
        tool(recorded("NotebookEdit", "Changes a Jupyter notebook."), Always, Any).can(Write),
        tool(recorded("Bash", "Runs shell commands, which can also write files and reach the network."), Always, Any).can(Run),
        tool(recorded("Monitor", "Runs a command and follows its output. It goes when Bash is denied."), Always, Any).can(Run),
        tool(recorded("WebFetch", "Fetches a web page."), Always, Any).can(Network),
        tool(recorded("WebSearch", "Searches the web."), Always, Any).can(Network),
        tool(recorded("Agent", "Launches a subagent, which does not inherit the caller's tool limits."), Always, Any).can(Delegate),
        tool(recorded("Skill", "Loads a skill."), Always, Any),
        tool(recorded("SendMessage", "Sends a message to another agent."), Always, Any),
        tool(recorded("TaskStop", "Stops a background task."), Always, Any),
        tool(recorded("EnterWorktree", "Moves into a git worktree."), Always, Any),
        tool(recorded("ExitWorktree", "Leaves a git worktree."), Always, Any),
        tool(recorded("CronCreate", "Schedules a prompt."), Always, Foreground),
        tool(recorded("CronDelete", "Cancels a scheduled prompt."), Always, Foreground),
        tool(recorded("CronList", "Lists scheduled prompts."), Always, Foreground),
        tool(recorded("ListAgents", "Lists the agents that can be sent a message."), Always, Foreground),
        tool(recorded("ReportFindings", "Reports the findings of a review."), Always, Foreground),
        tool(recorded("TaskCreate", "Adds to the task list."), OlderModels, Foreground),
        tool(recorded("TaskGet", "Reads an item of the task list."), OlderModels, Foreground),
        tool(recorded("TaskList", "Shows the task list."), OlderModels, Foreground),
        tool(recorded("TaskUpdate", "Changes an item of the task list."), OlderModels, Foreground),
        tool(recorded("ExitPlanMode", "Presents a plan. Only for an agent whose own `permissionMode` is `plan`."), Terminal, Planner),
        tool(recorded("AskUserQuestion", "Asks the user. No subagent gets it."), Terminal, Nobody),
        tool(recorded("EnterPlanMode", "Switches to plan mode. No subagent gets it."), Terminal, Nobody),
        tool(recorded("McpTaskCheck", "Checks on an MCP task. No subagent gets it."), Terminal, Nobody),
        tool(recorded("ScheduleWakeup", "Resumes the conversation later. No subagent gets it."), Always, Nobody),
        tool(recorded("Workflow", "Runs a workflow of agents. No subagent gets it."), Always, Nobody),
        tool(documented("PowerShell", "Runs PowerShell commands, mostly on Windows."), Elsewhere, Any).can(Run),
        tool(documented("LSP", "Asks a language server, when a plugin provides one."), Elsewhere, Any),
        tool(documented("TodoWrite", "Keeps a to-do list, in sessions that still have it."), Elsewhere, Any),
        tool(documented("ToolSearch", "Loads deferred tools, when tool search is on."), Elsewhere, Any),
        tool(documented("Artifact", "Publishes a page, with an account that has the feature."), Elsewhere, Any),
        tool(documented("EndConversation", "Ends the conversation. No subagent gets it."), Elsewhere, Nobody),
        tool(documented("WaitForMcpServers", "Waits for servers to connect. No subagent gets it."), Elsewhere, Nobody),
    ]
};

pub(crate) const AGENT: &str = "Agent";
pub(crate) const BASH: &str = "Bash";
pub(crate) const MONITOR: &str = "Monitor";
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
const RENAMED: [(&str, &str); 4] =
    [("Task", AGENT), ("ListPeers", "ListAgents"), ("KillShell", "TaskStop"), ("KillBash", "TaskStop")];

/// Whether `name` is a built-in tool, or is named as an MCP tool is.
pub(crate) fn may_be_tool(name: &str) -> bool {
    name.starts_with(MCP_PREFIX) || Tool::named(current_name(name)).is_some()
}

/// Today's name for a tool.
pub(crate) fn current_name(name: &str) -> &str {
    RENAMED.iter().find(|(old, _)| *old == name).map_or(name, |(_, new)| new)
}
