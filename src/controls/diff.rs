//! The lines that differ between two texts.

use whichagent_core::changes::replacements;

use super::{hide_secrets, reveal_button};
use crate::ui::*;

/// Unchanged lines that are shown on each side of a change.
const CONTEXT: usize = 2;
/// The most lines that are shown before all are asked for.
const MOST_LINES: usize = 1_000;

/// A line, and the same with its likely secrets hidden. Lines are compared as they really are.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    hidden: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Stays,
    Goes,
    Comes,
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
        near.iter().any(|(change, _)| *change != Fate::Stays)
    };
    let mut has_secret = false;
    let row = |index: usize| {
        if !is_shown(index) {
            return (index > 0 && is_shown(index - 1)).then(|| line("div", "⋯", ""));
        }
        let (change, Line { text, hidden }) = lines[index];
        let (tag, sign) = match change {
            Fate::Goes => ("del", "−"),
            Fate::Comes => ("ins", "+"),
            Fate::Stays => ("div", " "),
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
                    { t!(controls_show_whole_diff) }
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

fn compare<'a>(old: &[Line<'a>], new: &[Line<'a>]) -> Vec<(Fate, Line<'a>)> {
    let bytes = |lines: &[Line<'a>]| lines.iter().map(|line| line.text.as_bytes()).collect::<Vec<_>>();
    let (mut compared, mut done) = (Vec::new(), 0);
    let mut add = |fate: Fate, lines: &[Line<'a>]| compared.extend(lines.iter().map(|line| (fate, *line)));
    for replacement in replacements(&bytes(old), &bytes(new)) {
        add(Fate::Stays, &old[done..replacement.old.start]);
        done = replacement.old.end;
        add(Fate::Goes, &old[replacement.old]);
        add(Fate::Comes, &new[replacement.new]);
    }
    add(Fate::Stays, &old[done..]);
    compared
}
