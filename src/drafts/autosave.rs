//! Saves the playground's workspace at every change.

use std::cell::RefCell;
use std::rc::Rc;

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
    /// The draft's id in the history entry.
    id: String,
    /// How often another tab's edit has turned the draft into a copy.
    conflicts: u32,
    is_on_screen: bool,
}

#[hook]
pub(super) fn use_autosave(source: &Source) -> Autosave {
    let playground = use_playground();
    let kept = use_mut_ref(|| {
        let id = if let Source::Draft(draft) = source { draft.id() } else { String::new() };
        let workspace = playground.state.workspace.clone();
        Kept { source: source.clone(), workspace, id, conflicts: 0, is_on_screen: true }
    });
    let leaving = kept.clone();
    use_effect_with((), move |()| move || leaving.borrow_mut().is_on_screen = false);

    let autosave = Autosave { playground, kept, refresh: use_force_update() };
    let saver = autosave.clone();
    use_effect(move || {
        if saver.kept.borrow().workspace != saver.playground.state.workspace {
            saver.save(None);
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

    pub(super) fn conflicts(&self) -> u32 {
        self.kept.borrow().conflicts
    }

    /// Saves, under a new name if one is given. What was no draft becomes one.
    pub(super) fn save(&self, name: Option<&str>) {
        let draft = self.draft().unwrap_or_else(|| self.fork());
        let before = std::mem::replace(&mut self.kept.borrow_mut().workspace, self.playground.state.workspace.clone());
        store::write(&draft, &before, &self.playground.analysis);
        name.into_iter().for_each(|name| draft.set_name(name));
        let saving = wasm_bindgen_futures::JsFuture::from(draft.save());
        let autosave = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let _ = saving.await;
            autosave.follow(draft.id());
        });
        self.refresh.force_update();
    }

    /// A link keeps its history entry, so that Back shows it as it was shared.
    fn fork(&self) -> Draft {
        let draft = Draft::new();
        let mut kept = self.kept.borrow_mut();
        let place = Place::Draft(&draft.id());
        if kept.source == Source::Link {
            place.push();
        } else {
            place.stay();
        }
        (kept.source, kept.workspace, kept.id) = (Source::Draft(draft.clone()), Rc::default(), draft.id());
        draft
    }

    /// Moves along with a draft that became a copy.
    fn follow(&self, id: String) {
        let mut kept = self.kept.borrow_mut();
        if kept.id != id && kept.is_on_screen {
            Place::Draft(&id).stay();
            (kept.id, kept.conflicts) = (id, kept.conflicts + 1);
            drop(kept);
            self.refresh.force_update();
        }
    }
}
