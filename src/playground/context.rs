//! One workspace, its selection and its analysis, offered to every view below.

use std::cell::RefCell;
use std::rc::Rc;

use whichagent_core::link::OVERVIEW;
use whichagent_core::{Analysis, Workspace, analyze};
use whichagent_words::Message;

use crate::bridge;
use crate::controls::{Toast, use_reading_time};
use crate::state::{Action, Gesture, Pane, Replaced, State};
use crate::ui::*;

/// How a screen wants its playground.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Options {
    /// The workspace cannot be changed.
    pub(crate) read_only: bool,
    /// For a small space: a strip of file tabs takes the place of the Files pane.
    pub(crate) compact: bool,
    /// With more files than this, a menu takes the place of those tabs. With `None`, the usual number holds.
    pub(crate) most_tabs: Option<usize>,
    /// The one pane that shows, with no way to the others. With `None`, all do.
    pub(crate) only: Option<Pane>,
    /// The only panels that show, by their ids. With none, all do.
    pub(crate) panels: Vec<AttrValue>,
    /// The Session form is not offered.
    pub(crate) hides_session: bool,
    /// It shows an author's example, whose reader needs no commands for files and none for copying.
    pub(crate) is_example: bool,
    /// A newcomer is told what the page is for.
    pub(crate) welcomes: bool,
    /// Parts that give an answer away, and are covered: `problems`, `verdict`, or the id of a panel.
    pub(crate) concealed: Vec<AttrValue>,
    /// Opens an exported workspace that was dropped, given its file's name. Without it, that replaces this one, which can be undone.
    pub(crate) onworkspace: Option<Callback<(Workspace, String)>>,
    /// A lesson or a course that is dropped opens as one.
    pub(crate) opens_courses: bool,
}

impl Options {
    pub(crate) fn shows(&self, panel: &str) -> bool {
        self.panels.is_empty() || self.panels.iter().any(|shown| shown == panel)
    }

    /// The overview tells what a lesson may be covering.
    pub(crate) fn offers_overview(&self) -> bool {
        self.shows(OVERVIEW) && self.concealed.is_empty()
    }

    pub(crate) fn conceals(&self, part: &str) -> bool {
        self.concealed.iter().any(|concealed| concealed == part)
    }
}

#[derive(Clone)]
pub(crate) struct Playground {
    pub(crate) state: Rc<State>,
    /// Of `state.workspace`. It is the same `Rc` for as long as that is.
    pub(crate) analysis: Rc<Analysis>,
    pub(crate) options: Rc<Options>,
    store: Rc<Store>,
}

/// The one place where the state changes. An action is applied at once, and the render follows.
struct Store {
    latest: Rc<RefCell<Rc<State>>>,
    /// The workspace that was last analysed, with its analysis.
    analysed: Rc<RefCell<(Rc<Workspace>, Rc<Analysis>)>>,
    keeper: Rc<RefCell<Option<Keeper>>>,
    render: UseForceUpdateHandle,
}

/// Stores a screen's work. It is called at once after each action, with the work that this has replaced, and answers
/// with a sentence that says where that is kept.
type Keeper = Callback<Vec<Replaced>, Option<Message>>;

impl Store {
    fn apply(&self, action: Action) {
        let is_typing = matches!(action, Action::Type(..));
        let mut next = State::clone(&self.latest.borrow());
        let replaced = next.apply(action, Gesture(bridge::current_gesture()));
        self.latest.replace(Rc::new(next));
        let keeper = self.keeper.borrow().clone();
        if let Some(sentence) = keeper.and_then(|keeper| keeper.emit(replaced)) {
            Rc::make_mut(&mut self.latest.borrow_mut()).add_to_notice(&sentence);
        }
        if !is_typing {
            return self.render.force_update();
        }
        // The editor has the key already. It is drawn first, and the analysis follows.
        let render = self.render.clone();
        wasm_bindgen_futures::spawn_local(async move {
            bridge::after_paint().await;
            render.force_update();
        });
    }

