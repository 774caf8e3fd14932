//! Puts a `---` line above and below the fields that an author meant as frontmatter.

use super::Subject;
use super::edits::{Edits, whole_lines};
use crate::engine::frontmatter::{Unframed, is_invisible};
use crate::engine::text::{Span, line_end, span_of, without_bom};

/// What a line above the frontmatter is.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Above {
    Blank,
    CodeFence,
    /// The file's own path, as articles print it.
    Path,
    Text,
}

impl Above {
    pub(crate) fn of(line: &str) -> Self {
        let line = line.trim_matches(is_invisible);
        let is_path = |word: &str| word.trim_end_matches(['`', '*', ':', '-', '>']).ends_with(".md");
        match line {
            "" => Self::Blank,
            _ if is_code_fence(line) => Self::CodeFence,
            _ if line.split(' ').count() <= 5 && line.split(' ').any(is_path) => Self::Path,
            _ => Self::Text,
        }
    }
}

fn is_code_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

/// Text above the fields moves to the start of the prompt. What only wrapped the file goes.
pub(crate) fn reframe(it: &Subject) -> Edits {
    let Some(salvage) = it.salvage().filter(|_| it.has_identity()) else { return Vec::new() };
    let (text, end, region) = (it.text(), line_end(it.text()), &salvage.region);
    let start = span_of(text, without_bom(text)).start;
    let above = match it.unframed() {
        Some(Unframed::TextAbove(above)) => &text[above.clone()],
        Some(Unframed::Absent) => &text[start..region.start],
        _ => "",
    };
    let kept: Vec<&str> = above.lines().filter(|line| matches!(Above::of(line), Above::Text | Above::Blank)).collect();
    let moved = kept.join(end);
    let moved = moved.trim_matches(is_invisible);
    let closing = salvage.closing.clone().unwrap_or(region.end..region.end);
    let fence = [if closing.is_empty() { end } else { "" }, "---", if moved.is_empty() { "" } else { end }, moved];

    let mut edits = vec![(start..region.start, ["---", end].concat()), (closing.clone(), fence.concat())];
    edits.retain(|(span, new)| text[span.clone()] != *new);
    let wrapper = wrapper_end(text, above, &closing);
    let margin = &text[region.start..region.end - text[region.clone()].trim_start_matches([' ', '\t']).len()];
    if !margin.is_empty() && !above.is_empty() {
        let indents = text[region.start..].lines().filter(|line| line.starts_with(margin));
        let indents = indents.map(|line| span_of(text, &line[..margin.len()]));
        let is_free = |at: &Span| at.start != closing.start && wrapper.as_ref().is_none_or(|it| it.start != at.start);
        edits.extend(indents.filter(is_free).map(|span| (span, String::new())));
    }
    edits.extend(wrapper.map(|span| (span, String::new())));
    edits
}

/// The line that closes a code block which `above` opens, around the frontmatter or around the whole file.
fn wrapper_end(text: &str, above: &str, closing: &Span) -> Option<Span> {
    let is_odd = |part: &str| part.lines().filter(|line| is_code_fence(line)).count() % 2 == 1;
    if !is_odd(above) || is_code_fence(&text[closing.clone()]) {
        return None;
    }
    let rest = &text[closing.end..];
    let is_bare = |line: &&str| is_code_fence(line) && line.trim().chars().all(|c| "`~".contains(c));
    let mut filled = rest.lines().filter(|line| !line.trim().is_empty());
    let at_an_end = [filled.next(), filled.next_back()].into_iter().flatten().find(is_bare);
    let line = at_an_end.or_else(|| rest.lines().rfind(is_bare).filter(|_| is_odd(rest)))?;
    Some(whole_lines(text, &span_of(text, line)))
}
