//! `.claude.json`, of which only servers' names and trust are looked at.

use std::path::Path;

use serde_json::Value;

#[derive(Default)]
pub(super) struct State(Value);

impl State {
    pub(super) fn parse(json: &[u8]) -> Self {
        Self(serde_json::from_slice(json).unwrap_or_default())
    }

    /// The user's own servers, and those that were added in one of `folders`.
    pub(super) fn servers(&self, folders: &[&Path]) -> impl Iterator<Item = &String> {
        let holders = folders.iter().map(|folder| self.project(folder)).chain([&self.0]);
        holders.filter_map(|holder| holder["mcpServers"].as_object()).flat_map(|servers| servers.keys())
    }

    /// The folder whose answer holds in `cwd`, and whether it is trusted. A folder that Claude Code has never seen
    /// is asked about at the start, and most people agree.
    pub(super) fn trust<'a>(&self, cwd: &'a Path) -> (&'a Path, bool) {
        let answer = |folder| Some((folder, self.project(folder)["hasTrustDialogAccepted"].as_bool()?));
        let answers = || cwd.ancestors().filter_map(answer);
        answers().filter(|(_, trusted)| *trusted).last().or_else(|| answers().next()).unwrap_or((cwd, true))
    }

    fn project(&self, folder: &Path) -> &Value {
        &self.0["projects"][folder.to_string_lossy().replace('\\', "/")]
    }
}
