//! Finds the lines that an author meant as frontmatter, where the fences do not say so.

use memchr::memmem;

use super::{Document, Unframed};
use crate::engine::catalogue::fields::Field;
use crate::engine::text::{Span, line_at, span_of, without_bom};

/// The key and the value of a line that is meant as `key: value`, also with a full-width colon,
/// `=`, no space, or Markdown's marks around the key.
pub(super) fn split(line: &str) -> Option<(&str, &str)> {
    let start = line.trim_start().trim_start_matches("- ").trim_start_matches('*');
    let length = start.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte)).count();
    let (key, rest) = start.split_at(length);
    let rest = rest.trim_start_matches(['*', ' ']);
    let value = rest.strip_prefix(":**").filter(|_| line[..span_of(line, key).start].ends_with('*'));
    let value =
        value.or_else(|| rest.strip_prefix([':', '：'])).or_else(|| Field::named(key).and(rest.strip_prefix('=')));
    value.filter(|_| key.starts_with(|c: char| c.is_ascii_alphabetic())).map(|value| (key, value))
}

pub(super) fn key(line: &str) -> Option<&str> {
    split(line).map(|(key, _)| key)
}

/// The field that a line sets.
pub(crate) fn known_key(line: &str) -> Option<&str> {
    key(line).filter(|key| Field::named(key).is_some() && !line.trim_start().starts_with(['-', '*']))
}

/// The text after a label such as `- **name:**` near the top of a document, with its indented lines.
pub(crate) fn labelled(text: &str, label: &str) -> Option<String> {
    let mut lines = text.lines().take(40);
    let (_, first) = lines.by_ref().filter_map(split).find(|(key, _)| key.eq_ignore_ascii_case(label))?;
    let more = lines.take_while(|line| indent(line) > 0 && !line.trim().is_empty());
    let words: Vec<&str> = [first].into_iter().chain(more).flat_map(str::split_whitespace).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

pub(super) fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_dashes(line: &str) -> bool {
    let line = line.trim();
    !matches!(line, "" | "-") && line.chars().all(|c| "-–—".contains(c))
}

fn is_fence(line: &str) -> bool {
    is_dashes(line) || ["...", "```", "+++"].contains(&line.trim())
}

impl Document {
    /// The `---` line that was meant to close the frontmatter, if an earlier `---` does so by accident.
    pub(crate) fn meant_closing(&self, text: &str) -> Option<Span> {
        let close = &self.fences.as_ref().ok()?.close;
        let line = line_at(text, close.start);
        let later = line_at(text, line.end + memmem::find(&text.as_bytes()[line.end..], b"\n---")? + 1);
        let between = &text[line.end..later.start];
        let is_lost = |line: &str| {
            indent(line) == 0 && known_key(line).is_some_and(|key| self.entries.iter().all(|it| *it.key != *key))
        };
        let is_accident = if text[line.clone()].starts_with("---") && is_dashes(&text[line.clone()]) {
            let last = between.trim_end().lines().next_back().unwrap_or_default();
            let ends_in_field = known_key(last).is_some() || last.starts_with("  - ");
            ends_in_field && !between.contains("```") && between.lines().any(is_lost)
        } else {
            let is_last_thing = text[close.end..line.end].trim().is_empty();
            let first = between.trim_start_matches(['\r', '\n']).lines().next().unwrap_or_default();
            let goes_on = key(first).is_some() || first.starts_with([' ', '\t']) || first.is_empty();
            !is_last_thing || goes_on
        };
        (is_accident && is_dashes(&text[later.clone()])).then_some(later)
    }
}

/// The lines, and the one that was meant to close them.
pub(super) fn lines<'a>(text: &'a str, document: &Document) -> (Vec<&'a str>, Option<&'a str>) {
    let Some(start) = start(text, document) else { return (Vec::new(), None) };
    let limit = document.meant_closing(text).map(|closing| closing.start);
    let mut rest = text[start..].lines().skip_while(|line| line.trim().is_empty()).peekable();
    let margin = rest.peek().map_or(0, |line| indent(line));
    let is_opened = !matches!(document.fences, Err(Unframed::Absent | Unframed::BadOpening(_)));
    let closes = |line: &str| match limit {
        Some(limit) => span_of(text, line).start == limit,
        None => indent(line) <= margin && if is_opened { line.trim_start().starts_with("---") } else { is_fence(line) },
    };
    let mut lines: Vec<&str> = std::iter::from_fn(|| rest.next_if(|line| !closes(line))).collect();
    let mut closing = rest.next();
    if let Some(end) = early_end(&lines, margin, closing.is_some()) {
        closing = Some(lines[end]).filter(|line| is_fence(line));
        lines.truncate(end);
    }
    while lines.pop_if(|line| line.trim().is_empty()).is_some() {}
    (lines, closing)
}

