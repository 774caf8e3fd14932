//! Finds the lines that an author meant as frontmatter, where the fences do not say so.

use memchr::memmem;

use super::line::{indent, is_blank, is_dashes, is_fence, key, known_key, plain_key};
use super::{Document, Unframed};
use crate::engine::text::{Span, line_at, span_of, without_bom};

/// How far down a file without any fence its `name` or `description` is looked for.
const UNFENCED_LINES: usize = 20;

/// The frontmatter as its author sees it.
#[derive(Default)]
pub(super) struct Meant<'a> {
    /// Without the fences, and without blank lines at either end.
    pub(super) lines: Vec<&'a str>,
    /// The line that was meant to close them, whether or not it is `---`.
    pub(super) closing: Option<&'a str>,
}

impl<'a> Meant<'a> {
    pub(super) fn find(text: &'a str, document: &Document) -> Self {
        let Some(start) = start_of_fields(text, document) else { return Self::default() };
        let mut rest = text[start..].lines().skip_while(|line| is_blank(line)).peekable();
        let margin = Margin(rest.peek().map_or(0, |line| indent(line)));

        let closer = Closer::of(text, document);
        let lines = std::iter::from_fn(|| rest.next_if(|line| !closer.is(text, line, margin))).collect();
        let mut meant = Self { lines, closing: rest.next() };
        if let Some(prompt) = meant.start_of_prompt(margin) {
            meant.closing = Some(meant.lines[prompt]).filter(|line| is_fence(line));
            meant.lines.truncate(prompt);
        }
        while meant.lines.pop_if(|line| is_blank(line)).is_some() {}
        meant
    }

    /// The index of the line at which the fields end, if the prompt is among the lines because no fence closes the
    /// fields, or only a rule between two of the prompt's paragraphs does.
    fn start_of_prompt(&self, margin: Margin) -> Option<usize> {
        let lines = &self.lines;
        let last_field = match self.closing {
            Some(_) => lines.iter().rposition(|line| margin.has(line) && known_key(line).is_some())?,
            None => 0,
        };
        let prose = (last_field..lines.len()).find(|&index| self.is_prompt(index, margin))?;
        if self.closing.is_some() && self.runs_on(last_field, prose) {
            return None;
        }
        Some(if is_fence(lines[prose]) { prose } else { prose - self.gap_before(prose).len() })
    }

    /// Whether a line is a fence or a sentence, or starts a paragraph as `Note: …` and `- item` can.
    fn is_prompt(&self, index: usize, margin: Margin) -> bool {
        let line = self.lines[index];
        if !margin.has(line) {
            return false;
        }
        let is_sentence = key(line).is_none() && !line.trim().starts_with(['#', '-']);
        let is_field =
            key(line).is_some_and(|key| line.trim_start().starts_with(key) && !key.starts_with(char::is_uppercase));
        let starts_paragraph = || self.gap_before(index).iter().any(|line| is_blank(line));
        is_sentence || is_fence(line) || (!is_field && !line.starts_with('#') && starts_paragraph())
    }

    /// Whether the text at `prose` is more of the last field, and not the prompt.
    fn runs_on(&self, last_field: usize, prose: usize) -> bool {
        let is_one_block = self.lines[last_field..].iter().all(|line| !is_blank(line) && !is_fence(line));
        let has_heading = self.gap_before(prose).windows(2).any(|pair| is_blank(pair[0]) && !pair[1].is_empty());
        let is_description = key(self.lines[last_field]) == Some("description");
        is_one_block || (is_description && !has_heading && !is_dashes(self.lines[prose]))
    }

    /// The blank lines and headings right above a line. To YAML a heading is a comment.
    fn gap_before(&self, index: usize) -> &[&'a str] {
        let above = &self.lines[..index];
        let length = above.iter().rev().take_while(|line| is_blank(line) || line.starts_with('#')).count();
        &above[index - length..]
    }
}

/// The indentation of the first field.
#[derive(Clone, Copy)]
struct Margin(usize);

