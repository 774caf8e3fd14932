//! Puts a `---` line above and below the fields that an author meant as frontmatter.

use super::document::{Line, Preamble};
use super::edits::{Edits, whole_lines};
use super::{Subject, code};
use crate::diagnostic::Diagnostic;
use crate::engine::frontmatter::{is_invisible, write};
use crate::engine::text::{Span, line_end, span_of, without_bom};

/// Where the text above the fields goes. None of it is deleted, but for a code fence that wraps the fields.
pub(crate) enum Displaced {
    Nothing,
    /// The file's own path becomes a comment in the frontmatter.
    Path(String),
    /// Any other text becomes the start of the prompt.
    Text(String),
}

impl Displaced {
    pub(crate) fn of(it: &Subject) -> Self {
        let preamble = Preamble::of(it);
        let wrapper = preamble.open_fence();
        let lines = preamble.text.lines().filter(|line| wrapper.is_none_or(|wrapper| !std::ptr::eq(*line, wrapper)));
        let text = lines.collect::<Vec<_>>().join(line_end(it.text()));
        match text.trim_matches(is_invisible) {
            "" => Self::Nothing,
            line if !line.contains('\n') && !line.contains("---") && Line::of(line) == Line::Path => {
                Self::Path(write::commented(line))
            }
            text => Self::Text(text.into()),
        }
    }
}

/// Offers to frame the fields, under `title` and a word on the code fence that goes with that.
pub(crate) fn offer(diagnostic: &mut Diagnostic, it: &Subject, title: &str) {
    let language = Preamble::of(it).open_fence().map(|fence| fence.trim_matches(|c: char| !c.is_alphanumeric()));
    match language {
        None | Some("") => diagnostic.edits(title, true, reframe(it)),
        Some(language) => {
            let title = format!("{title}, and drop the {} code fence", code(language));
            diagnostic.edits(&title, true, reframe(it)).replacing(language)
        }
    };
}

fn reframe(it: &Subject) -> Edits {
    let Some(salvage) = it.salvage() else { return Vec::new() };
    if !it.has_identity() {
        return Vec::new();
    }
    let (text, line_end, fields) = (it.text(), line_end(it.text()), &salvage.region);
    let above = span_of(text, without_bom(text)).start..fields.start;
    let below = salvage.closing.clone().unwrap_or(fields.end..fields.end);

    let mut opening = ["---", line_end].concat();
    let mut closing = [if below.is_empty() { line_end } else { "" }, "---"].concat();
    match Displaced::of(it) {
        Displaced::Nothing => {}
        Displaced::Path(comment) => opening.extend([&comment, line_end]),
        Displaced::Text(moved) => closing.extend([line_end, &moved]),
    }
    let mut edits = vec![(above, opening), (below.clone(), closing)];
    edits.retain(|(span, new)| text[span.clone()] != *new);

    let preamble = Preamble::of(it);
    let wrapper_end = preamble.open_fence().and_then(|_| wrapper_end(text, &below));
    if !preamble.text.is_empty() {
        let is_edited = |line: &Span| line.start == below.start || wrapper_end.iter().any(|it| it.start == line.start);
        let margins = margins(text, fields).filter(|margin| !is_edited(margin));
        edits.extend(margins.map(|margin| (margin, String::new())));
    }
    edits.extend(wrapper_end.map(|line| (line, String::new())));
    edits
}

/// Where the indentation of the first field stands, on its line and on each later one.
fn margins(text: &str, fields: &Span) -> impl Iterator<Item = Span> {
    let rest = &text[fields.start..];
    let margin = &rest[..rest.len() - rest.trim_start_matches([' ', '\t']).len()];
    let indented = rest.lines().filter(move |line| !margin.is_empty() && line.starts_with(margin));
    indented.map(move |line| span_of(text, &line[..margin.len()]))
}

/// The line that closes the code block around the frontmatter or around the whole file, unless `closing` is that line.
fn wrapper_end(text: &str, closing: &Span) -> Option<Span> {
    let is_fence = |line: &str| Line::of(line) == Line::CodeFence;
    if is_fence(&text[closing.clone()]) {
        return None;
    }
    let prompt = &text[closing.end..];
    let can_close = |line: &&str| is_fence(line) && line.trim().chars().all(|c| "`~".contains(c));
    let mut filled = prompt.lines().filter(|line| !line.trim().is_empty());
    let at_an_end = [filled.next(), filled.next_back()].into_iter().flatten().find(can_close);
    let has_unpaired_fence = prompt.lines().filter(|line| is_fence(line)).count() % 2 == 1;
    let line = match at_an_end {
        None if has_unpaired_fence => prompt.lines().rfind(can_close)?,
        line => line?,
    };
    Some(whole_lines(text, &span_of(text, line)))
}
