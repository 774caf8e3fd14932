//! What a playground holds, and every way in which it changes. There is no markup here.

mod document;
mod undo;

use std::fmt::Display;
use std::ops::Range;
use std::rc::Rc;

use whichagent_core::{Agent, Analysis, Contents, Workspace};
use yew::{Callback, Reducible};

pub(crate) use self::document::Document;
use self::undo::Undo;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) workspace: Rc<Workspace>,
    /// What the middle pane shows.
    pub(crate) open: Option<Document>,
    /// The agent that the inspector was asked for. With `None` it follows the open document.
    pub(crate) agent: Option<String>,
    /// The inspector's panel. With `None` it shows its first.
    pub(crate) panel: Option<String>,
    /// The rule whose page lies over the workspace. An empty id is the list of rules.
    pub(crate) rule: Option<String>,
    /// The pane that shows where there is room for only one.
    pub(crate) pane: Pane,
    /// Bytes of the open document for the editor to select.
    pub(crate) reveal: Option<Rc<Range<usize>>>,
    pub(crate) notice: Option<Rc<Notice>>,
    /// How many edits came from the editor. An editor that has sent more is ahead of this state.
    pub(crate) typed: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pane {
    Files,
    #[default]
    Editor,
    Result,
}

/// A sentence about what just happened, for the toast.
#[derive(PartialEq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    /// Shows more than the sentence says.
    pub(crate) details: Option<Callback<()>>,
    pub(crate) offer: Option<Offer>,
    undo: Option<Undo>,
}

/// A button on a notice. Pressing it closes the notice.
#[derive(Clone, PartialEq)]
pub(crate) struct Offer {
    pub(crate) label: String,
    /// Works out what to do from the analysis at the time of the click.
    pub(crate) accept: Callback<Rc<Analysis>, Action>,
}

impl Notice {
    pub(crate) fn can_undo(&self) -> bool {
        self.undo.is_some()
    }
}

/// A change to the workspace that is announced, and can be undone.
pub(crate) struct Change {
    pub(crate) workspace: Workspace,
    /// What to open afterwards. With `None` the open document stays, if it still exists.
    pub(crate) open: Option<Document>,
    pub(crate) notice: String,
    pub(crate) details: Option<Callback<()>>,
}

pub(crate) enum Action {
    /// Shows a document, and lets the inspector follow it.
    Open(Document),
    /// Shows a document with these bytes selected. The inspector stays on its agent.
    Reveal(Document, Range<usize>),
    SelectAgent(Option<String>),
    SelectPanel(String),
    ShowRule(Option<String>),
    ShowPane(Pane),
    /// The editor's text for a document changed.
    Type(Document, Contents),
    /// Edits the workspace without a notice, as a form does.
    Edit(Box<dyn FnOnce(&mut Workspace)>),
    Change(Box<Change>),
    /// Takes another workspace and selection, with a notice and undo.
    Replace(Box<State>, String),
    Undo,
    Notify(String),
    /// A notice with a button.
    Offer(String, Offer),
    Dismiss,
}

impl Action {
    pub(crate) fn edit(edit: impl FnOnce(&mut Workspace) + 'static) -> Self {
        Self::Edit(Box::new(edit))
    }

    /// Says `text`, beside a button that dispatches what `accept` makes of the analysis at the time of the click.
    pub(crate) fn offer(
        text: impl Into<String>,
        label: impl Into<String>,
        accept: impl Fn(&Analysis) -> Self + 'static,
    ) -> Self {
        let accept = Callback::from(move |analysis: Rc<Analysis>| accept(&analysis));
        Self::Offer(text.into(), Offer { label: label.into(), accept })
    }

    /// Says that nothing was changed, and why.
    pub(crate) fn refusal(cause: impl Display) -> Self {
        Self::Notify(format!("Nothing was changed: {cause}."))
    }

