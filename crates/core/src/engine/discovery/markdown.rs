//! The little that Claude Code reads out of an instruction file's Markdown.

use crate::engine::release::{Behaviour, Release};

/// The text without comments that stand on lines of their own.
pub(super) fn without_comments(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    let mut in_fence = false;
    while let Some(line) = rest.split_inclusive('\n').next() {
        in_fence ^= is_fence(line);
        let opened = rest.trim_start_matches(' ').strip_prefix("<!--").filter(|_| !in_fence && !is_code(line));
        match opened.map(|comment| comment.split_once("-->")) {
            Some(Some((_, after))) => rest = after,
            Some(None) => break,
            None => {
                kept.push_str(line);
                rest = &rest[line.len()..];
            }
        }
    }
    kept + rest
}

/// Each path written as `@path`, outside code and comments.
pub(crate) fn imports(text: &str) -> impl Iterator<Item = &str> {
    imports_on(text, Release::latest())
}

pub(super) fn imports_on(text: &str, release: Release) -> impl Iterator<Item = &str> {
    let punctuation: &[char] =
        if release.has(Behaviour::ImportEndsBeforePunctuation) { &['.', ',', ';', ':', '!', '?', ')'] } else { &[] };
    let mut in_fence = false;
    let prose = text.lines().filter(move |line| {
        in_fence ^= is_fence(line);
        !in_fence && !is_code(line)
    });
    let stretches = prose.flat_map(|line| line.split('`').step_by(2)).flat_map(|part| part.split("-->"));
    let words = stretches.filter_map(|part| part.split("<!--").next()).flat_map(str::split_whitespace);
    words.filter_map(move |word| {
        let path = word.trim_start_matches(['*', '[']).strip_prefix('@')?.split(['#', ']', '*']).next()?;
        Some(path.trim_end_matches(punctuation))
    })
}

fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

/// Whether a line is indented as code is, and is no item of a list.
fn is_code(line: &str) -> bool {
    line.starts_with("    ") && !line.trim_start().starts_with(['-', '*'])
}
