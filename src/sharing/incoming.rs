//! A workspace that was made elsewhere or earlier: what it opens on, what has changed since, or why it cannot open.

use std::rc::Rc;

use whichagent_core::link::{Link, LinkError};
use yew::prelude::*;

use crate::controls::{Icon, prose, sentence};
use crate::header::Strip;
use crate::playground::use_playground;
use crate::state::{Document, State};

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
    html! { if has_changed { <Strip warns=true text="The result is no longer what was shared." /> } }
}

/// Why an address shows no workspace.
#[derive(Clone, PartialEq)]
pub(crate) struct Failure {
    pub(crate) title: &'static str,
    pub(crate) cause: String,
    pub(crate) advice: &'static str,
}

impl Failure {
    pub(crate) const NEEDS_UPDATE: &str = "Reload the page, or open it in a newer copy of the playground.";

    /// A screen that ends in `way_out`.
    pub(crate) fn view(&self, way_out: Html) -> Html {
        html! {
            <main class="screen">
                <div class="failure stack" role="alert">
                    <h2><span class="toned is-error">{ Icon::Error }</span>{ self.title }</h2>
                    <p>{ prose(&sentence(&self.cause)) }</p>
                    <p>{ self.advice }</p>
                    { way_out }
                </div>
            </main>
        }
    }
}

impl From<LinkError> for Failure {
    fn from(error: LinkError) -> Self {
        const ASK_AGAIN: &str = "Ask the sender for the whole link, a version without prompts, or an exported file.";
        let (title, advice) = match error {
            LinkError::CutOff => ("Cut-off link", ASK_AGAIN),
            LinkError::Garbled => ("Garbled link", ASK_AGAIN),
            LinkError::TooLarge(_) => ("Link too large", "Ask the sender for a link with fewer or smaller files."),
            LinkError::NewerFormat(_) => ("Link from a newer whichagent", Self::NEEDS_UPDATE),
            _ => ("Not a workspace link", "Whatever made the link needs mending."),
        };
        Self { title, cause: error.to_string(), advice }
    }
}
