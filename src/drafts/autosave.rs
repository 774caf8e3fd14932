//! Saves the playground's workspace at every change, keeps what a change replaces, and follows other tabs.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use whichagent_core::Workspace;
use whichagent_core::order::Map;
use whichagent_words::Message;

use super::place::{Place, Source};
use super::store;
use crate::bridge::Draft;
use crate::examples;
use crate::playground::{Playground, use_playground};
use crate::route::{self, Route};
use crate::state::{Action, Also, Change, Replaced, WorkspaceId, differing, is_same_with_origins};
use crate::ui::*;

/// The open workspace's tie to its draft.
#[derive(Clone)]
pub(super) struct Autosave {
    playground: Playground,
    kept: Rc<RefCell<Kept>>,
    refresh: UseForceUpdateHandle,
}

struct Kept {
    open: Tie,
    /// The workspaces that Undo or Redo can return to, each with its history entry.
    others: Map<WorkspaceId, (Tie, Route)>,
    summary: String,
    /// How often another tab's edit has turned the draft into a copy.
    conflicts: u32,
    /// The current history entry is another screen's.
    has_left: bool,
    /// Another tab's edits are being read.
    is_following: bool,
}

/// One workspace, and where it is saved.
#[derive(Clone)]
struct Tie {
    workspace_id: WorkspaceId,
    source: Source,
    /// What the draft holds, or what was opened.
    workspace: Rc<Workspace>,
    /// The draft's id in the history entry.
    draft_id: String,
}

impl Tie {
    fn new(workspace_id: WorkspaceId, source: Source, workspace: Rc<Workspace>) -> Self {
        let draft_id = if let Source::Draft(draft) = &source { draft.id() } else { String::new() };
        Self { workspace_id, source, workspace, draft_id }
    }
}

