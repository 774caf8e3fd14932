//! The files of an import, each with what becomes of it.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use whichagent_core::setup::{Arrival, LeftOut, Reason, Report};
use whichagent_words::Words;

use super::Choice;
use crate::controls::{form, prose};
use crate::ui::*;

/// The rows that a list shows at first, and adds at each click.
const PAGE: usize = 100;
/// With more files than this, there is a filter.
const FEW: usize = 20;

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
            Self::Failed => t!(file_lists_failed),
            Self::LikeAgents => t!(file_lists_like_agents),
            Self::Taken => t!(file_lists_taken),
            Self::Documents => t!(file_lists_documents),
            Self::Others => t!(file_lists_others),
        }
    }
}

#[derive(Properties)]
pub(super) struct FileListsProps {
    /// Before the person changed anything.
    pub(super) first: Rc<Arrival>,
    pub(super) now: Rc<Arrival>,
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
    let wanted = filter.to_lowercase();
    let mut lists = lists(&props.first);
    let is_small = lists.iter().map(|(_, paths)| paths.len()).sum::<usize>() <= FEW;
    lists.iter_mut().for_each(|(_, paths)| paths.retain(|path| path.to_lowercase().contains(&wanted)));

    let view = |(list, paths): (List, Vec<String>)| {
        let is_open = list <= List::LikeAgents
            || !wanted.is_empty()
            || list == List::Taken && is_small && !props.now.is_refresh();
        let rows =
            paths.iter().take(*most_rows).filter_map(|path| Some(row(path, fate(&props.now, path)?, &props.onchoose)));
        let (show_more, more) = (most_rows.setter(), *most_rows + PAGE);
        html! {
            <details class="import-paths" open={is_open} key={list as usize}>
                <summary>{ list.title() }{ " " }<span class="badge">{ paths.len() }</span></summary>
                if matches!(list, List::LikeAgents | List::Taken) && paths.len() > 1 { { all_or_none(&paths, &props.onchoose) } }
                <ul tabindex="0" aria-label={list.title()}>
                    { for rows }
                    if paths.len() > *most_rows {
                        <li><button type="button" class="link" onclick={move |_| show_more.set(more)}>{ t!(file_lists_more) }</button></li>
                    }
                </ul>
            </details>
        }
    };
    let typed = filter.setter();
    html! {
        <div class="review-lists">
            if !is_small {
                <input type="search" class="input" aria-label={t!(file_lists_find)} placeholder={t!(file_lists_find)} value={String::clone(&filter)}
                    oninput={move |event: InputEvent| typed.set(form::value(&event))} />
            }
            <div>{ for lists.into_iter().filter(|(_, paths)| !paths.is_empty()).map(view) }</div>
        </div>
    }
}

/// The paths in each list, in the order of the lists.
fn lists(arrival: &Arrival) -> [(List, Vec<String>); 5] {
    let Report { taken, left_out, .. } = &arrival.report;
    [List::Failed, List::LikeAgents, List::Taken, List::Documents, List::Others].map(|list| match list {
        List::Taken => (list, taken.iter().map(|taken| taken.source.clone()).collect()),
        _ => (list, left_out.iter().filter(|left| List::of(left) == list).map(LeftOut::source).collect()),
    })
}

fn fate<'a>(arrival: &'a Arrival, path: &str) -> Option<Fate<'a>> {
    let Report { taken, left_out, .. } = &arrival.report;
    let left = || left_out.iter().find(|left| left.path.as_os_str().len() == path.len() + 1 && left.source() == path);
    taken
        .iter()
        .find(|taken| taken.source == path)
        .map(|it| Fate::TakenAs(it.file.name()))
        .or_else(|| Some(Fate::LeftOut(&left()?.reason)))
}

fn row(path: &str, fate: Fate, onchoose: &Callback<Choice>) -> Html {
    let (note, checked, can_choose) = match fate {
        Fate::TakenAs(path) => (say!(file_lists_taken_as, file = whichagent_words::path(path)), true, true),
        Fate::LeftOut(reason) => (reason.words().sentence(), false, reason.can_be_taken()),
    };
    let text = html! { <span><code>{ path }</code><span class="muted">{ prose(&note) }</span></span> };
    let file = path.to_owned();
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

fn all_or_none(paths: &[String], onchoose: &Callback<Choice>) -> Html {
    let files: Rc<[String]> = paths.into();
    let button = |(is_taken, label): (bool, &'static str)| {
        let files = files.clone();
        let onclick = onchoose.reform(move |_| Choice::Files { files: files.to_vec(), is_taken });
        html! { <button type="button" class="button is-small" {onclick}>{ label }</button> }
    };
    html! { <div class="row">{ for [(true, t!(file_lists_take_all)), (false, t!(file_lists_take_none))].map(button) }</div> }
}
