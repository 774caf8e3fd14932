//! Hook events and handlers.

use whichagent_words::Phrase;

use super::settings::Kind;
use super::{SELF_EVIDENT, Term, documented, recorded};

const NAME_ONLY: Phrase = phrase!(hooks_event_not_recorded);

pub(crate) const EVENTS: &[Term] = &[
    recorded("PreToolUse", phrase!(hooks_event_pre_tool_use)),
    recorded("PermissionRequest", phrase!(hooks_event_permission_request)),
    documented("PostToolUse", phrase!(hooks_event_post_tool_use)),
    documented("PostToolUseFailure", phrase!(hooks_event_post_tool_use_failure)),
    documented("Stop", phrase!(hooks_event_stop)),
    documented("StopFailure", phrase!(hooks_event_stop_failure)),
    documented("SubagentStart", phrase!(hooks_event_subagent_start)),
    recorded("SubagentStop", phrase!(hooks_event_subagent_stop)),
    documented("PermissionDenied", phrase!(hooks_event_permission_denied)),
    documented("PreCompact", phrase!(hooks_event_pre_compact)),
    documented("PostCompact", phrase!(hooks_event_post_compact)),
    documented("Notification", phrase!(hooks_event_notification)),
    recorded("UserPromptSubmit", phrase!(hooks_event_user_prompt_submit)),
    documented("SessionStart", phrase!(hooks_event_session_start)),
    documented("SessionEnd", phrase!(hooks_event_session_end)),
    documented("Setup", phrase!(hooks_event_setup)),
    documented("TeammateIdle", phrase!(hooks_event_teammate_idle)),
    documented("TaskCreated", phrase!(hooks_event_task_created)),
    documented("TaskCompleted", phrase!(hooks_event_task_completed)),
    documented("Elicitation", phrase!(hooks_event_elicitation)),
    documented("ElicitationResult", phrase!(hooks_event_elicitation_result)),
    documented("ConfigChange", phrase!(hooks_event_config_change)),
    documented("InstructionsLoaded", phrase!(hooks_event_instructions_loaded)),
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
    recorded("Interrupt", NAME_ONLY),
    documented("PreSkillShellCommand", NAME_ONLY).since("2.1.332"),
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
    ("shell", Some("command"), Kind::Choice(&[recorded("bash", SELF_EVIDENT), recorded("powershell", SELF_EVIDENT)])),
    ("model", Some("prompt"), Kind::Text),
    ("model", Some("agent"), Kind::Text),
    ("allowedEnvVars", Some("http"), Kind::Texts),
    ("headers", Some("http"), Kind::Map),
    ("input", Some("mcp_tool"), Kind::Map),
];

/// Fields in which Claude Code does not look for misplaced hooks.
pub(crate) const UNSEARCHED: [&str; 3] = ["hooks", "mcpServers", "metadata"];
