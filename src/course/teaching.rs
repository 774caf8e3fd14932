//! The teacher's page: when each lesson starts, and where learners stumble in it.

use whichagent_course::Lesson;
use yew::prelude::*;

use super::markdown;
use super::sheet::{Sheet, paragraph};
use super::visit::{Visit, title};

const ROUTINE: &str = "For each lesson: read the text together, take a show of hands on each question, and let people \
    work on the goals. End by showing the solution. In the presenter view, the arrow keys change the lesson.";

pub(super) fn view(visit: &Visit) -> Html {
    let (track, rest): (Vec<&Lesson>, _) = visit.course.lessons.iter().partition(|lesson| lesson.track);
    let name = visit.track_name();
    html! {
        <Sheet title="Timings and stumbles" contents={visit.contents_href()}>
            { paragraph("", ROUTINE) }
            { for name.as_ref().map(|name| timetable(&visit.with(true, true), &format!("The {name}"), &track)) }
            if !rest.is_empty() {
                { timetable(&visit.with(false, true), if name.is_some() { "With more time" } else { "Lessons" }, &rest) }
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
                <p><strong>{ for start }</strong>{ " " }<small>{ for lesson.minutes.map(|minutes| format!("{minutes} min")) }</small></p>
                <div>
                    <a href={visit.lesson_href(lesson)}>{ title(lesson) }</a>
                    <ul>{ for lesson.stumbles.iter().map(stumble) }</ul>
                </div>
            </li>
        }
    };
    html! { <><h3>{ heading }</h3><ol class="timetable">{ for lessons.iter().map(row) }</ol></> }
}
