//! Saves the playground's workspace at every change.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use whichagent_core::Workspace;
use yew::prelude::*;

use super::place::{Place, Source};
use super::store;
use crate::bridge::Draft;
use crate::playground::{Playground, use_playground};

/// The open workspace's tie to its draft.
#[derive(Clone)]
pub(super) struct Autosave {
    playground: Playground,
    kept: Rc<RefCell<Kept>>,
    refresh: UseForceUpdateHandle,
}

struct Kept {
    source: Source,
    /// What the draft holds, or what was opened.
    workspace: Rc<Workspace>,
    summary: String,
    /// The draft's id in the history entry.
    id: String,
    /// How often another tab's edit has turned the draft into a copy.
    conflicts: u32,
    /// The current history entry is another screen's.
    has_left: bool,
}

#[hook]
pub(super) fn use_autosave(source: &Source) -> Autosave {
    let playground = use_playground();
    let kept = use_mut_ref(|| {
        let id = if let Source::Draft(draft) = source { draft.id() } else { String::new() };
        let workspace = playground.state.workspace.clone();
        Kept { source: source.clone(), workspace, summary: String::new(), id, conflicts: 0, has_left: false }
    });
    kept.borrow_mut().summary = store::summary(&playground.analysis);
    let autosave = Autosave { playground, kept, refresh: use_force_update() };

    let (saver, guard) = (autosave.clone(), autosave.clone());
    use_effect(move || {
        if !saver.kept.borrow().has_left {
            saver.save_change(saver.playground.state.workspace.clone());
        }
    });
    use_effect_with((), move |()| {
        // A phone may send only `pagehide`, but by then it is too late to change the history entry.
        let closing = ["beforeunload", "pagehide"].map(|event| guard.on(event, Autosave::catch_up));
        let listeners = (closing, guard.on("popstate", Autosave::leave));
        move || {
            drop(listeners);
            guard.leave();
        }
    });
    let view = store::view(&autosave.playground.state);
    use_effect_with((autosave.draft(), view, autosave.conflicts()), |(draft, view, _)| {
        draft.iter().for_each(|draft| draft.set_view(view.clone()));
    });
    autosave
}

impl Autosave {
    pub(super) fn source(&self) -> Source {
        self.kept.borrow().source.clone()
    }

    pub(super) fn draft(&self) -> Option<Draft> {
        if let Source::Draft(draft) = self.source() { Some(draft) } else { None }
    }

    pub(super) fn summary(&self) -> String {
        self.kept.borrow().summary.clone()
    }

    pub(super) fn conflicts(&self) -> u32 {
        self.kept.borrow().conflicts
    }

    pub(super) fn rename(&self, name: &str) {
        let draft = self.draft().unwrap_or_else(|| self.fork());
        draft.set_name(name);
        self.save(draft, self.playground.state.workspace.clone());
    }

    /// Listens in the capture phase, ahead of `src/web/storage/backlog.ts`.
    fn on(&self, event: &'static str, handle: fn(&Self)) -> EventListener {
        let (autosave, options) = (self.clone(), EventListenerOptions::run_in_capture_phase());
        EventListener::new_with_options(&gloo::utils::window(), event, options, move |_| handle(&autosave))
    }

    fn leave(&self) {
        self.kept.borrow_mut().has_left = true;
        self.catch_up();
    }

    fn catch_up(&self) {
        let autosave = self.clone();
        self.playground.with_latest(move |latest| autosave.save_change(latest));
    }

    fn save_change(&self, workspace: Rc<Workspace>) {
        let is_same = |kept: &Rc<Workspace>| Rc::ptr_eq(kept, &workspace) || *kept == workspace;
        if !is_same(&self.kept.borrow().workspace) {
            self.save(self.draft().unwrap_or_else(|| self.fork()), workspace);
        }
    }

    fn save(&self, draft: Draft, workspace: Rc<Workspace>) {
        let before = std::mem::replace(&mut self.kept.borrow_mut().workspace, workspace.clone());
        store::write(&draft, &before, &workspace, &self.summary());
        let (saving, autosave) = (wasm_bindgen_futures::JsFuture::from(draft.save()), self.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let _ = saving.await;
            autosave.follow(draft.id());
        });
        self.refresh.force_update();
    }

    /// Starts an empty draft. A link keeps its history entry, so that Back shows it as it was shared.
    fn fork(&self) -> Draft {
        let draft = Draft::new();
        let mut kept = self.kept.borrow_mut();
        match kept.source {
            _ if kept.has_left => {}
            Source::Link => Place::Draft(&draft.id()).push(),
            _ => Place::Draft(&draft.id()).stay(),
        }
        (kept.source, kept.workspace, kept.id) = (Source::Draft(draft.clone()), Rc::default(), draft.id());
        draft
    }

    /// Moves along with a draft that became a copy.
    fn follow(&self, id: String) {
        let mut kept = self.kept.borrow_mut();
        if kept.id != id && !kept.has_left {
            Place::Draft(&id).stay();
            (kept.id, kept.conflicts) = (id, kept.conflicts + 1);
            self.refresh.force_update();
        }
    }
}
