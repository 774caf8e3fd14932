//! Which findings an `[[ignore]]` table covers.

use super::PATH;
use crate::engine::paths::{self, PROJECT};
use crate::engine::session::rule::matches_glob;
use crate::engine::text::Span;
use crate::engine::workspace::Workspace;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ignore {
    pub(crate) rule: String,
    /// Where the rule's id is written.
    pub(crate) span: Span,
    /// `None` is everywhere.
    pub(super) paths: Option<Vec<String>>,
}

impl Ignore {
    /// `path` counts from the folder of the `whichagent.toml`, and is `None` for what is not a file below that.
    pub(crate) fn covers(&self, rule: &str, path: Option<&str>) -> bool {
        let is_at_path = |patterns: &[String]| path.is_some_and(|path| patterns.iter().any(|it| matches(it, path)));
        self.rule == rule && self.paths.as_deref().is_none_or(is_at_path)
    }
}

/// The path of a workspace's file from the folder of its `whichagent.toml`, on the disk if both came from one.
pub(crate) fn path_from_config<'a>(workspace: &'a Workspace, file: &'a str) -> Option<&'a str> {
    match (workspace.origins.tie(PATH), workspace.origins.tie(file)) {
        (Some(config), Some(file)) if config.folder == file.folder => {
            paths::below(&file.path, paths::parent(&config.path))
        }
        _ => paths::below(file, PROJECT),
    }
}

/// Whether `path`, or a folder above it, fits `pattern`. `*` stands for a part of one name, and `**` for any folders.
fn matches(pattern: &str, path: &str) -> bool {
    let names: Vec<&str> = path.split('/').collect();
    // How many of the names the pattern may have used up so far, in rising order.
    let mut used = vec![0];
    for part in pattern.split('/').filter(|part| !matches!(*part, "" | ".")) {
        let fits = |at: &&usize| names.get(**at).is_some_and(|name| matches_glob(part, name));
        used = match used.first() {
            Some(&fewest) if part == "**" => (fewest..=names.len()).collect(),
            _ => used.iter().filter(fits).map(|at| at + 1).collect(),
        };
    }
    !used.is_empty()
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn a_pattern_names_files_or_a_folder() {
        for pattern in ["agents", "./agents/", "agents/**", "**/a.md", "agents/*/*.md", "**/old/**/a.md"] {
            assert!(matches(pattern, "agents/old/a.md"), "{pattern}");
        }
        for pattern in ["agent", "old", "*.md", "agents/*.md", "**/b.md", "agents/old/a.md/x"] {
            assert!(!matches(pattern, "agents/old/a.md"), "{pattern}");
        }
    }
}
