//! What a playground holds, and what each action does to it. There is no markup here, and no call into the browser.

mod action;
mod document;
mod history;
mod keeping;
#[cfg(test)]
mod model;
mod notice;
mod snapshot;
#[cfg(test)]
mod tests;
mod view;

use std::ops::Range;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use whichagent_core::{Agent, Analysis, Workspace};
use whichagent_words::{Message, sentences};

pub(crate) use self::action::{Action, Also, Change};
pub(crate) use self::document::Document;
pub(crate) use self::history::{Deed, Direction, Gesture, History};
pub(crate) use self::keeping::{Replaced, differing};
pub(crate) use self::notice::{Notice, Offer};
pub(crate) use self::view::Asked;

/// A change that adds this many files opens the overview, since no one file says how they all are.
const MANY_FILES: usize = 10;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) workspace: Rc<Workspace>,
    pub(crate) workspace_id: WorkspaceId,
    /// A second workspace that waits its turn: in a lesson, the learner's attempt while they try the solution.
    pub(crate) set_aside: Option<Rc<Workspace>>,
    pub(crate) history: History,
    /// What the middle pane shows.
    pub(crate) open: Option<Document>,
    /// The agent that the inspector was asked for. With `None` it follows the open document.
    pub(crate) agent: Option<String>,
    /// The inspector's panel. With `None` it shows its first.
    pub(crate) panel: Option<String>,
    pub(crate) asked: Asked,
    /// What the author of a link tells its reader.
    pub(crate) caption: Option<String>,
    /// The rule whose page lies over the workspace. An empty id is the list of rules.
    pub(crate) rule: Option<String>,
    /// The overview stands in the place of the open document and its result.
    pub(crate) shows_overview: bool,
    /// The pane that shows where there is room for only one.
    pub(crate) pane: Pane,
    /// Bytes of the open document for the editor to select.
    pub(crate) reveal: Option<Rc<Range<usize>>>,
    pub(crate) notice: Option<Rc<Notice>>,
    /// How many edits came from the editor. An editor that has sent more is ahead of this state.
    pub(crate) typed: u32,
}

/// Stays the same through edits, and changes when the person starts afresh. Each has a draft of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WorkspaceId(u32);

impl WorkspaceId {
    fn unused() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pane {
    Files,
    #[default]
    Editor,
    Result,
}

impl State {
    /// Opens on the workspace's most likely document.
    pub(crate) fn new(workspace: Workspace) -> Self {
        Self { open: Document::first(&workspace), workspace: Rc::new(workspace), ..Self::default() }
    }

