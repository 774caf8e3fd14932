//! Finds the work that a change would replace, so that no screen has to think of it.

use std::rc::Rc;

use whichagent_core::{Contents, Source, Workspace};

use super::{State, WorkspaceId};
use crate::examples;

/// Work that a change has taken off the screen. The history has it, and a screen that stores things keeps it as a draft.
#[derive(Clone, PartialEq)]
pub(crate) struct Replaced {
    pub(crate) workspace: Rc<Workspace>,
    /// The workspace that it was.
    pub(crate) workspace_id: WorkspaceId,
}

/// What `before` has and `after` lacks, other than the documents that the person asked to have `altered`.
pub(super) fn replaced(before: &State, after: &State, altered: &[Source]) -> Vec<Replaced> {
    let holders = || [&after.workspace].into_iter().chain(&after.set_aside);
    let is_lost = |work: &&Rc<Workspace>| {
        let altered = if Rc::ptr_eq(work, &before.workspace) { altered } else { &[] };
        !holders().any(|holder| holds(holder, work, altered)) && examples::untouched(work).is_none()
    };
    let kept = |workspace: &Rc<Workspace>| Replaced { workspace: workspace.clone(), workspace_id: before.workspace_id };
    [&before.workspace].into_iter().chain(&before.set_aside).filter(is_lost).map(kept).collect()
}

/// The documents that differ. A change that edits in place, or that was made in another tab, alters those.
pub(crate) fn differing(before: &Workspace, after: &Workspace) -> Vec<Source> {
    let files = before.files.iter().filter(|(path, contents)| after.files.get(*path) != Some(contents));
    files.map(|(path, _)| path.into()).chain([Source::Args]).collect()
}

fn holds(holder: &Workspace, work: &Workspace, altered: &[Source]) -> bool {
    let is_altered = |path: &str| altered.iter().any(|it| it.path() == Some(path));
    let has_file = |(path, contents): (&String, &Contents)| {
        holder.files.get(path) == Some(contents) || is_altered(path) || holder.files.values().any(|it| it == contents)
    };
    let has_session = work.args.iter().all(|arg| holder.args.contains(arg))
        && work.env.iter().all(|(name, value)| holder.env.get(name) == Some(value))
        && work.mcp.iter().all(|(name, tools)| holder.mcp.get(name) == Some(tools));
    (has_session || altered.contains(&Source::Args) || altered.contains(&Source::AgentsFlag))
        && work.files.iter().all(has_file)
}
