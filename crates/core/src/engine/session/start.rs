//! What makes Claude Code exit at once.

use std::fmt;

use crate::engine::release::Release;
use crate::engine::text::Place;

/// Something that makes Claude Code exit at once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StartFault {
    pub(crate) place: Place,
    /// Completes "Claude Code would not start, because …".
    pub(crate) reason: String,
}

impl StartFault {
    /// Each stage has its own type of problem, which is worded here, when nothing more depends on it.
    pub(crate) fn new(place: Place, problem: impl fmt::Display) -> Self {
        Self { place, reason: problem.to_string() }
    }
}

/// What can be wrong with a command line. Its `Display` completes "because …".
pub(crate) enum StartProblem<'a> {
    MistypedFlag {
        typed: &'a str,
        meant: &'a str,
    },
    /// The flag, or its value, came with a later release than this one.
    NotInRelease(&'a str, Release),
    FlagWithoutValue(&'a str),
    UnknownMode(&'a str),
    UnknownSettingSource(&'a str),
    NoMainAgent(&'a str),
}

not_migrated!(StartProblem<'_>);
impl fmt::Display for StartProblem<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MistypedFlag { typed, meant } => write!(f, "`{typed}` is not a flag, though `{meant}` is"),
            Self::NotInRelease(word, release) => write!(f, "release {release} does not know `{word}`"),
            Self::FlagWithoutValue(flag) => write!(f, "`{flag}` has no value"),
            Self::UnknownMode(mode) => write!(f, "`{mode}` is not a permission mode"),
            Self::UnknownSettingSource(source) => {
                write!(f, "`{source}` is not a setting source: those are `user`, `project` and `local`")
            }
            Self::NoMainAgent(name) => write!(f, "`--agent` names `{name}`, and no agent of that name loads"),
        }
    }
}
