//! The parts of a page that we look at. What stands in code is a sample, and is none of them.

use std::ops::Range;
use whichagent_core::order::Order;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

pub(super) enum Piece {
    /// What stands between `<!--` and `-->`.
    Comment(String),
    /// The code in a fenced block.
    Fence(String),
    /// The fragment of a playground link.
    Link,
}

/// Each piece with its bytes, in the page's order.
pub(super) fn pieces(text: &str) -> Vec<(Range<usize>, Piece)> {
    let (mut pieces, mut samples) = (Vec::new(), Vec::new());
    let mut events = Parser::new(text).into_offset_iter();
    while let Some((event, span)) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let code = text_until(TagEnd::CodeBlock, &mut events);
                pieces.extend(matches!(kind, CodeBlockKind::Fenced(_)).then(|| (span.clone(), Piece::Fence(code))));
                samples.push(span);
            }
            Event::Code(_) => samples.push(span),
            Event::Start(Tag::HtmlBlock) => {
                pieces.extend(comments(&text_until(TagEnd::HtmlBlock, &mut events), text, span));
            }
            Event::InlineHtml(html) => pieces.extend(comments(&html, text, span)),
            _ => {}
        }
    }
    let links = fragments(text).filter(|link| !samples.iter().any(|sample| sample.contains(&link.start)));
    pieces.extend(links.map(|span| (span, Piece::Link)));
    pieces.order_by_key(|(span, _)| span.start);
    pieces
}

/// Whether a fenced block ends with a fence, and not with the page or the list item that it is in.
pub(super) fn is_closed(block: &str) -> bool {
    let mut lines = block.lines().map(|line| line.trim_start_matches([' ', '\t', '>']).trim_end());
    let (Some(opening), Some(closing)) = (lines.next(), lines.next_back()) else { return false };
    let Some(mark) = opening.chars().next() else { return false };
    let fence = &opening[..opening.len() - opening.trim_start_matches(mark).len()];
    closing.starts_with(fence) && closing.chars().all(|it| it == mark)
}

/// A block's text, without the marks of the lists and quotations that it stands in.
fn text_until<'a>(end: TagEnd, events: &mut impl Iterator<Item = (Event<'a>, Range<usize>)>) -> String {
    let inside = events.map(|(event, _)| event).take_while(|event| *event != Event::End(end));
    inside
        .filter_map(|event| if let Event::Text(it) | Event::Html(it) = event { Some(it.into_string()) } else { None })
        .collect()
}

/// The comments in `html`, which stands at `span` of the page.
fn comments(html: &str, page: &str, span: Range<usize>) -> Vec<(Range<usize>, Piece)> {
    let inner = |html: &str| -> Vec<Range<usize>> {
        let (mut found, mut from) = (Vec::new(), 0);
        while let Some(start) = html[from..].find("<!--").map(|at| from + at + "<!--".len())
            && let Some(length) = html[start..].find("-->")
        {
            found.push(start..start + length);
            from = start + length;
        }
        found
    };
    let in_page = inner(&page[span.clone()])
        .into_iter()
        .map(|it| span.start + it.start - "<!--".len()..span.start + it.end + "-->".len());
    in_page.zip(inner(html)).map(|(whole, inside)| (whole, Piece::Comment(html[inside].into()))).collect()
}

/// Each `#w1=…`, or that of a later format, up to where an address ends in Markdown or HTML.
fn fragments(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices("#w").filter_map(|(start, _)| {
        let after = &text[start + "#w".len()..];
        let rest = after.trim_start_matches(|it: char| it.is_ascii_digit());
        let ends = |it: char| it.is_whitespace() || "\"'<>()[]`".contains(it);
        let is_link = rest.len() < after.len() && rest.starts_with('=');
        is_link.then(|| start..text[start..].find(ends).map_or(text.len(), |length| start + length))
    })
}

/// The line, from 1, that the byte at `offset` is on.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}
