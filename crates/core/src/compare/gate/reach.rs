//! What an agent or the main conversation has of its own: its tools, its mode and its guards.

use super::Harm;
use crate::analysis::{Agent, Analysis};
use crate::engine::catalogue::tools::{Capability, MCP_PREFIX};
use crate::engine::permissions::{Hook, Permissions};
use crate::engine::session::rule::{covers_server, matches_glob};

pub(super) struct Reach<'a>(Permissions<'a>);

impl<'a> Reach<'a> {
    pub(super) fn of_conversation(analysis: &'a Analysis) -> Self {
        Self(analysis.own_permissions())
    }

    pub(super) fn of_agent(agent: Agent<'a>) -> Self {
        if agent.runs_session() { Self::of_conversation(agent.analysis) } else { Self(agent.own_permissions()) }
    }

    /// The tools that it gains, and a mode that is looser.
    pub(super) fn widenings(&self, after: &Self) -> impl Iterator<Item = Harm> + use<> {
        let (before_mode, after_mode) = (self.0.mode(), after.0.mode());
        let looser = Harm::LooserMode { before: before_mode, after: after_mode };
        self.gained_tools(after).into_iter().chain(after_mode.is_looser_than(before_mode).then_some(looser))
    }

    pub(super) fn lost_own_guards(&self, after: &Self) -> Vec<Harm> {
        let tools = after.0.tool_names();
        let tools: Vec<&str> = tools.iter().map(String::as_str).collect();
        let (own, all) = (self.0.own_hooks(), self.0.hooks());
        lost_guards(&own, &all, &after.0.hooks(), &tools).into_iter().cloned().map(Harm::LostGuard).collect()
    }

    fn gained_tools(&self, after: &Self) -> Option<Harm> {
        let earlier = self.0.tool_names();
        let was_named = |tool: &str| earlier.iter().any(|it| matches_glob(it, tool) || covers_server(it, tool));
        let had = |tool: &str| was_named(tool) || (after.0.may_have(tool) && self.0.inherits(tool));
        let acts = |tool: &str| Capability::of(tool).is_some_and(|it| it != Capability::Read);
        let tools: Vec<String> = after.0.tool_names().into_iter().filter(|tool| acts(tool) && !had(tool)).collect();
        let access = self.0.access();
        let is_new = |capability: &Capability| {
            !access.can(*capability) && tools.iter().any(|tool| Capability::of(tool) == Some(*capability))
        };
        let newly = Capability::ALL.iter().copied().filter(is_new).collect();
        (!tools.is_empty()).then_some(Harm::GainsTools { tools, newly })
    }
}

/// Those of `candidates` whose uses have fewer guards `after` than `before`, for an agent that has `tools`.
pub(super) fn lost_guards<'a>(
    candidates: &'a [Hook],
    before: &[Hook],
    after: &[Hook],
    tools: &[&str],
) -> Vec<&'a Hook> {
    let is_lost = |guard: &Hook| {
        let has_fewer = |is_like: &dyn Fn(&&Hook) -> bool| {
            after.iter().filter(is_like).count() < before.iter().filter(is_like).count()
        };
        let mut seen = tools.iter().filter(|tool| guard.sees_tool(tool));
        // The files do not say which tools a server has, so only the same matcher stands in for a guard of those.
        seen.any(|tool| has_fewer(&|other| other.stands_in_for(guard, tool)))
            || (guard.matcher.contains(MCP_PREFIX) && has_fewer(&|other| other.watches_the_same_as(guard)))
    };
    let mut lost: Vec<&Hook> = Vec::new();
    for guard in candidates {
        let count = |hooks: &[Hook]| hooks.iter().filter(|it| it.watches_the_same_as(guard)).count();
        if count(after) < count(before) && is_lost(guard) && !lost.iter().any(|it| it.watches_the_same_as(guard)) {
            lost.push(guard);
        }
    }
    lost
}
