//! `.claude.json`, of which only servers' names and trust are looked at.

use std::path::Path;

use serde_json::Value;

#[derive(Default)]
pub(super) struct State(pub(super) Value);

/// What the person has answered to Claude Code's question whether they trust a project.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trust {
    Accepted,
    NotAccepted,
    /// They trusted a folder above it, which does not count for the project's own hooks, servers and allow rules.
    OnlyAbove,
    NeverAsked,
}

impl State {
    /// The user's own servers, and those that were added in `project`.
    pub(super) fn servers(&self, project: &Path) -> Vec<String> {
        let lists = [self.project(project), &self.0].map(|holder| holder["mcpServers"].as_object());
        lists.into_iter().flatten().flat_map(|servers| servers.keys().cloned()).collect()
    }

    pub(super) fn trust(&self, project: &Path) -> Trust {
        match self.answer(project) {
            Some(true) => Trust::Accepted,
            _ if self.nearest_trusted(project).is_some() => Trust::OnlyAbove,
            Some(false) => Trust::NotAccepted,
            None => Trust::NeverAsked,
        }
    }

    /// `folder` or the nearest one above it that the person has trusted.
    pub(super) fn nearest_trusted<'a>(&self, folder: &'a Path) -> Option<&'a Path> {
        folder.ancestors().find(|folder| self.answer(folder) == Some(true))
    }

    /// `folder` or the nearest one above it that Claude Code has asked about.
    pub(super) fn nearest_known<'a>(&self, folder: &'a Path) -> Option<&'a Path> {
        folder.ancestors().find(|folder| self.answer(folder).is_some())
    }

    fn answer(&self, folder: &Path) -> Option<bool> {
        self.project(folder)["hasTrustDialogAccepted"].as_bool()
    }

    fn project(&self, folder: &Path) -> &Value {
        &self.0["projects"][folder.to_string_lossy().replace('\\', "/")]
    }
}
