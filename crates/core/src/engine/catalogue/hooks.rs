//! Hook events and handlers.

use super::settings::Kind;
use super::{Term, documented, recorded};

const NAME_ONLY: &str = "Claude Code accepts this event. When it runs was not recorded.";

pub(crate) const EVENTS: &[Term] = &[
    recorded("PreToolUse", "Before a tool runs. It can block the call."),
    recorded("PermissionRequest", "When a permission prompt would be shown. It can answer it."),
    documented("PostToolUse", "After a tool has run."),
    documented("PostToolUseFailure", "After a tool has failed."),
    documented("Stop", "When the agent finishes. In a subagent it acts as `SubagentStop`."),
    documented("StopFailure", "When a turn ends in an error."),
    documented("SubagentStart", "When a subagent starts."),
    recorded("SubagentStop", "When a subagent finishes."),
    documented("PermissionDenied", "When a permission is refused."),
    documented("PreCompact", "Before the history is summarised."),
    documented("PostCompact", "After the history was summarised."),
    documented("Notification", "When the user is notified."),
    recorded("UserPromptSubmit", "When the user sends a prompt."),
    documented("SessionStart", "When a session starts or resumes."),
    documented("SessionEnd", "When a session ends."),
    documented("Setup", "On one-time set-up."),
    documented("TeammateIdle", "When a teammate is about to go idle."),
    documented("TaskCreated", "When a task is created."),
    documented("TaskCompleted", "When a task is completed."),
    documented("Elicitation", "When an MCP server asks the user for input."),
    documented("ElicitationResult", "When the user has answered an MCP server."),
    documented("ConfigChange", "When a configuration file changes."),
    documented("InstructionsLoaded", "When an instruction file enters the context."),
    recorded("WorktreeCreate", NAME_ONLY),
    recorded("WorktreeRemove", NAME_ONLY),
    recorded("CwdChanged", NAME_ONLY),
    recorded("FileChanged", NAME_ONLY),
    recorded("DirectoryAdded", NAME_ONLY),
    recorded("PostToolBatch", NAME_ONLY),
    recorded("UserPromptExpansion", NAME_ONLY),
    recorded("MessageDisplay", NAME_ONLY),
    recorded("PreModelSwitch", NAME_ONLY),
    recorded("PostModelSwitch", NAME_ONLY),
];

/// Events whose hooks guard what an agent does. Claude Code would rather skip the file than lose one.
pub(crate) const GUARDS: [&str; 2] = ["PreToolUse", "PermissionRequest"];

/// Each `type` of handler, with the keys that must hold text.
pub(crate) const HANDLERS: &[(&str, &[&str])] = &[
    ("command", &["command"]),
    ("prompt", &["prompt"]),
    ("agent", &["prompt"]),
    ("http", &["url"]),
    ("mcp_tool", &["server", "tool"]),
];

/// Keys that a handler may leave out, each with the `type` that has it (`None` is all) and what it holds.
pub(crate) const OPTIONS: &[(&str, Option<&str>, Kind)] = &[
    ("if", None, Kind::Text),
    ("once", None, Kind::Switch),
    ("statusMessage", None, Kind::Text),
    ("args", Some("command"), Kind::Texts),
    ("async", Some("command"), Kind::Switch),
    ("asyncRewake", Some("command"), Kind::Switch),
    ("shell", Some("command"), Kind::Choice(&[recorded("bash", ""), recorded("powershell", "")])),
    ("model", Some("prompt"), Kind::Text),
    ("model", Some("agent"), Kind::Text),
    ("allowedEnvVars", Some("http"), Kind::Texts),
    ("headers", Some("http"), Kind::Map),
    ("input", Some("mcp_tool"), Kind::Map),
];

/// Fields in which Claude Code does not look for misplaced hooks.
pub(crate) const UNSEARCHED: [&str; 3] = ["hooks", "mcpServers", "metadata"];
