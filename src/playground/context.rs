//! One workspace, its selection and its analysis, offered to every view below.

use std::rc::Rc;

use whichagent_core::link::OVERVIEW;
use whichagent_core::{Analysis, Workspace};
use whichagent_words::Message;

use super::checking::Checking;
use super::store::{Keeper, Store};
use crate::bridge;
use crate::controls::{Toast, use_reading_time};
use crate::state::{Action, Pane, State};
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
    /// The only panels that show, by their ids. With `None`, all do.
    pub(crate) panels: Option<Vec<AttrValue>>,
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
        self.panels.as_ref().is_none_or(|panels| panels.iter().any(|shown| shown == panel))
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
        self.callback(move |()| command(&store.latest_analysis()))
    }

    /// The state with the actions that are not rendered yet. Typing and a busy page put renders off.
    pub(crate) fn latest(&self) -> Rc<State> {
        self.store.latest()
    }

    /// The analysis of [`Self::latest`]. A change must build on this one, or it could undo the last keys.
    pub(crate) fn latest_analysis(&self) -> Rc<Analysis> {
        self.store.latest_analysis()
    }

    /// Makes this the screen's [`Keeper`], until the function that it returns is called.
    pub(crate) fn keep_with(&self, keeper: Keeper) -> impl FnOnce() + use<> {
        let store = self.store.clone();
        store.keeper.replace(Some(keeper));
        move || drop(store.keeper.take())
    }

    /// Has the next change take over this analysis, if it leads to the very same workspace.
    pub(crate) fn expect(&self, analysis: Rc<Analysis>) {
        self.store.expect(analysis);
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
    let render = use_force_update();
    let store = use_memo((), |()| Store::new(props.initial.clone(), render));
    let (state, analysis) = store.to_show();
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
            <ContextProvider<Toast> context={toast.clone()}><Checking>{ props.children.clone() }</Checking></ContextProvider<Toast>>
            { toast.view() }
        </ContextProvider<Playground>>
    }
}
