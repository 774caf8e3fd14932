//! Whether a subagent runs in a git worktree.

use super::Caller;
use crate::engine::catalogue::fields::{ISOLATIONS, WORKTREE};
use crate::engine::catalogue::one_of;
use crate::engine::definition::Definition;
use crate::engine::trace::{Origin, Traced};
use crate::engine::workspace::Call;

/// From the call, the field, or else a calling agent that is in a worktree itself.
pub(super) fn worktree(caller: Caller, definition: Option<&Definition>, call: &Call) -> Traced<bool> {
    if let Some((isolation, origin)) = by_call(call).or_else(|| by_field(definition?)) {
        // Outside a repository `remote` does nothing, while `worktree` gets the launch refused.
        if isolation == WORKTREE || caller.session.in_repository {
            return Traced::new(true, origin);
        }
    }
    match caller.parent {
        Some(parent) if parent.worktree.value => Traced::new(true, parent.as_origin()),
        _ => Traced::new(false, Origin::DEFAULT),
    }
}

fn by_call(call: &Call) -> Option<(&'static str, Origin)> {
    Some((one_of(ISOLATIONS, call.isolation.as_deref()?)?, Origin::Call))
}

fn by_field(definition: &Definition) -> Option<(&'static str, Origin)> {
    let field = definition.fields().isolation.as_ref()?;
    Some((field.value, definition.origin("isolation", &field.span)))
}
