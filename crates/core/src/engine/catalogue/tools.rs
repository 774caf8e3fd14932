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

    /// Whether it only keeps the agent's own notes, talks to the person, or looks something up.
    pub(crate) fn is_inert(&self) -> bool {
        INERT.split(' ').any(|name| name == self.term.name)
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
        tool(recorded("Read", phrase!(tools_about_read))),
        tool(recorded("Grep", phrase!(tools_about_grep))),
        tool(recorded("Glob", phrase!(tools_about_glob))),
        tool(recorded("Edit", phrase!(tools_about_edit))).can(Write),
        tool(recorded("Write", phrase!(tools_about_write))).can(Write),
        tool(recorded("NotebookEdit", phrase!(tools_about_notebook_edit))).can(Write),
        tool(recorded("Bash", phrase!(tools_about_bash))).can(Run),
        tool(recorded("Monitor", phrase!(tools_about_monitor))).can(Run),
        tool(recorded("WebFetch", phrase!(tools_about_web_fetch))).can(Network),
        tool(recorded("WebSearch", phrase!(tools_about_web_search))).can(Network),
        tool(recorded("Agent", phrase!(tools_about_agent))).can(Delegate),
        tool(recorded("Skill", phrase!(tools_about_skill))),
        tool(recorded("SendMessage", phrase!(tools_about_send_message))),
        tool(recorded("TaskStop", phrase!(tools_about_task_stop))),
        tool(recorded("EnterWorktree", phrase!(tools_about_enter_worktree))),
        tool(recorded("ExitWorktree", phrase!(tools_about_exit_worktree))),
        tool(recorded("TaskOutput", phrase!(tools_about_task_output))),
        tool(recorded("CronCreate", phrase!(tools_about_cron_create))),
        tool(recorded("CronDelete", phrase!(tools_about_cron_delete))),
        tool(recorded("CronList", phrase!(tools_about_cron_list))),
        tool(recorded("ListAgents", phrase!(tools_about_list_agents))),
        tool(recorded("ReportFindings", phrase!(tools_about_report_findings))),
        tool(recorded("TaskCreate", phrase!(tools_about_task_create))),
        tool(recorded("TaskGet", phrase!(tools_about_task_get))),
        tool(recorded("TaskList", phrase!(tools_about_task_list))),
        tool(recorded("TaskUpdate", phrase!(tools_about_task_update))),
        tool(recorded("ExitPlanMode", phrase!(tools_about_exit_plan_mode))),
        tool(recorded("AskUserQuestion", phrase!(tools_about_ask_user_question))),
        tool(recorded("EnterPlanMode", phrase!(tools_about_enter_plan_mode))),
        tool(recorded("McpTaskCheck", phrase!(tools_about_mcp_task_check))),
        tool(recorded("ScheduleWakeup", phrase!(tools_about_schedule_wakeup))),
        tool(recorded("Workflow", phrase!(tools_about_workflow))),
        tool(recorded(POWERSHELL, phrase!(tools_about_power_shell))).can(Run),
        tool(documented("LSP", phrase!(tools_about_lsp))),
        tool(recorded(TODO_WRITE, phrase!(tools_about_todo_write))),
        tool(documented("ToolSearch", phrase!(tools_about_tool_search))),
        tool(documented("Artifact", phrase!(tools_about_artifact))),
        tool(documented("ListMcpResourcesTool", phrase!(tools_about_list_mcp_resources_tool))),
        tool(documented("ReadMcpResourceTool", phrase!(tools_about_read_mcp_resource_tool))),
        tool(documented("PushNotification", phrase!(tools_about_push_notification))).only_for(Foreground),
        tool(documented("RemoteTrigger", phrase!(tools_about_remote_trigger))).only_for(Foreground),
        tool(documented("SendUserFile", phrase!(tools_about_send_user_file))).only_for(Foreground),
        tool(documented("ShareOnboardingGuide", phrase!(tools_about_share_onboarding_guide))).only_for(Foreground),
        tool(documented("SendFeedback", phrase!(tools_about_send_feedback))).only_for(Nobody),
        tool(documented("SubagentHandback", phrase!(tools_about_subagent_handback))),
        tool(documented("EndConversation", phrase!(tools_about_end_conversation))).only_for(Nobody),
        tool(documented("WaitForMcpServers", phrase!(tools_about_wait_for_mcp_servers))).only_for(Nobody),
    ]
};

const INERT: &str = "AskUserQuestion CronList EndConversation EnterPlanMode ExitPlanMode ExitWorktree ListAgents \
    ListMcpResourcesTool McpTaskCheck ReportFindings SubagentHandback TaskCreate TaskGet TaskList TaskOutput TaskStop TaskUpdate \
    TodoWrite ToolSearch WaitForMcpServers";

pub(crate) const AGENT: &str = "Agent";
pub(crate) const BASH: &str = "Bash";
pub(crate) const MONITOR: &str = "Monitor";
pub(crate) const POWERSHELL: &str = "PowerShell";
pub(crate) const READ: &str = "Read";
pub(crate) const SKILL: &str = "Skill";
pub(crate) const TODO_WRITE: &str = "TodoWrite";
pub(crate) const WEB_FETCH: &str = "WebFetch";
pub(crate) const WORKFLOW: &str = "Workflow";
pub(crate) const EXIT_PLAN_MODE: &str = "ExitPlanMode";
/// The tools that give way to Bash.
pub(crate) const SEARCH: [&str; 2] = ["Glob", "Grep"];
/// The tools that move a session into a worktree and out of it.
pub(crate) const WORKTREE: [&str; 2] = ["EnterWorktree", "ExitWorktree"];
/// The tools that restricted mode has only if `--tools` names them.
pub(crate) const UNRESTRICTED: [&str; 6] = [BASH, "CronCreate", MONITOR, POWERSHELL, WEB_FETCH, WORKFLOW];
/// The tools that a teammate always has, if its lead does.
pub(crate) const OF_TEAMS: [&str; 5] = ["SendMessage", "TaskCreate", "TaskGet", "TaskList", "TaskUpdate"];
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
