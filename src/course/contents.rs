//! A course's first page: its lessons, how far the learner is, and the teacher's tools.

use whichagent_course::{Lesson, Page, Route};

use super::picker::Picker;
use super::sheet::{Sheet, button, link, paragraph, refusal};
use super::visit::{Visit, minutes, title};
use super::{opening, study};
use crate::controls::{Dialog, Icon, prose};
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(super) struct ContentsProps {
    pub(super) visit: Visit,
    /// The same with all of the course's lessons, whichever were picked.
    pub(super) whole: Visit,
    /// The id that the address asked for in vain.
    pub(super) missing: Option<String>,
}

#[component]
pub(super) fn Contents(ContentsProps { visit, whole, missing }: &ContentsProps) -> Html {
    let forgetting = use_state(|| false);
    let set_forgetting = |value| {
        let setter = forgetting.setter();
        Callback::from(move |()| setter.set(value))
    };
    let (visit, whole, course) = (&visit.with(false, false), &whole.with(false, false), &visit.course);
    let progress: Vec<_> = course.lessons.iter().map(|lesson| study::stored(visit, lesson)).collect();
    let done: Vec<bool> = progress.iter().map(|it| it.as_ref().is_some_and(|it| it.done)).collect();
    html! {
        <Sheet title={course.title.clone()} language={course.language.clone()} contents={visit.contents_href()}>
            { for missing.as_ref().map(|id| refusal(prose(&say!(course_no_such_lesson, id)))) }
            { visit.text(course.text.as_deref()) }
            if visit.is_picked() {
                <p>
                    { t!(course_picked, count = course.lessons.len()) }{ " " }
                    <a href={whole.href(Page::Contents)}>{ t!(course_see_whole) }</a>
                </p>
            }
            <p class="row">{ for starts(visit, &done) }</p>
            <ol class="lesson-list">
                { for course.lessons.iter().zip(&done).enumerate().map(|(index, (lesson, done))| entry(visit, index, lesson, *done)) }
            </ol>
            if progress.iter().any(Option::is_some) {
                <p>{ button("button is-small", t!(course_forget), set_forgetting(true)) }</p>
            }
            <h3>{ t!(course_for_teachers) }</h3>
            <div class="row">
                if whole.course.lessons.len() > 1 { <Picker whole={whole.clone()} picked={visit.route.pick.clone()} /> }
                { for tools(visit) }
            </div>
            <p class="row">
                { link("button", Route::default().to(Page::Writing).to_fragment(), t!(course_write_own)) }
                { for opening::pickers() }
            </p>
            if *forgetting { { forget_dialog(visit, set_forgetting(false)) } }
        </Sheet>
    }
}

/// Some of a course's lessons, and the visit that keeps to them.
struct Way<'a> {
    visit: Visit,
    lessons: Vec<&'a Lesson>,
    is_track: bool,
}

/// The short track, the other tracks, and all the lessons that are listed.
fn ways(visit: &Visit) -> Vec<Way<'_>> {
    let all = || visit.course.lessons.iter();
    let on_short = all().filter(|lesson| lesson.track).collect();
    let mut ways = vec![Way { visit: visit.with(true, false), lessons: on_short, is_track: true }];
    for ids in &visit.course.tracks {
        ways.push(Way { visit: visit.picking(ids.clone()), lessons: visit.lessons_with(ids), is_track: true });
    }
    ways.push(Way { visit: visit.clone(), lessons: all().collect(), is_track: visit.is_picked() });
    ways
}

/// A link into each way, at its first unfinished lesson.
fn starts(visit: &Visit, done: &[bool]) -> Vec<Html> {
    let is_done = |lesson: &Lesson| visit.course.lessons.iter().zip(done).any(|(it, done)| *done && it.id == lesson.id);
    let mut links = Vec::new();
    for Way { visit, lessons, is_track } in ways(visit) {
        let Some(next) = lessons.iter().find(|lesson| !is_done(lesson)) else { continue };
        let (is_begun, minutes) = (lessons.iter().any(|lesson| is_done(lesson)), minutes(&lessons));
        let label = match (is_track, is_begun) {
            (true, true) => t!(course_continue_track, minutes),
            (true, false) => t!(course_start_track, minutes),
            (false, _) => t!(course_enter_whole, is_begun),
        };
        let class = if links.is_empty() { "button is-primary" } else { "button" };
        links.push(link(class, visit.lesson_href(next), &label));
    }
    if links.is_empty() {
        links.push(paragraph("toned is-ok", &say!(course_finished)));
    }
    links
}

fn entry(visit: &Visit, index: usize, lesson: &Lesson, done: bool) -> Html {
    html! {
        <li>
            <a href={visit.lesson_href(lesson)}>
                <span class={classes!("lesson-number", done.then_some("is-ok"))}>
                    if done { { Icon::Check }<span class="visually-hidden">{ t!(course_lesson_done) }</span> } else { { index + 1 } }
                </span>
                { title(lesson) }
                <small>{ for lesson.minutes.map(|minutes| t!(course_minutes, minutes)) }</small>
            </a>
        </li>
    }
}

fn tools(visit: &Visit) -> [Html; 3] {
    let first_on_track = visit.course.lessons.iter().find(|lesson| lesson.track);
    let presenter = visit.with(first_on_track.is_some(), true);
    [
        link(
            "button",
            presenter.lesson_href(first_on_track.unwrap_or(&visit.course.lessons[0])),
            t!(course_presenter_view),
        ),
        link("button", visit.href(Page::Teaching), t!(course_teaching)),
        link("button", visit.href(Page::CheatSheet), t!(course_cheat_sheet)),
    ]
}

fn forget_dialog(visit: &Visit, onclose: Callback<()>) -> Html {
    let visit = visit.clone();
    let forget = onclose.reform(move |()| study::forget(&visit));
    html! {
        <Dialog title={t!(course_forget_title)} {onclose}>
            { paragraph("", &say!(course_forget_warning)) }
            <div class="dialog-actions">{ button("button is-primary", t!(course_forget_confirm), forget) }</div>
        </Dialog>
    }
}
