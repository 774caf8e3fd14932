//! Whether a subagent runs in a git worktree, and where that starts.

use super::Caller;
use crate::engine::catalogue::fields::{ISOLATIONS, WORKTREE};
use crate::engine::catalogue::{one_of, settings as keys};
use crate::engine::definition::Definition;
use crate::engine::session::Session;
use crate::engine::trace::{Contest, Origin, Traced};
use crate::engine::workspace::Call;

/// The remote's default branch, or the current commit in a repository without a remote.
pub(crate) const FRESH: &str = "fresh";
/// The current commit.
pub(crate) const HEAD: &str = "head";
/// Wherever the hook that makes worktrees in Claude Code's place starts them.
pub(crate) const BY_HOOK: &str = "hook";

/// Where a new worktree starts: from a `WorktreeCreate` hook, the `worktree.baseRef` setting, or else the default.
fn worktree_base(session: &Session) -> Traced<&'static str> {
    let mut contest = Contest::new();
    let mut hooks = session.settings.values(keys::HOOKS);
    if let Some(hook) =
        hooks.find_map(|hooks| Some(hooks.origin_of(hooks.node.get("WorktreeCreate")?.items().first()?)))
    {
        contest.offer(BY_HOOK, hook);
    }
    for (base, setting) in session.settings.texts(keys::WORKTREE_BASE) {
        contest.offer(if base == HEAD { HEAD } else { FRESH }, setting);
    }
    contest.or(Traced::new(FRESH, Origin::DEFAULT))
}

/// The same for a launch that gets a worktree of its own, and does not share its caller's.
pub(super) fn own_base(session: &Session, worktree: &Traced<bool>) -> Option<Traced<&'static str>> {
    (worktree.value && !matches!(worktree.origin, Origin::Parent(_))).then(|| worktree_base(session))
}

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
