//! What can be wrong with hooks.

use std::fmt;
use std::sync::Arc;

/// Its `Display` completes "because …".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HookProblem {
    /// `hooks` is this kind of value.
    NotAMap(&'static str),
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
    WrongOption { key: &'static str, wanted: String },
    NotAUrl,
    TimeoutNotPositive,
}

not_migrated!(HookProblem);
impl fmt::Display for HookProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAMap(kind) => write!(f, "`hooks` is {kind}, not a map of events"),
            Self::MisplacedEvent(event) => write!(f, "`{event}` is not directly under `hooks`"),
            Self::MisplacedGroup => f.write_str("a list of hooks is not under an event in `hooks`"),
            Self::Malformed(event, shape) => match shape {
                Shape::NotAList => write!(f, "`{event}` is not a list of `{{matcher, hooks}}` items"),
                Shape::MatcherNotText => write!(f, "`{event}` has a `matcher` that is not text"),
                Shape::GroupWithoutHooks => write!(f, "`{event}` has an item without a `hooks` list"),
                Shape::HandlerWithoutType => write!(f, "`{event}` has a hook without a `type`"),
                Shape::UnknownType => write!(f, "`{event}` has a hook of an unknown `type`"),
                Shape::MissingText { handler_type, key } => {
                    write!(f, "`{event}` has a `{handler_type}` hook whose `{key}` is missing or not text")
                }
                Shape::WrongOption { key, wanted } => write!(f, "`{event}` has a hook whose `{key}` is not {wanted}"),
                Shape::NotAUrl => write!(f, "`{event}` has a `url` that is no URL"),
                Shape::TimeoutNotPositive => write!(f, "`{event}` has a `timeout` that is not a positive number"),
            },
        }
    }
}