impl Margin {
    /// Whether a line has text that starts at the margin, and so is not part of the value above it.
    fn has(self, line: &str) -> bool {
        indent(line) <= self.0 && !is_blank(line)
    }
}

/// Which line closes the fields.
enum Closer {
    /// The one at this offset, since an earlier `---` is an accident.
    At(usize),
    /// The next that starts with `---`, since one opened them.
    Hyphens,
    /// The next that looks like any kind of fence.
    AnyFence,
}

impl Closer {
    fn of(text: &str, document: &Document) -> Self {
        match (document.meant_closing(text), &document.fences) {
            (Some(closing), _) => Self::At(closing.start),
            (None, Err(Unframed::Absent | Unframed::BadOpening(_))) => Self::AnyFence,
            (None, _) => Self::Hyphens,
        }
    }

    fn is(&self, text: &str, line: &str, margin: Margin) -> bool {
        match self {
            Self::At(offset) => span_of(text, line).start == *offset,
            Self::Hyphens => margin.has(line) && line.trim_start().starts_with("---"),
            Self::AnyFence => margin.has(line) && is_fence(line),
        }
    }
}

/// After the opening fence, or else at the first of the fields around `name` or `description`.
fn start_of_fields(text: &str, document: &Document) -> Option<usize> {
    let next_line = |at: usize| Some(at + text[at..].find('\n')? + 1);
    match &document.fences {
        Ok(fences) => Some(fences.block.start),
        Err(Unframed::Utf16 | Unframed::CrLineEnds) => None,
        Err(Unframed::ByteOrderMark) => next_line(0),
        Err(Unframed::TextAbove(before) | Unframed::Unclosed(before)) => next_line(before.end),
        Err(Unframed::BadOpening(line)) => {
            let after_hyphens = text[line.clone()].trim_start_matches(['-', ' ']);
            match known_key(after_hyphens) {
                Some(_) => Some(span_of(text, after_hyphens).start),
                None => next_line(line.end),
            }
        }
        Err(Unframed::Absent) => {
            let lines: Vec<&str> = without_bom(text).lines().take(UNFENCED_LINES).collect();
            let required = lines.iter().position(|line| matches!(known_key(line), Some("name" | "description")))?;
            let fields_above = lines[..required].iter().rev().take_while(|line| plain_key(line).is_some()).count();
            Some(span_of(text, lines[required - fields_above]).start)
        }
    }
}

impl Document {
    /// The `---` line that was meant to close the frontmatter, if an earlier `---` does so by accident.
    pub(crate) fn meant_closing(&self, text: &str) -> Option<Span> {
        let close = &self.fences.as_ref().ok()?.close;
        let line = line_at(text, close.start);
        let line_break = line.end + memmem::find(&text.as_bytes()[line.end..], b"\n---")?;
        let later = line_at(text, line_break + 1);
        let between = &text[line.end..later.start];

        let is_line_of_its_own = text[line.clone()].starts_with("---") && is_dashes(&text[line.clone()]);
        let is_accident = if is_line_of_its_own {
            self.misses_fields_of(between)
        } else {
            !is_blank(&text[close.end..line.end]) || starts_like_yaml(between)
        };
        (is_accident && is_dashes(&text[later.clone()])).then_some(later)
    }

    /// Whether a text ends as frontmatter does, and has a field that the real frontmatter lacks.
    fn misses_fields_of(&self, text: &str) -> bool {
        let last_line = text.trim_end().lines().next_back().unwrap_or_default();
        let ends_in_field = known_key(last_line).is_some() || last_line.starts_with("  - ");
        let mut fields = text.lines().filter(|line| indent(line) == 0).filter_map(known_key);
        ends_in_field && !text.contains("```") && fields.any(|key| self.entries.iter().all(|entry| *entry.key != *key))
    }
}

fn starts_like_yaml(text: &str) -> bool {
    let first_line = text.trim_start_matches(['\r', '\n']).lines().next().unwrap_or_default();
    key(first_line).is_some() || first_line.starts_with([' ', '\t']) || first_line.is_empty()
}
