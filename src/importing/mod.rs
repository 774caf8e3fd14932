//! Getting files in: a drop, a paste or a picker; then a review, which comes first if anything is a guess.

pub(crate) mod arrival;
mod events;
pub(crate) mod paste;
mod progress;
mod read;
mod review;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::DataTransfer;
use whichagent_core::Workspace;
use whichagent_core::setup::{Arrival, Choices};
use whichagent_words::Message;

pub(crate) use self::paste::{Target, paste};
use self::read::{Progress, Reading};
use self::review::{Moment, Review};
use crate::bridge::{self, Dropped};
use crate::examples;
use crate::playground::{Playground, check_gradually, use_playground};
use crate::state::{Action, Change, differing};
use crate::ui::*;

#[derive(Clone)]
enum Phase {
    Idle,
    Dragging,
    Reading(Rc<Reading>, Progress),
    Reviewing(Import),
}

/// A drop that has been read, with the person's choices about it and what comes of them.
#[derive(Clone)]
struct Import {
    reading: Rc<Reading>,
    /// The workspace that was open when it was read.
    base: Rc<Workspace>,
    choices: Choices,
    /// Before the person changed anything.
    first: Rc<Arrival>,
    /// The error is a clause.
    now: Result<Rc<Arrival>, Message>,
    moment: Moment,
}

#[derive(Clone, Copy)]
pub(crate) enum Pick {
    Files,
    Folder,
}

pub(crate) struct Importing {
    /// Opens the browser's picker.
    pub(crate) pick: Callback<Pick>,
    /// The drop target, progress and dialogs.
    pub(crate) view: Html,
}

/// Takes drops and pastes anywhere in the window, unless the playground is read-only.
#[hook]
pub(crate) fn use_importing() -> Importing {
    let current = use_playground();
    let phase = use_state(|| Phase::Idle);
    let playground = use_mut_ref(|| current.clone());
    playground.replace(current.clone());
    let importer = Importer { playground, phase: phase.clone() };

    let listener = importer.clone();
    use_effect_with(current.options.read_only, move |read_only| {
        let listeners = (!read_only).then(|| events::listen(&listener));
        move || drop(listeners)
    });

    let view = importer.view(&phase);
    Importing { pick: Callback::from(move |pick| importer.pick(pick)), view }
}

#[derive(Clone)]
struct Importer {
    /// The latest, because reading takes time and the workspace may change meanwhile.
    playground: Rc<RefCell<Playground>>,
    phase: UseStateHandle<Phase>,
}

impl Importer {
    fn playground(&self) -> Playground {
        self.playground.borrow().clone()
    }

    fn pick(&self, pick: Pick) {
        let (importer, picking) = (self.clone(), JsFuture::from(Dropped::pick(matches!(pick, Pick::Folder))));
        spawn_local(async move { picking.await.into_iter().for_each(|it| drop(importer.start(it.unchecked_into()))) });
    }

    fn take(&self, transfer: &DataTransfer) {
        let reading = self.start(Dropped::of_transfer(transfer));
        self.phase.set(Phase::Reading(reading, Progress::Listing(0)));
    }

    fn start(&self, dropped: Dropped) -> Rc<Reading> {
        let started = Rc::new(Reading::new(dropped));
        let (importer, reading) = (self.clone(), started.clone());
        spawn_local(async move {
            let (top, options) = (reading.top().await, importer.playground().options);
            let is_claimed = options.opens_courses && crate::course::claim(&reading.browser).await;
            if top.is_empty() || is_claimed {
                return importer.phase.set(Phase::Idle);
            }
            let mut choices = Choices::default();
            if !importer.has_drafts() {
                choices.set_joins(true);
            }
            importer.arrive(reading, choices, arrival::needs_review).await;
        });
        started
    }

    /// Whether a workspace that the files do not join stays where the person can return to it.
    fn has_drafts(&self) -> bool {
        self.playground().options.onworkspace.is_some()
    }

    /// Reads the drop into the workspace as it is by the time that the reading ends.
    async fn arrive(&self, reading: Rc<Reading>, choices: Choices, needs_review: fn(&Arrival) -> bool) {
        let (phase, shown) = (self.phase.clone(), reading.clone());
        let progress = Callback::from(move |progress| {
            if !shown.is_cancelled.get() {
                phase.set(Phase::Reading(shown.clone(), progress));
            }
        });
        let (base, read) = loop {
            let base = self.playground().latest().workspace.clone();
            let read = reading.arrive(&examples::making_way(&base), &choices, &progress).await;
            if let Some(arrival) = read.as_ref().ok().filter(|it| !needs_review(it) && !it.is_export) {
                self.check_ahead(&arrival.workspace, &reading, &progress).await;
            }
            if reading.is_cancelled.get() {
                return;
            }
            if Rc::ptr_eq(&base, &self.playground().latest().workspace) {
                break (base, read);
            }
        };
        let first = match read {
            Ok(arrival) => Rc::new(arrival),
            Err(cause) => return self.refuse(&cause),
        };
        let import = Import { reading, base, choices, now: Ok(first.clone()), first, moment: Moment::Before };
        if needs_review(&import.first) {
            return self.phase.set(Phase::Reviewing(import));
        }
        let has_own_draft = self.has_drafts() && examples::untouched(&import.base).is_none();
        self.add(&import, arrival::change(&import.first, has_own_draft));
    }

