//! Hands the permissions stage an actor: the main conversation, or an agent as it is launched.

use std::sync::Arc;

use super::{Agent, Analysis};
use crate::engine::definition::Definition;
use crate::engine::permissions::policy::Policy;
use crate::engine::permissions::{HooksOff, KnownChildren, KnownTraits, Permissions, Remembers, Surroundings};
use crate::engine::workspace::Call;

impl<'a> Agent<'a> {
    /// What it is permitted when the main conversation calls it.
    pub fn permissions(self) -> Permissions<'a> {
        self.analysis.permissions_as(self.definition)
    }

    /// The same, but for an agent that runs the session what it is permitted there.
    pub fn permissions_in_its_role(self) -> Permissions<'a> {
        if self.runs_session() { self.analysis.permissions() } else { self.permissions() }
    }

    /// Why its own `hooks` do not run, if it has any and they do not.
    pub fn hooks_off(self) -> Option<HooksOff> {
        HooksOff::of_agent(&self.analysis.setup.session, self.definition)
    }
}

impl Analysis {
    /// What the main conversation itself is permitted.
    pub fn permissions(&self) -> Permissions<'_> {
        let (main, policy) = (self.main_caller(), self.policy());
        Surroundings { main, roster: &self.roster, policy, memory: self }.of_conversation()
    }

    /// What a definition would be permitted, even one that is not in the workspace.
    pub(crate) fn permissions_as<'a>(&'a self, definition: &'a Definition) -> Permissions<'a> {
        self.permissions().of_callee(Some(definition), self.main_caller().launch(definition, &Call::default()))
    }

    pub(crate) fn policy(&self) -> &Arc<Policy> {
        let setup = &self.setup;
        setup.policy.get_or_init(|| Policy::of(self.workspace(), &setup.session, &setup.discovery).into())
    }
}

impl Remembers for Analysis {
    fn children(&self) -> &KnownChildren {
        &self.children
    }

    fn traits_of(&self, agent: &Definition) -> &KnownTraits {
        &self.memo(agent).as_child
    }
}
