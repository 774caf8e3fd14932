//! Which model runs.

use super::Scene;
use super::allowed::Allowed;
use crate::engine::catalogue::built_ins::EXPLORE;
use crate::engine::catalogue::models::{
    ABOVE_OPUS, ALIASES, FAMILIES, Family, HAIKU, INHERIT, LONG_CONTEXT, MARKERS, Model, OPUS, RETIRED, SONNET,
};
use crate::engine::catalogue::{flags, settings as keys, variables};
use crate::engine::definition::Definition;
use crate::engine::session::Session;
use crate::engine::text::trim;
use crate::engine::trace::{Contest, Origin, Traced};
use crate::engine::workspace::Call;

const NOT_LISTED: &str = "the `availableModels` setting does not list it";

pub(super) fn of_session(session: &Session, agent: Option<&Definition>, mode: &str) -> Traced<String> {
    let field = agent.and_then(field).filter(|(name, _)| !is_inherit(name));
    let named = (session.command.last(flags::MODEL).into_iter().chain(field))
        .chain(session.environment.get(variables::MODEL))
        .chain(session.settings.texts(keys::MODEL));
    let (allowed, default) = (Allowed::of(session), family_model(session, &OPUS));
    let mut contest = Contest::new();
    for (name, origin) in named.filter(|(name, _)| !name.is_empty()) {
        let asked = match name {
            "opusplan" if mode == "plan" => default.clone(),
            _ if name == HAIKU.name && mode == "plan" => family_model(session, &SONNET),
            _ if name.eq_ignore_ascii_case("default") && !matches!(origin, Origin::Field(..)) => default.clone(),
            _ => id(session, name),
        };
        match allowed.grant(name, &asked) {
            Some(model) => contest.offer(model, origin),
            None => {
                contest.rule_out(asked, origin, NOT_LISTED);
                break;
            }
        }
    }
    contest.or(default, Origin::Default("the default model"))
}

pub(super) fn of_subagent(scene: Scene, definition: &Definition, call: &Call) -> Traced<String> {
    let (session, allowed) = (scene.session, Allowed::of(scene.session));
    let mut caller = scene.inherited(|conversation| &conversation.model, |parent| &parent.model);
    let forced = session.environment.turned_on(variables::SUBAGENT_MODEL_FORCE);
    let mut set_aside = forced.map(|variable| format!("{variable} sets it aside"));
    let is_capped = is_capped(definition, &caller.value);
    let mut contest = Contest::new();
    for (name, origin) in call.model.as_deref().map(|name| (name, Origin::Call)).into_iter().chain(field(definition)) {
        let (name, asked) = match is_inherit(name) {
            true if is_capped => (OPUS.name, family_model(session, &OPUS)),
            false if !is_alias_of(name, &caller.value) => (name, id(session, name)),
            _ => (name, caller.value.clone()),
        };
        match allowed.grant(name, &asked).or(is_inherit(name).then(|| asked.clone())) {
            Some(model) => contest.offer_unless(model, origin, set_aside.as_deref()),
            None => {
                set_aside.get_or_insert_with(|| format!("{origin} comes first"));
                contest.rule_out(asked, origin, NOT_LISTED);
            }
        }
    }
    let variable = session.environment.get(variables::SUBAGENT_MODEL);
    if let Some((name, origin)) = variable.filter(|(name, _)| !is_inherit(name)) {
        let asked = id(session, name);
        match allowed.grant(name, &asked) {
            Some(model) => contest.offer(model, origin),
            None => contest.rule_out(asked, origin, NOT_LISTED),
        }
    }
    if let Some(cap) = allowed.grant(OPUS.name, &family_model(session, &OPUS)).filter(|_| is_capped) {
        caller = Traced::new(cap, Origin::BuiltIn);
    }
    contest.or(caller.value, caller.origin)
}

fn field(definition: &Definition) -> Option<(&str, Origin)> {
    let model = definition.fields().model.as_ref()?;
    Some((&model.value, definition.origin("model", &model.span)))
}

pub(crate) fn is_inherit(name: &str) -> bool {
    trim(name).eq_ignore_ascii_case(INHERIT.name)
}

/// The built-in Explore goes no higher than Opus.
fn is_capped(definition: &Definition, caller_model: &str) -> bool {
    definition.built_in().is_some()
        && definition.name == EXPLORE
        && ABOVE_OPUS.iter().any(|it| caller_model.contains(it))
}

/// Whether `name` is the plain alias of `model`'s own family.
fn is_alias_of(name: &str, model: &str) -> bool {
    FAMILIES.iter().any(|family| name.eq_ignore_ascii_case(family.name) && model.contains(family.name))
}

/// The id that is sent for an alias or an id.
pub(crate) fn id(session: &Session, name: &str) -> String {
    let name = plain_name(name);
    let alias = ALIASES.iter().find(|alias| name.eq_ignore_ascii_case(alias.term.name)).map(|alias| alias.family);
    let retired = RETIRED.iter().any(|id| name.eq_ignore_ascii_case(id)).then_some(&OPUS);
    alias.or(retired).map_or_else(|| as_sent(name), |family| family_model(session, family))
}

/// An id without markers, and in lower case if it is known.
fn as_sent(id: &str) -> String {
    let id = MARKERS.iter().fold(String::from(id), |id, marker| id.replace(marker, ""));
    if Model::known(&id).is_some() { id.to_ascii_lowercase() } else { id }
}

/// A name without the white space and the `[1m]` around it.
pub(super) fn plain_name(name: &str) -> &str {
    let name = trim(name);
    match name.split_at_checked(name.len().saturating_sub(LONG_CONTEXT.len())) {
        Some((plain, suffix)) if suffix.eq_ignore_ascii_case(LONG_CONTEXT) => trim(plain),
        _ => name,
    }
}

fn family_model(session: &Session, family: &Family) -> String {
    session.environment.get(family.variable).map_or(family.current.into(), |(moved, _)| as_sent(moved))
}
