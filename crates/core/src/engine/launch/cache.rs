//! How long a subagent's prompt stays cached.

use crate::engine::catalogue::fields::CACHE_TTLS;
use crate::engine::catalogue::{one_of, settings as keys, variables};
use crate::engine::definition::Definition;
use crate::engine::session::Session;
use crate::engine::trace::{Contest, Origin, Traced};

const FIVE_MINUTES: &str = "5m";
const ONE_HOUR: &str = "1h";

pub(super) fn ttl(session: &Session, definition: Option<&Definition>) -> Traced<&'static str> {
    let environment = &session.environment;
    let mut contest = Contest::new();
    if let Some(variable) = environment.turned_on(variables::CACHE_SHORT) {
        contest.offer(FIVE_MINUTES, variable);
    }
    if let Some((text, variable)) = environment.get(variables::CACHE_TTL)
        && let Some(ttl) = one_of(CACHE_TTLS, text)
    {
        contest.offer(ttl, variable);
    }
    contest.remember(environment.overridden(variables::CACHE_TTL));
    for (text, setting) in session.settings.texts(keys::CACHE_TTL) {
        if let Some(ttl) = one_of(CACHE_TTLS, text) {
            contest.offer(ttl, setting);
        }
    }
    if let Some(definition) = definition
        && let Some(field) = &definition.fields().cache_ttl
    {
        contest.offer(field.value, definition.origin("experimental", &field.span));
    }
    if let Some(variable) = environment.turned_on(variables::CACHE_LONG) {
        contest.offer(ONE_HOUR, variable);
    }
    contest.or(Traced::new(FIVE_MINUTES, Origin::DEFAULT))
}
