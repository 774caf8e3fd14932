//! The agents that come with Claude Code.

use super::{Term, recorded};

#[derive(Debug, PartialEq)]
pub(crate) struct BuiltIn {
    pub(crate) term: Term,
    /// Whether a session with `--safe-mode` has it.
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

const fn built_in(term: Term) -> BuiltIn {
    BuiltIn { term, in_safe_mode: true }
}

pub(crate) const BUILT_INS: &[BuiltIn] = &[
    built_in(recorded(GENERAL_PURPOSE, phrase!(built_ins_about_general_purpose))),
    built_in(recorded(CATCH_ALL, phrase!(built_ins_about_claude))),
    built_in(recorded(EXPLORE, phrase!(built_ins_about_explore))),
    built_in(recorded("Plan", phrase!(built_ins_about_plan))),
    BuiltIn { term: recorded("statusline-setup", phrase!(built_ins_about_statusline_setup)), in_safe_mode: false },
    built_in(recorded("claude-code-guide", phrase!(built_ins_about_claude_code_guide))),
];

impl BuiltIn {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        BUILT_INS.iter().find(|built_in| built_in.term.name == name)
    }
}
