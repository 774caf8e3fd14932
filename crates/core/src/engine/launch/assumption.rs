//! What files and recordings cannot tell of a launch, and we take to be so.

use whichagent_words::{Message, Words, code, commas};

use super::{Caller, Tools};
use crate::engine::catalogue::fields::modes;
use crate::engine::release::ReleaseFit;
use crate::engine::session::{Provider, Session};
use crate::engine::workspace::Platform;

/// Its words are one or two whole sentences.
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

pub(super) fn of_launch(caller: Caller, model: &str, tools: &Tools) -> Vec<Message> {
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
    assumptions.iter().map(Words::words).collect()
}

impl Words for Assumption {
    fn words(&self) -> Message {
        match self {
            Self::AutoMode => say!(assumption_auto_mode),
            Self::Provider(provider) => say!(assumption_provider, provider),
            Self::Windows => say!(assumption_windows),
            Self::UnknownModel(model) => {
                say!(assumption_unknown_model, model)
            }
            Self::PossiblyNewModel(model) => {
                say!(assumption_possibly_new_model, model)
            }
            Self::UncheckedTools(tools) => {
                say!(assumption_unchecked_tools, tools = commas(tools.iter().map(|tool| code(tool))))
            }
        }
    }
}
