//! Looks for what seems to be a guard, and stands where Claude Code would never run it.

use super::{HookFault, HookProblem, is_guard};
use crate::engine::catalogue::hooks::{EVENTS, UNSEARCHED};
use crate::engine::catalogue::one_of;
use crate::engine::node::{Entry, Node, find, last_of_each};

/// What counts as a stray guard in one part of a file.
#[derive(Clone, Copy, PartialEq)]
enum Search {
    /// The event of a guard, or a `{matcher, hooks}` group, which may have been meant for one.
    EventsAndGroups,
    /// Only the event. A group that stands under some other event is known to be no guard.
    Events,
}

impl Search {
    fn below(self, entry: &Entry) -> Self {
        if is_event(entry) { Self::Events } else { self }
    }
}

/// The first stray guard among a file's other fields.
pub(crate) fn misplaced(fields: &[Entry]) -> Option<HookFault> {
    let mut searched = last_of_each(fields).into_iter().filter(|field| !UNSEARCHED.contains(&field.key.as_ref()));
    searched.find_map(|field| in_entry(field, Search::EventsAndGroups))
}

/// The first stray guard inside `hooks` itself. A list under an unknown key is taken for a later release's event.
pub(super) fn inside_hooks(hooks: &Node) -> Option<HookFault> {
    let below = |entry: &Entry| {
        let may_be_event = is_event(entry) || entry.value.as_list().is_some();
        in_node(&entry.value, if may_be_event { Search::Events } else { Search::EventsAndGroups })
    };
    stray_group(hooks).or_else(|| hooks.entries().iter().find_map(below))
}

fn in_entry(entry: &Entry, search: Search) -> Option<HookFault> {
    stray_guard(entry).or_else(|| in_node(&entry.value, search.below(entry)))
}

fn in_node(node: &Node, search: Search) -> Option<HookFault> {
    if search == Search::EventsAndGroups
        && let Some(fault) = stray_group(node)
    {
        return Some(fault);
    }
    let in_items = node.items().iter().find_map(|item| in_node(item, search));
    in_items.or_else(|| node.entries().iter().find_map(|entry| in_entry(entry, search)))
}

/// The fault if `entry` is the event of a guard, and holds anything.
pub(super) fn stray_guard(entry: &Entry) -> Option<HookFault> {
    let is_blank = entry.value.is_null() || entry.value.as_list().is_some_and(<[Node]>::is_empty);
    if !is_guard(entry) || is_blank {
        return None;
    }
    Some(HookFault {
        event: None,
        span: entry.key_span.clone(),
        problem: HookProblem::MisplacedEvent(entry.key.clone()),
    })
}

/// The fault if `node` has a `hooks` key with handlers, and no event beside it.
fn stray_group(node: &Node) -> Option<HookFault> {
    let handlers = find(node.entries(), "hooks")?;
    let has_handler = !handlers.value.items().is_empty() || handlers.value.get("type").is_some();
    if !has_handler || node.entries().iter().any(is_event) {
        return None;
    }
    Some(HookFault { event: None, span: handlers.key_span.clone(), problem: HookProblem::MisplacedGroup })
}

fn is_event(entry: &Entry) -> bool {
    one_of(EVENTS, &entry.key).is_some()
}
