//! Which findings an `[[ignore]]` table covers.

use fast_glob::glob_match;
use schemars::JsonSchema;

use super::PATH;
use crate::engine::paths::{self, PROJECT};
use crate::engine::text::Source;
use crate::engine::text::Span;
use crate::engine::workspace::Workspace;

/// A rule to silence.
#[derive(Clone, Debug, PartialEq, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct Ignore {
    /// The rule's id.
    pub(crate) rule: String,
    /// Where the rule's id is written.
    #[schemars(skip)]
    pub(crate) span: Span,
    /// Where to silence it. The default is everywhere.
    pub(super) paths: Option<Vec<String>>,
    /// Why, for the reader.
    pub(super) reason: Option<String>,
}

impl Ignore {
    /// `path` counts from the folder of the `whichagent.toml`, and is `None` for what is not a file below that.
    pub(crate) fn covers(&self, rule: &str, path: Option<&str>) -> bool {
        let is_at_path = |patterns: &[String]| path.is_some_and(|path| patterns.iter().any(|it| matches(it, path)));
        self.rule == rule && self.paths.as_deref().is_none_or(is_at_path)
    }
}

/// The path of a workspace's file from the folder of its `whichagent.toml`, on the disk if both came from one.
pub(crate) fn path_from_config<'a>(workspace: &'a Workspace, file: &'a Source) -> Option<&'a str> {
    let file = file.path()?;
    match (workspace.origins.tie(PATH), workspace.origins.tie(file)) {
        (Some(config), Some(file)) if config.folder == file.folder => {
            paths::below(&file.path, paths::parent(&config.path))
        }
        _ => paths::below(file, PROJECT),
    }
}

/// Whether `path`, or a folder above it, fits `pattern`. `*` stands for a part of one name, and `**` for any folders.
fn matches(pattern: &str, path: &str) -> bool {
    let names: Vec<&str> = pattern.split('/').filter(|name| !matches!(*name, "" | ".")).collect();
    let glob = names.join("/").split('*').map(paths::as_glob).collect::<Vec<_>>().join("*");
    paths::ancestors(path).any(|it| glob_match(&glob, it))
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
        assert!(matches(".", "a.md") && matches("app/[slug]", "app/[slug]/a.md") && !matches("{a,b}.md", "a.md"));
    }
}
