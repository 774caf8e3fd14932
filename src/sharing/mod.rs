//! A workspace on its way out, as a link or a file, and on its way in from a link.

mod changes;
mod dialog;
mod export;
mod forms;
mod incoming;
mod left_out;
mod outgoing;
mod preview;
mod saving;
mod snippets;
mod ways;

pub(crate) use self::changes::DownloadChanges;
use self::dialog::ShareDialog;
pub(crate) use self::export::{Format, export, export_buttons};
pub(crate) use self::incoming::{Caption, Failure, Opening, ProvenanceStrip};
pub(crate) use self::outgoing::link_to;
pub(crate) use self::preview::FilePreview;
use crate::controls::Icon;
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(crate) struct ShareProps {
    /// What the workspace is called, for a link's text and a file's name.
    pub(crate) title: AttrValue,
}

/// No link is built until this is pressed.
#[component]
pub(crate) fn ShareButton(props: &ShareProps) -> Html {
    let is_open = use_state(|| false);
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            <button type="button" class="button share-button" onclick={move |_| open.set(true)}>
                { Icon::Link }{ t!(share_button) }
            </button>
            if *is_open { <ShareDialog title={&props.title} onclose={move |()| close.set(false)} /> }
        </>
    }
}
