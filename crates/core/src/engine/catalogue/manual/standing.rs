//! What we know of a key's effect on agents.

use whichagent_words::{Message, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The engine reads it, and a recorded case has it.
    Modelled,
    /// It has no bearing on what an agent gets or may do.
    Unrelated(Reason),
    /// It can change this answer, in a way that depends on an account, a platform or a run.
    Doubt(Answer),
}

/// Why a key has no bearing on agents. Its words are a whole sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Commands,
    Connection,
    Conversation,
    Interface,
    Label,
    Limits,
    Moment,
    NotClaudeCodes,
    OtherProduct,
    Reporting,
    Retired,
    SetByClaudeCode,
    Supply,
    Upkeep,
}

/// A part of a prediction. Its words complete "it can change …".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Agents,
    Anything,
    Classifier,
    Context,
    Effort,
    Model,
    Sandbox,
    Start,
    Teammate,
    Tools,
    Uses,
    Worktree,
}

impl Words for Standing {
    fn words(&self) -> Message {
        match self {
            Self::Modelled => say!(standing_modelled),
            Self::Unrelated(reason) => say!(standing_unrelated, reason),
            Self::Doubt(answer) => say!(standing_doubt, answer),
        }
    }
}

impl Words for Reason {
    fn words(&self) -> Message {
        match self {
            Self::Commands => say!(standing_reason_commands),
            Self::Connection => say!(standing_reason_connection),
            Self::Conversation => say!(standing_reason_conversation),
            Self::Interface => say!(standing_reason_interface),
            Self::Label => say!(standing_reason_label),
            Self::Limits => say!(standing_reason_limits),
            Self::Moment => say!(standing_reason_moment),
            Self::NotClaudeCodes => say!(standing_reason_not_claude_codes),
            Self::OtherProduct => say!(standing_reason_other_product),
            Self::Reporting => say!(standing_reason_reporting),
            Self::Retired => say!(standing_reason_retired),
            Self::SetByClaudeCode => say!(standing_reason_set_by_claude_code),
            Self::Supply => say!(standing_reason_supply),
            Self::Upkeep => say!(standing_reason_upkeep),
        }
    }
}

impl Words for Answer {
    fn words(&self) -> Message {
        match self {
            Self::Agents => say!(standing_answer_agents),
            Self::Anything => say!(standing_answer_anything),
            Self::Classifier => say!(standing_answer_classifier),
            Self::Context => say!(standing_answer_context),
            Self::Effort => say!(standing_answer_effort),
            Self::Model => say!(standing_answer_model),
            Self::Sandbox => say!(standing_answer_sandbox),
            Self::Start => say!(standing_answer_start),
            Self::Teammate => say!(standing_answer_teammate),
            Self::Tools => say!(standing_answer_tools),
            Self::Uses => say!(standing_answer_uses),
            Self::Worktree => say!(standing_answer_worktree),
        }
    }
}
