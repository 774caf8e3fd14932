//! Courses: the list of lessons, a lesson beside its playground, and the teacher's pages.

mod cheat_sheet;
mod contents;
mod goals;
mod guide;
mod lesson;
mod loading;
mod manual;
mod markdown;
mod opening;
mod picker;
mod presenter;
mod questions;
mod sheet;
mod solution;
mod study;
mod teaching;
mod visit;
mod work;

use std::rc::Rc;

use whichagent_course::{Course, Page, Route, Source};
use whichagent_words::{Language, Message};

pub(crate) use self::opening::claim;
use self::sheet::{Sheet, refusal};
use self::visit::Visit;
use crate::controls::prose;
use crate::route;
use crate::ui::*;

/// The screen for an address, if that is a course's.
pub(crate) fn screen(address: &route::Route) -> Option<Html> {
    // A link that was copied out of HTML has its ampersands escaped.
    let route = Route::parse(&address.fragment.replace("&amp;", "&"))?;
    let key = study::course_key(&route.source);
    Some(html! { <CourseScreen {key} {route} mistake={address.entry.as_deref().and_then(opening::mistake_of)} /> })
}

#[derive(PartialEq, Properties)]
struct CourseScreenProps {
    route: Route,
    /// Why the file that was just dropped did not open.
    mistake: Option<Message>,
}

#[component]
fn CourseScreen(CourseScreenProps { route, mistake }: &CourseScreenProps) -> Html {
    let loaded = use_state(|| None);
    let setter = loaded.setter();
    let is_open = matches!(*loaded, Some(Ok(_)));
    use_effect_with((route.source.clone(), Language::current()), move |(source, language): &(Source, Language)| {
        let (source, language) = (source.clone(), *language);
        wasm_bindgen_futures::spawn_local(async move {
            let course = loading::load(&source, language).await;
            // A lesson that is open stays so if it cannot be fetched in another language.
            if language == Language::current() && (course.is_ok() || !is_open) {
                setter.set(Some(course.map(Rc::new)));
            }
        });
    });
    match &*loaded {
        None => {
            html! { <Sheet title={t!(course_lessons)}><p class="muted" role="status">{ t!(course_loading) }</p></Sheet> }
        }
        Some(Err(cause)) => {
            html! { <Sheet title={t!(course_not_opened)}>{ refusal(prose(cause)) }{ ways_on() }</Sheet> }
        }
        Some(Ok(course)) => {
            html! { <CoursePage whole={Visit { course: course.clone(), route: route.clone() }} mistake={mistake.clone()} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct CoursePageProps {
    /// With all of the course's lessons, whichever its address picks.
    whole: Visit,
    mistake: Option<Message>,
}

#[component]
fn CoursePage(CoursePageProps { whole, mistake }: &CoursePageProps) -> Html {
    let Visit { course, route } = whole;
    let picked =
        use_memo((route.pick.clone(), Rc::as_ptr(course).addr()), |(pick, _)| course.picked(pick).map(Rc::new));
    // A lesson's text may lead to a lesson that was not picked.
    let has_page = |picked: &Rc<Course>| !matches!(&route.page, Page::Lesson(id) if picked.lesson(id).is_none());
    let visit = match Option::clone(&picked).filter(has_page) {
        Some(course) => Visit { course, route: route.clone() },
        None => whole.picking(Vec::new()),
    };
    let lesson = |index: usize| {
        let key = visit.course.lessons[index].id.clone();
        html! { <lesson::LessonScreen {key} visit={visit.clone()} {index} /> }
    };
    let contents = |missing: Option<&String>| {
        html! { <contents::Contents visit={visit.clone()} whole={whole.picking(Vec::new())} missing={missing.cloned()} /> }
    };
    match &route.page {
        Page::Lesson(id) => match visit.course.lessons.iter().position(|lesson| lesson.id == *id) {
            Some(index) => lesson(index),
            None => contents(Some(id)),
        },
        Page::CheatSheet => cheat_sheet::view(&visit),
        Page::Teaching => teaching::view(&visit),
        Page::Writing => html! { <manual::Manual mistake={mistake.clone()} /> },
        _ if visit.is_lone_lesson() => lesson(0),
        _ => contents(route.pick.iter().find(|id| course.lesson(id).is_none())),
    }
}

fn ways_on() -> Html {
    let link = |page, label| sheet::link("button", Route::default().to(page).to_fragment(), label);
    html! { <p class="row">{ link(Page::Contents, t!(course_see_lessons)) }{ link(Page::Writing, t!(course_read_format)) }</p> }
}