    /// Analyses what is about to be added, with pauses, so that the page need not stand still once it is.
    async fn check_ahead(&self, workspace: &Workspace, reading: &Reading, progress: &Callback<Progress>) {
        /// Each report costs a frame.
        const REPORTS: usize = 5;
        progress.emit(Progress::Checking(0, 1));
        bridge::next_turn().await;
        let analysis = Rc::new(self.playground().latest_analysis().update(workspace));
        let reported = Cell::new(0);
        let goes_on = |done: usize, all: usize| {
            let report = done * REPORTS / all;
            if reported.replace(report) != report {
                progress.emit(Progress::Checking(report, REPORTS));
            }
            !reading.is_cancelled.get()
        };
        if check_gradually(&analysis, &goes_on).await {
            bridge::next_turn().await;
            self.playground().expect(analysis);
        }
    }

    fn choose(&self, import: Import, choices: Choices) {
        let phase = self.phase.clone();
        spawn_local(async move {
            let now = import.reading.arrive(&examples::making_way(&import.base), &choices, &Callback::noop()).await;
            phase.set(Phase::Reviewing(Import { choices, now: now.map(Rc::new), ..import }));
        });
    }

    fn accept(&self, import: Import) {
        let importer = self.clone();
        let is_unsettled = |arrival: &Arrival| arrival.conflicts.iter().any(|conflict| conflict.chosen.is_none());
        match (import.moment, import.now.clone()) {
            (Moment::After, Ok(now)) => {
                // It takes the place of the first arrival, and of nothing that has happened since.
                let change = arrival::change(&now, false).altering(differing(&import.first.workspace, &import.base));
                self.add(&Import { first: now, moment: Moment::TooLate, ..import }, change);
            }
            _ => spawn_local(async move { importer.arrive(import.reading, import.choices, is_unsettled).await }),
        }
    }

    fn add(&self, import: &Import, change: Change) {
        let (playground, arrival) = (self.playground(), &import.first);
        let is_news = import.moment == Moment::Before && import.choices == Choices::default() && !arrival.is_export;
        let added = Import { moment: Moment::After, ..import.clone() };
        let must_tell = is_news && arrival::has_trouble(arrival) && !arrival::needs_review(arrival);
        self.phase.set(if must_tell { Phase::Reviewing(added.clone()) } else { Phase::Idle });
        match playground.options.onworkspace.as_ref().filter(|_| arrival.is_export) {
            Some(onworkspace) => {
                let (onworkspace, workspace) = (onworkspace.clone(), arrival.workspace.clone());
                let reading = import.reading.clone();
                spawn_local(async move { onworkspace.emit((workspace, reading.top().await.join(", "))) });
            }
            None => playground.dispatch(Change { details: Some(self.details(added)), ..change }.into()),
        }
    }

    /// Opens the review of an import that has been made.
    fn details(&self, import: Import) -> Callback<()> {
        let importer = self.clone();
        Callback::from(move |()| {
            let is_unedited = importer.playground().latest().workspace.files == import.first.workspace.files;
            let moment = if is_unedited { Moment::After } else { Moment::TooLate };
            importer.phase.set(Phase::Reviewing(Import { moment, ..import.clone() }));
        })
    }

    fn view(&self, phase: &Phase) -> Html {
        match phase {
            Phase::Idle => Html::default(),
            Phase::Dragging => progress::dragging(),
            Phase::Reading(_, progress) => {
                let importer = self.clone();
                progress::working(*progress, Callback::from(move |_| importer.cancel()))
            }
            Phase::Reviewing(import) => {
                let (chooser, acceptor, phase) =
                    ((self.clone(), import.clone()), (self.clone(), import.clone()), self.phase.clone());
                let has_work = !examples::making_way(&import.base).files.is_empty();
                html! {
                    <Review first={import.first.clone()} now={import.now.clone()} choices={import.choices.clone()} moment={import.moment}
                        may_stand_alone={self.has_drafts() && has_work}
                        onchoose={move |choices| chooser.0.choose(chooser.1.clone(), choices)}
                        onaccept={move |()| acceptor.0.accept(acceptor.1.clone())} onclose={move |()| phase.set(Phase::Idle)} />
                }
            }
        }
    }

    /// Gives up the drop that is being read, if there is one.
    fn cancel(&self) {
        if let Phase::Reading(reading, _) = &*self.phase {
            reading.is_cancelled.set(true);
            self.phase.set(Phase::Idle);
        }
    }

    fn refuse(&self, cause: &Message) {
        self.phase.set(Phase::Idle);
        self.playground().dispatch(Action::Notify(say!(importing_refused, cause)));
    }
}
