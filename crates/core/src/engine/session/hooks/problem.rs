//! What can be wrong with hooks.

use std::sync::Arc;

use whichagent_words::{Message, Phrase, Words};

use crate::engine::catalogue::settings::Kind;

/// Its words complete "because …".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HookProblem {
    /// `hooks` is this kind of value.
    NotAMap(Phrase),
    /// This event of a guard stands somewhere else than directly under `hooks`.
    MisplacedEvent(Arc<str>),
    /// A `{matcher, hooks}` group stands under no event.
    MisplacedGroup,
    /// What this event holds has the wrong shape.
    Malformed(&'static str, Shape),
}

/// How the hooks of one event are malformed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    NotAList,
    MatcherNotText,
    GroupWithoutHooks,
    HandlerWithoutType,
    UnknownType,
    MissingText { handler_type: &'static str, key: &'static str },
    WrongOption { key: &'static str, wanted: Kind },
    NotAUrl,
    TimeoutNotPositive,
}

impl Words for HookProblem {
    fn words(&self) -> Message {
        match self {
            Self::NotAMap(kind) => say!(hook_problem_not_a_map, kind),
            Self::MisplacedEvent(event) => say!(hook_problem_misplaced_event, event),
            Self::MisplacedGroup => say!(hook_problem_misplaced_group),
            Self::Malformed(event, shape) => match shape {
                Shape::NotAList => say!(hook_problem_not_a_list, event),
                Shape::MatcherNotText => say!(hook_problem_matcher_not_text, event),
                Shape::GroupWithoutHooks => say!(hook_problem_group_without_hooks, event),
                Shape::HandlerWithoutType => say!(hook_problem_handler_without_type, event),
                Shape::UnknownType => say!(hook_problem_unknown_type, event),
                Shape::MissingText { handler_type, key } => {
                    say!(hook_problem_missing_text, event, handler_type, key)
                }
                Shape::WrongOption { key, wanted } => say!(hook_problem_wrong_option, event, key, wanted),
                Shape::NotAUrl => say!(hook_problem_not_a_url, event),
                Shape::TimeoutNotPositive => say!(hook_problem_timeout_not_positive, event),
            },
        }
    }
}
