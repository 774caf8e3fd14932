//! A workspace that was made elsewhere or earlier: what it opens on, what has changed since, or why it cannot open.

use std::rc::Rc;

use whichagent_core::link::{Link, LinkError};
use whichagent_words::{Message, Phrase, Words};

use crate::controls::{Icon, prose};
use crate::header::Strip;
use crate::playground::use_playground;
use crate::state::{Document, State};
use crate::ui::*;

#[derive(Clone, PartialEq)]
pub(crate) struct Opening {
    pub(crate) state: Rc<State>,
    /// The digest of the result when it was shared.
    seen: Option<String>,
}

impl From<State> for Opening {
    fn from(state: State) -> Self {
        Self { state: Rc::new(state), seen: None }
    }
}

impl From<Link> for Opening {
    fn from(Link { workspace, file, agent, panel, rule, seen, .. }: Link) -> Self {
        let asked = file.as_deref().map(Document::named).filter(|document| document.exists(&workspace));
        let first = State::new(workspace);
        let state = State { open: asked.or(first.open.clone()), agent, panel, rule, ..first };
        Self { state: Rc::new(state), seen }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ProvenanceProps {
    pub(crate) opening: Opening,
}

/// Says so if the result of a link is not the one that was shared.
#[component]
pub(crate) fn ProvenanceStrip(props: &ProvenanceProps) -> Html {
    let analysis = use_playground().analysis;
    let has_changed = *use_memo((), |()| props.opening.seen.as_ref().is_some_and(|seen| *seen != analysis.digest()));
    html! { if has_changed { <Strip warns=true text={say!(incoming_result_changed)} /> } }
}

/// Why an address shows no workspace.
#[derive(Clone, PartialEq)]
pub(crate) struct Failure {
    pub(crate) title: Phrase,
    pub(crate) cause: Message,
    pub(crate) advice: Phrase,
}

impl Failure {
    pub(crate) const NEEDS_UPDATE: Phrase = phrase!(incoming_needs_update);

    /// A screen that ends in `way_out`.
    pub(crate) fn view(&self, way_out: Html) -> Html {
        html! {
            <main class="screen">
                <div class="failure stack" role="alert">
                    <h2><span class="toned is-error">{ Icon::Error }</span>{ self.title.text() }</h2>
                    <p>{ prose(&self.cause.clone().sentence()) }</p>
                    <p>{ self.advice.text() }</p>
                    { way_out }
                </div>
            </main>
        }
    }
}

impl From<LinkError> for Failure {
    fn from(error: LinkError) -> Self {
        let (title, advice) = match error {
            LinkError::CutOff => (phrase!(incoming_cut_off), phrase!(incoming_ask_again)),
            LinkError::Garbled => (phrase!(incoming_garbled), phrase!(incoming_ask_again)),
            LinkError::TooLarge(_) => (phrase!(incoming_too_large), phrase!(incoming_ask_for_less)),
            LinkError::NewerFormat(_) => (phrase!(incoming_newer), Self::NEEDS_UPDATE),
            _ => (phrase!(incoming_no_workspace), phrase!(incoming_needs_mending)),
        };
        Self { title, cause: error.words(), advice }
    }
}
