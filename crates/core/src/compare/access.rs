//! Whether access widens or narrows.

use whichagent_words::{Message, Words};

use super::Direction;
use crate::analysis::{Agent, Analysis};
use crate::engine::catalogue::tools::Capability;
use crate::engine::permissions::{Allowance, Hook, Level, PermissionRule, Permissions};

/// A capability that one side has more freely than the other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AccessChange {
    /// What it can do.
    pub capability: Capability,
    /// Which way that goes.
    pub direction: Direction,
    /// How it could before, as a short label.
    pub before: Message,
    /// How it can after.
    pub after: Message,
}

/// What the main conversation or an agent can do. The default is that of one that cannot run.
#[derive(Default)]
pub(super) struct AccessSnapshot(Vec<Allowance>);

impl AccessSnapshot {
    pub(super) fn of_conversation(analysis: &Analysis) -> Self {
        Self::of(&analysis.permissions())
    }

    pub(super) fn of_agent(agent: Agent) -> Self {
        Self::of(&agent.permissions())
    }

    fn of(permissions: &Permissions) -> Self {
        let allowances = compared().map(|capability| permissions.allowance(capability));
        Self(allowances.filter(|allowance| allowance.through.is_some()).collect())
    }

    pub(super) fn changes_to(&self, after: &Self) -> Vec<AccessChange> {
        compared().filter_map(|it| change(it, self.get(it), after.get(it))).collect()
    }

    fn get(&self, capability: Capability) -> Option<&Allowance> {
        self.0.iter().find(|allowance| allowance.capability == capability)
    }
}

fn compared() -> impl Iterator<Item = Capability> {
    Capability::ALL.iter().copied().chain([Capability::Read])
}

/// A change that opens one thing and closes another widens.
fn change(capability: Capability, before: Option<&Allowance>, after: Option<&Allowance>) -> Option<AccessChange> {
    // A launch needs no approval, so the classifier of `auto` mode holds back no more of it than another mode does.
    let level = |side: Option<&Allowance>| match (capability, side?.level) {
        (Capability::Delegate, Level::Classifier) => Some(Level::Freely),
        (_, level) => Some(level),
    };
    let (direction, before, after) = match (before, after) {
        _ if level(before) < level(after) => (Direction::Widens, label(before), label(after)),
        (Some(old), Some(new)) if let Some(opening) = Opening::between(old, new) => {
            (Direction::Widens, opening.closed(before), opening.open(after))
        }
        _ if level(before) > level(after) => (Direction::Narrows, label(before), label(after)),
        (Some(old), Some(new)) => {
            let opening = Opening::between(new, old)?;
            (Direction::Narrows, opening.open(before), opening.closed(after))
        }
        _ => return None,
    };
    Some(AccessChange { capability, direction, before, after })
}

fn label(side: Option<&Allowance>) -> Message {
    let Some(allowance) = side else { return Level::Never.words() };
    match allowance.through.as_ref().filter(|route| route.is_indirect()) {
        Some(route) => say!(access_change_by_route, level = allowance.level, route),
        None => allowance.level.words(),
    }
}

/// What lets more run on one side, whatever the levels.
enum Opening<'a> {
    NewAllowRule(&'a PermissionRule),
    LostLimit(&'a PermissionRule),
    LostGuard(&'a Hook),
}

impl<'a> Opening<'a> {
    fn between(closed: &'a Allowance, open: &'a Allowance) -> Option<Self> {
        if open.level == Level::Never {
            return None;
        }
        let is_new = |rule: &&PermissionRule| {
            (closed.level < Level::Freely || rule.reaches_outside())
                && !closed.only.iter().any(|it| it.is_as_wide_as(rule))
        };
        let is_lost =
            |rule: &&PermissionRule| !open.except.iter().any(|it| it.effect >= rule.effect && it.is_as_wide_as(rule));
        let is_unguarded = |hook: &&Hook| !open.hooks.iter().any(|it| it.watches_the_same_as(hook));
        // Where the level falls, a limit may be gone because its tool is.
        let same_level = closed.level == open.level;
        (open.only.iter().find(is_new).map(Self::NewAllowRule))
            .or_else(|| closed.except.iter().find(|it| same_level && is_lost(it)).map(Self::LostLimit))
            .or_else(|| closed.hooks.iter().find(|it| same_level && is_unguarded(it)).map(Self::LostGuard))
    }

    fn closed(&self, side: Option<&Allowance>) -> Message {
        match self {
            Self::NewAllowRule(_) => label(side),
            Self::LostLimit(rule) => say!(access_change_with_rule, label = label(side), rule),
            Self::LostGuard(hook) => say!(access_change_with_hook, label = label(side), hook),
        }
    }

    fn open(&self, side: Option<&Allowance>) -> Message {
        match self {
            Self::NewAllowRule(rule) => say!(access_change_with_rule, label = label(side), rule),
            Self::LostLimit(_) | Self::LostGuard(_) => label(side),
        }
    }
}
