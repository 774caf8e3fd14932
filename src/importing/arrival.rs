//! What the page does with a drop that has been read.

use whichagent_core::Source;
use whichagent_core::setup::{Arrival, Kind, LeftOut};

use crate::state::{Also, Change, Document};

pub(super) fn is_empty(arrival: &Arrival) -> bool {
    !arrival.is_export && !arrival.is_refresh() && arrival.report.contents().is_none()
}

/// Whether the person must see the review before anything is added.
pub(super) fn needs_review(arrival: &Arrival) -> bool {
    let lacks_an_agent = arrival.report.left_out.iter().any(LeftOut::is_like_agent) || may_lack_claude_folder(arrival);
    match arrival.is_export {
        // It opens as a workspace of its own, where this drop's review is gone.
        true => has_trouble(arrival),
        false => arrival.needs_choices() || is_empty(arrival) || lacks_an_agent && !arrival.is_refresh(),
    }
}

/// Whether the person must be told more than a notice holds.
pub(super) fn has_trouble(arrival: &Arrival) -> bool {
    !arrival.notes.is_empty() || arrival.report.left_out.iter().any(|left| left.reason.is_fault())
}

pub(super) fn may_lack_claude_folder(arrival: &Arrival) -> bool {
    arrival.may_lack_hidden_folders && arrival.report.taken.iter().all(|taken| taken.kind != Kind::Agent)
}

/// The change that takes a drop in. With `has_own_draft`, what it does not join stays a draft of its own.
pub(crate) fn change(arrival: &Arrival, has_own_draft: bool) -> Change {
    let Arrival { workspace, report, updated, conflicts, .. } = arrival;
    if !arrival.is_refresh() {
        let first = report.taken.iter().min_by_key(|taken| taken.kind != Kind::Agent);
        let change = Change::new(workspace.clone(), first.map(|it| Document::of(&it.file)), report);
        return if has_own_draft && !arrival.joins { change.and(Also::StartAfresh) } else { change };
    }
    let notice = match updated.len() + conflicts.len() {
        0 => say!(importing_disk_unchanged),
        changed => say!(importing_refreshed, count = changed),
    };
    // The person has made these changes, on their disk.
    let is_agents_flag_read = report.taken.iter().any(|taken| taken.file == Source::AgentsFlag);
    Change::new(workspace.clone(), None, notice)
        .altering(updated.iter().map(Source::from).chain((!is_agents_flag_read).then_some(Source::Args)))
}
