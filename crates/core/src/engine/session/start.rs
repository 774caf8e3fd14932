//! What makes Claude Code exit at once.

use std::cmp::Ordering;

use whichagent_words::{Message, Words};

use super::Session;
use crate::engine::catalogue::{flags, settings as keys};
use crate::engine::release::{Release, order_of_versions};
use crate::engine::text::{Place, Source};
use crate::engine::workspace::Workspace;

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

/// What the managed settings forbid: this release, or a flag that brings in agents, plugins or servers.
pub(super) fn forbidden_by_policy(workspace: &Workspace, session: &Session) -> Vec<StartFault> {
    let mut faults = Vec::new();
    let running = workspace.claude_code.as_deref().unwrap_or(session.release.version());
    for (key, beyond) in [(keys::OLDEST_RELEASE, Ordering::Less), (keys::NEWEST_RELEASE, Ordering::Greater)] {
        if let Some(limit) = session.settings.managed(key)
            && limit.node.as_str().and_then(|limit| order_of_versions(running, limit)) == Some(beyond)
        {
            faults.push(StartFault::new(limit.place_of(limit.node), StartProblem::ReleaseForbidden(running, key)));
        }
    }
    if session.settings.turned_on_by_administrator(keys::SIDELOADING_OFF).is_some() {
        let sideloading = [flags::AGENTS, flags::MCP_CONFIG, flags::PLUGIN_DIR, flags::PLUGIN_URL];
        for flag in session.command.given.iter().filter(|flag| sideloading.contains(&flag.name)) {
            let place = Place::new(Source::Args, flag.span.clone());
            faults.push(StartFault::new(place, StartProblem::FlagForbidden(flag.name)));
        }
    }
    faults
}

/// What can be wrong with how a session is started. Its words complete "because …".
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
    /// This release is outside the limit that this managed setting sets.
    ReleaseForbidden(&'a str, &'a str),
    FlagForbidden(&'a str),
    NoModelLeft,
    BypassInRestrictedMode,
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
            Self::ReleaseForbidden(release, key) => say!(start_release_forbidden, release, key),
            Self::FlagForbidden(flag) => say!(start_flag_forbidden, flag),
            Self::NoModelLeft => say!(start_no_model_left),
            Self::BypassInRestrictedMode => say!(start_bypass_in_restricted_mode),
        }
    }
}
