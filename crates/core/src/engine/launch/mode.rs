//! How an agent runs: its permission mode, foreground or background, a worktree, and its cache.

use super::Scene;
use crate::engine::catalogue::fields::{
    BINDING_MODES, CACHE_TTLS, ISOLATIONS, PERMISSION_MODES, WORKTREE, canonical_mode,
};
use crate::engine::catalogue::models::Model;
use crate::engine::catalogue::{flags, one_of, settings as keys, variables};
use crate::engine::definition::Definition;
use crate::engine::session::Session;
use crate::engine::trace::{Beaten, Contest, Origin, Traced};
use crate::engine::workspace::Call;

const AUTO: &str = "auto";
const DEFAULT: &str = "default";
const BYPASS: &str = "bypassPermissions";

pub(super) fn of_session(session: &Session) -> Traced<&'static str> {
    let by_flag = session.command.origin(flags::SKIP_PERMISSIONS).map(|flag| (BYPASS, flag));
    let by_flag = by_flag.into_iter().chain(session.command.last(flags::PERMISSION_MODE));
    let by_file = session
        .settings
        .values(keys::DEFAULT_MODE)
        .filter_map(|found| Some((found.node.as_str()?, found.origin(), found.file.layer.is_projects())));
    let mut default = if session.terminal { AUTO } else { DEFAULT };
    let mut contest = Contest::new();
    for (name, origin, is_projects) in by_flag.map(|(name, origin)| (name, origin, false)).chain(by_file) {
        let Some(mode) = one_of(PERMISSION_MODES, name) else { continue };
        let reason = match mode {
            BYPASS if forbids(session, keys::DISABLE_BYPASS) => Some("`disableBypassPermissionsMode` forbids it"),
            BYPASS | AUTO if is_projects => Some("a project's settings cannot choose this mode"),
            _ => None,
        };
        default = if mode == BYPASS && is_projects { DEFAULT } else { default };
        contest.offer_unless(canonical_mode(mode), origin, reason);
    }
    contest.or(default, if default == AUTO { Origin::Default("a terminal's default") } else { Origin::DEFAULT })
}

fn forbids(session: &Session, key: &'static str) -> bool {
    session.settings.texts(key).any(|(value, _)| value == "disable")
}

/// Why `mode` cannot be had on `model`, if it is `auto`.
fn bar_to_auto(session: &Session, mode: &str, model: &str) -> Option<&'static str> {
    let forbidden = forbids(session, keys::DISABLE_AUTO).then_some("`disableAutoMode` forbids it");
    forbidden.or((!Model::of(model).has_auto_mode()).then_some("the model lacks this mode")).filter(|_| mode == AUTO)
}

/// The session's mode, once its model is known.
pub(super) fn on_model(session: &Session, mut mode: Traced<&'static str>, model: &str) -> Traced<&'static str> {
    let Some(reason) = bar_to_auto(session, mode.value, model) else { return mode };
    mode.beaten.insert(0, Beaten { value: AUTO.into(), origin: mode.origin, reason: reason.into() });
    Traced { value: DEFAULT, origin: Origin::DEFAULT, beaten: mode.beaten }
}

pub(super) fn of_subagent(scene: Scene, definition: &Definition, model: &str) -> Traced<&'static str> {
    let caller = scene.caller_mode();
    let mut contest = Contest::new();
    if let Some(mode) = definition.written.permission_mode.as_ref() {
        let reason = if definition.fields().permission_mode.is_none() {
            Some("a plugin's agent cannot set it".into())
        } else if BINDING_MODES.contains(&caller.value) {
            Some(format!("a caller in `{}` overrides the field", caller.value))
        } else {
            let never = (mode.value == BYPASS).then_some("the field never grants this mode");
            never.or(bar_to_auto(scene.session, mode.value, model)).map(String::from)
        };
        contest.offer_unless(mode.value, definition.origin("permissionMode", &mode.span), reason.as_deref());
    }
    contest.or(caller.value, caller.origin)
}

pub(super) fn background(scene: Scene, definition: Option<&Definition>, call: &Call) -> Traced<bool> {
    let session = scene.session;
    let side = |background: bool| if background { "background" } else { "foreground" };
    let mut contest = Contest::new();
    if let Some(variable) = session.environment.turned_on(variables::DISABLE_BACKGROUND) {
        contest.offer(side(false), variable);
    }
    if let Some(definition) = definition
        && let Some(field) = &definition.fields().background
    {
        let reason = (!field.value).then_some("`false` leaves the choice to the call");
        contest.offer_unless(side(field.value), definition.origin("background", &field.span), reason);
    }
    let waits = !session.terminal && scene.parent.is_some();
    match session.environment.switch(variables::FORK) {
        Some((true, variable)) => contest.offer(side(!waits), variable),
        None if session.terminal => contest.offer(side(true), Origin::Default("a terminal's fork mode")),
        _ => {}
    }
    if let Some(asked) = call.background {
        contest.offer(side(asked), Origin::Call);
    }
    let default = if waits { Origin::Default("the default for a nested call under `-p`") } else { Origin::DEFAULT };
    let mut chosen = contest.or(side(!waits), default);
    chosen.beaten.retain(|beaten| beaten.value != chosen.value);
    chosen.map(|chosen| chosen == side(true))
}

pub(super) fn worktree(scene: Scene, definition: Option<&Definition>, call: &Call) -> Traced<bool> {
    let by_call = call.isolation.as_deref().and_then(|asked| one_of(ISOLATIONS, asked)).map(|it| (it, Origin::Call));
    let field = definition.and_then(|it| Some((it, it.fields().isolation.as_ref()?)));
    let by_field = field.map(|(definition, field)| (field.value, definition.origin("isolation", &field.span)));
    let own = by_call.or(by_field).filter(|(kind, _)| scene.session.in_repository || *kind == WORKTREE);
    let by_parent = || scene.parent.filter(|parent| parent.worktree.value).map(|it| Origin::Parent(it.agent.clone()));
    let asked = own.map(|(_, origin)| origin).or_else(by_parent);
    Traced::new(asked.is_some(), asked.unwrap_or(Origin::DEFAULT))
}

pub(super) fn cache_ttl(session: &Session, definition: Option<&Definition>) -> Traced<&'static str> {
    let (short, long, environment) = (CACHE_TTLS[0].name, CACHE_TTLS[1].name, &session.environment);
    let field = definition.and_then(|it| Some((it, it.fields().cache_ttl.as_ref()?)));
    let asked = [
        environment.turned_on(variables::CACHE_SHORT).map(|variable| (short, variable)),
        environment.get(variables::CACHE_TTL).and_then(|(ttl, variable)| Some((one_of(CACHE_TTLS, ttl)?, variable))),
        field.map(|(definition, ttl)| (ttl.value, definition.origin("experimental", &ttl.span))),
        environment.turned_on(variables::CACHE_LONG).map(|variable| (long, variable)),
    ];
    let mut contest = Contest::new();
    for (ttl, origin) in asked.into_iter().flatten() {
        contest.offer(ttl, origin);
    }
    contest.or(short, Origin::DEFAULT)
}
