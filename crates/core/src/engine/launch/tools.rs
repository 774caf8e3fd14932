//! Runs the session's tools through the limits of every subagent, then through the agent's own lists.

mod entry;
mod lists;

pub(crate) use entry::{disallowed_by, disallows, selected_by, selects};
use lists::Lists;

use super::flow::{ToolCause, Tools};
use super::{Caller, Placement};
use crate::engine::catalogue::fields::modes;
use crate::engine::catalogue::tools::{AGENT, CRON, EXIT_PLAN_MODE, OF_TEAMS};
use crate::engine::definition::Definition;
use crate::engine::release::Behaviour;
use crate::engine::session::{Session, ToolSet};
use crate::engine::trace::{Fallback, Origin};

pub(crate) fn of_subagent(caller: Caller, definition: &Definition, placement: Placement) -> Tools {
    let mut tools = Tools::from_pool(&caller.conversation.pool.granted);
    limit_to_subagent(&mut tools, caller, definition, placement);

    let lists = Lists::of(caller.session, definition);
    let available = tools.granted.clone();
    lists.keep_listed(&mut tools);
    lists.add_servers(&mut tools);
    lists.remove_disallowed(&mut tools);
    lists.restore_search(&mut tools);

    let is_left_without = tools.granted.is_empty() && tools.unchecked.is_empty();
    tools.refused = is_left_without
        && lists.has_unusable_entry(&available)
        && caller.session.release.has(Behaviour::RefusesWithoutTools);
    tools
}

/// From the lead's own tools. Whatever its lists say, it keeps those that a team works with.
pub(super) fn of_teammate(caller: Caller, definition: &Definition, mode: &str) -> Tools {
    let (mut tools, known) = (Tools::from_pool(&caller.conversation.tools.granted), &caller.session.tools);
    let mut withheld = known.for_foreground.without(&known.all.named(&[&CRON[..], &OF_TEAMS].concat()));
    withheld.add(&for_main_conversation(caller.session, mode == modes::PLAN));
    tools.remove(ToolCause::NotForTeammates, None, &withheld);
    if mode == modes::PLAN {
        tools.add(ToolCause::PlanMode, Fallback::Teammate.into(), &known.all.named(&[EXIT_PLAN_MODE]));
    }
    let of_teams = tools.granted.named(&OF_TEAMS);
    limit_to_lists(&mut tools, caller.session, definition);
    tools.add(ToolCause::Teamwork, Fallback::Teammate.into(), &of_teams);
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
    let (known, plan_mode) = (&caller.session.tools, own_plan_mode(definition));
    tools.remove(ToolCause::MainOnly, None, &for_main_conversation(caller.session, plan_mode.is_some()));
    let depth_limit = &caller.conversation.depth_limit;
    if caller.callee_depth() >= depth_limit.value {
        tools.remove_named(ToolCause::DepthLimit, Some(depth_limit.origin.clone()), &[AGENT]);
    }
    if placement == Placement::Background {
        tools.remove(ToolCause::Background, None, &known.for_foreground);
    }
    if let Some(field) = plan_mode {
        tools.add(ToolCause::PlanMode, field, &known.all.named(&[EXIT_PLAN_MODE]));
    }
}

/// What an agent never gets, wherever it runs.
fn for_main_conversation(session: &Session, is_planning: bool) -> ToolSet {
    let mut tools = session.tools.for_nobody.clone();
    if !is_planning {
        tools.add(&session.tools.for_planners);
    }
    tools
}

/// The agent's `permissionMode` field, if it says `plan`.
fn own_plan_mode(definition: &Definition) -> Option<Origin> {
    let field = definition.fields().permission_mode.as_ref()?;
    (field.value == modes::PLAN).then(|| definition.origin("permissionMode", &field.span))
}
