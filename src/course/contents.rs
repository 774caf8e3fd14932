//! A course's first page: its lessons, how far the learner is, and the teacher's tools.

use whichagent_course::{Lesson, Page};
use yew::prelude::*;

use super::sheet::{Sheet, button, link, paragraph, refusal};
use super::visit::{Visit, title};
use super::{opening, study};
use crate::controls::{Dialog, Icon};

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
            { for missing.as_ref().map(|id| refusal(&format!("This course has no lesson `{id}`."))) }
            { visit.text(course.text.as_deref()) }
            <p class="row">{ for starts(visit, &done) }</p>
            <ol class="lesson-list">
                { for course.lessons.iter().zip(&done).enumerate().map(|(index, (lesson, done))| entry(visit, index, lesson, *done)) }
            </ol>
            if progress.iter().any(Option::is_some) {
                <p>{ button("button is-small", "Forget my progress", set_forgetting(true)) }</p>
            }
            <h3>{ "For teachers" }</h3>
            <p class="row">{ for tools(visit) }</p>
            if *forgetting { { forget_dialog(visit, set_forgetting(false)) } }
        </Sheet>
    }
}

/// A way into the track and into the whole course, each at its first unfinished lesson.
fn starts(visit: &Visit, done: &[bool]) -> Vec<Html> {
    let ways = visit.track_name().map(|name| (true, name)).into_iter().chain([(false, "whole course".into())]);
    let mut links = Vec::new();
    for (track, name) in ways {
        let lessons = || visit.course.lessons.iter().zip(done).filter(|(lesson, _)| lesson.track || !track);
        let Some((next, _)) = lessons().find(|(_, done)| !**done) else { continue };
        let verb = if lessons().any(|(_, done)| *done) { "Continue" } else { "Start" };
        let class = if links.is_empty() { "button is-primary" } else { "button" };
        links.push(link(class, visit.with(track, false).lesson_href(next), &format!("{verb} the {name}")));
    }
    if links.is_empty() {
        links.push(paragraph("toned is-ok", "You have finished the course."));
    }
    links
}

fn entry(visit: &Visit, index: usize, lesson: &Lesson, done: bool) -> Html {
    html! {
        <li>
            <a href={visit.lesson_href(lesson)}>
                <span class={classes!("lesson-number", done.then_some("is-ok"))}>
                    if done { { Icon::Check }<span class="visually-hidden">{ "Done: " }</span> } else { { index + 1 } }
                </span>
                { title(lesson) }
                if lesson.track { <span class="badge is-accent">{ "track" }</span> }
                <small>{ for lesson.minutes.map(|minutes| format!("{minutes} min")) }</small>
            </a>
        </li>
    }
}

fn tools(visit: &Visit) -> [Html; 5] {
    let first_on_track = visit.course.lessons.iter().find(|lesson| lesson.track);
    let presenter = visit.with(first_on_track.is_some(), true);
    [
        link("button", presenter.lesson_href(first_on_track.unwrap_or(&visit.course.lessons[0])), "Presenter view"),
        link("button", visit.href(Page::Teaching), "Timings and stumbles"),
        link("button", visit.href(Page::CheatSheet), "Cheat sheet"),
        link("button", whichagent_course::Route::default().to(Page::Writing).to_fragment(), "Write your own"),
        button("button", "Open a file…", Callback::from(|()| opening::open(None))),
    ]
}

fn forget_dialog(visit: &Visit, onclose: Callback<()>) -> Html {
    let visit = visit.clone();
    let forget = onclose.reform(move |()| study::forget(&visit));
    html! {
        <Dialog title="Forget your progress?" {onclose}>
            { paragraph("", "Your answers and edits in every lesson of this course will be gone.") }
            <div class="dialog-actions">{ button("button is-primary", "Forget it", forget) }</div>
        </Dialog>
    }
}
