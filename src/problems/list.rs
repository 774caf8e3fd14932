//! Problems one under another, a page at a time.

use whichagent_core::Diagnostic;

use super::problem::Item;
use crate::playground::{Playground, use_playground};
use crate::ui::*;

/// Problems are rendered this many at a time.
pub(super) const PAGE: usize = 20;

/// How much of a list shows, and whose fix is previewed.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Paging {
    more_pages: usize,
    previewed: Option<usize>,
}

#[derive(PartialEq, Properties)]
pub(super) struct ProblemListProps {
    pub(super) problems: Vec<Diagnostic>,
}

/// A list that keeps its own paging.
#[component]
pub(super) fn ProblemList(props: &ProblemListProps) -> Html {
    let paging = use_paging(props.problems.len());
    list(&use_playground(), &props.problems.iter().collect::<Vec<_>>(), &paging, true)
}

/// The preview closes when `subject` changes, since its place in the list may then be another problem's.
#[hook]
pub(super) fn use_paging<T: PartialEq + 'static>(subject: T) -> UseStateHandle<Paging> {
    let paging = use_state_eq(Paging::default);
    let handle = paging.clone();
    use_effect_with(subject, move |_| handle.set(Paging { previewed: None, ..*handle }));
    paging
}

/// With `links_rule`, the id of each problem's rule leads to its page.
pub(super) fn list(
    playground: &Playground,
    problems: &[&Diagnostic],
    paging: &UseStateHandle<Paging>,
    links_rule: bool,
) -> Html {
    let click = |next: Paging| {
        let paging = paging.setter();
        Callback::from(move |_: MouseEvent| paging.set(next))
    };
    let shown = PAGE * (paging.more_pages + 1);
    let item = |(index, problem): (usize, &&Diagnostic)| {
        let is_previewed = paging.previewed == Some(index);
        let onpreview = click(Paging { previewed: (!is_previewed).then_some(index), ..**paging });
        Item { playground, problem, links_rule, is_previewed, onpreview }.view()
    };
    html! {
        <>
            <ul class="problem-list">{ for problems.iter().enumerate().take(shown).map(item) }</ul>
            if problems.len() > shown {
                <button type="button" class="button is-small problems-more" data-counts-every-click=""
                    onclick={click(Paging { more_pages: paging.more_pages + 1, ..**paging })}>
                    { t!(problems_show_more, count = problems.len() - shown) }
                </button>
            }
        </>
    }
}
