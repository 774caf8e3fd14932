//! Hands the permissions stage an agent as it is launched, with what its children can do.

use std::sync::{Arc, OnceLock};

use super::{Agent, Analysis};
use crate::engine::catalogue::built_ins::GENERAL_PURPOSE;
use crate::engine::catalogue::tools::{AGENT, Capability};
use crate::engine::launch::{Caller, Launch};
use crate::engine::permissions::policy::Policy;
pub use crate::engine::permissions::{Access, Route};
use crate::engine::permissions::{Delegate, HooksOff, Level, Mode, Permissions, Surroundings};
use crate::engine::workspace::Call;

/// What a child can pass on. Delegating in turn adds nothing to it.
const PASSED_ON: [Capability; 4] = [Capability::Write, Capability::Run, Capability::Network, Capability::Mcp];

/// What is worked out once for all agents. A child's tools do not depend on its parent's, but its mode does.
#[derive(Debug, Default)]
pub(super) struct Shared {
    policy: OnceLock<Arc<Policy>>,
    /// For each capability, one agent that a subagent can launch to get it.
    children: OnceLock<Vec<(Capability, String)>>,
    /// The most that children can do, for each mode of their parent.
    delegates: [OnceLock<Vec<Delegate>>; Mode::ALL.len()],
}

impl<'a> Agent<'a> {
    /// What it is permitted when the main conversation calls it.
    pub fn permissions(self) -> Permissions<'a> {
        self.analysis.permissions_with_children(Some(self), &self.launch(&Call::default()))
    }

    /// The same without its children.
    pub(crate) fn own_permissions(self) -> Permissions<'a> {
        self.analysis.surroundings().of_launch(Some(self.definition), &self.launch(&Call::default()))
    }

    /// What its tools let it do when the main conversation calls it.
    pub fn access(self) -> Access {
        let mut access = self.direct_access();
        if access.can(Capability::Delegate) {
            for (capability, child) in self.analysis.shared.children.get_or_init(|| self.find_children()) {
                access.add(*capability, Route::Child(child.clone()));
            }
        }
        access
    }

    /// Why its own `hooks` do not run, if it has any and they do not.
    pub fn hooks_off(self) -> Option<HooksOff> {
        HooksOff::of_agent(&self.analysis.setup.session, self.definition)
    }

    /// No tool that gives a capability depends on the foreground, so the background stands for both.
    pub(crate) fn direct_access(self) -> Access {
        let direct = || Access::direct(&self.analysis.setup.session, Some(self.definition), &self.tools(true));
        self.analysis.memo(self.definition).direct_access.get_or_init(direct).clone()
    }

    fn find_children(self) -> Vec<(Capability, String)> {
        let parent = self.launch(&Call::default());
        let mut missing = PASSED_ON.to_vec();
        let mut children = Vec::new();
        for child in self.analysis.callees(Caller { parent: Some(&parent), ..self.analysis.main_caller() }) {
            let access = child.direct_access();
            let found = missing.extract_if(.., |capability| access.can(*capability));
            children.extend(found.map(|capability| (capability, child.name().to_owned())));
            if missing.is_empty() {
                break;
            }
        }
        children
    }
}

impl Analysis {
    /// What the main conversation itself is permitted.
    pub fn permissions(&self) -> Permissions<'_> {
        self.own_permissions().with_delegates(self.find_delegates(self.main_caller()))
    }

    /// The same without its children, which is enough to decide a use, and far cheaper.
    pub(crate) fn own_permissions(&self) -> Permissions<'_> {
        self.surroundings().of_conversation()
    }

    /// What the agent of a launch is permitted, in the mode and with the tools of that launch.
    pub fn permissions_of(&self, launch: &Launch) -> Permissions<'_> {
        self.permissions_with_children(self.winner(&launch.agent), launch)
    }

    pub(crate) fn policy(&self) -> &Arc<Policy> {
        self.shared.policy.get_or_init(|| Policy::of(self.workspace(), &self.setup.session).into())
    }

    fn surroundings(&self) -> Surroundings<'_> {
        let conversation = self.conversation();
        let main_agent = conversation.agent.as_ref().and_then(|name| self.winner(&name.value));
        Surroundings {
            session: &self.setup.session,
            conversation,
            main_agent: main_agent.map(|agent| agent.definition),
            policy: self.policy().clone(),
        }
    }

    fn permissions_with_children<'a>(&'a self, agent: Option<Agent<'a>>, launch: &Launch) -> Permissions<'a> {
        let permissions = self.surroundings().of_launch(agent.map(|agent| agent.definition), launch);
        if !launch.tools.has(AGENT) {
            return permissions;
        }
        let find = || self.find_delegates(Caller { parent: Some(launch), ..self.main_caller() });
        let delegates = self.shared.delegates[permissions.mode() as usize].get_or_init(find);
        permissions.with_delegates(delegates.clone())
    }

    /// For each capability, the child of `caller` that can use it most freely.
    fn find_delegates(&self, caller: Caller) -> Vec<Delegate> {
        let surroundings = self.surroundings();
        let mut widest: [Option<Delegate>; PASSED_ON.len()] = Default::default();
        for child in self.callees(caller) {
            let launch = caller.launch(child.definition, &Call::default());
            let permissions = surroundings.of_launch(Some(child.definition), &launch);
            for (capability, widest) in PASSED_ON.into_iter().zip(&mut widest) {
                let so_far = widest.as_ref().map(|delegate| delegate.allowance.level);
                if so_far == Some(Level::Freely) {
                    continue;
                }
                let allowance = permissions.own_allowance(capability);
                if allowance.through.as_ref().is_some_and(|route| *route != Route::Hook)
                    && Some(allowance.level) > so_far
                {
                    *widest = Some(Delegate { capability, agent: child.name().into(), allowance });
                }
            }
        }
        widest.into_iter().flatten().collect()
    }

    /// The agents that `caller` may launch. `general-purpose` comes first, as the likeliest.
    fn callees<'a>(&'a self, caller: Caller) -> impl Iterator<Item = Agent<'a>> {
        let agents = self.winner(GENERAL_PURPOSE).into_iter().chain(self.winners());
        agents.filter(move |agent| caller.obstacle(agent.definition).is_none())
    }
}
