//! The instruction files that the `claudeMdExcludes` setting leaves out.

use regex_lite::Regex;

use crate::engine::catalogue::settings as keys;
use crate::engine::paths::ROOT;
use crate::engine::session::Session;
use crate::engine::trace::Origin;

/// The patterns of every settings file.
pub(super) struct Excludes(Vec<(Regex, Origin)>);

impl Excludes {
    pub(super) fn of(session: &Session) -> Self {
        let mut patterns = Vec::new();
        for list in session.settings.values(keys::CLAUDE_MD_EXCLUDES) {
            for item in list.node.items() {
                patterns.extend(item.as_str().and_then(compile).map(|pattern| (pattern, list.origin_of(item))));
            }
        }
        Self(patterns)
    }

    /// The first pattern that covers a path of the workspace.
    pub(super) fn covering(&self, path: &str) -> Option<&Origin> {
        let absolute = format!("/{path}");
        self.0.iter().find(|(pattern, _)| pattern.is_match(&absolute)).map(|(_, origin)| origin)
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
