//! A workspace that was made elsewhere or earlier: what it opens on, what has changed since, or why it cannot open.

use std::rc::Rc;

use whichagent_core::link::{Link, LinkError};
use whichagent_core::secrets;
use whichagent_words::{Message, Phrase, Words};

use crate::controls::{Icon, icon_button, prose};
use crate::header::Strip;
use crate::inspector::Panel;
use crate::playground::use_playground;
use crate::state::{Action, Pane, State};
use crate::ui::*;

/// In characters.
pub(super) const LONGEST_CAPTION: usize = 400;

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
    fn from(mut link: Link) -> Self {
        Self { seen: link.seen.take(), state: Rc::new(link.into()) }
    }
}

impl Opening {
    /// Where only one pane fits, the reader of a link starts on the panel that its author chose.
    pub(crate) fn on_its_point(mut self) -> Self {
        if self.state.panel.as_deref().and_then(Panel::named).is_some_and(|panel| panel != Panel::Effective) {
            Rc::make_mut(&mut self.state).pane = Pane::Result;
        }
        self
    }
}

/// What the author of a link tells its reader, as plain text.
#[component]
pub(crate) fn Caption() -> Html {
    let playground = use_playground();
    let Some(caption) = &playground.state.caption else { return Html::default() };
    let shown: String = caption.chars().take(LONGEST_CAPTION).collect();
    html! {
        <section class="strip caption" aria-label={t!(incoming_caption)}>
            <p><span class="eyebrow">{ t!(incoming_caption) }</span>{ " " }<bdi>{ secrets::escape(&shown).into_owned() }</bdi></p>
            { icon_button(Icon::Close, t!(incoming_hide_caption), playground.callback(|_| Action::SetCaption(String::new()))) }
        </section>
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
