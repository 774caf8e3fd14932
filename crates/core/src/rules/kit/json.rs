//! Mends JSON that was written with comments or trailing commas.

use super::edits::{Edits, whole_lines};
use crate::analysis::Analysis;
use crate::diagnostic::Diagnostic;
use crate::engine::node::json;
use crate::engine::text::{Source, Span, line_at};
use crate::order::Order;
use crate::rules::fix::edited;

/// Offers to take comments and trailing commas out of the file at fault, if it is then JSON.
///
/// That is never safe: all that the file allows comes into force with it.
pub(crate) fn offer_strict(diagnostic: &mut Diagnostic, analysis: &Analysis) {
    let file = &diagnostic.place.file;
    let contents = file.path().and_then(|path| analysis.workspace().files.get(path));
    let is_text = contents.is_none_or(|contents| contents.as_str().is_some());
    let text = if is_text && *file != Source::Args { analysis.text(file) } else { "" };
    if text.trim_start().starts_with("```") {
        diagnostic.help(say!(json_code_fence_help));
    }
    let spans = extras(text);
    let removals: Vec<(Span, &str)> = spans.iter().map(|span| (span.clone(), "")).collect();
    if !spans.is_empty() && json::parse(&edited(text, &removals)).is_ok() {
        let has_comments = spans.iter().any(|span| text[span.clone()] != *",");
        let title = if has_comments { say!(json_remove_comments) } else { say!(json_remove_trailing_comma) };
        diagnostic.help(say!(json_strict_help));
        diagnostic.edits(title, false, spans.into_iter().map(|span| (span, String::new())).collect::<Edits>());
    }
}

/// Comments and trailing commas, in order.
fn extras(text: &str) -> Vec<Span> {
    let (mut spans, mut comma, mut at) = (Vec::new(), None, 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let rest = &text.as_bytes()[at..];
        let comment = match rest {
            [b'/', b'/', ..] => Some(line_comment(text, at)),
            [b'/', b'*', ..] => Some(at..text[at..].find("*/").map_or(text.len(), |length| at + length + 2)),
            _ => None,
        };
        if let Some(comment) = comment {
            at = comment.end;
            spans.push(comment);
            continue;
        }
        match byte {
            b'}' | b']' => spans.extend(comma.take()),
            b',' => comma = Some(at..at + 1),
            _ if byte.is_ascii_whitespace() => {}
            _ => comma = None,
        }
        at += if byte == b'"' { json::string_length(rest).unwrap_or(rest.len()) } else { 1 };
    }
    spans.order_by_key(|span| span.start);
    spans
}

/// With the spaces before it, or with its whole line if it is alone there.
fn line_comment(text: &str, at: usize) -> Span {
    let line = line_at(text, at);
    match text[line.start..at].trim_end().len() {
        0 => whole_lines(text, &line),
        length => line.start + length..line.end,
    }
}
