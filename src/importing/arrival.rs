//! A drop that has been read, the person's choices about it, and the workspace that comes of them.

use std::rc::Rc;

use whichagent_core::intake::{Clash, Intake, Kind, LeftOut, Reason, Report};
use whichagent_core::{Workspace, WorkspaceError};

use crate::state::Document;

#[derive(Clone)]
pub(super) struct Arrival {
    /// One for each zip, and one for all else that was dropped.
    pub(super) intakes: Vec<Intake>,
    /// The workspace that the files join.
    pub(super) base: Rc<Workspace>,
    pub(super) clash: Clash,
}

pub(super) struct Outcome {
    pub(super) workspace: Workspace,
    /// One for each intake.
    pub(super) reports: Vec<Report>,
    /// All of them as one.
    pub(super) report: Report,
}

impl Arrival {
    pub(super) fn place(&self) -> Result<Outcome, WorkspaceError> {
        let mut outcome =
            Outcome { workspace: Workspace::clone(&self.base), reports: Vec::new(), report: Report::default() };
        for intake in &self.intakes {
            let (workspace, report) = intake.place_as_shown(&outcome.workspace, self.clash)?;
            outcome.workspace = workspace;
            outcome.report.taken.extend(report.taken.iter().cloned());
            outcome.report.servers.extend(report.servers.iter().cloned());
            outcome.report.left_out.extend(report.left_out.iter().cloned());
            outcome.reports.push(report);
        }
        Ok(outcome)
    }

    pub(super) fn is_export(&self) -> bool {
        self.intakes.iter().any(Intake::is_workspace)
    }

    /// Whether the person must see the review before anything is added.
    pub(super) fn needs_review(&self, outcome: &Outcome) -> bool {
        let is_guess = self.intakes.iter().any(Intake::needs_destination);
        let lacks_an_agent = outcome.report.left_out.iter().any(LeftOut::is_like_agent);
        if self.is_export() {
            // It opens as a workspace of its own, where this drop's review is gone.
            return outcome.report.left_out.iter().any(|left| left.reason.is_fault());
        }
        is_guess || lacks_an_agent || outcome.is_empty() || self.may_lack_claude_folder(outcome)
    }

    pub(super) fn may_lack_claude_folder(&self, outcome: &Outcome) -> bool {
        let has_agents = outcome.report.taken.iter().any(|taken| taken.kind == Kind::Agent);
        !has_agents && self.intakes.iter().any(Intake::may_lack_hidden_folders)
    }
}

impl Outcome {
    pub(super) fn is_empty(&self) -> bool {
        self.report.taken.is_empty() && self.report.servers.is_empty()
    }

    /// Whether the workspace had other files at some of the same paths.
    pub(super) fn has_clash(&self) -> bool {
        self.report.taken.iter().any(|taken| taken.clashed)
            || self.report.left_out.iter().any(|left| matches!(left.reason, Reason::Exists(_)))
    }

    /// Whether the person must be told more than a notice holds.
    pub(super) fn has_trouble(&self) -> bool {
        self.has_clash() || self.report.left_out.iter().any(|left| left.reason.is_fault())
    }

    /// The first agent file, or else the first file.
    pub(super) fn to_open(&self) -> Option<Document> {
        let first = self.report.taken.iter().min_by_key(|taken| taken.kind != Kind::Agent)?;
        Some(Document::named(&first.path))
    }
}
