//! A learner's files. They are stored at every edit, each tab of the lesson follows the others, and none is lost.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use whichagent_core::Workspace;
use whichagent_words::Message;

use super::study::{Study, stored};
use crate::drafts::save_as_draft;
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Also, Change, Replaced, State, differing};
use crate::ui::*;

#[derive(Clone, PartialEq)]
pub(super) struct Work {
    pub(super) workspace: Rc<Workspace>,
    /// The learner's attempt, while something else is in its place.
    pub(super) set_aside: Option<Rc<Workspace>>,
}

impl Work {
    pub(super) fn stored(study: &Study) -> Self {
        let progress = stored(&study.visit, study.lesson()).unwrap_or_default();
        let workspace = progress.edits.unwrap_or_else(|| study.lesson().start.clone());
        Self { workspace: Rc::new(workspace), set_aside: progress.attempt.map(Rc::new) }
    }

    fn of(state: &State) -> Self {
        Self { workspace: state.workspace.clone(), set_aside: state.set_aside.clone() }
    }

    fn store(&self, study: &Study) {
        let start = &study.lesson().start;
        study.record(|progress| {
            progress.edits = (*self.workspace != *start).then(|| Workspace::clone(&self.workspace));
            progress.attempt = self.set_aside.as_deref().cloned();
        });
    }
}

/// `workspace`, on the release of `other`.
pub(super) fn on_release_of(other: &Workspace, workspace: &Workspace) -> Workspace {
    let mut moved = workspace.clone();
    moved.claude_code = other.claude_code.clone();
    moved
}

/// Whether `workspace` holds anything of the learner's: it is neither the lesson's start nor its solution.
pub(super) fn is_own_work(study: &Study, workspace: &Workspace) -> bool {
    let lesson = study.lesson();
    [&lesson.start].into_iter().chain(&lesson.solution).all(|given| on_release_of(workspace, given) != *workspace)
}

/// Whether the lesson's solution stands in the place of the learner's attempt.
pub(super) fn is_trying_solution(study: &Study, state: &State) -> bool {
    let is_shown = |solution: &Workspace| *state.workspace == on_release_of(&state.workspace, solution);
    state.set_aside.is_some() && study.lesson().solution.as_ref().is_some_and(is_shown)
}

/// Saves work for which the lesson has no more room in the playground's list of workspaces. Returns its name there.
fn move_to_drafts(study: &Study, workspace: &Workspace) -> String {
    let name = t!(course_earlier_attempt, title = study.lesson().title);
    let mut named = workspace.clone();
    named.name = Some(name.clone());
    save_as_draft(&named);
    name
}

fn keep(study: &Study, replaced: Vec<Replaced>) -> Option<Message> {
    let own = replaced.iter().filter(|it| is_own_work(study, &it.workspace));
    let names: Vec<String> = own.map(|it| move_to_drafts(study, &it.workspace)).collect();
    names.first().map(|name| say!(course_attempt_kept, name))
}

/// Keeps the playground and the lesson's storage in step.
#[hook]
pub(super) fn use_stored_work(study: &Study) {
    let playground = use_playground();
    let last = use_mut_ref(|| Synced { shown: Work::of(&playground.state), stored: Work::stored(study) });
    let keeper = Keeper { study: study.clone(), playground, last };
    let listener = keeper.clone();
    use_effect(move || keeper.save());
    use_effect_with((), move |()| {
        let on = |event: &'static str, handle: fn(&Keeper)| {
            let keeper = listener.clone();
            EventListener::new(&gloo::utils::window(), event, move |_| handle(&keeper))
        };
        let listeners = [on("pagehide", Keeper::save), on("storage", Keeper::follow), on("pageshow", Keeper::follow)];
        let study = listener.study.clone();
        let stop_keeping = listener.playground.keep_with(Callback::from(move |replaced| keep(&study, replaced)));
        move || {
            stop_keeping();
            drop(listeners);
            listener.save();
        }
    });
}

/// The work when this tab and the storage last agreed, as each of them has it.
struct Synced {
    shown: Work,
    stored: Work,
}

#[derive(Clone)]
struct Keeper {
    study: Study,
    playground: Playground,
    last: Rc<RefCell<Synced>>,
}

impl Keeper {
    fn save(&self) {
        let shown = Work::of(&self.playground.latest());
        if shown == self.last.borrow().shown {
            return;
        }
        self.rescue_unseen_work();
        shown.store(&self.study);
        self.last.replace(Synced { shown, stored: Work::stored(&self.study) });
    }

    /// A tab that was asleep may have missed what another one stored, and is about to write over it.
    fn rescue_unseen_work(&self) {
        let stored = Work::stored(&self.study);
        let seen = self.last.borrow().stored.clone();
        let is_unseen = |it: &Rc<Workspace>| *it != seen.workspace && Some(it) != seen.set_aside.as_ref();
        for unseen in [stored.workspace].into_iter().chain(stored.set_aside).filter(is_unseen) {
            if is_own_work(&self.study, &unseen) {
                let name = move_to_drafts(&self.study, &unseen);
                let text = say!(course_other_tab_kept, name);
                self.playground.dispatch(Action::Notify(text));
            }
        }
    }

    /// Shows what another tab has stored.
    fn follow(&self) {
        self.save();
        self.study.reload();
        let stored = Work::stored(&self.study);
        if stored == self.last.borrow().stored {
            return;
        }
        let change = Change::new(Workspace::clone(&stored.workspace), None, say!(course_other_tab_followed));
        let edited = differing(&self.playground.latest().workspace, &stored.workspace);
        self.playground.dispatch(change.altering(edited).and(Also::SetAside(stored.set_aside.clone())).into());
        self.last.replace(Synced { shown: Work::of(&self.playground.latest()), stored });
    }
}
