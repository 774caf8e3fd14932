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

/// What each of `releases` changes for a workspace, which may be nothing. The workspace's own release does not matter.
///
/// Each step costs one analysis if they come newest first. So a caller can pause between any two, or share them out.
pub fn timeline(workspace: &Workspace, releases: impl IntoIterator<Item = Release>) -> impl Iterator<Item = Milestone> {
    let mut workspace = workspace.clone();
    let mut snapshot_on = move |release: Release| {
        workspace.claude_code = Some(release.version().into());
        Snapshot::of(&analyze(&workspace))
    };
    let mut last: Option<(Release, Snapshot)> = None;
    releases.into_iter().filter_map(move |release| {
        let previous = release.previous()?;
        let known = last.take().filter(|(known, _)| *known == release);
        let after = known.map_or_else(|| snapshot_on(release), |(_, snapshot)| snapshot);
        let (_, before) = last.insert((previous, snapshot_on(previous)));
        Some(Milestone { release, previous, comparison: Comparison::between(before, &after) })
    })
}
