//! A safe fix leaves the agent who it was, and gives it nothing that its fields did not.

use crate::analysis::Agent;
use crate::engine::catalogue::tools::may_be_tool;
use crate::engine::definition::Definition;
use crate::engine::definition::fields::{Fields, Names};
use crate::engine::node::find;
use crate::engine::permissions::widening::Widening;
use crate::engine::session::rule;
use crate::order::Set;

pub(super) fn is_no_wider(agent: Agent, after: &Definition) -> bool {
    let before = agent.definition;
    keeps_name(before, after)
        && is_read_as_well(before, after)
        && widens_nothing(agent, after)
        && lists_no_more(&before.written, &after.written)
        && disallows_no_less(&before.written, &after.written)
}

fn keeps_name(before: &Definition, after: &Definition) -> bool {
    // A plugin's agent takes the name that is written only once all its faults are mended.
    let written_name = find(&after.entries, "name").and_then(|name| name.value.as_str());
    after.name == before.name && written_name.is_none_or(|name| name == before.own_name())
}

fn is_read_as_well(before: &Definition, after: &Definition) -> bool {
    let is_now_skipped = before.faults.is_empty() && !after.faults.is_empty();
    let loses_frontmatter = before.salvage().is_none() && after.salvage().is_some();
    !is_now_skipped && !loses_frontmatter
}

/// A file serves in other sessions too, where another mode, trust or tool may let a field count that does not count in
/// this one. So its mode, hooks, servers and tools must also stay as they are written.
fn widens_nothing(agent: Agent, after: &Definition) -> bool {
    let before = agent.definition;
    let powers = |fields: &Fields| {
        let hook_events = fields.hooks.as_ref().map_or(0, |hooks| hooks.value.events.len());
        let servers = fields.mcp_servers.as_ref().map_or(0, |servers| servers.value.len());
        (fields.permission_mode.as_ref().map(|mode| mode.value), hook_events, servers)
    };
    let had = if before.loads() { powers(before.fields()) } else { Default::default() };
    let gains_memory = before.written.memory.is_none() && after.written.memory.is_some();
    if powers(after.fields()) != had || gains_memory {
        return false;
    }
    let [old, new] = [before, after].map(|definition| agent.analysis.permissions_as(definition).reach());
    let old = if before.loads() { old } else { old.without_code() };
    old.widenings_to(&new).iter().all(|widening| !before.loads() && matches!(widening, Widening::Tools(_)))
}

fn lists_no_more(before: &Fields, after: &Fields) -> bool {
    let Some(listed) = before.tool_list() else { return true };
    after.tool_list().is_some_and(|list| tools(list).is_subset(&tools(listed)))
}

fn disallows_no_less(before: &Fields, after: &Fields) -> bool {
    let still_disallowed = after.disallowed_list().map(tools).unwrap_or_default();
    let disallowed = before.disallowed_list().map(tools).unwrap_or_default();
    disallowed.difference(&still_disallowed).all(|entry| !may_be_tool(entry))
}

fn tools(list: &Names) -> Set<&str> {
    list.value.iter().map(|item| rule::parts(&item.value).0).collect()
}
