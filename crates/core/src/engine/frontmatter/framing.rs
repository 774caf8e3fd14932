//! Finds the two `---` around the frontmatter, or the reason why Claude Code finds none.

use whichagent_words::{Message, Words};

use crate::engine::release::{Behaviour, Release};
use crate::engine::text::{Span, is_space, span_of, trim, without_bom};

const FENCE: &str = "---";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fences {
    pub(crate) open: Span,
    /// The YAML.
    pub(crate) block: Span,
    /// The next `---` anywhere, even in the middle of a line.
    pub(crate) close: Span,
}

/// Why a file has no frontmatter in Claude Code's eyes. Its words complete "because …".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unframed {
    Utf16,
    CrLineEnds,
    /// It would have frontmatter, but this release does not read past the mark.
    ByteOrderMark,
    /// This stands before the opening `---`.
    TextAbove(Span),
    /// This first line was meant as the opening fence.
    BadOpening(Span),
    /// Nothing closes this opening fence.
    Unclosed(Span),
    /// Nothing opens one.
    Absent,
}

impl Words for Unframed {
    fn words(&self) -> Message {
        match self {
            Self::Utf16 => say!(framing_utf16),
            Self::CrLineEnds => say!(framing_cr_line_ends),
            Self::ByteOrderMark => say!(framing_byte_order_mark),
            Self::TextAbove(_) => say!(framing_text_above),
            Self::BadOpening(_) => say!(framing_bad_opening),
            Self::Unclosed(_) => say!(framing_unclosed),
            Self::Absent => say!(framing_absent),
        }
    }
}

pub(super) fn fences(text: &str, release: Release) -> Result<Fences, Unframed> {
    let content = without_bom(text);
    let yaml = after_opening(content).ok_or_else(|| why_unopened(text))?;
    let open = span_of(text, &content[..FENCE.len()]);
    let (block, _) = yaml.split_once(FENCE).ok_or_else(|| Unframed::Unclosed(open.clone()))?;
    if content.len() < text.len() && !release.has(Behaviour::ReadsPastBom) {
        return Err(Unframed::ByteOrderMark);
    }
    let block = span_of(text, block);
    Ok(Fences { open, close: block.end..block.end + FENCE.len(), block })
}

/// What follows `---`, white space and the last line break in that white space.
fn after_opening(content: &str) -> Option<&str> {
    let rest = content.strip_prefix(FENCE)?;
    let blank = &rest[..rest.len() - rest.trim_start_matches(is_space).len()];
    Some(&rest[blank.rfind('\n')? + 1..])
}

fn why_unopened(text: &str) -> Unframed {
    let content = without_bom(text);
    if looks_like_utf16(content) {
        return Unframed::Utf16;
    }
    if content.starts_with(FENCE) && content.lines().next().is_some_and(|line| trim(line).contains('\r')) {
        return Unframed::CrLineEnds;
    }
    let first = content.lines().next().unwrap_or_default();
    if first.starts_with(['-', '–', '—', '+']) && !first.starts_with("- ") {
        return Unframed::BadOpening(span_of(text, first));
    }
    match misplaced_opening(content) {
        Some(fence) => Unframed::TextAbove(span_of(text, content).start..span_of(text, fence).start),
        None => Unframed::Absent,
    }
}

/// UTF-16 read as UTF-8 has a NUL beside each ASCII character.
fn looks_like_utf16(content: &str) -> bool {
    let unmarked = content.strip_prefix("\u{fffd}\u{fffd}");
    let start: Vec<char> = unmarked.unwrap_or(content).chars().take(4).collect();
    let alternates = matches!(start[..], [a, '\0', b, '\0'] | ['\0', a, '\0', b] if a != '\0' && b != '\0');
    alternates || (unmarked.is_some() && content.contains('\0'))
}

/// The first `---` line, if a field follows it and none comes before it.
fn misplaced_opening(content: &str) -> Option<&str> {
    let is_field = |line: &str| super::known_key(line).is_some();
    let mut lines = content.lines().map(|line| line.trim_matches(is_invisible));
    let fence = lines.by_ref().take_while(|line| !is_field(line)).find(|line| *line == FENCE)?;
    lines.take_while(|line| *line != FENCE).any(is_field).then_some(fence)
}

pub(crate) fn is_invisible(c: char) -> bool {
    is_space(c) || ('\u{200b}'..='\u{200f}').contains(&c) || c == '\u{2060}'
}
