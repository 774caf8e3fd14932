//! The lines that differ between two texts.

use diff::Result::{Both, Left, Right};
use yew::prelude::*;

use super::{hide_secrets, reveal_button};

/// Unchanged lines that are shown on each side of a change.
const CONTEXT: usize = 2;
/// The most lines that are compared one by one, or shown before all are asked for. Comparing costs the square of this.
const MOST_LINES: usize = 1_000;

/// A line, and the same with its likely secrets hidden. Lines are compared as they really are.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    hidden: &'a str,
}

impl PartialEq for Line<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

/// Likely secrets are hidden until the person asks for them.
pub(crate) fn diff(before: &str, after: &str) -> Html {
    html! { <Diff before={before.to_owned()} after={after.to_owned()} /> }
}

#[derive(PartialEq, Properties)]
struct DiffProps {
    before: AttrValue,
    after: AttrValue,
}

#[component]
fn Diff(DiffProps { before, after }: &DiffProps) -> Html {
    let (is_revealed, shows_all) = (use_state(|| false), use_state(|| false));
    let (hidden_before, hidden_after) = (hide_secrets(before), hide_secrets(after));
    let lines = compare(&split(before, &hidden_before), &split(after, &hidden_after));
    let is_shown = |index: usize| {
        let near = &lines[index.saturating_sub(CONTEXT)..lines.len().min(index + CONTEXT + 1)];
        near.iter().any(|line| !matches!(line, Both(..)))
    };
    let mut has_secret = false;
    let row = |index: usize| {
        if !is_shown(index) {
            return (index > 0 && is_shown(index - 1)).then(|| line("div", "⋯", ""));
        }
        let (tag, sign, Line { text, hidden }) = match lines[index] {
            Left(removed) => ("del", "−", removed),
            Right(added) => ("ins", "+", added),
            Both(kept, _) => ("div", " ", kept),
        };
        has_secret |= text != hidden;
        Some(line(tag, sign, if *is_revealed { text } else { hidden }))
    };
    let limit = if *shows_all { usize::MAX } else { MOST_LINES };
    let rows: Vec<Html> = (0..lines.len()).filter_map(row).take(limit).collect();
    let is_cut_short = rows.len() == limit;
    html! {
        <>
            <div class="diff">{ for rows }</div>
            if is_cut_short {
                <button type="button" class="button is-small under-diff" onclick={move |_| shows_all.set(true)}>
                    { "Show the rest of this change" }
                </button>
            }
            if has_secret { { reveal_button(&is_revealed) } }
        </>
    }
}

fn line(tag: &'static str, sign: &'static str, text: &str) -> Html {
    html! { <@{tag}><span>{ sign }</span><span>{ text }</span></@> }
}

fn split<'a>(text: &'a str, hidden: &'a str) -> Vec<Line<'a>> {
    text.lines().zip(hidden.lines()).map(|(text, hidden)| Line { text, hidden }).collect()
}

fn compare<'a>(old: &[Line<'a>], new: &[Line<'a>]) -> Vec<diff::Result<Line<'a>>> {
    let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(old, new)| old == new).count();
    let (removed, added) = (&old[start..old.len() - end], &new[start..new.len() - end]);
    if removed.len().max(added.len()) > MOST_LINES {
        return removed.iter().copied().map(Left).chain(added.iter().copied().map(Right)).collect();
    }
    let copied = |line: diff::Result<&Line<'a>>| match line {
        Left(text) => Left(*text),
        Right(text) => Right(*text),
        Both(old, new) => Both(*old, *new),
    };
    diff::slice(old, new).into_iter().map(copied).collect()
}
