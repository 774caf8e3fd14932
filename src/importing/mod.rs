//! Getting files in: a drop, a paste or a picker; then a review, which comes first if anything is a guess.

mod arrival;
mod events;
mod paste;
mod progress;
mod read;
mod review;

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::DataTransfer;
use whichagent_core::Workspace;
use whichagent_core::intake::{self, Clash, Intake};
use yew::prelude::*;

use self::arrival::{Arrival, Outcome};
pub(crate) use self::paste::{Target, paste};
use self::review::{Moment, Review};
use crate::bridge::Dropped;
use crate::examples::is_untouched_example;
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Change};

#[derive(Clone)]
enum Phase {
    Idle,
    Dragging,
    /// This many files have been found so far.
    Listing(usize),
    /// So many files have been read, of so many.
    Reading(usize, usize),
    Reviewing(Rc<Arrival>, Moment),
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
    let importer = Importer { playground, phase: phase.setter() };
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
    phase: UseStateSetter<Phase>,
}

impl Importer {
    fn playground(&self) -> Playground {
        self.playground.borrow().clone()
    }

    fn pick(&self, pick: Pick) {
        self.start(|enters, _| Dropped::pick(matches!(pick, Pick::Folder), enters));
    }

    fn take(&self, transfer: &DataTransfer) {
        self.phase.set(Phase::Listing(0));
        self.start(|enters, progress| Dropped::list(transfer, enters, progress));
    }

    fn start(&self, list: impl FnOnce(&JsValue, &JsValue) -> Promise) {
        let (importer, phase) = (self.clone(), self.phase.clone());
        let enters = Closure::<dyn Fn(String) -> bool>::new(|path: String| intake::enters(&path));
        let progress = Closure::<dyn Fn(usize)>::new(move |found| phase.set(Phase::Listing(found)));
        let listing = wasm_bindgen_futures::JsFuture::from(list(enters.as_ref(), progress.as_ref()));
        wasm_bindgen_futures::spawn_local(async move {
            match listing.await {
                Ok(dropped) => importer.read(&dropped.unchecked_into()).await,
                Err(_) => importer.refuse("the browser could not list the files"),
            }
            drop((enters, progress));
        });
    }

    async fn read(&self, dropped: &Dropped) {
        if let Some(claim) = &self.playground().options.claim_json
            && read::lone_json(dropped).await.is_some_and(|bytes| claim.emit(bytes.into()))
        {
            return self.phase.set(Phase::Idle);
        }
        let phase = self.phase.clone();
        match read::read(dropped, Callback::from(move |(done, all)| phase.set(Phase::Reading(done, all)))).await {
            Err(cause) => self.refuse(&cause),
            Ok(intakes) if intakes.is_empty() => self.phase.set(Phase::Idle),
            Ok(intakes) => self.arrive(intakes),
        }
    }

    fn arrive(&self, intakes: Vec<Intake>) {
        // An example makes way for real files, which it would otherwise shadow or clash with.
        let workspace = self.playground().latest().workspace.clone();
        let base = if is_untouched_example(&workspace) { Rc::default() } else { workspace };
        let arrival = Rc::new(Arrival { intakes, base, clash: Clash::KeepBoth });
        match arrival.place() {
            Err(error) => self.refuse(&error.to_string()),
            Ok(outcome) if arrival.needs_review(&outcome) => self.phase.set(Phase::Reviewing(arrival, Moment::Before)),
            Ok(outcome) => {
                let must_tell = outcome.has_trouble() && !arrival.is_export();
                self.phase.set(if must_tell { Phase::Reviewing(arrival.clone(), Moment::After) } else { Phase::Idle });
                self.add(arrival, outcome);
            }
        }
    }

    fn accept(&self, arrival: Rc<Arrival>) {
        self.phase.set(Phase::Idle);
        match arrival.place() {
            Ok(outcome) => self.add(arrival, outcome),
            Err(error) => self.refuse(&error.to_string()),
        }
    }

    fn add(&self, arrival: Rc<Arrival>, outcome: Outcome) {
        let playground = self.playground();
        if let Some(onworkspace) = playground.options.onworkspace.as_ref().filter(|_| arrival.is_export()) {
            return onworkspace.emit(outcome.workspace);
        }
        let (open, notice, workspace) = (outcome.to_open(), outcome.report.to_string(), outcome.workspace);
        let details = Some(self.details(arrival, workspace.clone()));
        playground.dispatch(Action::Change(Box::new(Change { workspace, open, notice, details })));
    }

    /// Opens the review of an import that made `arrived`.
    fn details(&self, arrival: Rc<Arrival>, arrived: Workspace) -> Callback<()> {
        let importer = self.clone();
        Callback::from(move |()| {
            let is_unedited = *importer.playground().state.workspace == arrived;
            let moment = if is_unedited { Moment::After } else { Moment::TooLate };
            importer.phase.set(Phase::Reviewing(arrival.clone(), moment));
        })
    }

    fn view(&self, phase: &Phase) -> Html {
        match phase {
            Phase::Idle => Html::default(),
            Phase::Dragging => progress::dragging(),
            Phase::Listing(found) => progress::listing(*found),
            Phase::Reading(done, all) => progress::reading(*done, *all),
            Phase::Reviewing(arrival, moment) => {
                let (importer, phase) = (self.clone(), self.phase.clone());
                html! {
                    <Review arrival={arrival.clone()} moment={*moment} onaccept={move |arrival| importer.accept(arrival)}
                        onclose={move |()| phase.set(Phase::Idle)} />
                }
            }
        }
    }

    fn refuse(&self, cause: &str) {
        self.phase.set(Phase::Idle);
        self.playground().dispatch(Action::Notify(format!("Nothing was added: {cause}.")));
    }
}