#[hook]
pub(super) fn use_autosave(source: &Source) -> Autosave {
    let playground = use_playground();
    let kept = use_mut_ref(|| {
        let open = Tie::new(playground.state.workspace_id, source.clone(), playground.state.workspace.clone());
        Kept { open, others: Map::new(), summary: String::new(), conflicts: 0, has_left: false, is_following: false }
    });
    kept.borrow_mut().summary = store::summary(&playground.analysis);
    let autosave = Autosave { playground, kept, refresh: use_force_update() };

    let (saver, guard) = (autosave.clone(), autosave.clone());
    use_effect(move || {
        if !saver.kept.borrow().has_left {
            saver.save_change();
        }
    });
    use_effect_with((), move |()| {
        // A phone may send only `pagehide`, but by then it is too late to change the history entry.
        let closing = ["beforeunload", "pagehide"].map(|event| guard.on(event, Autosave::save_change));
        let listeners = (closing, guard.on("popstate", Autosave::leave), guard.on("draftnews", Autosave::follow));
        let keeper = guard.clone();
        let stop_keeping = guard.playground.keep_with(Callback::from(move |replaced| keeper.keep(replaced)));
        move || {
            stop_keeping();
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
        self.kept.borrow().open.source.clone()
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
        self.save(draft, self.playground.latest().workspace.clone());
    }

    /// Brings back a draft that another tab deleted.
    pub(super) fn save_again(&self) {
        if let Some(draft) = self.draft() {
            self.save(draft, self.playground.latest().workspace.clone());
        }
    }

    /// Listens in the capture phase, ahead of `src/web/storage/backlog.ts`.
    fn on(&self, event: &'static str, handle: fn(&Self)) -> EventListener {
        let (autosave, options) = (self.clone(), EventListenerOptions::run_in_capture_phase());
        EventListener::new_with_options(&gloo::utils::window(), event, options, move |_| handle(&autosave))
    }

    fn leave(&self) {
        self.kept.borrow_mut().has_left = true;
        self.save_change();
    }

    fn render(&self) {
        self.refresh.force_update();
    }

    /// What a change has replaced stays in its draft if the person has started afresh, and else becomes a new one.
    fn keep(&self, replaced: Vec<Replaced>) -> Option<Message> {
        let mut sentence = None;
        for Replaced { workspace, workspace_id } in replaced {
            let Some(draft) = self.draft() else { continue };
            if workspace_id == self.playground.latest().workspace_id {
                let title = Some(draft.name()).filter(|name| !name.is_empty()).unwrap_or_else(|| self.summary());
                let name = t!(autosave_earlier_version, title);
                store::create(&store::named(&workspace, &name));
                sentence = Some(say!(autosave_kept_as, name));
            } else {
                self.save_if_changed(&workspace);
                sentence = Some(say!(autosave_workspace_stays));
            }
        }
        // A first edit gets its draft and its history entry at once, or a reload would show the link as it was shared.
        let (latest, is_unstored) = (self.playground.latest(), self.draft().is_none());
        let open = self.kept.borrow().open.clone();
        if open.workspace_id != latest.workspace_id || is_unstored && !Rc::ptr_eq(&open.workspace, &latest.workspace) {
            self.kept.borrow_mut().summary = store::summary(&self.playground.latest_analysis());
            self.save_change();
        }
        sentence
    }

    /// Takes the edits of another tab, as a step that can be undone.
    fn follow(&self) {
        self.render();
        let Some(old) = self.draft().filter(|draft| draft.is_behind() && !self.kept.borrow().is_following) else {
            return;
        };
        self.kept.borrow_mut().is_following = true;
        let autosave = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let newer = store::open(&old.id()).await;
            autosave.kept.borrow_mut().is_following = false;
            // Keys that were pressed meanwhile are saved first, and then make a copy.
            autosave.save_change();
            if let Some(newer) = newer.filter(|_| old.is_behind() && autosave.draft().as_ref() == Some(&old))
                && let Ok(stored) = store::read(&newer)
            {
                autosave.take(newer, stored.workspace);
            }
        });
    }

    fn take(&self, draft: Draft, workspace: Workspace) {
        let shown = self.playground.latest();
        let is_behind_again = draft.is_behind();
        self.kept.borrow_mut().open.source = Source::Draft(draft);
        if *shown.workspace == workspace {
            self.playground.dispatch(Action::learn(shown.workspace_id, move |it| it.origins = workspace.origins));
        } else {
            self.playground.dispatch(Action::PickRelease(workspace.claude_code.clone()));
            let edited = differing(&shown.workspace, &workspace);
            let change = Change::new(workspace, None, say!(autosave_followed));
            self.playground.dispatch(change.altering(edited).and(Also::Follow).into());
        }
        self.kept.borrow_mut().open.workspace = self.playground.latest().workspace.clone();
        if is_behind_again {
            self.follow();
        }
    }

    fn save_change(&self) {
        // Only the release can change there, and looking at another is no reason for a draft.
        if self.playground.options.read_only {
            return;
        }
        let latest = self.playground.latest();
        let is_switching = self.kept.borrow().open.workspace_id != latest.workspace_id;
        if is_switching {
            self.switch_to(latest.workspace_id);
        }
        self.save_if_changed(&latest.workspace);
        if is_switching {
            self.follow();
        }
    }

    fn save_if_changed(&self, workspace: &Rc<Workspace>) {
        let saved = self.kept.borrow().open.workspace.clone();
        if !Rc::ptr_eq(&saved, workspace) && !is_same_with_origins(&saved, workspace) {
            self.save(self.draft().unwrap_or_else(|| self.fork()), workspace.clone());
        }
    }

    /// Leaves the open draft as it is when the person starts afresh, and returns to it when they undo that.
    fn switch_to(&self, id: WorkspaceId) {
        let mut kept = self.kept.borrow_mut();
        let entry_left = route::current();
        let (next, entry) = kept.others.remove(&id).unzip();
        let shown = self.playground.latest().workspace.clone();
        let example = examples::untouched(&shown);
        match entry {
            _ if kept.has_left => {}
            Some(Route { fragment, entry, .. }) => route::replace(&fragment, entry.as_deref()),
            None => example.map_or(Place::Empty, |example| Place::Example(example.title)).push(),
        }
        let next = next.unwrap_or_else(|| match example {
            Some(example) => Tie::new(id, Source::Example(example), shown),
            None => Tie::new(id, Source::Empty, Rc::default()),
        });
        let left = std::mem::replace(&mut kept.open, next);
        kept.others.insert(left.workspace_id, (left, entry_left));
        self.render();
    }

    fn save(&self, draft: Draft, workspace: Rc<Workspace>) {
        let before = std::mem::replace(&mut self.kept.borrow_mut().open.workspace, workspace.clone());
        store::write(&draft, &before, &workspace, &self.summary());
        let (saving, autosave) = (wasm_bindgen_futures::JsFuture::from(draft.save()), self.clone());
        let was_deleted = draft.is_deleted_elsewhere();
        wasm_bindgen_futures::spawn_local(async move {
            let _ = saving.await;
            autosave.follow_copy();
            if was_deleted {
                autosave.render();
            }
        });
        self.render();
    }

    /// Starts an empty draft. A link keeps its history entry, so that Back shows it as it was shared.
    fn fork(&self) -> Draft {
        let draft = Draft::new();
        let mut kept = self.kept.borrow_mut();
        if let Source::Link(name) = &kept.open.source {
            draft.set_name(name);
        }
        match kept.open.source {
            _ if kept.has_left => {}
            Source::Link(_) => Place::Draft(&draft.id()).push(),
            _ => Place::Draft(&draft.id()).stay(),
        }
        kept.open = Tie::new(kept.open.workspace_id, Source::Draft(draft.clone()), Rc::default());
        draft
    }

    /// Moves along with the open draft, if it has become a copy.
    fn follow_copy(&self) {
        let Some(id) = self.draft().map(|draft| draft.id()) else { return };
        let mut kept = self.kept.borrow_mut();
        if kept.open.draft_id != id && !kept.has_left {
            Place::Draft(&id).stay();
            (kept.open.draft_id, kept.conflicts) = (id, kept.conflicts + 1);
            self.render();
        }
    }
}
