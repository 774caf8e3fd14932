//! A course's first page: its lessons, how far the learner is, and the teacher's tools.

use whichagent_course::{Lesson, Page};

use super::sheet::{Sheet, button, link, paragraph, refusal};
use super::visit::{Visit, title};
use super::{opening, study};
use crate::controls::{Dialog, Icon, prose};
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(super) struct ContentsProps {
    pub(super) visit: Visit,
    /// The id that the address asked for in vain.
    pub(super) missing: Option<String>,
}

#[component]
pub(super) fn Contents(ContentsProps { visit, missing }: &ContentsProps) -> Html {
    let forgetting = use_state(|| false);
    let set_forgetting = |value| {
        let setter = forgetting.setter();
        Callback::from(move |()| setter.set(value))
    };
    let (visit, course) = (&visit.with(false, false), &visit.course);
    let progress: Vec<_> = course.lessons.iter().map(|lesson| study::stored(visit, lesson)).collect();
    let done: Vec<bool> = progress.iter().map(|it| it.as_ref().is_some_and(|it| it.done)).collect();
    html! {
        <Sheet title={course.title.clone()} language={course.language.clone()} contents={visit.contents_href()}>
            { for missing.as_ref().map(|id| refusal(prose(&say!(course_no_such_lesson, id)))) }
            { visit.text(course.text.as_deref()) }
            <p class="row">{ for starts(visit, &done) }</p>
            <ol class="lesson-list">
                { for course.lessons.iter().zip(&done).enumerate().map(|(index, (lesson, done))| entry(visit, index, lesson, *done)) }
            </ol>
            if progress.iter().any(Option::is_some) {
                <p>{ button("button is-small", t!(course_forget), set_forgetting(true)) }</p>
            }
            <h3>{ t!(course_for_teachers) }</h3>
            <p class="row">{ for tools(visit) }</p>
            if *forgetting { { forget_dialog(visit, set_forgetting(false)) } }
        </Sheet>
    }
}

/// A way into the track and into the whole course, each at its first unfinished lesson.
fn starts(visit: &Visit, done: &[bool]) -> Vec<Html> {
    let ways = visit.track_minutes().map(Some).into_iter().chain([None]);
    let mut links = Vec::new();
    for track_minutes in ways {
        let track = track_minutes.is_some();
        let lessons = || visit.course.lessons.iter().zip(done).filter(|(lesson, _)| lesson.track || !track);
        let Some((next, _)) = lessons().find(|(_, done)| !**done) else { continue };
        let is_begun = lessons().any(|(_, done)| *done);
        let label = match track_minutes {
            Some(minutes) if is_begun => t!(course_continue_track, minutes),
            Some(minutes) => t!(course_start_track, minutes),
            None => t!(course_enter_whole, is_begun),
        };
        let class = if links.is_empty() { "button is-primary" } else { "button" };
        links.push(link(class, visit.with(track, false).lesson_href(next), &label));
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
                if lesson.track { <span class="badge is-accent">{ t!(course_track_badge) }</span> }
                <small>{ for lesson.minutes.map(|minutes| t!(course_minutes, minutes)) }</small>
            </a>
        </li>
    }
}

fn tools(visit: &Visit) -> [Html; 5] {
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
        link("button", whichagent_course::Route::default().to(Page::Writing).to_fragment(), t!(course_write_own)),
        button("button", t!(course_open_file), Callback::from(|()| opening::open(None))),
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