    /// The definition in the open document. Of several, the one that `agent` names, or else the first.
    pub(crate) fn open_agent<'a>(&self, analysis: &'a Analysis) -> Option<Agent<'a>> {
        let agents = analysis.agents_in(self.open.as_ref()?.source());
        agents.min_by_key(|agent| Some(agent.name()) != self.agent.as_deref())
    }

    /// Does `action`, which is part of `gesture`, and returns the work that it has replaced.
    #[must_use]
    pub(crate) fn apply(&mut self, action: Action, gesture: Gesture) -> Vec<Replaced> {
        let mut replaced = Vec::new();
        match action {
            Action::Open(document) => self.open(document),
            Action::Reveal(document, bytes) => {
                (self.open, self.reveal, self.pane) = (Some(document), Some(Rc::new(bytes)), Pane::Editor);
                self.shows_overview = false;
            }
            Action::ShowOverview => (self.shows_overview, self.pane) = (true, Pane::Editor),
            Action::SelectAgent(agent) => self.agent = agent,
            Action::SelectPanel(panel) => self.panel = Some(panel),
            Action::Ask(asked) => self.asked = asked,
            Action::SetCaption(caption) => self.caption = Some(caption).filter(|it| !it.is_empty()),
            Action::ShowRule(rule) => self.rule = rule,
            Action::ShowPane(pane) => {
                self.pane = pane;
                self.shows_overview &= pane != Pane::Result;
            }
            Action::Type(document, contents) => {
                self.typed += 1;
                self.edit(Deed::Typing(document.clone()), gesture, |workspace| document.write(workspace, contents));
            }
            Action::Edit(edit) => self.edit(Deed::FormEdit, gesture, edit),
            Action::Change(change) => replaced = self.change(*change, gesture),
            Action::Learn(workspace_id, note) => self.learn(workspace_id, note),
            Action::PickRelease(version) => self.edit(Deed::PickingRelease, gesture, |it| it.claude_code = version),
            Action::Undo => replaced = self.travel(Direction::Undo, gesture),
            Action::Redo => replaced = self.travel(Direction::Redo, gesture),
            Action::Notify(text) => self.notice = Some(Rc::new(Notice::new(text, gesture))),
            Action::Offer(text, offer) => {
                self.notice = Some(Rc::new(Notice { offer: Some(offer), ..Notice::new(text, gesture) }));
            }
            Action::Dismiss => self.notice = None,
        }
        self.shows_overview &= !self.workspace.files.is_empty();
        if !self.open.as_ref().is_some_and(|open| open.exists(&self.workspace)) {
            (self.open, self.reveal) = (Document::first(&self.workspace), None);
        }
        replaced
    }

    fn open(&mut self, document: Document) {
        // The session form is no agent, so the inspector stays where it is.
        if document != Document::Session {
            self.agent = None;
        }
        (self.open, self.reveal, self.pane) = (Some(document), None, Pane::Editor);
        self.shows_overview = false;
    }

    fn edit(&mut self, deed: Deed, gesture: Gesture, edit: impl FnOnce(&mut Workspace)) {
        let mut edited = Workspace::clone(&self.workspace);
        edit(&mut edited);
        if let Err(cause) = edited.check() {
            return drop(self.apply(Action::refusal(cause), gesture));
        }
        let before = self.clone();
        (self.workspace, self.reveal) = (Rc::new(edited), None);
        if self.record(deed, gesture, &before) {
            self.notice.take_if(|notice| notice.is_outdated_by_edit(gesture));
        }
    }

    fn change(&mut self, change: Change, gesture: Gesture) -> Vec<Replaced> {
        let Change { mut workspace, open, notice, details, altered, also } = change;
        // A release that was picked stays, through an import or a reset too, until another is named.
        workspace.claude_code = workspace.claude_code.or_else(|| self.workspace.claude_code.clone());
        if let Err(cause) = workspace.check() {
            return self.apply(Action::refusal(cause), gesture);
        }
        let before = self.clone();
        // A rule's page would hide what has changed.
        (self.workspace, self.reveal, self.rule) = (Rc::new(workspace), None, None);
        if let Some(document) = open {
            self.open(document);
        }
        let added = self.workspace.files.keys().filter(|path| !before.workspace.files.contains_key(*path)).count();
        if added >= MANY_FILES {
            (self.shows_overview, self.pane) = (true, Pane::Editor);
        }
        let mut notice = Notice { details, ..Notice::new(notice, gesture) };
        let mut deed = Deed::Change(notice.text.clone());
        also.into_iter().for_each(|also| self.also(also, &mut notice, &mut deed));
        notice.can_undo = self.record(deed, gesture, &before);
        self.notice = Some(Rc::new(notice));
        keeping::replaced(&before, self, &altered)
    }

    fn learn(&mut self, workspace_id: WorkspaceId, note: impl FnOnce(&mut Workspace)) {
        let mut noted = Workspace::clone(&self.workspace);
        note(&mut noted);
        if workspace_id == self.workspace_id {
            Rc::make_mut(&mut self.workspace).origins = noted.origins;
        }
    }

    /// Adds a sentence to the notice.
    pub(crate) fn add_to_notice(&mut self, sentence: &Message) {
        if let Some(notice) = &mut self.notice {
            Rc::make_mut(notice).text = sentences([&notice.text, sentence]);
        }
    }

    fn also(&mut self, also: Also, notice: &mut Notice, deed: &mut Deed) {
        match also {
            Also::SelectAgent(name) => self.agent = name,
            Also::SelectPanel(panel) => self.panel = panel,
            Also::SetAside(workspace) => self.set_aside = workspace,
            Also::StartAfresh => (self.workspace_id, self.caption) = (WorkspaceId::unused(), None),
            Also::Follow => *deed = Deed::Following,
            Also::Offer(offer) => notice.offer = Some(offer),
        }
    }

    /// Makes what has happened since `before` a step, unless the work is the same. Says whether it did.
    fn record(&mut self, deed: Deed, gesture: Gesture, before: &Self) -> bool {
        let is_same = is_same_with_origins(&self.workspace, &before.workspace)
            && self.workspace_id == before.workspace_id
            && self.set_aside == before.set_aside;
        if is_same {
            return false;
        }
        let mut history = std::mem::take(&mut self.history);
        history.record(deed, gesture, before, self);
        self.history = history;
        true
    }

    fn travel(&mut self, direction: Direction, gesture: Gesture) -> Vec<Replaced> {
        let (before, mut history) = (self.clone(), std::mem::take(&mut self.history));
        let deed = history.travel(direction, self);
        self.history = history;
        let text = match (&deed, direction) {
            (None, _) => return Vec::new(),
            // An edit is in plain sight, as its document has been opened.
            (Some(Deed::Typing(_) | Deed::FormEdit | Deed::PickingRelease), _) => None,
            (Some(Deed::Following), Direction::Undo) => Some(say!(state_undid_other_tab)),
            (Some(Deed::Following), Direction::Redo) => None,
            (Some(Deed::Change(notice)), Direction::Undo) => Some(say!(state_undone, notice)),
            (Some(Deed::Change(notice)), Direction::Redo) => Some(say!(state_redone, notice)),
        };
        self.notice = text.map(|text| Rc::new(Notice::new(text, gesture)));
        let undoes_another_tab = deed == Some(Deed::Following) && direction == Direction::Undo;
        if undoes_another_tab { keeping::replaced(&before, self, &[]) } else { Vec::new() }
    }
}

/// Two workspaces are equal wherever their files came from. A draft and the history keep that too.
pub(crate) fn is_same_with_origins(first: &Workspace, second: &Workspace) -> bool {
    first == second && first.origins == second.origins
}
