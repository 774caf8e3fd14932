//! The agents that come with Claude Code.

use super::{Term, recorded};

#[derive(Debug, PartialEq)]
pub(crate) struct BuiltIn {
    pub(crate) term: Term,
    /// `None` is all of them.
    pub(crate) tools: Option<&'static [&'static str]>,
    pub(crate) disallowed_tools: &'static [&'static str],
    pub(crate) model: Option<&'static str>,
    pub(crate) permission_mode: Option<&'static str>,
    pub(crate) terminal_only: bool,
    pub(crate) in_safe_mode: bool,
}

pub(crate) const EXPLORE: &str = "Explore";
/// The agents that get no instruction files. Any agent of these names gets no git status.
pub(crate) const RESEARCHERS: [&str; 2] = [EXPLORE, "Plan"];
/// The agent that keeps Claude Code's own prompt when it runs the main conversation.
pub(crate) const CATCH_ALL: &str = "claude";
/// What a call without a name launches.
pub(crate) const GENERAL_PURPOSE: &str = "general-purpose";
/// The name that asks for a copy of the calling conversation. It is never listed.
pub(crate) const FORK: &str = "fork";

const fn plain(term: Term) -> BuiltIn {
    BuiltIn {
        term,
        tools: None,
        disallowed_tools: &[],
        model: None,
        permission_mode: None,
        terminal_only: false,
        in_safe_mode: true,
    }
}

const fn researcher(term: Term) -> BuiltIn {
    let disallowed_tools = &["Agent", "Edit", "ExitPlanMode", "NotebookEdit", "Write"];
    BuiltIn { disallowed_tools, model: Some("inherit"), ..plain(term) }
}

pub(crate) const BUILT_INS: &[BuiltIn] = &[
    plain(recorded(GENERAL_PURPOSE, "Takes any task, with every tool. A call without a name gets it.")),
    plain(recorded(CATCH_ALL, "A catch-all with every tool.")),
    researcher(recorded(EXPLORE, "Searches the code, on the session's model. It lacks Edit and Write, but has Bash.")),
    researcher(recorded("Plan", "Researches for a plan. It lacks Edit and Write, but has Bash.")),
    BuiltIn {
        tools: Some(&["Read", "Edit"]),
        model: Some("sonnet"),
        in_safe_mode: false,
        ..plain(recorded("statusline-setup", "Sets up the status line."))
    },
    BuiltIn {
        tools: Some(&["Bash", "Glob", "Grep", "Read", "WebFetch", "WebSearch"]),
        model: Some("haiku"),
        permission_mode: Some("dontAsk"),
        terminal_only: true,
        ..plain(recorded("claude-code-guide", "Answers questions about Claude Code, in a terminal session."))
    },
];
