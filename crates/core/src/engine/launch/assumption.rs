//! What files and recordings cannot tell of a launch, and we take to be so.

use whichagent_words::{Message, Words, and, code, commas};

use super::{Caller, Conversation, Launch};
use crate::engine::catalogue::fields::modes;
use crate::engine::catalogue::manual::Answer;
use crate::engine::catalogue::settings as keys;
use crate::engine::catalogue::tools::BASH;
use crate::engine::release::ReleaseFit;
use crate::engine::session::{Provider, Session};
use crate::engine::workspace::Platform;

/// The most keys that one assumption names.
const MOST_NAMES: usize = 8;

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
    /// These keys, which are not modelled, can change this answer.
    Unchanged(Vec<String>, Answer),
}

/// The part of a launch that an assumption touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect<'a> {
    /// Whether it runs at all, or any of its values.
    Whole,
    /// What it is told.
    Context,
    /// The value of this field, such as `model` or `tools`.
    Field(&'a str),
}

impl Assumption {
    fn touches(&self) -> &'static [Aspect<'static>] {
        use Aspect::Field;
        match self {
            Self::AutoMode | Self::Unchanged(_, Answer::Classifier | Answer::Uses) => &[Field("permissionMode")],
            Self::Provider(_) => &[Field("model"), Field("effort"), Field("tools")],
            Self::UnknownModel(_) | Self::PossiblyNewModel(_) | Self::Unchanged(_, Answer::Model) => &[Field("model")],
            Self::Windows | Self::UncheckedTools(_) | Self::Unchanged(_, Answer::Tools | Answer::Sandbox) => {
                &[Field("tools")]
            }
            Self::Unchanged(_, Answer::Effort) => &[Field("effort")],
            Self::Unchanged(_, Answer::Worktree) => &[Field("isolation")],
            Self::Unchanged(_, Answer::Context) => &[Aspect::Context],
            Self::Unchanged(_, Answer::Anything | Answer::Start | Answer::Agents | Answer::Teammate) => {
                &[Aspect::Whole]
            }
        }
    }
}

fn about(assumptions: &[Assumption], aspect: Aspect) -> Vec<Message> {
    assumptions.iter().filter(|it| it.touches().contains(&aspect)).map(Words::words).collect()
}

impl Launch {
    /// What we could not know, and took to be so. Each is a sentence or two.
    pub fn assumptions(&self) -> Vec<Message> {
        self.assumptions.iter().map(Words::words).collect()
    }

    /// Those of its assumptions that touch one part of it.
    pub fn assumptions_about(&self, aspect: Aspect) -> Vec<Message> {
        about(&self.assumptions, aspect)
    }
}

impl Conversation {
    /// Those of its assumptions that touch one part of it.
    pub fn assumptions_about(&self, aspect: Aspect) -> Vec<Message> {
        about(&self.assumptions, aspect)
    }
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
    let answers = [Answer::Anything, Answer::Start, Answer::Agents, Answer::Model, Answer::Effort, Answer::Tools];
    assumptions.extend(answers.into_iter().filter_map(|answer| unchanged(session, answer)));
    assumptions.extend(unchanged(session, Answer::Classifier).filter(|_| mode == modes::AUTO));
    assumptions
}

fn unchanged(session: &Session, answer: Answer) -> Option<Assumption> {
    let mut names: Vec<String> = Vec::new();
    for doubt in session.doubts.iter().filter(|doubt| doubt.answer.unwrap_or(Answer::Anything) == answer) {
        names.extend((names.len() < MOST_NAMES && !names.contains(&doubt.name)).then(|| doubt.name.clone()));
    }
    (!names.is_empty()).then_some(Assumption::Unchanged(names, answer))
}

pub(super) fn added_to(launch: Launch, caller: Caller) -> Launch {
    let (session, tools) = (caller.session, &launch.tools);
    let model = session.before_override(&launch.model.value);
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
    let is_sandboxed = tools.has(BASH) && session.settings.turned_on(keys::SANDBOX).is_some();
    let own = [
        (Answer::Context, true),
        (Answer::Sandbox, is_sandboxed),
        (Answer::Teammate, launch.is_teammate()),
        (Answer::Worktree, launch.worktree.value),
    ];
    assumptions.extend(own.into_iter().filter(|it| it.1).filter_map(|(answer, _)| unchanged(session, answer)));
    Launch { assumptions, ..launch }
}

impl Words for Assumption {
    fn words(&self) -> Message {
        match self {
            Self::AutoMode => say!(assumption_auto_mode),
            Self::Provider(provider) => say!(assumption_provider, provider),
            Self::Unchanged(names, answer) => {
                say!(
                    assumption_unchanged,
                    names = and(names.iter().map(|name| code(name))),
                    count = names.len(),
                    answer
                )
            }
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

impl Assumption {
    /// The same as a short clause, to stand in one line with others.
    pub(super) fn in_brief(&self) -> Message {
        let listed = |names: &[String]| and(names.iter().map(|name| code(name)));
        match self {
            Self::AutoMode => say!(assumption_brief_auto_mode),
            Self::Provider(provider) => say!(assumption_brief_provider, provider),
            Self::Windows => say!(assumption_brief_windows),
            Self::UnknownModel(model) | Self::PossiblyNewModel(model) => say!(assumption_brief_model, model),
            Self::UncheckedTools(tools) => say!(assumption_brief_tools, tools = listed(tools)),
            Self::Unchanged(names, _) => say!(assumption_brief_unchanged, names = listed(names), count = names.len()),
        }
    }
}
