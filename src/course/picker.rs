//! A teacher's selection of lessons, their order, and the link that opens them.

use whichagent_course::{Lesson, Page};
use whichagent_words::Message;

use super::sheet::{button, paragraph};
use super::visit::{Visit, minutes, title};
use crate::controls::{Dialog, Icon, focus_first};
use crate::ui::*;
use crate::{bridge, route, site};

#[derive(PartialEq, Properties)]
pub(super) struct PickerProps {
    /// With all of the course's lessons.
    pub(super) whole: Visit,
    /// What the address has picked, which the selection starts from.
    pub(super) picked: Vec<String>,
}

#[derive(Clone, Default)]
struct Selection {
    ids: Vec<String>,
    /// The selector of the button that last moved a lesson, in the lesson's new row.
    mover: Option<String>,
    /// What came of copying the link.
    copied: Option<Message>,
}

impl Selection {
    fn of(ids: Vec<String>) -> Self {
        Self { ids, ..Self::default() }
    }

    fn toggled(&self, id: &String) -> Self {
        let others = self.ids.iter().filter(|other| *other != id);
        Self::of(others.chain((!self.ids.contains(id)).then_some(id)).cloned().collect())
    }

    fn moved(&self, from: usize, to: usize, class: &str) -> Self {
        let mut ids = self.ids.clone();
        ids.swap(from, to);
        Self { mover: Some(format!("li:nth-child({}) .{class}", to + 1)), ..Self::of(ids) }
    }
}

/// A button and its dialog. The selection stays when the dialog is closed.
#[component]
pub(super) fn Picker(PickerProps { whole, picked }: &PickerProps) -> Html {
    let (selection, is_open, order) = (use_state(Selection::default), use_state(|| false), use_node_ref());
    let start = selection.setter();
    let known = whole.course.picked(picked).map(|it| it.lessons.into_iter().map(|lesson| lesson.id).collect());
    use_effect_with(known.unwrap_or_default(), move |ids: &Vec<String>| start.set(Selection::of(ids.clone())));
    let list = order.clone();
    use_effect_with(selection.mover.clone(), move |mover| drop(mover.as_ref().and_then(|it| focus_first(&list, it))));
    let setter = is_open.setter();
    let show = Callback::from(move |is_open| setter.set(is_open));
    let lessons = whole.lessons_with(&selection.ids);
    html! {
        <>
            { button("button", t!(course_pick), show.reform(|()| true)) }
            if *is_open {
                <Dialog title={t!(course_pick_title)} class="is-wide picker" onclose={show.reform(|()| false)}>
                    <div class="picker-lists">
                        <fieldset>
                            <legend>{ t!(course_lessons) }</legend>
                            { for whole.course.lessons.iter().map(|lesson| choice(lesson, &selection)) }
                        </fieldset>
                        <div class="stack">
                            <h3>{ t!(course_pick_order) }</h3>
                            <ol ref={order}>{ for lessons.iter().enumerate().map(|(index, lesson)| row(index, lesson, &selection)) }</ol>
                            <p class="muted" role="status">{ total(&lessons) }</p>
                            if !lessons.is_empty() { { result(whole, &selection, show.reform(|()| false)) } }
                        </div>
                    </div>
                </Dialog>
            }
        </>
    }
}

fn choice(lesson: &Lesson, selection: &UseStateHandle<Selection>) -> Html {
    let (checked, selection, id) = (selection.ids.contains(&lesson.id), selection.clone(), lesson.id.clone());
    html! {
        <label class="choice">
            <input type="checkbox" {checked} onchange={move |_: Event| selection.set(selection.toggled(&id))} />
            { title(lesson) }
            <small>{ for lesson.minutes.map(|minutes| t!(course_minutes, minutes)) }</small>
        </label>
    }
}

fn row(index: usize, lesson: &Lesson, selection: &UseStateHandle<Selection>) -> Html {
    // A button at the end of the list is not `disabled`, since it would lose the focus as its lesson gets there.
    let mover = |class: &'static str, label: String, to: Option<usize>| {
        let selection = selection.clone();
        let onclick = move |_| to.into_iter().for_each(|to| selection.set(selection.moved(index, to, class)));
        html! {
            <button type="button" class={classes!("button", "is-quiet", "is-icon", class)} title={label.clone()} aria-label={label}
                aria-disabled={to.is_none().then_some("true")} {onclick}>{ Icon::ChevronDown }</button>
        }
    };
    let later = Some(index + 1).filter(|later| *later < selection.ids.len());
    html! {
        <li>
            <span class="lesson-number">{ index + 1 }</span>
            { title(lesson) }
            { mover("is-earlier", t!(course_pick_earlier, title = lesson.title), index.checked_sub(1)) }
            { mover("is-later", t!(course_pick_later, title = lesson.title), later) }
        </li>
    }
}

fn total(lessons: &[&Lesson]) -> String {
    match (lessons.len(), minutes(lessons)) {
        (count, 0) => t!(course_pick_count, count),
        (count, minutes) => t!(course_pick_total, count, minutes),
    }
}

fn result(whole: &Visit, selection: &UseStateHandle<Selection>, close: Callback<()>) -> Html {
    let fragment = whole.picking(selection.ids.clone()).href(Page::Contents);
    let address = site::base() + &fragment;
    let copy = {
        let (selection, address) = (selection.clone(), address.clone());
        Callback::from(move |()| wasm_bindgen_futures::spawn_local(copy(address.clone(), selection.clone())))
    };
    html! {
        <>
            <label class="field">{ t!(course_pick_link) }<input class="input is-code" readonly=true value={address} /></label>
            <div class="row">
                { button("button is-primary", t!(course_pick_copy), copy) }
                { button("button", t!(course_pick_open), close.reform(move |()| route::go(&fragment))) }
            </div>
            <div aria-live="polite">{ for selection.copied.as_ref().map(|copied| paragraph("muted", copied)) }</div>
        </>
    }
}

async fn copy(address: String, selection: UseStateHandle<Selection>) {
    let copied = match bridge::copy_text(&address).await.is_truthy() {
        true => say!(course_pick_copied, is_local = site::is_local(&address)),
        false => say!(playground_copy_refused),
    };
    selection.set(Selection { copied: Some(copied), ..Selection::clone(&selection) });
}
