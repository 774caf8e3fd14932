//! Whether access widens or narrows.

use super::Direction;
use crate::analysis::{Access, Agent, Analysis};
use crate::engine::catalogue::tools::Capability;

/// A capability that one side has more freely than the other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AccessChange {
    /// What it can do.
    pub capability: Capability,
    /// Which way that goes.
    pub direction: Direction,
    /// How it could before, as a short label.
    pub before: String,
    /// How it can after.
    pub after: String,
}

/// What the main conversation or an agent can do. The default is that of one that cannot run.
#[derive(Default)]
pub(super) struct AccessSnapshot(Access);

impl AccessSnapshot {
    pub(super) fn of_conversation(analysis: &Analysis) -> Self {
        Self(Access::direct(&analysis.conversation().tools, false))
    }

    pub(super) fn of_agent(agent: Agent) -> Self {
        Self(agent.access())
    }

    pub(super) fn changes_to(&self, after: &Self) -> Vec<AccessChange> {
        let mut changes = Vec::new();
        for &capability in Capability::ALL {
            let direction = match (self.0.can(capability), after.0.can(capability)) {
                (false, true) => Direction::Widens,
                (true, false) => Direction::Narrows,
                _ => continue,
            };
            let (before, after) = (self.label(capability), after.label(capability));
            changes.push(AccessChange { capability, direction, before, after });
        }
        changes
    }

    fn label(&self, capability: Capability) -> String {
        self.0.routes(capability).next().map_or("never".into(), ToString::to_string)
    }
}
