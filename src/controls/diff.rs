//! The lines that differ between two texts.

use diff::Result::{Both, Left, Right};
use yew::prelude::*;

/// Unchanged lines that are shown on each side of a change.
const CONTEXT: usize = 2;
/// The most lines that are compared one by one, or shown. Comparing costs the square of this.
const MOST_LINES: usize = 1_000;

type Line<'a> = diff::Result<&'a str>;

pub(crate) fn diff(before: &str, after: &str) -> Html {
    let lines = compare(before, after);
    let is_shown = |index: usize| {
        let near = &lines[index.saturating_sub(CONTEXT)..lines.len().min(index + CONTEXT + 1)];
        near.iter().any(|line| !matches!(line, Both(..)))
    };
    let row = |index: usize| match lines[index] {
        _ if !is_shown(index) => (index > 0 && is_shown(index - 1)).then(|| line("div", "⋯", "")),
        Left(text) => Some(line("del", "−", text)),
        Right(text) => Some(line("ins", "+", text)),
        Both(text, _) => Some(line("div", " ", text)),
    };
    let mut rows: Vec<Html> = (0..lines.len()).filter_map(row).take(MOST_LINES + 1).collect();
    if let Some(last) = rows.get_mut(MOST_LINES) {
        *last = line("div", "⋯", "More lines differ.");
    }
    html! { <div class="diff">{ for rows }</div> }
}

fn line(tag: &'static str, sign: &'static str, text: &str) -> Html {
    html! { <@{tag}><span>{ sign }</span><span>{ text }</span></@> }
}

fn compare<'a>(before: &'a str, after: &'a str) -> Vec<Line<'a>> {
    let (old, new): (Vec<&str>, Vec<&str>) = (before.lines().collect(), after.lines().collect());
    let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(old, new)| old == new).count();
    let (removed, added) = (&old[start..old.len() - end], &new[start..new.len() - end]);
    if removed.len().max(added.len()) > MOST_LINES {
        return removed.iter().copied().map(Left).chain(added.iter().copied().map(Right)).collect();
    }
    let copied = |line: diff::Result<&&'a str>| match line {
        Left(text) => Left(*text),
        Right(text) => Right(*text),
        Both(old, new) => Both(*old, *new),
    };
    diff::slice(&old, &new).into_iter().map(copied).collect()
}
