//! The instruction files that the `claudeMdExcludes` setting leaves out.

use regex_lite::Regex;

use crate::engine::catalogue::settings as keys;
use crate::engine::paths::ROOT;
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
                patterns.extend(item.as_str().and_then(Pattern::new).map(|pattern| (pattern, list.origin_of(item))));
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
        if !covered().eq(workspace.files.keys().filter(|path| pattern.regex.is_match(&format!("/{path}")))) {
            let paths: Vec<&str> = covered().map(String::as_str).collect();
            replacements.extend(origin.place().map(|place| (place.clone(), format!("{ROOT}{{{}}}", paths.join(",")))));
        }
    }
    replacements
}

struct Pattern {
    regex: Regex,
    /// It begins at `{root}/`, so it names the workspace's own folders.
    is_of_workspace: bool,
}

impl Pattern {
    fn new(glob: &str) -> Option<Self> {
        Some(Self { regex: compile(glob)?, is_of_workspace: glob.starts_with(ROOT) })
    }

    /// A file from a disk has its real path. The workspace's path stands in for any other's.
    fn covers(&self, workspace: &Workspace, path: &str) -> bool {
        let real = workspace.origins.real_path(path).filter(|_| !self.is_of_workspace);
        self.regex.is_match(&real.unwrap_or_else(|| format!("/{path}")))
    }
}

/// A glob with `**`, `*`, `?` and `{a,b}`. Claude Code matches it against a file's absolute path, so
/// one such as `CLAUDE.md` covers nothing.
fn compile(glob: &str) -> Option<Regex> {
    let glob = glob.replacen(ROOT, "/", 1);
    let (mut regex, mut rest, mut open_braces) = (String::from("^"), glob.as_str(), 0);
    while let Some(next) = rest.chars().next() {
        let mut length = next.len_utf8();
        match next {
            '*' if rest.starts_with("**/") => (regex, length) = (regex + "(?:.*/)?", 3),
            '*' if rest.starts_with("**") => (regex, length) = (regex + ".*", 2),
            '*' => regex += "[^/]*",
            '?' => regex += "[^/]",
            '{' => (regex, open_braces) = (regex + "(?:", open_braces + 1),
            ',' if open_braces > 0 => regex += "|",
            '}' if open_braces > 0 => (regex, open_braces) = (regex + ")", open_braces - 1),
            _ => regex += &regex_lite::escape(&rest[..length]),
        }
        rest = &rest[length..];
    }
    Regex::new(&(regex + "$")).ok()
}
