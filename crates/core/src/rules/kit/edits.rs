//! Edits that many fixes need.

use super::{Item, Subject};
use crate::diagnostic::Diagnostic;
use crate::engine::frontmatter::write;
use crate::engine::node::Entry;
use crate::engine::text::{Span, line_at, line_end};

/// Text to put in the place of spans.
pub(crate) type Edits = Vec<(Span, String)>;

/// The lines that `span` touches, with the last one's end.
pub(crate) fn whole_lines(text: &str, span: &Span) -> Span {
    let end = text[span.end..].find('\n').map_or(text.len(), |length| span.end + length + 1);
    line_at(text, span.start).start..end
}

/// What stands before an entry on its line, if that is only indentation.
pub(crate) fn margin<'a>(it: &'a Subject, entry: &Entry) -> Option<&'a str> {
    let before = &it.text()[line_at(it.text(), entry.key_span.start).start..entry.key_span.start];
    (it.document().is_some() && before.trim_matches([' ', '\t']).is_empty()).then_some(before)
}

/// All that follows an entry's colon, up to the end of its value's last line.
pub(crate) fn after_colon(text: &str, entry: &Entry) -> Option<Span> {
    let end = line_at(text, entry.span().end).end;
    let rest = text.get(entry.key_span.end..end)?.trim_start_matches([' ', '\t']).strip_prefix(':')?;
    Some(end - rest.len()..end)
}

/// Takes an entry out. A comment after it stays.
pub(crate) fn remove_entry(it: &Subject, entry: &Entry) -> Edits {
    let (text, span) = (it.text(), entry.span());
    let lines = whole_lines(text, &span);
    let rest = text[span.end..lines.end].trim_start_matches([' ', '\t', ':']);
    match margin(it, entry) {
        Some(_) if rest.trim().is_empty() => vec![(lines, String::new())],
        Some(_) if rest.starts_with('#') => vec![(span.start..lines.end - rest.len(), String::new())],
        _ => Vec::new(),
    }
}

/// Puts a line before an entry.
pub(crate) fn insert_before(it: &Subject, entry: &Entry, line: &str) -> Edits {
    let start = entry.key_span.start;
    margin(it, entry).map(|margin| (start..start, [line, line_end(it.text()), margin].concat())).into_iter().collect()
}

/// Puts a line after the last field.
pub(crate) fn add_field(it: &Subject, line: &str) -> Edits {
    let text = it.text();
    let is_sound = it.salvage().is_none() && it.meant_closing.is_none();
    let Some(last) = it.entries.last() else { return Vec::new() };
    let (Some(margin), true) = (margin(it, last), is_sound) else { return Vec::new() };
    let end = line_at(text, last.span().end).end;
    if text[last.span().end.min(end)..end].contains("---") {
        return Vec::new();
    }
    vec![(end..end, [line_end(text), margin, line].concat())]
}

/// Offers to turn an entry into comments, which loses nothing that was written.
pub(crate) fn comment_out<'d>(diagnostic: &'d mut Diagnostic, it: &Subject, entry: &Entry) -> &'d mut Diagnostic {
    let span = line_at(it.text(), entry.key_span.start).start..entry.span().end;
    let edit = margin(it, entry).map(|_| (span.clone(), write::commented(&it.text()[span])));
    diagnostic.edits(say!(edits_comment_out), false, edit.into_iter().collect())
}

/// Offers to give a key another name, inside its quotes if it has any.
pub(crate) fn rename_key(diagnostic: &mut Diagnostic, it: &Subject, entry: &Entry, name: &str, safe: bool) {
    let written = &it.text()[entry.key_span.clone()];
    if written.contains(&*entry.key) {
        let renamed = written.replacen(&*entry.key, name, 1);
        diagnostic.edit(say!(edits_rename_key, name), safe, entry.key_span.clone(), &renamed).replacing(&entry.key);
    }
}

/// Offers to write a plain word as a field's value, which in `--agents` needs quotes.
pub(crate) fn set_value(diagnostic: &mut Diagnostic, it: &Subject, entry: &Entry, word: &str, safe: bool) {
    let span = &entry.value.span;
    let is_own_line = span.start > entry.key_span.end && !it.text()[entry.key_span.end..span.end].contains('\n');
    if is_own_line && !span.is_empty() {
        let written = if it.document().is_some() { word.into() } else { format!("\"{word}\"") };
        diagnostic
            .edit(say!(edits_change_to, name = word), safe, span.clone(), &written)
            .replacing(&it.text()[span.clone()]);
    }
}

/// Offers to write another name for an item of a list, if the item stands there as it is read.
pub(crate) fn replace_item(diagnostic: &mut Diagnostic, it: &Subject, item: &Item, name: &str, safe: bool) {
    if it.text()[item.span.clone()] == *item.written {
        let length = item.specifier.and(item.written.find('(')).unwrap_or(item.written.len());
        let span = item.span.start..item.span.start + length;
        diagnostic.edit(say!(edits_change_to, name), safe, span, name).replacing(&item.written[..length]);
    }
}

/// Adds names after the `last` item of a list, in the form that the list has.
pub(crate) fn add_items(text: &str, list: &Entry, last: &Item, names: &[&str]) -> Edits {
    // An open parenthesis would take the new names into the last item.
    let is_open = last.written.rfind('(') > last.written.rfind(')');
    if is_open || text[last.span.clone()] != *last.written {
        return Vec::new();
    }
    let (end, joint, quote) = match list.value.items().last() {
        None => (last.span.end, ", ".into(), ""),
        Some(item) => {
            let quote = ["\"", "'"].into_iter().find(|quote| text[item.span.clone()].starts_with(quote));
            let before = &text[line_at(text, item.span.start).start..item.span.start];
            let joint = if before.trim() == "-" { [line_end(text), before].concat() } else { ", ".into() };
            let end = if before.trim() == "-" { line_at(text, item.span.end).end } else { item.span.end };
            (end, joint, quote.unwrap_or_default())
        }
    };
    vec![(end..end, names.iter().flat_map(|name| [joint.as_str(), quote, name, quote]).collect())]
}

/// Takes the items that `go` out of a list of any form. None if that would empty it or lose a comment.
pub(crate) fn remove_items(text: &str, list: &[Item], goes: &dyn Fn(&Item) -> bool) -> Edits {
    let Some(last_kept) = list.iter().rposition(|item| !goes(item)) else { return Vec::new() };
    let with_quotes = |Item { span, .. }: &Item| {
        let quote = text[..span.start].chars().next_back().filter(|c| "\"'".contains(*c));
        let pad = usize::from(quote.is_some_and(|quote| text[span.end..].starts_with(quote)));
        span.start - pad..span.end + pad
    };
    let removal = |(index, item): (usize, &Item)| {
        let own = with_quotes(item);
        let gap = if index < last_kept {
            own.end..with_quotes(&list[index + 1]).start
        } else {
            with_quotes(&list[index - 1]).end..own.start
        };
        let is_plain = text.get(gap.clone())?.chars().all(|c| c.is_whitespace() || ",-".contains(c));
        let span = own.start.min(gap.start)..own.end.max(gap.end);
        (is_plain && text[item.span.clone()] == *item.written).then(|| (span, String::new()))
    };
    list.iter().enumerate().filter(|(_, item)| goes(item)).map(removal).collect::<Option<_>>().unwrap_or_default()
}
