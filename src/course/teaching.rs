//! The teacher's page: when each lesson starts, and where learners stumble in it.

use whichagent_course::{Lesson, Page};

use super::markdown;
use super::sheet::{Sheet, link, paragraph};
use super::visit::{Visit, minutes, title};
use crate::ui::*;

pub(super) fn view(visit: &Visit) -> Html {
    let (track, rest): (Vec<&Lesson>, _) = visit.course.lessons.iter().partition(|lesson| lesson.track);
    let track_minutes = visit.track_minutes();
    let other_track = |ids: &Vec<String>| {
        let label = t!(course_teaching_other_track, minutes = minutes(&visit.lessons_with(ids)));
        link("button", visit.picking(ids.clone()).href(Page::Teaching), &label)
    };
    html! {
        <Sheet title={t!(course_teaching)} contents={visit.contents_href()}>
            { paragraph("", &say!(course_teaching_routine)) }
            if !visit.course.tracks.is_empty() { <p class="row">{ for visit.course.tracks.iter().map(other_track) }</p> }
            { for track_minutes.map(|minutes| timetable(&visit.with(true, true), &t!(course_teaching_track, minutes), &track)) }
            if !rest.is_empty() {
                { timetable(&visit.with(false, true), if track_minutes.is_some() { t!(course_teaching_rest) } else { t!(course_lessons) }, &rest) }
            }
        </Sheet>
    }
}

fn timetable(visit: &Visit, heading: &str, lessons: &[&Lesson]) -> Html {
    let mut clock = 0_u32;
    let row = |lesson: &&Lesson| {
        let start = lesson.minutes.map(|_| format!("{}:{:02}", clock / 60, clock % 60));
        clock = clock.saturating_add(lesson.minutes.unwrap_or(0));
        let stumble = |text: &String| html! { <li>{ markdown::inline(text, lesson.language.as_deref()) }</li> };
        html! {
            <li>
                <p><strong>{ for start }</strong>{ " " }<small>{ for lesson.minutes.map(|minutes| t!(course_minutes, minutes)) }</small></p>
                <div>
                    <a href={visit.lesson_href(lesson)}>{ title(lesson) }</a>
                    <ul>{ for lesson.stumbles.iter().map(stumble) }</ul>
                </div>
            </li>
        }
    };
    html! { <><h3>{ heading }</h3><ol class="timetable">{ for lessons.iter().map(row) }</ol></> }
}
