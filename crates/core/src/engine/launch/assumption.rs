//! What files and recordings cannot tell of a launch, and we take to be so.

use std::fmt;

use super::{Caller, Tools};
use crate::engine::catalogue::fields::modes;
use crate::engine::release::ReleaseFit;
use crate::engine::session::{Provider, Session};
use crate::engine::workspace::Platform;

pub(super) const AUTO_MODE: &str = "Launches in `auto` mode could not be recorded. We assume that they go as in \
    the other modes, and that `auto` overrides `permissionMode`, as the manual says.";

/// Its `Display` is one or two whole sentences.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Assumption {
    AutoMode,
    Provider(Provider),
    Windows,
    UnknownModel(String),
    /// The release is newer than any that we know, so the model may be too.
    PossiblyNewModel(String),
    UncheckedTools(Vec<String>),
}

/// What holds for every agent of a session that starts in `mode`.
pub(super) fn of_session(session: &Session, mode: &str) -> Vec<Assumption> {
    let mut assumptions = Vec::new();
    if mode == modes::AUTO {
        assumptions.push(Assumption::AutoMode);
    }
    assumptions.extend(session.provider().map(Assumption::Provider));
    if session.platform == Platform::Windows {
        assumptions.push(Assumption::Windows);
    }
    assumptions
}

pub(super) fn of_launch(caller: Caller, model: &str, tools: &Tools) -> Vec<String> {
    let session = caller.session;
    let mut assumptions = caller.conversation.assumptions.clone();
    if session.release.model(model).is_none() {
        assumptions.push(match session.release_choice.fit {
            ReleaseFit::Newer => Assumption::PossiblyNewModel(model.into()),
            _ => Assumption::UnknownModel(model.into()),
        });
    }
    if !tools.unchecked.is_empty() {
        assumptions.push(Assumption::UncheckedTools(tools.unchecked.clone()));
    }
    assumptions.iter().map(ToString::to_string).collect()
}

not_migrated!(Assumption);
impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AutoMode => f.write_str(AUTO_MODE),
            Self::Provider(provider) => write!(
                f,
                "This session uses {provider}, which was not recorded. We show the models, effort and tools of the \
                 Anthropic API. There, ids have another form, an alias may stand for an older model, and some tools \
                 are missing."
            ),
            Self::Windows => f.write_str(
                "Windows was not recorded. We assume that Git Bash is installed, so that the session has both Bash \
                 and PowerShell, as the manual says.",
            ),
            Self::UnknownModel(model) => {
                write!(f, "`{model}` is not in our table of models. Whether the API accepts it is not checked.")
            }
            Self::PossiblyNewModel(model) => {
                write!(f, "`{model}` is not in our table of models. It may be new in this release of Claude Code.")
            }
            Self::UncheckedTools(tools) => {
                write!(f, "Not checked, as the server's tools were not given: `{}`.", tools.join("`, `"))
            }
        }
    }
}