/// After the opening fence, or else at the first of the fields around `name` or `description`.
fn start(text: &str, document: &Document) -> Option<usize> {
    let after = |at: usize| Some(at + text[at..].find('\n')? + 1);
    match &document.fences {
        Ok(fences) => Some(fences.block.start),
        Err(Unframed::Utf16 | Unframed::CrLineEnds) => None,
        Err(Unframed::TextAbove(above)) => after(above.end),
        Err(Unframed::Unclosed(open)) => after(open.end),
        Err(Unframed::BadOpening(line)) => {
            let rest = text[line.clone()].trim_start_matches(['-', ' ']);
            if known_key(rest).is_some() { Some(span_of(text, rest).start) } else { after(line.end) }
        }
        Err(Unframed::Absent) => {
            let is_field = |line: &str| key(line).is_some() && !line.trim_start().starts_with(['-', '*']);
            let lines: Vec<&str> = without_bom(text).lines().take(20).collect();
            let field = lines.iter().position(|line| matches!(known_key(line), Some("name" | "description")))?;
            let first = lines[..field].iter().rposition(|line| !is_field(line)).map_or(0, |other| other + 1);
            Some(span_of(text, lines[first]).start)
        }
    }
}

/// Where the prompt begins, if it is among `lines` because no fence closes the fields.
fn early_end(lines: &[&str], margin: usize, is_closed: bool) -> Option<usize> {
    let at_margin = |line: &str| indent(line) <= margin && !line.trim().is_empty();
    let is_field = |line: &&str| at_margin(line) && known_key(line).is_some();
    let is_prose = |line: &&str| at_margin(line) && key(line).is_none() && !line.trim().starts_with(['#', '-']);
    let stops = |line: &&str| is_prose(line) || (at_margin(line) && is_fence(line));
    let last = if is_closed { lines.iter().rposition(is_field)? } else { 0 };
    let gap_before = |end: usize| {
        lines[..end].iter().rev().take_while(|line| line.trim().is_empty() || line.starts_with('#')).count()
    };
    let opens_paragraph = |index: usize| {
        let is_key = key(lines[index])
            .is_some_and(|key| lines[index].trim_start().starts_with(key) && !key.starts_with(char::is_uppercase));
        let is_text = at_margin(lines[index]) && !lines[index].starts_with('#') && !is_key;
        is_text && lines[index - gap_before(index)..index].iter().any(|line| line.trim().is_empty())
    };
    let prose = (last..lines.len()).find(|&index| stops(&lines[index]) || opens_paragraph(index))?;
    let gap = gap_before(prose);
    let has_heading = lines[prose - gap..prose].windows(2).any(|pair| pair[0].trim().is_empty() && !pair[1].is_empty());
    let is_one_block = lines[last..].iter().all(|line| !line.trim().is_empty() && !is_fence(line));
    let is_description = key(lines[last]) == Some("description") && !has_heading && !is_dashes(lines[prose]);
    let runs_on = is_closed && (is_one_block || is_description);
    (!runs_on).then(|| if is_fence(lines[prose]) { prose } else { prose - gap })
}
