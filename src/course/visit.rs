//! A course that is open at one of its addresses.

use std::rc::Rc;

use whichagent_course::{Course, Lesson, Page, Route};

use super::markdown;
use crate::ui::*;

#[derive(Clone)]
pub(super) struct Visit {
    pub(super) course: Rc<Course>,
    pub(super) route: Route,
}

impl PartialEq for Visit {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.course, &other.course) && self.route == other.route
    }
}

impl Visit {
    pub(super) fn href(&self, page: Page) -> String {
        self.route.to(page).to_fragment()
    }

    pub(super) fn lesson_href(&self, lesson: &Lesson) -> String {
        self.href(Page::Lesson(lesson.id.clone()))
    }

    /// The same page, on or off the track and in or out of the presenter view.
    pub(super) fn with(&self, track: bool, presenter: bool) -> Self {
        let mut visit = self.clone();
        (visit.route.track, visit.route.presenter) = (track, presenter);
        visit
    }

    /// The same page, at an address that picks these lessons. With none, it picks no more.
    pub(super) fn picking(&self, ids: Vec<String>) -> Self {
        let mut visit = self.clone();
        visit.route.pick = ids;
        visit
    }

    /// The course's own lessons with these ids.
    pub(super) fn lessons_with(&self, ids: &[String]) -> Vec<&Lesson> {
        ids.iter().filter_map(|id| self.course.lesson(id)).collect()
    }

    pub(super) fn is_picked(&self) -> bool {
        !self.route.pick.is_empty()
    }

    /// Whether there is nothing for a list of lessons to show.
    pub(super) fn is_lone_lesson(&self) -> bool {
        self.course.lessons.len() == 1 && self.course.text.is_none() && !self.is_picked()
    }

    /// The address of the list of lessons, which for a lone lesson is the site's own.
    pub(super) fn contents_href(&self) -> String {
        if self.is_lone_lesson() {
            Route::default().to_fragment()
        } else {
            self.with(false, false).href(Page::Contents)
        }
    }

    /// The addresses of the lessons before and after the one at `index`.
    pub(super) fn neighbours(&self, index: usize) -> [Option<String>; 2] {
        let (before, rest) = self.course.lessons.split_at(index);
        let is_on_way = |lesson: &&Lesson| lesson.track || !self.route.track || self.is_picked();
        [before.iter().rfind(is_on_way), rest[1..].iter().find(is_on_way)].map(|it| Some(self.lesson_href(it?)))
    }

    /// How long the course's track takes, if it has one. That is 0 where its lessons do not say.
    pub(super) fn track_minutes(&self) -> Option<u32> {
        let track: Vec<&Lesson> = self.course.lessons.iter().filter(|lesson| lesson.track).collect();
        (!track.is_empty()).then(|| minutes(&track))
    }

    /// Markdown of the course's own, such as its introduction.
    pub(super) fn text(&self, text: Option<&str>) -> Html {
        text.map(|text| markdown::block(text, self.course.language.as_deref())).unwrap_or_default()
    }
}

/// How long these lessons take together, as far as they say.
pub(super) fn minutes(lessons: &[&Lesson]) -> u32 {
    lessons.iter().filter_map(|lesson| lesson.minutes).fold(0, u32::saturating_add)
}

/// A lesson's title, marked with its language.
pub(super) fn title(lesson: &Lesson) -> Html {
    html! { <bdi lang={lesson.language.clone()}>{ &lesson.title }</bdi> }
}
