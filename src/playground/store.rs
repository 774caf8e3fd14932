//! The one place where a playground's state changes, and where it is analysed.

use std::cell::RefCell;
use std::rc::Rc;

use whichagent_core::{Analysis, Workspace, analyze};
use whichagent_words::Message;

use crate::bridge;
use crate::state::{Action, Deed, Direction, Gesture, Replaced, State, is_same_with_origins};
use crate::ui::*;

pub(super) struct Store {
    state: RefCell<Rc<State>>,
    /// Keys that the editor has, and the state has not. They wait until they are drawn, or until anything needs them.
    waiting: RefCell<Vec<(Action, Gesture)>>,
    /// The workspace that was last analysed, with its analysis.
    analysed: RefCell<(Rc<Workspace>, Rc<Analysis>)>,
    pub(super) keeper: RefCell<Option<Keeper>>,
    render: UseForceUpdateHandle,
}

/// Stores a screen's work. It is called at once after each action, with the work that this has replaced, and answers
/// with a sentence that says where that is kept.
pub(super) type Keeper = Callback<Vec<Replaced>, Option<Message>>;

impl Store {
    pub(super) fn new(state: Rc<State>, render: UseForceUpdateHandle) -> Self {
        let analysed = RefCell::new((state.workspace.clone(), Rc::new(analyze(&state.workspace))));
        Self { state: state.into(), waiting: RefCell::default(), analysed, keeper: RefCell::default(), render }
    }

    /// A key is drawn first. Any other action is applied at once, and the render follows.
    pub(super) fn apply(self: &Rc<Self>, action: Action) {
        let (is_typing, gesture) = (matches!(action, Action::Type(..)), Gesture(bridge::current_gesture()));
        self.waiting.borrow_mut().push((action, gesture));
        // The first key may start a draft, whose address must be in the history before any reload begins.
        let follows_a_key = matches!(self.state.borrow().history.next(Direction::Undo), Some(Deed::Typing(_)));
        if !follows_a_key {
            self.catch_up();
        }
        let store = self.clone();
        let show = move || {
            store.catch_up();
            store.render.force_update();
        };
        if !is_typing {
            return show();
        }
        wasm_bindgen_futures::spawn_local(async move {
            bridge::after_paint().await;
            show();
        });
    }

    fn catch_up(&self) {
        for (action, gesture) in self.waiting.take() {
            let mut next = State::clone(&self.state.borrow());
            let replaced = next.apply(action, gesture);
            self.state.replace(Rc::new(next));
            let keeper = self.keeper.borrow().clone();
            if let Some(sentence) = keeper.and_then(|keeper| keeper.emit(replaced)) {
                Rc::make_mut(&mut self.state.borrow_mut()).add_to_notice(&sentence);
            }
        }
    }

    /// With every key.
    pub(super) fn latest(&self) -> Rc<State> {
        self.catch_up();
        self.state.borrow().clone()
    }

    pub(super) fn latest_analysis(&self) -> Rc<Analysis> {
        self.analysis_of(&self.latest().workspace)
    }

    /// Without the keys that wait, since a render must change nothing.
    pub(super) fn to_show(&self) -> (Rc<State>, Rc<Analysis>) {
        let state = self.state.borrow().clone();
        let analysis = self.analysis_of(&state.workspace);
        (state, analysis)
    }

    pub(super) fn expect(&self, analysis: Rc<Analysis>) {
        self.analysed.replace((Rc::default(), analysis));
    }

    /// It reads again only what differs from the last workspace.
    fn analysis_of(&self, workspace: &Rc<Workspace>) -> Rc<Analysis> {
        let (analysed, analysis) = &mut *self.analysed.borrow_mut();
        if !Rc::ptr_eq(analysed, workspace) && !is_same_with_origins(analysis.workspace(), workspace) {
            *analysis = Rc::new(analysis.update(workspace));
        }
        *analysed = workspace.clone();
        analysis.clone()
    }
}
