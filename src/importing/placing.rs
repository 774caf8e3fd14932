//! Puts what was read into a workspace.

use std::rc::Rc;

use whichagent_core::intake::{Clash, Destination, Intake, Kind, Reason, Report};
use whichagent_core::{Workspace, WorkspaceError};

use crate::state::Document;

/// A drop that has been read, and the workspace that it joins.
#[derive(Clone)]
pub(super) struct Arrival {
    pub(super) intakes: Rc<[Intake]>,
    pub(super) base: Rc<Workspace>,
    pub(super) destination: Destination,
}

impl Arrival {
    pub(super) fn place(&self, clash: Clash) -> Result<(Workspace, Report), WorkspaceError> {
        let mut workspace = Workspace::clone(&self.base);
        let mut all = Report::default();
        for intake in self.intakes.iter() {
            let (next, report) = intake.place(&workspace, self.destination, clash)?;
            workspace = next;
            all.taken.extend(report.taken);
            all.servers.extend(report.servers);
            all.left_out.extend(report.left_out);
        }
        Ok((workspace, all))
    }
}

/// The first agent file, or else the first file.
pub(super) fn to_open(report: &Report) -> Option<Document> {
    report.taken.iter().min_by_key(|taken| taken.kind != Kind::Agent).map(|taken| Document::named(&taken.path))
}

/// Whether the workspace had other files at some of the same paths.
pub(super) fn has_clash(report: &Report) -> bool {
    report.taken.iter().any(|taken| taken.clashed)
        || report.left_out.iter().any(|left| matches!(left.reason, Reason::Exists(_)))
}
