//! Getting files in: a drop, a paste or a picker; then one question, if the scope is not evident; then a report.

mod dialogs;
mod events;
mod paste;
mod placing;
mod read;

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::DataTransfer;
use whichagent_core::intake::{self, Clash, Destination, Intake, Report};
use yew::prelude::*;

pub(crate) use self::paste::{Target, paste};
use self::placing::Arrival;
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
    Asking(Rc<[Intake]>),
    /// The arrival is kept while its files could still replace those that they clashed with.
    Reporting(Rc<Report>, Option<Arrival>),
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
    // An idle page does not call the dialogs, which keeps them out of the first load.
    let view = if matches!(*phase, Phase::Idle) { Html::default() } else { dialogs::view(&phase, &importer) };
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
            Ok(intakes) if intakes.iter().any(Intake::needs_destination) => {
                self.phase.set(Phase::Asking(intakes.into()))
            }
            Ok(intakes) => self.arrive(intakes.into(), Destination::Project),
        }
    }

    /// An example makes way for real files, which it would otherwise shadow or clash with.
    fn arrive(&self, intakes: Rc<[Intake]>, destination: Destination) {
        let workspace = self.playground().state.workspace.clone();
        let base = if is_untouched_example(&workspace) { Rc::default() } else { workspace };
        self.place(Arrival { intakes, base, destination }, Clash::KeepBoth);
    }

    fn place(&self, arrival: Arrival, clash: Clash) {
        let playground = self.playground();
        let (workspace, report) = match arrival.place(clash) {
            Ok((workspace, report)) => (workspace, Rc::new(report)),
            Err(error) => return self.refuse(&error.to_string()),
        };
        let is_export = arrival.intakes.iter().any(Intake::is_workspace);
        let is_empty = !is_export && report.taken.is_empty() && report.servers.is_empty();
        let replaceable = (clash == Clash::KeepBoth && placing::has_clash(&report)).then_some(arrival);
        let must_tell = is_empty || replaceable.is_some() || report.left_out.iter().any(|left| left.reason.is_fault());
        self.phase.set(if must_tell { Phase::Reporting(report.clone(), replaceable) } else { Phase::Idle });
        match &playground.options.onworkspace {
            Some(onworkspace) if is_export => onworkspace.emit(workspace),
            _ if is_empty => {}
            _ => {
                let (open, notice, phase) = (placing::to_open(&report), report.to_string(), self.phase.clone());
                let details = Some(Callback::from(move |()| phase.set(Phase::Reporting(report.clone(), None))));
                playground.dispatch(Action::Change(Box::new(Change { workspace, open, notice, details })));
            }
        }
    }

    fn refuse(&self, cause: &str) {
        self.phase.set(Phase::Idle);
        self.playground().dispatch(Action::Notify(format!("Nothing was added: {cause}.")));
    }
}
