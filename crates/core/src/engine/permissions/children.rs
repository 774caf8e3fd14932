//! What an actor can have done by the agents that it launches, and by theirs in turn.

use std::sync::Arc;

use super::cache::Cache;
use super::finding::Finding;
use super::{Allowance, Cause, Doubt, Level, Mode, Outcome, Permissions, Route, Stance, Surroundings};
use crate::engine::catalogue::built_ins::GENERAL_PURPOSE;
use crate::engine::catalogue::tools::{AGENT, Capability};
use crate::engine::definition::Definition;
use crate::engine::launch::{Obstacle, Refusal};
use crate::engine::session::ToolSet;
use crate::engine::workspace::{Call, ToolUse};

/// Stands for a teammate that has no definition.
const ANY_TEAMMATE: &str = "teammate";

/// What a child can pass on.
const PASSED_ON: [Capability; 5] =
    [Capability::Write, Capability::Run, Capability::Network, Capability::Mcp, Capability::Read];

/// What an analysis remembers of children, since to find them takes a launch of every agent.
pub(crate) trait Remembers {
    fn children(&self) -> &KnownChildren;

    /// It lasts while other agents are edited.
    fn traits_of(&self, agent: &Definition) -> &KnownTraits;
}

pub(crate) type KnownChildren = Cache<Parent, Children>;
/// `None` for an agent that the parent cannot launch.
pub(crate) type KnownTraits = Cache<Parent, Option<Traits>>;

/// All of an actor that shapes its children. Their tools do not depend on its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parent {
    stance: Stance,
    depth: usize,
    /// Whether a child that inherits its model can ask for `auto` mode.
    model_has_auto_mode: bool,
}

/// What one child can do, in as few bytes as tell it from the others.
#[derive(Debug)]
pub(crate) struct Traits {
    /// One for each of [`PASSED_ON`].
    widths: [Width; 5],
    mode: Mode,
    granted: ToolSet,
    unchecked: Vec<String>,
    /// `None` if it has no children.
    as_parent: Option<Parent>,
}

/// The greater is the freer.
type Width = (Level, Level, bool);

fn width(allowance: &Allowance) -> Width {
    (allowance.level, allowance.otherwise, allowance.through.is_some())
}

#[derive(Debug, Default)]
pub(crate) struct Children {
    /// For each capability, a child that can use it most freely.
    widest: Vec<(String, Allowance)>,
    /// For each tool and each mode, one child that has that tool in that mode.
    pub(super) holders: Vec<Holder>,
    /// For each mode, the session's tools that have a holder.
    held: Vec<(Mode, ToolSet)>,
}

#[derive(Clone, Debug)]
pub(super) struct Holder {
    pub(super) child: String,
    pub(super) tool: String,
    pub(super) mode: Mode,
}

impl Holder {
    fn new(child: &str, tool: &str, mode: Mode) -> Self {
        Self { child: child.into(), tool: tool.into(), mode }
    }
}

impl Children {
    /// `child` is asked for only if it is the widest so far.
    fn add<'a>(&mut self, name: &str, traits: &Traits, child: &dyn Fn() -> Permissions<'a>) {
        for (capability, width) in PASSED_ON.into_iter().zip(traits.widths) {
            self.add_allowance(name, capability, width, &|| child().own_allowance(capability));
        }
        let known = self.held.iter().position(|(mode, _)| *mode == traits.mode);
        let (_, held) = match known {
            Some(position) => &mut self.held[position],
            None => self.held.push_mut((traits.mode, traits.granted.none())),
        };
        let new = traits.granted.without(held);
        held.add(&new);
        new.iter().for_each(|tool| self.holders.push(Holder::new(name, tool, traits.mode)));
        traits.unchecked.iter().for_each(|tool| self.add_holder(name, tool, traits.mode));
    }

    fn add_allowance(&mut self, child: &str, capability: Capability, its: Width, allowance: &dyn Fn() -> Allowance) {
        match self.widest.iter_mut().find(|(_, known)| known.capability == capability) {
            Some(known) if its > width(&known.1) => *known = (child.into(), allowance()),
            Some(_) => {}
            None => self.widest.push((child.into(), allowance())),
        }
    }

    fn add_holder(&mut self, child: &str, tool: &str, mode: Mode) {
        if !self.holders.iter().any(|known| known.mode == mode && known.tool == tool) {
            self.holders.push(Holder::new(child, tool, mode));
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
        let Some(parent) = self.as_parent() else { return Arc::default() };
        self.surroundings.memory.children().get(&parent, || self.with_skills_it_can_load().find_children(&parent))
    }

    fn as_parent(&self) -> Option<Parent> {
        let main = self.surroundings.main.conversation;
        let (depth, model) = self.launch.as_ref().map_or((0, &main.model), |launch| (launch.depth, &launch.model));
        self.tools.has(AGENT).then(|| Parent {
            stance: self.with_skills_it_can_load().stance,
            model_has_auto_mode: self.session.model(&model.value).has_auto_mode,
            depth,
        })
    }

    fn find_children(&self, parent: &Parent) -> Children {
        /// Two levels let a child's own mode reach every agent, and more add nothing.
        const DEEPEST: usize = 2;
        let (Surroundings { roster, memory, .. }, mut children) = (self.surroundings, Children::default());
        let mut grandchildren: Vec<(&str, Parent, Arc<Children>)> = Vec::new();
        // `general-purpose` comes first, as the likeliest.
        for agent in roster.winner(GENERAL_PURPOSE).into_iter().chain(roster.winners()) {
            let traits = memory.traits_of(agent).get(parent, || self.traits_of_child(agent));
            let Some(traits) = &*traits else { continue };
            children.add(&agent.name, traits, &|| self.of_child(agent));
            let is_new = |next: &&Parent| parent.depth < DEEPEST && grandchildren.iter().all(|seen| seen.1 != **next);
            if let Some(next) = traits.as_parent.as_ref().filter(is_new) {
                grandchildren.push((&agent.name, next.clone(), self.of_child(agent).children()));
            }
        }
        if self.session.has_teams() {
            // A teammate needs no definition, so no rule that names agents keeps it from starting.
            let teammate = self.of_callee(None, self.as_caller().teammate(ANY_TEAMMATE, None, &Call::default()));
            children.add(ANY_TEAMMATE, &teammate.traits(), &|| teammate.clone());
        }
        for (child, _, below) in grandchildren {
            for (_, allowance) in &below.widest {
                children.add_allowance(child, allowance.capability, width(allowance), &|| allowance.clone());
            }
            below.holders.iter().for_each(|holder| children.add_holder(child, &holder.tool, holder.mode));
        }
        children
    }

    fn traits_of_child(&self, agent: &'a Definition) -> Option<Traits> {
        let child = self.as_caller().obstacle(agent).is_none().then(|| self.of_child(agent))?;
        (!child.tools.refused).then(|| child.traits())
    }

    fn traits(&self) -> Traits {
        Traits {
            widths: PASSED_ON.map(|capability| width(&self.own_allowance(capability))),
            mode: self.mode(),
            granted: self.tools.granted.clone(),
            unchecked: self.tools.unchecked.clone(),
            as_parent: self.as_parent(),
        }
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
