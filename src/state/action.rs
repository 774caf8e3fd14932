//! Every way in which a playground's state changes.

use std::ops::Range;
use std::rc::Rc;

use whichagent_core::{Analysis, Contents, Source, Workspace};
use whichagent_words::{Message, Words};
use yew::Callback;

use super::{Asked, Document, Offer, Pane, State, WorkspaceId};

pub(crate) enum Action {
    /// Shows a document, and lets the inspector follow it.
    Open(Document),
    /// Shows a document with these bytes selected. The inspector stays on its agent.
    Reveal(Document, Range<usize>),
    SelectAgent(Option<String>),
    SelectPanel(String),
    Ask(Asked),
    /// An empty one is none.
    SetCaption(String),
    ShowRule(Option<String>),
    ShowPane(Pane),
    ShowOverview,
    /// The editor's text for a document changed.
    Type(Document, Contents),
    /// Edits the workspace without a notice, as a form does.
    Edit(Box<dyn FnOnce(&mut Workspace)>),
    Change(Box<Change>),
    /// Notes what a workspace's folders hold, after a save or a download. That is no step, and no Undo forgets it.
    Learn(WorkspaceId, Box<dyn FnOnce(&mut Workspace)>),
    /// Predicts for the release with this version or, with `None`, for the latest. A read-only playground can too.
    PickRelease(Option<String>),
    Undo,
    Redo,
    Notify(Message),
    /// A notice with a button.
    Offer(Message, Offer),
    Dismiss,
}

/// A change to the workspace that is announced. Whatever it would replace is [kept](super::Replaced).
pub(crate) struct Change {
    pub(crate) workspace: Workspace,
    /// What to open afterwards. With `None` the open document stays, if it still exists.
    pub(crate) open: Option<Document>,
    pub(crate) notice: Message,
    pub(crate) details: Option<Callback<()>>,
    /// The documents that the person asked to have edited or deleted.
    pub(crate) altered: Vec<Source>,
    pub(crate) also: Vec<Also>,
}

/// What a change can do beside changing the workspace.
pub(crate) enum Also {
    /// Picks this one of the agents in the document that is opened.
    SelectAgent(Option<String>),
    SelectPanel(Option<String>),
    /// Makes this the workspace that is [set aside](State::set_aside).
    SetAside(Option<Rc<Workspace>>),
    /// Makes the result a workspace of its own, so that the draft of the one before is left as it is.
    StartAfresh,
    /// Marks the change as the edits of another tab. An undo of those keeps them, since they were not made here.
    Follow,
    /// Puts this button on the change's notice.
    Offer(Offer),
}

impl Change {
    pub(crate) fn new(workspace: Workspace, open: Option<Document>, notice: impl Words) -> Self {
        Self { workspace, open, notice: notice.words(), details: None, altered: Vec::new(), also: Vec::new() }
    }

    /// To the workspace and the selection of another state.
    pub(crate) fn to(State { workspace, open, agent, panel, .. }: State, notice: impl Words) -> Self {
        Self::new(Rc::unwrap_or_clone(workspace), open, notice)
            .and(Also::SelectAgent(agent))
            .and(Also::SelectPanel(panel))
    }

    pub(crate) fn and(mut self, also: Also) -> Self {
        self.also.push(also);
        self
    }

    pub(crate) fn altering(mut self, documents: impl IntoIterator<Item = Source>) -> Self {
        self.altered.extend(documents);
        self
    }
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Self::Change(Box::new(change))
    }
}

impl Action {
    pub(crate) fn edit(edit: impl FnOnce(&mut Workspace) + 'static) -> Self {
        Self::Edit(Box::new(edit))
    }

    pub(crate) fn change(workspace: Workspace, open: Option<Document>, notice: impl Words) -> Self {
        Change::new(workspace, open, notice).into()
    }

    pub(crate) fn learn(workspace: WorkspaceId, note: impl FnOnce(&mut Workspace) + 'static) -> Self {
        Self::Learn(workspace, Box::new(note))
    }

    /// Says `text`, beside a button that dispatches what `accept` makes of the analysis at the time of the click.
    pub(crate) fn offer(
        text: impl Words,
        label: impl Into<String>,
        accept: impl Fn(&Analysis) -> Self + 'static,
    ) -> Self {
        let accept = Callback::from(move |analysis: Rc<Analysis>| accept(&analysis));
        Self::Offer(text.words(), Offer { label: label.into(), accept })
    }

    /// Says that nothing was changed, and why.
    pub(crate) fn refusal(cause: impl Words) -> Self {
        Self::Notify(say!(nothing_was_changed, cause))
    }

    /// Whether a read-only playground must pass it over.
    pub(crate) fn is_editing(&self) -> bool {
        matches!(self, Self::Type(..) | Self::Edit(_) | Self::Change(_))
    }
}
