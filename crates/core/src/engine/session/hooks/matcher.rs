//! A hook's `matcher`, as Claude Code reads it.

use regex_lite::Regex;

use crate::engine::catalogue::tools::{RENAMED, current_name};

/// The events whose matcher is compared with the name of a tool.
pub(crate) const TOOL_EVENTS: [&str; 5] =
    ["PreToolUse", "PostToolUse", "PostToolUseFailure", "PermissionRequest", "PermissionDenied"];
/// The events whose matcher is compared with the name of an agent.
pub(crate) const AGENT_EVENTS: [&str; 2] = ["SubagentStart", "SubagentStop"];

#[derive(Clone, Debug)]
pub(crate) enum Matcher<'a> {
    /// `*`, or nothing.
    Everything,
    /// It has only letters, digits, `_`, `-` and spaces between `,` or `|`. Each name must be exact.
    Names(Vec<&'a str>),
    /// A regular expression, which may fit any part of a name.
    Pattern(Regex),
    /// A regular expression that JavaScript refuses. The hook never fires.
    Invalid,
    /// A regular expression with syntax that we cannot run, such as a look-ahead.
    Unsupported,
}

impl<'a> Matcher<'a> {
    pub(crate) fn parse(text: &'a str) -> Self {
        if matches!(text, "" | "*") {
            Self::Everything
        } else if text.chars().all(|c| c.is_ascii_alphanumeric() || "_- ,|".contains(c)) {
            Self::Names(text.split([',', '|']).map(str::trim).filter(|name| !name.is_empty()).collect())
        } else {
            Self::pattern(text)
        }
    }

    /// `text` as a regular expression, whatever its characters.
    pub(crate) fn pattern(text: &str) -> Self {
        if is_invalid_in_javascript(text) {
            Self::Invalid
        } else {
            Regex::new(text).map_or(Self::Unsupported, Self::Pattern)
        }
    }

    /// Whether the hook fires for an agent of this name. `None` if that cannot be told.
    pub(crate) fn matches(&self, name: &str) -> Option<bool> {
        match self {
            Self::Everything => Some(true),
            Self::Names(names) => Some(names.contains(&name)),
            Self::Pattern(pattern) => Some(pattern.is_match(name)),
            Self::Invalid => Some(false),
            Self::Unsupported => None,
        }
    }

    /// The same for a tool, which also answers to its former names.
    pub(crate) fn matches_tool(&self, tool: &str) -> Option<bool> {
        let tool = current_name(tool);
        let mut former = RENAMED.iter().filter(|(_, now)| *now == tool);
        Some(self.matches(tool)? || former.any(|(old, _)| self.matches(old) == Some(true)))
    }
}

/// The characters of a pattern that are neither escaped nor inside `[…]`, each with its offset.
fn syntax(pattern: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut is_escaped, mut is_in_class) = (false, false);
    pattern.char_indices().map(move |(at, c)| {
        let is_literal = is_escaped || is_in_class;
        is_in_class = if is_escaped { is_in_class } else { c == '[' || is_in_class && c != ']' };
        is_escaped = c == '\\' && !is_escaped;
        (at, if is_literal { '_' } else { c })
    })
}

/// The alternatives of a pattern: its parts between the `|` that are in no group.
pub(crate) fn alternatives(pattern: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, c) in syntax(pattern) {
        depth += i32::from(c == '(') - i32::from(c == ')');
        if c == '|' && depth == 0 {
            parts.push(&pattern[start..at]);
            start = at + 1;
        }
    }
    parts.push(&pattern[start..]);
    parts
}

/// The faults that people make: a wildcard with nothing before it, unbalanced brackets, and flags such as `(?i)`.
fn is_invalid_in_javascript(pattern: &str) -> bool {
    let (mut depth, mut previous) = (0, '|');
    for (at, c) in syntax(pattern) {
        depth += i32::from(c == '(') - i32::from(c == ')');
        let repeats_nothing =
            matches!(c, '*' | '+') && matches!(previous, '|' | '(' | '^' | '*' | '+') || c == '?' && previous == '|';
        let sets_flags = c == '(' && ["(?i)", "(?s)", "(?m)"].iter().any(|flag| pattern[at..].starts_with(flag));
        if depth < 0 || repeats_nothing || sets_flags {
            return true;
        }
        previous = c;
    }
    depth != 0
}
