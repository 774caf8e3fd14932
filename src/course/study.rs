//! A learner at one lesson. Every change to the progress is stored at once, on top of what another tab has stored.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use whichagent_core::{Analysis, analyze};
use whichagent_course::{Lesson, Progress, Question, Source};

use super::markdown;
use super::visit::Visit;
use crate::storage::{read_note, remove_note, write_note};
use crate::ui::*;

#[derive(Clone)]
pub(super) struct Study {
    pub(super) visit: Visit,
    pub(super) index: usize,
    /// Of the lesson's start, which predictions are about.
    pub(super) start: Rc<Analysis>,
    progress: Rc<RefCell<Progress>>,
    refresh: UseForceUpdateHandle,
}

impl PartialEq for Study {
    /// The progress changes in place, so a view that is given a study always renders again.
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// The component that calls this must have the lesson as its key.
#[hook]
pub(super) fn use_study(visit: &Visit, index: usize) -> Study {
    let lesson = &visit.course.lessons[index];
    let progress = use_mut_ref(|| stored(visit, lesson).unwrap_or_default());
    let start = use_memo((), |()| analyze(&lesson.start));
    Study { visit: visit.clone(), index, start, progress, refresh: use_force_update() }
}

impl Study {
    pub(super) fn lesson(&self) -> &Lesson {
        &self.visit.course.lessons[self.index]
    }

    pub(super) fn progress(&self) -> Ref<'_, Progress> {
        self.progress.borrow()
    }

    pub(super) fn unanswered(&self) -> &[Question] {
        self.lesson().questions.get(self.progress().answers.len()..).unwrap_or_default()
    }

    pub(super) fn record(&self, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.reload();
        change(&mut progress);
        progress.stamp(self.lesson());
        write_note(&key(&self.visit, self.lesson()), &progress.to_json());
        self.progress.replace(progress);
    }

    /// Takes in what is stored now, which another tab may have changed.
    pub(super) fn reload(&self) -> Progress {
        let progress = stored(&self.visit, self.lesson()).unwrap_or_default();
        self.progress.replace(progress.clone());
        self.refresh.force_update();
        progress
    }

    /// A callback that records `change`.
    pub(super) fn recorder(&self, change: impl Fn(&mut Progress) + 'static) -> Callback<()> {
        let study = self.clone();
        Callback::from(move |()| study.record(&change))
    }

    /// Paragraphs of the lesson's Markdown.
    pub(super) fn block(&self, text: Option<&str>) -> Html {
        text.map(|text| markdown::block(text, self.lesson().language.as_deref())).unwrap_or_default()
    }

    /// A line of the lesson's Markdown.
    pub(super) fn inline(&self, text: &str) -> Html {
        markdown::inline(text, self.lesson().language.as_deref())
    }
}

/// Carried over to the lesson as it is today, which its author may have edited.
pub(super) fn stored(visit: &Visit, lesson: &Lesson) -> Option<Progress> {
    let mut progress = Progress::from_json(&read_note(&key(visit, lesson))?)?;
    progress.fit(lesson);
    Some(progress)
}

pub(super) fn forget(visit: &Visit) {
    for lesson in &visit.course.lessons {
        remove_note(&key(visit, lesson));
    }
}

/// Browsers hold progress under these keys, so they never change.
fn key(visit: &Visit, lesson: &Lesson) -> String {
    format!("lesson:{}:{}", course_key(&visit.route.source), lesson.id)
}

pub(super) fn course_key(source: &Source) -> String {
    match source {
        Source::Path(path) => format!("path={path}"),
        // A link ends in the checksum of all that it holds.
        Source::Link(payload) => {
            format!("link={}", &payload[payload.floor_char_boundary(payload.len().saturating_sub(16))..])
        }
        Source::NewerLink(version) => format!("link{version}"),
        _ => String::new(),
    }
}
