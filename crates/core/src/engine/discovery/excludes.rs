//! The instruction files that the `claudeMdExcludes` setting leaves out.

use fast_glob::glob_match;

use crate::engine::catalogue::settings as keys;
use crate::engine::paths::{self, ROOT};
use crate::engine::session::Session;
use crate::engine::text::Place;
use crate::engine::trace::Origin;
use crate::engine::workspace::Workspace;

/// The patterns of every settings file.
pub(super) struct Excludes<'a> {
    workspace: &'a Workspace,
    patterns: Vec<(Pattern, Origin)>,
}

impl<'a> Excludes<'a> {
    pub(super) fn of(workspace: &'a Workspace, session: &Session) -> Self {
        let mut patterns = Vec::new();
        for list in session.settings.values(keys::CLAUDE_MD_EXCLUDES) {
            for item in list.node.items() {
                patterns.extend(item.as_str().map(|glob| (Pattern::new(glob), list.origin_of(item))));
            }
        }
        Self { workspace, patterns }
    }

    /// The first pattern that covers a path of the workspace.
    pub(super) fn covering(&self, path: &str) -> Option<&Origin> {
        self.patterns.iter().find(|(pattern, _)| pattern.covers(self.workspace, path)).map(|(_, origin)| origin)
    }
}

/// Each pattern that would cover other files if their real paths were not known, with one that covers the same.
pub(crate) fn without_real_paths(workspace: &Workspace) -> Vec<(Place, String)> {
    let mut replacements = Vec::new();
    for (pattern, origin) in Excludes::of(workspace, &Session::of(workspace)).patterns {
        let covered = || workspace.files.keys().filter(|path| pattern.covers(workspace, path));
        if !covered().eq(workspace.files.keys().filter(|path| glob_match(&pattern.glob, format!("/{path}")))) {
            let paths: Vec<String> = covered().map(|path| paths::as_glob(path)).collect();
            replacements.extend(origin.place().map(|place| (place.clone(), format!("{ROOT}{{{}}}", paths.join(",")))));
        }
    }
    replacements
}

/// A glob. Claude Code matches it against a file's absolute path, so one such as `CLAUDE.md` covers nothing.
struct Pattern {
    glob: String,
    /// It begins at `{root}/`, so it names the workspace's own folders.
    is_of_workspace: bool,
}

impl Pattern {
    fn new(glob: &str) -> Self {
        Self { glob: glob.replacen(ROOT, "/", 1), is_of_workspace: glob.starts_with(ROOT) }
    }

    /// A file from a disk has its real path. The workspace's path stands in for any other's.
    fn covers(&self, workspace: &Workspace, path: &str) -> bool {
        let real = workspace.origins.real_path(path).filter(|_| !self.is_of_workspace);
        glob_match(&self.glob, real.unwrap_or_else(|| format!("/{path}")))
    }
}
