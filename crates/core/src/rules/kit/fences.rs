//! Puts a `---` line above and below the fields that an author meant as frontmatter.

use super::document::{Line, Preamble};
use super::edits::{Edits, whole_lines};
use super::{Subject, Words, code};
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
pub(crate) fn offer(diagnostic: &mut Diagnostic, it: &Subject, title: impl Words) {
    let language = Preamble::of(it).open_fence().map(|fence| fence.trim_matches(|c: char| !c.is_alphanumeric()));
    match language {
        None | Some("") => diagnostic.edits(title, true, reframe(it)),
        Some(language) => {
            let title = say!(fences_drop_code_fence, title, language = code(language));
            diagnostic.edits(title, true, reframe(it)).replacing(language)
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
    let closing_line = salvage.closing.clone().filter(|line| !opens_a_code_block(text, line));
    let below = closing_line.unwrap_or(fields.end..fields.end);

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
    let wrapper_end = preamble.open_fence().and_then(|wrapper| wrapper_end(text, wrapper, &below));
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

/// Whether the line that ends the fields is the start of the prompt's own code block, and so must stay.
fn opens_a_code_block(text: &str, line: &Span) -> bool {
    CodeFence::of(&text[line.clone()]).is_some() && unpaired_fences(&text[line.start..]).is_empty()
}

/// The line that closes `wrapper`, the code fence above the fields, unless `closing` is that line. A fence that pairs
/// with another in the prompt is the prompt's own.
fn wrapper_end(text: &str, wrapper: &str, closing: &Span) -> Option<Span> {
    if CodeFence::of(&text[closing.clone()]).is_some() {
        return None;
    }
    let (wrapper, prompt) = (CodeFence::of(wrapper)?, &text[closing.end..]);
    let spare = unpaired_fences(prompt).into_iter().find(|fence| fence.closes(&wrapper))?;
    // A wrapper around the frontmatter alone ends right below it, where it seems to open a block.
    let mut lines = prompt.trim_start().lines();
    let first = lines.next().and_then(CodeFence::of).filter(|first| first.closes(&wrapper));
    let has_gap_below = lines.next().is_some_and(|line| line.trim().is_empty());
    let has_text_after_spare = !text[span_of(text, spare.line).end..].trim().is_empty();
    let end = first.filter(|_| has_gap_below || has_text_after_spare).unwrap_or(spare);
    Some(whole_lines(text, &span_of(text, end.line)))
}

/// A line that opens or closes a code block.
struct CodeFence<'a> {
    line: &'a str,
    /// Its backticks or tildes.
    marks: &'a str,
    language: &'a str,
}

impl<'a> CodeFence<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let bare = line.trim_matches(is_invisible);
        let language = bare.trim_start_matches(['`', '~']);
        let marks = &bare[..bare.len() - language.len()];
        (Line::of(line) == Line::CodeFence && !language.contains('`')).then_some(Self { line, marks, language })
    }

    fn closes(&self, opening: &Self) -> bool {
        self.language.is_empty() && self.marks.starts_with(opening.marks)
    }
}

/// The fences that nothing closes. People nest blocks with the same marks, so one with a language always opens a block.
fn unpaired_fences(text: &str) -> Vec<CodeFence<'_>> {
    let mut open: Vec<CodeFence> = Vec::new();
    for fence in text.lines().filter_map(CodeFence::of) {
        match open.last() {
            Some(opening) if fence.closes(opening) => drop(open.pop()),
            // Other marks are only text inside that block.
            Some(opening) if !fence.marks.starts_with(opening.marks) => {}
            _ => open.push(fence),
        }
    }
    open
}
