//! Runs the session's tools through the limits of every subagent, then through the agent's own lists.

mod entry;
mod lists;

pub(crate) use entry::{disallows, selects};
use lists::Lists;

use super::flow::{ToolCause, ToolName, Tools};
use super::{Caller, Placement};
use crate::engine::catalogue::fields::modes;
use crate::engine::catalogue::tools::{AGENT, CRON, EXIT_PLAN_MODE, OF_TEAMS, Tool};
use crate::engine::definition::Definition;
use crate::engine::release::{Behaviour, Reach};
use crate::engine::session::Session;
use crate::engine::trace::{Fallback, Origin};

pub(crate) fn of_subagent(caller: Caller, definition: &Definition, placement: Placement) -> Tools {
    let mut tools = Tools::from_pool(caller.conversation.pool.granted.clone());
    limit_to_subagent(&mut tools, caller, definition, placement);

    let lists = Lists::of(caller.session, definition);
    let has_unusable_entry = lists.has_unusable_entry(&tools.granted);
    lists.keep_listed(&mut tools);
    lists.add_servers(&mut tools);
    lists.remove_disallowed(&mut tools);
    lists.restore_search(&mut tools);

    let is_left_without = tools.granted.is_empty() && tools.unchecked.is_empty();
    tools.refused = is_left_without && has_unusable_entry && caller.session.release.has(Behaviour::RefusesWithoutTools);
    tools
}

/// From the lead's own tools. Whatever its lists say, it keeps those that a team works with.
pub(super) fn of_teammate(caller: Caller, definition: &Definition, mode: &str) -> Tools {
    let mut tools = Tools::from_pool(caller.conversation.tools.granted.clone());
    tools.remove(ToolCause::NotForTeammates, None, |tool| match Tool::reach_on(caller.session.release, tool) {
        None | Some(Reach::Any) => false,
        Some(Reach::Planner) => mode != modes::PLAN,
        Some(Reach::Foreground) => !CRON.contains(&tool) && !OF_TEAMS.contains(&tool),
        Some(Reach::Nobody) => true,
    });
    if mode == modes::PLAN {
        tools.add(ToolCause::PlanMode, Fallback::Teammate.into(), [EXIT_PLAN_MODE.into()]);
    }
    let of_teams: Vec<ToolName> =
        tools.granted.iter().filter(|tool| OF_TEAMS.contains(&tool.as_ref())).cloned().collect();
    limit_to_lists(&mut tools, caller.session, definition);
    tools.add(ToolCause::Teamwork, Fallback::Teammate.into(), of_teams);
    tools
}

/// Applies the lists of a teammate, or of the agent that the main conversation runs as.
pub(super) fn limit_to_lists(tools: &mut Tools, session: &Session, definition: &Definition) {
    let lists = Lists::of(session, definition);
    lists.keep_listed(tools);
    lists.remove_disallowed(tools);
    lists.restore_search(tools);
}

/// Takes away what no subagent may have, or none at this depth or in the background.
fn limit_to_subagent(tools: &mut Tools, caller: Caller, definition: &Definition, placement: Placement) {
    let reach = |tool: &str| Tool::reach_on(caller.session.release, tool).unwrap_or(Reach::Any);
    let plan_mode = own_plan_mode(definition);
    tools.remove(ToolCause::MainOnly, None, |tool| match reach(tool) {
        Reach::Nobody => true,
        Reach::Planner => plan_mode.is_none(),
        Reach::Any | Reach::Foreground => false,
    });
    let depth_limit = &caller.conversation.depth_limit;
    if caller.callee_depth() >= depth_limit.value {
        tools.remove(ToolCause::DepthLimit, Some(depth_limit.origin.clone()), |tool| tool == AGENT);
    }
    if placement == Placement::Background {
        tools.remove(ToolCause::Background, None, |tool| reach(tool) == Reach::Foreground);
    }
    if let Some(field) = plan_mode {
        tools.add(ToolCause::PlanMode, field, [EXIT_PLAN_MODE.into()]);
    }
}

/// The agent's `permissionMode` field, if it says `plan`.
fn own_plan_mode(definition: &Definition) -> Option<Origin> {
    let field = definition.fields().permission_mode.as_ref()?;
    (field.value == modes::PLAN).then(|| definition.origin("permissionMode", &field.span))
}
