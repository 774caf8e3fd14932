//! What makes Claude Code exit at once.

use whichagent_words::{Message, Words};

use crate::engine::release::Release;
use crate::engine::text::Place;

/// Something that makes Claude Code exit at once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StartFault {
    pub(crate) place: Place,
    /// Completes "Claude Code would not start, because …".
    pub(crate) reason: Message,
}

impl StartFault {
    /// Each stage has its own type of problem, which becomes a message here, when nothing more depends on it.
    pub(crate) fn new(place: Place, problem: impl Words) -> Self {
        Self { place, reason: problem.words() }
    }
}

/// What can be wrong with a command line. Its words complete "because …".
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

impl Words for StartProblem<'_> {
    fn words(&self) -> Message {
        match self {
            Self::MistypedFlag { typed, meant } => say!(start_mistyped_flag, typed, meant),
            Self::NotInRelease(word, release) => say!(start_not_in_release, release, word),
            Self::FlagWithoutValue(flag) => say!(start_flag_without_value, flag),
            Self::UnknownMode(mode) => say!(start_unknown_mode, mode),
            Self::UnknownSettingSource(source) => {
                say!(start_unknown_setting_source, source)
            }
            Self::NoMainAgent(name) => say!(start_no_main_agent, name),
        }
    }
}
