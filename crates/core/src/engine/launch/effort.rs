//! Which effort level is sent.

use super::Scene;
use crate::engine::catalogue::models::{EFFORT_LEVELS, Model, is_current};
use crate::engine::catalogue::{flags, one_of, settings as keys, variables};
use crate::engine::definition::Definition;
use crate::engine::definition::fields::Effort;
use crate::engine::session::Session;
use crate::engine::session::environment::says;
use crate::engine::session::settings::Layer;
use crate::engine::trace::{Beaten, Contest, Origin, Traced};
use crate::engine::workspace::Call;

type Sent = Traced<Option<&'static str>>;

pub(super) fn of_session(session: &Session, agent: Option<&Definition>, model: &str) -> Sent {
    let mut contest = from_variable(session);
    if let Some((effort, origin)) = agent.and_then(field) {
        contest.rule_out(effort.to_string(), origin, "the field does nothing for the main conversation");
    }
    settle(contest, session, model, true)
}

/// Also returns the effort that was asked for this agent, which its own subagents inherit.
pub(super) fn of_subagent(
    scene: Scene,
    definition: Option<&Definition>,
    call: &Call,
    model: &str,
) -> (Sent, Option<Effort>) {
    let asked = [
        call.effort.as_deref().and_then(level).map(|effort| (effort, Origin::Call)),
        definition.and_then(field),
        scene.parent.and_then(|parent| Some((parent.own_effort?, Origin::Parent(parent.agent.clone())))),
    ];
    let own = asked.iter().flatten().next().map(|(effort, _)| *effort);
    let mut contest = from_variable(scene.session);
    for (effort, origin) in asked.into_iter().flatten() {
        contest.offer(effort, origin);
    }
    (settle(contest, scene.session, model, model == scene.conversation.model.value), own)
}

fn level(text: &str) -> Option<Effort> {
    Effort::read(text, EFFORT_LEVELS).filter(|effort| *effort != Effort::Number)
}

fn field(definition: &Definition) -> Option<(Effort, Origin)> {
    let effort = definition.fields().effort.as_ref()?;
    Some((effort.value, definition.origin("effort", &effort.span)))
}

fn from_variable(session: &Session) -> Contest<Effort> {
    let mut contest = Contest::new();
    if let Some((text, origin)) = session.environment.get(variables::EFFORT)
        && let Some(effort) =
            Effort::read(text, EFFORT_LEVELS).or(says(text, &variables::NO_EFFORT).then_some(Effort::Number))
    {
        contest.offer(effort, origin);
    }
    contest
}

/// Adds what the session asks for, then fits the winner to the model.
fn settle(mut contest: Contest<Effort>, session: &Session, model_id: &str, is_sessions_model: bool) -> Sent {
    let model = Model::of(model_id);
    if let Some((text, origin)) = session.command.last(flags::EFFORT)
        && let Some(effort) = level(text)
    {
        contest.offer_unless(effort, origin, (!is_sessions_model).then_some("it holds on the session's model only"));
    }
    for found in session.settings.values(keys::EFFORT) {
        let Some(effort) = found.node.as_str().and_then(|text| one_of(EFFORT_LEVELS, text)) else { continue };
        let reason = match found.file.layer {
            _ if effort == "max" => Some("the setting cannot be `max`"),
            Layer::User if is_current(model_id) => Some("in the user's settings it does nothing on current models"),
            _ => None,
        };
        contest.offer_unless(Effort::Level(effort), found.origin(), reason);
    }
    let default = model.default_effort.map_or(Effort::Number, Effort::Level);
    fit(contest.or(default, Origin::Default("the model's default")), model)
}

fn fit(asked: Traced<Effort>, model: &Model) -> Sent {
    let (sent, reason) = match asked.value {
        Effort::Number => return asked.map(|_| None),
        Effort::Level(_) if model.default_effort.is_none() => (None, "this model takes no effort level"),
        Effort::Level(level) if model.lowers.contains(&level) => (Some("high"), "this model does not have that level"),
        Effort::Level(level) => return asked.map(|_| Some(level)),
    };
    let lost = Beaten { value: asked.value.to_string(), origin: asked.origin, reason: reason.into() };
    Traced {
        value: sent,
        origin: Origin::Default("the model's limit"),
        beaten: [lost].into_iter().chain(asked.beaten).collect(),
    }
}