    pub(crate) fn change(workspace: Workspace, open: Option<Document>, notice: impl Into<String>) -> Self {
        Self::Change(Box::new(Change { workspace, open, notice: notice.into(), details: None }))
    }
}

impl State {
    /// Opens on the workspace's most likely document.
    pub(crate) fn new(workspace: Workspace) -> Self {
        Self { open: Document::first(&workspace), workspace: Rc::new(workspace), ..Self::default() }
    }

    /// The definition in the open document. Of several, the one that `agent` names, or else the first.
    pub(crate) fn open_agent<'a>(&self, analysis: &'a Analysis) -> Option<Agent<'a>> {
        let agents = analysis.agents_in(self.open.as_ref()?.name());
        agents.min_by_key(|agent| Some(agent.name()) != self.agent.as_deref())
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Open(document) => self.open(document),
            Action::Reveal(document, bytes) => {
                (self.open, self.reveal, self.pane) = (Some(document), Some(Rc::new(bytes)), Pane::Editor);
            }
            Action::SelectAgent(agent) => self.agent = agent,
            Action::SelectPanel(panel) => self.panel = Some(panel),
            Action::ShowRule(rule) => self.rule = rule,
            Action::ShowPane(pane) => self.pane = pane,
            Action::Type(document, contents) => {
                self.typed += 1;
                self.edit(|workspace| document.write(workspace, contents));
            }
            Action::Edit(edit) => self.edit(edit),
            Action::Change(change) => self.change(*change),
            Action::Replace(next, notice) => {
                let workspace = Rc::unwrap_or_clone(next.workspace);
                self.change(Change { workspace, open: next.open, notice, details: None });
                (self.agent, self.panel) = (next.agent, next.panel);
            }
            Action::Undo => self.undo(),
            Action::Notify(text) => {
                self.notice = Some(Rc::new(Notice { text, details: None, offer: None, undo: None }))
            }
            Action::Offer(text, offer) => {
                self.notice = Some(Rc::new(Notice { text, details: None, offer: Some(offer), undo: None }))
            }
            Action::Dismiss => self.notice = None,
        }
        if !self.open.as_ref().is_some_and(|open| open.exists(&self.workspace)) {
            (self.open, self.reveal) = (Document::first(&self.workspace), None);
        }
    }

    fn open(&mut self, document: Document) {
        // The session form is no agent, so the inspector stays where it is.
        if document != Document::Session {
            self.agent = None;
        }
        (self.open, self.reveal, self.pane) = (Some(document), None, Pane::Editor);
    }

    /// Whether a workspace is within the limits. If not, the notice says why.
    fn accepts(&mut self, workspace: &Workspace) -> bool {
        workspace.check().map_err(|error| self.apply(Action::refusal(error))).is_ok()
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Workspace)) {
        let mut next = Workspace::clone(&self.workspace);
        edit(&mut next);
        if !self.accepts(&next) {
            return;
        }
        self.workspace = Rc::new(next);
        self.reveal = None;
        self.notice.take_if(|notice| notice.undo.as_ref().is_some_and(|undo| undo.would_lose_work(&self.workspace)));
    }

    fn change(&mut self, Change { workspace, open, notice, details }: Change) {
        if !self.accepts(&workspace) {
            return;
        }
        let after = Rc::new(workspace);
        let before = std::mem::replace(&mut self.workspace, after.clone());
        let undo = Undo { before, after, open: self.open.clone() };
        self.notice = Some(Rc::new(Notice { text: notice, details, offer: None, undo: Some(undo) }));
        self.reveal = None;
        if let Some(document) = open {
            self.open(document);
        }
    }

    fn undo(&mut self) {
        let Some(notice) = self.notice.take() else { return };
        let Some(undo) = &notice.undo else { return };
        self.workspace = Rc::new(undo.revert(&self.workspace));
        (self.open, self.agent, self.reveal) = (undo.open.clone(), None, None);
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.apply(action);
        Rc::new(next)
    }
}