    /// The analysis of the latest workspace. It reads again only what differs from the last one.
    fn analysis(&self) -> Rc<Analysis> {
        let workspace = self.latest.borrow().workspace.clone();
        let mut analysed = self.analysed.borrow_mut();
        if !Rc::ptr_eq(&analysed.0, &workspace) {
            let analysis = Rc::new(analysed.1.update(&workspace));
            *analysed = (workspace, analysis);
        }
        analysed.1.clone()
    }
}

impl PartialEq for Playground {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && self.options == other.options
    }
}

impl Playground {
    /// In a read-only playground, an action that would change the workspace does nothing.
    pub(crate) fn dispatch(&self, action: Action) {
        if !(self.options.read_only && action.is_editing()) {
            self.store.apply(action);
        }
    }

    /// A callback that dispatches the action which `action` makes of its input.
    pub(crate) fn callback<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        let playground = self.clone();
        Callback::from(move |input| playground.dispatch(action(input)))
    }

    /// A callback that dispatches the action which `command` works out from the analysis at that time.
    pub(crate) fn command(&self, command: impl Fn(&Analysis) -> Action + 'static) -> Callback<()> {
        let store = self.store.clone();
        self.callback(move |()| command(&store.analysis()))
    }

    /// The state with the actions that are not rendered yet. Typing and a busy page put renders off.
    pub(crate) fn latest(&self) -> Rc<State> {
        self.store.latest.borrow().clone()
    }

    /// The analysis of [`Self::latest`]. A change must build on this one, or it could undo the last keys.
    pub(crate) fn latest_analysis(&self) -> Rc<Analysis> {
        self.store.analysis()
    }

    /// Makes this the screen's [`Keeper`], until the function that it returns is called.
    pub(crate) fn keep_with(&self, keeper: Keeper) -> impl FnOnce() + use<> {
        let slot = self.store.keeper.clone();
        slot.replace(Some(keeper));
        move || drop(slot.take())
    }

    /// Copies `text`, and then says `copied`, or that the browser refused.
    pub(crate) fn copy(&self, text: String, copied: Message) {
        let store = self.store.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let notice =
                if bridge::copy_text(&text).await.is_truthy() { copied } else { say!(playground_copy_refused) };
            store.apply(Action::Notify(notice));
        });
    }
}

/// The nearest playground.
#[hook]
pub(crate) fn use_playground() -> Playground {
    use_context().expect("a Provider is above every view of a playground")
}

#[derive(PartialEq, Properties)]
pub(crate) struct ProviderProps {
    /// Read once. To start again from another state, give the provider another `key`.
    pub(crate) initial: Rc<State>,
    #[prop_or_default]
    pub(crate) options: Options,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Provider(props: &ProviderProps) -> Html {
    let first = &props.initial.workspace;
    let store = Rc::new(Store {
        latest: use_mut_ref(|| props.initial.clone()),
        analysed: use_mut_ref(|| (first.clone(), Rc::new(analyze(first)))),
        keeper: use_mut_ref(|| None),
        render: use_force_update(),
    });
    let (state, analysis) = (store.latest.borrow().clone(), store.analysis());
    let playground = Playground { state, analysis, options: Rc::new(props.options.clone()), store };
    let notice = playground.state.notice.as_ref();
    let text = notice.map(|notice| notice.text.clone());
    let onundo = notice.filter(|notice| notice.can_undo).map(|_| playground.callback(|()| Action::Undo));
    let ondetails = notice.and_then(|notice| notice.details.clone());
    let offer = notice.and_then(|notice| notice.offer.clone()).map(|offer| {
        let playground = playground.clone();
        let accept = Callback::from(move |()| {
            playground.dispatch(Action::Dismiss);
            playground.dispatch(offer.accept.emit(playground.latest_analysis()));
        });
        (AttrValue::from(offer.label), accept)
    });
    let toast = Toast { text, onundo, ondetails, offer, ondismiss: playground.callback(|()| Action::Dismiss) };
    use_reading_time(&toast);
    html! {
        <ContextProvider<Playground> context={playground.clone()}>
            <ContextProvider<Toast> context={toast.clone()}>{ props.children.clone() }</ContextProvider<Toast>>
            { toast.view() }
        </ContextProvider<Playground>>
    }
}
