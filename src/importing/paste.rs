//! What a paste does. In the editor it is text, with an offer to take it as more. Anywhere else it gets an answer.

use std::borrow::Cow;

use whichagent_core::edit::{Paste, PasteKind, Placed};
use whichagent_core::{Analysis, Workspace, analyze};
use whichagent_words::{Words, path, sentences};

use crate::examples;
use crate::playground::Playground;
use crate::state::{Action, Change, Document};

/// Where text is pasted.
#[derive(Clone, Copy)]
pub(crate) enum Target<'a> {
    /// Outside any field.
    Page,
    /// In the editor, in place of a selection or in an empty document.
    Selection(&'a Document),
    /// In the editor, between what is there.
    Cursor(&'a Document),
}

/// Answers a paste. True if that is all, and false if the text should still go into the editor.
pub(crate) fn paste(playground: &Playground, text: &str, target: Target) -> bool {
    if playground.options.read_only {
        return false;
    }
    let (paste, analysis) = (Paste::read(text), &playground.latest_analysis());
    let action = match (target, paste.kind()) {
        (Target::Page, _) if text.trim().is_empty() => Action::refusal(say!(paste_empty)),
        (Target::Page, PasteKind::Text) => {
            Action::offer(say!(paste_unrecognised), t!(paste_add_anyway), move |now| take(&paste, now, None))
        }
        (Target::Page, _) => take(&paste, analysis, None),
        (_, PasteKind::Agent) if examples::untouched(analysis.workspace()).is_some() => take(&paste, analysis, None),
        (Target::Selection(document) | Target::Cursor(document), _) => {
            if !is_written_in_place(paste.kind(), document, target, analysis.workspace()) {
                offer_instead(playground, paste, document.clone());
            }
            return false;
        }
    };
    playground.dispatch(action);
    true
}

/// Whether the document is where such text belongs, so that an offer would only be in the way.
fn is_written_in_place(kind: PasteKind, document: &Document, target: Target, workspace: &Workspace) -> bool {
    let holds_json = *document == Document::AgentsFlag || document.name().ends_with(".json");
    let is_empty = document.read(workspace).is_none_or(|contents| contents.text().trim().is_empty());
    match kind {
        PasteKind::AgentsJson | PasteKind::Settings => holds_json && matches!(target, Target::Selection(_)),
        PasteKind::Agent | PasteKind::HoldsAgent => !holds_json && is_empty,
        _ => false,
    }
}

/// The offer builds on the workspace from before the paste, so accepting it takes the text out of the editor again.
fn offer_instead(playground: &Playground, paste: Paste, document: Document) {
    let (text, label) = match paste.kind() {
        PasteKind::Agent | PasteKind::HoldsAgent => (say!(paste_like_agent), t!(paste_as_new_file)),
        PasteKind::AgentsJson => (say!(paste_like_agents_json), t!(paste_as_agents_flag)),
        PasteKind::Settings => (say!(paste_like_settings), t!(paste_as_new_file)),
        PasteKind::Command => (say!(paste_like_command), t!(paste_as_session)),
        _ => return,
    };
    let before = playground.latest_analysis();
    playground.dispatch(Action::offer(text, label, move |_| take(&paste, &before, Some(&document))));
}

/// An example that nobody has touched makes way for the person's own agents or command. Settings are tried on it.
/// The text goes out of the document that it was `pasted_in`.
pub(crate) fn take(paste: &Paste, analysis: &Analysis, pasted_in: Option<&Document>) -> Action {
    let taken = match examples::making_way(analysis.workspace()) {
        Cow::Owned(empty) if paste.kind() != PasteKind::Settings => paste.take(&analyze(&empty)),
        _ => paste.take(analysis),
    };
    let altered = pasted_in.map(Document::source);
    taken.map_or_else(Action::refusal, |placed| announce(paste.kind(), placed).altering(altered).into())
}

fn announce(kind: PasteKind, Placed { workspace, file, notes, .. }: Placed) -> Change {
    let document = Document::of(&file);
    let done = match (kind, &document) {
        (PasteKind::Command, Document::AgentsFlag) => say!(paste_took_session_and_agents),
        (PasteKind::Command, _) => say!(paste_took_session),
        (PasteKind::AgentsJson, _) => say!(paste_took_agents_json),
        (PasteKind::Settings, _) => say!(paste_added_settings, file = path(file.name())),
        _ => say!(paste_added_agent, file = path(file.name())),
    };
    Change::new(workspace, Some(document), sentences([done].into_iter().chain(notes.iter().map(Words::words))))
}
