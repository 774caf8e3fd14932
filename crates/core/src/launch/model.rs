//! Which model runs.

use super::Scene;
use crate::catalogue::built_ins::EXPLORE;
use crate::catalogue::models::{ALIASES, FABLE, FAMILIES, Family, INHERIT, LONG_CONTEXT, OPUS, RETIRED};
use crate::catalogue::{flags, settings as keys, variables};
use crate::definition::Definition;
use crate::session::Session;
use crate::text::trim;
use crate::trace::{Beaten, Contest, Origin, Traced};
use crate::workspace::Call;

pub(super) fn of_session(session: &Session, agent: Option<&Definition>, mode: &str) -> Traced<String> {
    let field = agent.and_then(field).filter(|(name, _)| !is_inherit(name));
    let named = (session.command.last(flags::MODEL).into_iter().chain(field))
        .chain(session.environment.get(variables::MODEL))
        .chain(session.settings.texts(keys::MODEL));
    let mut contest = Contest::new();
    for (name, origin) in named.filter(|(name, _)| !name.is_empty()) {
        let means_opus = name.eq_ignore_ascii_case("default") || (name == "opusplan" && mode == "plan");
        contest.offer(if means_opus { family_model(session, &OPUS) } else { id(session, name) }, origin);
    }
    let default = Traced::new(family_model(session, &OPUS), Origin::Default("the default model"));
    within_allowed(session, contest.or(default.value.clone(), default.origin.clone()), default)
}

pub(super) fn of_subagent(scene: Scene, definition: &Definition, call: &Call) -> Traced<String> {
    let session = scene.session;
    let caller = scene.inherited(|conversation| &conversation.model, |parent| &parent.model);
    let forced = session.environment.turned_on(variables::SUBAGENT_MODEL_FORCE);
    let set_aside = forced.map(|variable| format!("{variable} sets it aside"));
    let mut contest = Contest::new();
    for (name, origin) in call.model.as_deref().map(|name| (name, Origin::Call)).into_iter().chain(field(definition)) {
        let model = match is_inherit(name) {
            true if is_capped(definition, &caller.value) => family_model(session, &OPUS),
            true => caller.value.clone(),
            false if is_alias_of(name, &caller.value) => caller.value.clone(),
            false => id(session, name),
        };
        contest.offer_unless(model, origin, set_aside.as_deref());
    }
    if let Some((name, origin)) =
        session.environment.get(variables::SUBAGENT_MODEL).filter(|(name, _)| !is_inherit(name))
    {
        contest.offer(id(session, name), origin);
    }
    within_allowed(session, contest.or(caller.value.clone(), caller.origin.clone()), caller)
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
    definition.built_in().is_some() && definition.name == EXPLORE && caller_model.contains(FABLE.name)
}

/// Whether `name` is the plain alias of `model`'s own family.
fn is_alias_of(name: &str, model: &str) -> bool {
    FAMILIES.iter().any(|family| name.eq_ignore_ascii_case(family.name) && model.contains(family.name))
}

/// The id that is sent for an alias or an id.
pub(crate) fn id(session: &Session, name: &str) -> String {
    let name = without_long_context(trim(name));
    let alias = ALIASES.iter().find(|alias| name.eq_ignore_ascii_case(alias.term.name)).map(|alias| alias.family);
    let retired = RETIRED.iter().any(|id| name.eq_ignore_ascii_case(id)).then_some(&OPUS);
    alias.or(retired).map_or_else(|| name.into(), |family| family_model(session, family))
}

fn without_long_context(name: &str) -> &str {
    match name.split_at_checked(name.len().saturating_sub(LONG_CONTEXT.len())) {
        Some((plain, suffix)) if suffix.eq_ignore_ascii_case(LONG_CONTEXT) => plain,
        _ => name,
    }
}

fn family_model(session: &Session, family: &Family) -> String {
    session.environment.get(family.variable).map_or(family.current, |(moved, _)| without_long_context(moved)).into()
}

/// `chosen`, unless `availableModels` leaves it out.
fn within_allowed(session: &Session, chosen: Traced<String>, mut fallback: Traced<String>) -> Traced<String> {
    let mut lists = session.settings.values(keys::AVAILABLE_MODELS).peekable();
    let allows = |entry: &str| is_alias_of(entry, &chosen.value) || chosen.value.starts_with(&id(session, entry));
    let is_limited = lists.peek().is_some() && chosen.value != fallback.value;
    if !is_limited || lists.flat_map(|list| list.node.items()).filter_map(|entry| entry.as_str()).any(allows) {
        return chosen;
    }
    let reason = format!("the `{}` setting does not list it", keys::AVAILABLE_MODELS);
    fallback.beaten.push(Beaten { value: chosen.value, origin: chosen.origin, reason });
    fallback.beaten.extend(chosen.beaten.into_iter().filter(|beaten| beaten.origin != fallback.origin));
    fallback
}
