//! The releases at which anything changes for one workspace.

use super::Comparison;
use super::snapshot::Snapshot;
use crate::analysis::analyze;
use crate::engine::release::Release;
use crate::engine::workspace::Workspace;

/// What one release changes for a workspace.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Milestone {
    /// The release that brings the change.
    pub release: Release,
    /// The release before it.
    pub previous: Release,
    /// From `previous` to `release`.
    pub comparison: Comparison,
}

/// The releases at which anything changes for a workspace, newest first. Its own release does not matter.
pub fn timeline(workspace: &Workspace) -> impl Iterator<Item = Milestone> + use<> {
    timeline_steps(workspace).filter(|step| !step.comparison.is_empty())
}

/// The same, with the releases that change nothing too. Each step costs one analysis, so a caller
/// that must stay responsive can pause between any two.
pub fn timeline_steps(workspace: &Workspace) -> impl ExactSizeIterator<Item = Milestone> + use<> {
    let mut workspace = workspace.clone();
    let mut snapshot_on = move |release: Release| {
        workspace.claude_code = Some(release.version().into());
        Snapshot::of(&analyze(&workspace))
    };
    let mut newer: Option<Snapshot> = None;
    Release::all().rev().zip(Release::all().rev().skip(1)).map(move |(release, previous)| {
        let after = newer.take().unwrap_or_else(|| snapshot_on(release));
        let before = newer.insert(snapshot_on(previous));
        Milestone { release, previous, comparison: Comparison::between(before, &after) }
    })
}
