//! Whether each capability widens or narrows.

use whichagent_words::{Message, Words, and};

use super::Direction;
use crate::engine::catalogue::tools::Capability;
use crate::engine::permissions::policy::Policy;
use crate::engine::permissions::widening::{Reach, Widening, rises};
use crate::engine::permissions::{Allowance, Level, Permissions};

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

/// What a change widens, and what undoing it would widen.
pub(super) struct BothWays([Vec<Widening>; 2]);

impl BothWays {
    pub(super) fn between(before: &Policy, after: &Policy) -> Self {
        Self([before.widenings_to(after), after.widenings_to(before)])
    }
}

/// What the main conversation or an agent can do.
pub(super) struct AccessSnapshot {
    reach: Reach,
    allowances: Vec<Allowance>,
}

impl AccessSnapshot {
    pub(super) fn of(permissions: &Permissions) -> Self {
        let compared = Capability::ALL.iter().chain([&Capability::Read]);
        Self { reach: permissions.reach(), allowances: compared.map(|&it| permissions.allowance(it)).collect() }
    }

    /// All that it can do, as the change for an agent that appears or vanishes.
    pub(super) fn as_changes(&self, direction: Direction) -> Vec<AccessChange> {
        let change = |allowance: &Allowance| {
            let (with, without) = (label(allowance), Level::Never.words());
            let (before, after) = if direction == Direction::Widens { (without, with) } else { (with, without) };
            AccessChange { capability: allowance.capability, direction, before, after }
        };
        self.allowances.iter().filter(|allowance| allowance.level > Level::Never).map(change).collect()
    }

    /// A change that opens one thing and closes another widens.
    pub(super) fn changes_to(&self, after: &Self, of_session: &BothWays) -> Vec<AccessChange> {
        let own = [self.reach.widenings_to(&after.reach), after.reach.widenings_to(&self.reach)];
        let change = |(old, new): (&Allowance, &Allowance)| {
            let widenings = |way: usize| own[way].iter().chain(&of_session.0[way]);
            let (direction, before, after) = match labels_if_wider(old, new, &mut widenings(0)) {
                Some([closed, open]) => (Direction::Widens, closed, open),
                None => labels_if_wider(new, old, &mut widenings(1))
                    .map(|[closed, open]| (Direction::Narrows, open, closed))?,
            };
            Some(AccessChange { capability: old.capability, direction, before, after })
        };
        self.allowances.iter().zip(&after.allowances).filter_map(change).collect()
    }
}

/// A label for each side, if more can be done on the `open` one. The side that has what differs names it.
fn labels_if_wider(
    closed: &Allowance,
    open: &Allowance,
    widenings: &mut dyn Iterator<Item = &Widening>,
) -> Option<[Message; 2]> {
    let with = |allowance, what: Message| say!(access_change_with, label = label(allowance), what);
    if rises(closed, open) {
        return Some([label(closed), label(open)]);
    }
    let mut opening = widenings.filter(|widening| widening.opens(closed, open));
    Some(match opening.next()? {
        Widening::LostRule(rule) => [with(closed, rule.words()), label(open)],
        Widening::LostGuard(hook) => [with(closed, hook.words()), label(open)],
        Widening::LostFence(setting) => [with(closed, setting.words()), label(open)],
        Widening::AllowRule(rule, _) | Widening::Exception(rule) | Widening::UncoveredFolder(_, rule) => {
            [label(closed), with(open, rule.words())]
        }
        Widening::Folder(_, setting) | Widening::Sandbox(setting) => [label(closed), with(open, setting.words())],
        Widening::Hook(hook) => [label(closed), with(open, hook.words())],
        Widening::Tools(tools) => {
            let serving = tools.iter().filter(|tool| Capability::of(tool) == Some(open.capability));
            [label(closed), with(open, and(serving))]
        }
        Widening::Mode { after, .. } => {
            [label(closed), say!(access_change_in_mode, label = label(open), mode = after.name())]
        }
        Widening::Module(_) | Widening::Server(_) | Widening::Command(..) | Widening::InvocableSkill(..) => {
            [label(closed), say!(access_change_with_new_code, label = label(open))]
        }
    })
}

fn label(allowance: &Allowance) -> Message {
    match allowance.through.as_ref().filter(|route| route.is_indirect()) {
        Some(route) => say!(access_change_by_route, level = allowance.level, route),
        None => allowance.level.words(),
    }
}
