//! What an actor can have done by the agents that it launches, and by theirs in turn.

use std::sync::Arc;

use super::cache::Cache;
use super::finding::Finding;
use super::route::every_tool;
use super::{Allowance, Cause, Doubt, Level, Mode, Outcome, Permissions, Route, Stance};
use crate::engine::catalogue::built_ins::GENERAL_PURPOSE;
use crate::engine::catalogue::tools::{AGENT, Capability};
use crate::engine::definition::Definition;
use crate::engine::launch::{Obstacle, Refusal};
use crate::engine::workspace::{Call, ToolUse};

/// Stands for a teammate that has no definition.
const ANY_TEAMMATE: &str = "teammate";

/// What a child can pass on.
const PASSED_ON: [Capability; 5] =
    [Capability::Write, Capability::Run, Capability::Network, Capability::Mcp, Capability::Read];

/// A child's tools do not depend on its parent's. So all parents of one stance and depth have the same children.
pub(crate) type KnownChildren = Cache<(Stance, usize), Children>;

#[derive(Debug, Default)]
pub(crate) struct Children {
    /// For each capability, a child that can use it most freely.
    widest: Vec<(String, Allowance)>,
    /// For each tool and each mode, one child that has that tool in that mode.
    pub(super) holders: Vec<Holder>,
}

#[derive(Clone, Debug)]
pub(super) struct Holder {
    pub(super) child: String,
    pub(super) tool: String,
    pub(super) mode: Mode,
}

impl Children {
    fn add(&mut self, name: &str, child: &Permissions) {
        PASSED_ON.iter().for_each(|&it| self.add_allowance(name, child.own_allowance(it)));
        every_tool(&child.tools).for_each(|tool| self.add_holder(name, tool, child.mode()));
    }

    fn add_allowance(&mut self, child: &str, allowance: Allowance) {
        let rank = |it: &Allowance| (it.level, it.otherwise, it.through.is_some());
        match self.widest.iter_mut().find(|(_, known)| known.capability == allowance.capability) {
            Some(known) if rank(&allowance) > rank(&known.1) => *known = (child.into(), allowance),
            Some(_) => {}
            None => self.widest.push((child.into(), allowance)),
        }
    }

    fn add_holder(&mut self, child: &str, tool: &str, mode: Mode) {
        if !self.holders.iter().any(|known| known.mode == mode && known.tool == tool) {
            self.holders.push(Holder { child: child.into(), tool: tool.into(), mode });
        }
    }
}

impl<'a> Permissions<'a> {
    pub(super) fn add_children(&self, allowance: &mut Allowance) {
        let capability = allowance.capability;
        if allowance.level == Level::Freely || !PASSED_ON.contains(&capability) {
            return;
        }
        if let Some((child, theirs)) = self.children().widest.iter().find(|(_, it)| it.capability == capability) {
            allowance.widen_by(theirs, Route::Child(child.clone()));
        }
        for position in self.skills_it_can_load(Level::AfterAsking) {
            let skill = &self.policy.skills[position];
            let Some(agent) = skill.agent.as_ref().and_then(|name| self.surroundings.roster.winner(name)) else {
                continue;
            };
            // The agent of a forked skill brings its own mode, hooks and skills, but has only the tools of its caller.
            let forked = Self { tools: self.tools.clone(), ..self.with_skills([position]).of_child(agent) };
            let theirs = forked.own_allowance(capability);
            if theirs.otherwise > allowance.otherwise {
                allowance.widen_by(&theirs, Route::Child(agent.name.clone()));
            }
        }
    }

    pub(super) fn children(&self) -> Arc<Children> {
        if !self.tools.has(AGENT) {
            return Arc::default();
        }
        let parent = self.with_skills_it_can_load();
        let depth = self.launch.as_ref().map_or(0, |launch| launch.depth);
        self.surroundings.children.get((parent.stance.clone(), depth), || parent.find_children(depth))
    }

    fn find_children(&self, depth: usize) -> Children {
        /// Two levels let a child's own mode reach every agent, and more add nothing.
        const DEEPEST: usize = 2;
        let (roster, mut children) = (self.surroundings.roster, Children::default());
        // `general-purpose` comes first, as the likeliest.
        let agents = roster.winner(GENERAL_PURPOSE).into_iter().chain(roster.winners());
        let mut grandchildren: Vec<(&str, Arc<Children>)> = Vec::new();
        for agent in agents.filter(|agent| self.as_caller().obstacle(agent).is_none()) {
            let child = self.of_child(agent);
            if child.tools.refused {
                continue;
            }
            children.add(&agent.name, &child);
            let below = (depth < DEEPEST && child.tools.has(AGENT)).then(|| child.children());
            let is_new = |below: &Arc<Children>| !grandchildren.iter().any(|(_, seen)| Arc::ptr_eq(seen, below));
            grandchildren.extend(below.filter(is_new).map(|below| (agent.name.as_str(), below)));
        }
        if self.session.has_teams() {
            // A teammate needs no definition, so no rule that names agents keeps it from starting.
            let teammate = self.of_callee(None, self.as_caller().teammate(ANY_TEAMMATE, None, &Call::default()));
            children.add(ANY_TEAMMATE, &teammate);
        }
        for (child, below) in grandchildren {
            below.widest.iter().for_each(|(_, allowance)| children.add_allowance(child, allowance.clone()));
            below.holders.iter().for_each(|holder| children.add_holder(child, &holder.tool, holder.mode));
        }
        children
    }

    fn of_child(&self, agent: &'a Definition) -> Self {
        self.of_callee(Some(agent), self.as_caller().launch(agent, &Call::default()))
    }

    /// Why a use of the Agent tool launches nothing.
    pub(super) fn refusal_of_call(&self, tool_use: &ToolUse) -> Option<(Outcome, Finding)> {
        let call = Call { agent: tool_use.subject().map(String::from), ..Call::default() };
        Some(match self.as_caller().call(self.surroundings.roster, &call).err()? {
            Obstacle::NoSuchAgent(_) if !self.session.complete => (Outcome::Unknown, Doubt::Agent.into()),
            obstacle => (Outcome::Denied, Cause::Refused(Refusal(obstacle)).into()),
        })
    }
}
