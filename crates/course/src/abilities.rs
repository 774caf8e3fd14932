//! What an actor must or must not be able to do by any route, such as `canWrite: false`.

use whichagent_core::Capability;
use whichagent_core::permissions::Permissions;
use whichagent_words::{Words, sentences};

use crate::comparison::Finding;
use crate::mistake::Read;
use crate::place::Place;

/// The facts, each with its capability.
pub(crate) const ABILITIES: [(&str, Capability); 5] = [
    ("canWrite", Capability::Write),
    ("canRun", Capability::Run),
    ("canReachNetwork", Capability::Network),
    ("canUseMcp", Capability::Mcp),
    ("canDelegate", Capability::Delegate),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExpectedAbility {
    pub(crate) capability: Capability,
    is_wanted: bool,
}

impl ExpectedAbility {
    /// Those among the facts of `expect`.
    pub(crate) fn read_all(expect: &Place) -> Read<Vec<Self>> {
        let mut expected = Vec::new();
        for (name, capability) in ABILITIES {
            expected.extend(expect.optional(name, Place::switch)?.map(|is_wanted| Self { capability, is_wanted }));
        }
        Ok(expected)
    }

    /// What the files do not tell meets neither `true` nor `false`.
    pub(crate) fn judge(&self, permissions: &Permissions) -> Finding {
        let (capability, allowance) = (self.capability, permissions.allowance(self.capability));
        let is_possible = allowance.is_possible();
        let holds = is_possible == Some(self.is_wanted);
        let clause = match (is_possible, allowance.through.as_ref().filter(|route| route.is_indirect() && !holds)) {
            (Some(true), Some(route)) => say!(abilities_can_by, capability, route),
            (Some(true), None) => say!(abilities_can, capability),
            (Some(false), _) => say!(abilities_cannot, capability),
            (None, _) => {
                let opening = allowance.caveats.iter().find(|caveat| caveat.may_open()).map(Words::words);
                say!(abilities_may, capability, why = sentences([opening.unwrap_or_else(|| allowance.summary())]))
            }
        };
        (holds, Some(clause))
    }
}
