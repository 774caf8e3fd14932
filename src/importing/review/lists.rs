//! The files of an import, each with what becomes of it.

use std::collections::BTreeMap;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use whichagent_core::intake::{LeftOut, Reason};
use yew::prelude::*;

use super::Choice;
use crate::controls::{form, prose, sentence};
use crate::importing::arrival::Outcome;

/// The rows that a list shows at first, and adds at each click.
const PAGE: usize = 100;
/// With more files than this, there is a filter.
const FEW: usize = 20;

/// The index of a file's intake, and its path as it was given.
type Key<'a> = (usize, &'a str);

#[derive(Clone, Copy)]
enum Fate<'a> {
    TakenAs(&'a str),
    LeftOut(&'a Reason),
}

/// A file stays in the list that it was first in, so that no row moves from under the pointer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum List {
    Failed,
    LikeAgents,
    Taken,
    Documents,
    Others,
}

impl List {
    fn of(left: &LeftOut) -> Self {
        if left.reason.is_fault() {
            Self::Failed
        } else if left.is_like_agent() {
            Self::LikeAgents
        } else if left.reason.can_be_taken() {
            Self::Documents
        } else {
            Self::Others
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Failed => "Could not be taken",
            Self::LikeAgents => "Left out, but these look like agents",
            Self::Taken => "Taken",
            Self::Documents => "Left out: other Markdown",
            Self::Others => "Left out: all else",
        }
    }
}

#[derive(Properties)]
pub(super) struct FileListsProps {
    /// Before the person changed anything.
    pub(super) first: Rc<Outcome>,
    pub(super) now: Rc<Outcome>,
    pub(super) onchoose: Callback<Choice>,
}

impl PartialEq for FileListsProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.now, &other.now)
    }
}

#[component]
pub(super) fn FileLists(props: &FileListsProps) -> Html {
    let filter = use_state(String::new);
    let most_rows = use_state(|| PAGE);
    let fates = fates(&props.now);
    let wanted = filter.to_lowercase();
    let mut lists = lists(&props.first);
    lists.values_mut().for_each(|keys| keys.retain(|(_, path)| path.to_lowercase().contains(&wanted)));
    let is_small = fates.len() <= FEW;

    let view = |(list, keys): (List, Vec<Key>)| {
        let is_open = list <= List::LikeAgents || !wanted.is_empty() || list == List::Taken && is_small;
        let rows = keys.iter().take(*most_rows).filter_map(|key| Some(row(*key, *fates.get(key)?, &props.onchoose)));
        let (show_more, more) = (most_rows.setter(), *most_rows + PAGE);
        html! {
            <details class="import-paths" open={is_open} key={list.title()}>
                <summary>{ list.title() }{ " " }<span class="badge">{ keys.len() }</span></summary>
                if matches!(list, List::LikeAgents | List::Taken) && keys.len() > 1 { { all_or_none(&keys, &props.onchoose) } }
                <ul tabindex="0" aria-label={list.title()}>
                    { for rows }
                    if keys.len() > *most_rows {
                        <li><button type="button" class="link" onclick={move |_| show_more.set(more)}>{ "Show more" }</button></li>
                    }
                </ul>
            </details>
        }
    };
    let typed = filter.setter();
    html! {
        <div class="review-lists">
            if !is_small {
                <input type="search" class="input" aria-label="Find a file" placeholder="Find a file" value={String::clone(&filter)}
                    oninput={move |event: InputEvent| typed.set(form::value(&event))} />
            }
            <div>{ for lists.into_iter().map(view) }</div>
        </div>
    }
}

fn lists(outcome: &Outcome) -> BTreeMap<List, Vec<Key<'_>>> {
    let mut lists: BTreeMap<List, Vec<Key>> = BTreeMap::new();
    for (intake, report) in outcome.reports.iter().enumerate() {
        let taken = report.taken.iter().map(|taken| (List::Taken, &taken.source));
        for (list, path) in taken.chain(report.left_out.iter().map(|left| (List::of(left), &left.path))) {
            lists.entry(list).or_default().push((intake, path));
        }
    }
    lists
}

fn fates(outcome: &Outcome) -> BTreeMap<Key<'_>, Fate<'_>> {
    let mut fates = BTreeMap::new();
    for (intake, report) in outcome.reports.iter().enumerate() {
        fates.extend(report.taken.iter().map(|taken| ((intake, &*taken.source), Fate::TakenAs(&taken.path))));
        fates.extend(report.left_out.iter().map(|left| ((intake, &*left.path), Fate::LeftOut(&left.reason))));
    }
    fates
}

fn row((intake, path): Key, fate: Fate, onchoose: &Callback<Choice>) -> Html {
    let (note, checked, can_choose) = match fate {
        Fate::TakenAs(path) => (format!("As `{path}`"), true, true),
        Fate::LeftOut(reason) => (sentence(&reason.to_string()), false, reason.can_be_taken()),
    };
    let text = html! { <span><code>{ path }</code><span class="muted">{ prose(&note) }</span></span> };
    let file = (intake, path.to_owned());
    let onchange = onchoose.reform(move |event: Event| Choice::Files {
        files: vec![file.clone()],
        is_taken: event.target_unchecked_into::<HtmlInputElement>().checked(),
    });
    html! {
        <li>
            if can_choose { <label class="choice"><input type="checkbox" {checked} {onchange} />{ text }</label> } else { { text } }
        </li>
    }
}

fn all_or_none(keys: &[Key], onchoose: &Callback<Choice>) -> Html {
    let files: Rc<[(usize, String)]> = keys.iter().map(|&(intake, path)| (intake, path.into())).collect();
    let button = |(is_taken, label): (bool, &'static str)| {
        let files = files.clone();
        let onclick = onchoose.reform(move |_| Choice::Files { files: files.to_vec(), is_taken });
        html! { <button type="button" class="button is-small" {onclick}>{ label }</button> }
    };
    html! { <div class="row">{ for [(true, "Take all"), (false, "Take none")].map(button) }</div> }
}
