//! How an agent runs: its permission mode, foreground or background, and a worktree.

use super::Scene;
use crate::catalogue::fields::{BINDING_MODES, ISOLATIONS, PERMISSION_MODES, canonical_mode};
use crate::catalogue::{flags, one_of, settings as keys, variables};
use crate::definition::Definition;
use crate::session::Session;
use crate::trace::{Contest, Origin, Traced};
use crate::workspace::Call;

const BYPASS: &str = "bypassPermissions";

pub(super) fn of_session(session: &Session) -> Traced<&'static str> {
    let named = (session.command.origin(flags::SKIP_PERMISSIONS).map(|flag| (BYPASS, flag)).into_iter())
        .chain(session.command.last(flags::PERMISSION_MODE))
        .chain(session.settings.texts(keys::DEFAULT_MODE));
    let mut contest = Contest::new();
    for (mode, origin) in named.filter_map(|(name, origin)| Some((one_of(PERMISSION_MODES, name)?, origin))) {
        contest.offer(canonical_mode(mode), origin);
    }
    if session.terminal {
        contest.or("auto", Origin::Default("a terminal's default"))
    } else {
        contest.or("default", Origin::DEFAULT)
    }
}

pub(super) fn of_subagent(scene: Scene, definition: &Definition) -> Traced<&'static str> {
    let caller = scene.caller_mode();
    let mut contest = Contest::new();
    if let Some(mode) = definition.written.permission_mode.as_ref() {
        let reason = if definition.fields().permission_mode.is_none() {
            Some("a plugin's agent cannot set it".into())
        } else if BINDING_MODES.contains(&caller.value) {
            Some(format!("a caller in `{}` overrides the field", caller.value))
        } else {
            (mode.value == BYPASS).then(|| "the field never grants this mode".into())
        };
        contest.offer_unless(mode.value, definition.origin("permissionMode", &mode.span), reason.as_deref());
    }
    contest.or(caller.value, caller.origin)
}

pub(super) fn background(session: &Session, definition: Option<&Definition>, call: &Call) -> Traced<bool> {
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
    match session.environment.switch(variables::FORK) {
        Some((true, variable)) => contest.offer(side(true), variable),
        None if session.terminal => contest.offer(side(true), Origin::Default("a terminal's fork mode")),
        _ => {}
    }
    if let Some(asked) = call.background {
        contest.offer(side(asked), Origin::Call);
    }
    let mut chosen = contest.or(side(true), Origin::DEFAULT);
    chosen.beaten.retain(|beaten| beaten.value != chosen.value);
    chosen.map(|chosen| chosen == side(true))
}

pub(super) fn worktree(scene: Scene, definition: Option<&Definition>, call: &Call) -> Traced<bool> {
    let by_call = || call.isolation.as_deref().and_then(|asked| one_of(ISOLATIONS, asked)).map(|_| Origin::Call);
    let by_field = || definition.and_then(|it| Some(it.origin("isolation", &it.fields().isolation.as_ref()?.span)));
    let by_parent = || scene.parent.filter(|parent| parent.worktree.value).map(|it| Origin::Parent(it.agent.clone()));
    let asked = by_call().or_else(by_field).or_else(by_parent);
    Traced::new(asked.is_some(), asked.unwrap_or(Origin::DEFAULT))
}
