//! The Workspaces dialog: naming, exporting and resetting this one, and opening another.

use web_sys::HtmlInputElement;
use whichagent_words::{Message, slot};

use super::list::DraftList;
use super::place::Place;
use super::{import, store};
use crate::bridge::Draft;
use crate::controls::{Dialog, Icon, prose, prose_around};
use crate::files::commands;
use crate::playground::use_playground;
use crate::sharing::export_buttons;
use crate::ui::*;
use crate::{route, site};

#[derive(PartialEq, Properties)]
pub(super) struct WorkspacesDialogProps {
    pub(super) title: AttrValue,
    /// The name that the person gave it, or empty.
    pub(super) name: String,
    /// The open workspace, once it is stored.
    pub(super) draft: Option<Draft>,
    pub(super) onrename: Callback<String>,
    pub(super) onclose: Callback<()>,
}

#[component]
pub(super) fn WorkspacesDialog(props: &WorkspacesDialogProps) -> Html {
    let playground = use_playground();
    let name = use_state(|| props.name.clone());
    let (is_deleted, refusal) = (use_state(|| false), use_state(|| None::<Message>));
    let (typed, onrename) = (name.setter(), props.onrename.clone());
    let oninput = move |event: InputEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        typed.set(name.clone());
        onrename.emit(name);
    };
    let start = playground.callback(|()| commands::reset());
    let close = props.onclose.clone();
    let reset = move |_| {
        close.emit(());
        start.emit(());
    };
    let onclose = if *is_deleted { Callback::from(|()| leave()) } else { props.onclose.clone() };
    let (deleted, refuse) = (is_deleted.setter(), refusal.setter());
    let import =
        import::pick(Callback::from(move |cause: Message| refuse.set(Some(say!(workspaces_not_imported, cause)))));
    html! {
        <Dialog title={t!(workspaces_title)} class="workspaces" {onclose}>
            <div class="stack">
                <fieldset class="stack" disabled={*is_deleted}>
                    <label class="field">
                        { t!(workspaces_name) }
                        <input class="input" value={String::clone(&name)} placeholder={&props.title} maxlength="100" {oninput} />
                    </label>
                    <div class="row">
                        { export_buttons(&store::named(&playground.state.workspace, name.trim()), &props.title) }
                        if !playground.options.read_only {
                            <button type="button" class="button" title={t!(workspaces_reset_about)} onclick={reset}>{ t!(workspaces_reset) }</button>
                        }
                    </div>
                    <p class="muted">{ t!(workspaces_exports_hold_secrets) }</p>
                </fieldset>
                <div class="row dialog-foot">
                    <h3>{ t!(workspaces_saved) }</h3>
                    <button type="button" class="button is-small" onclick={|_| Place::Empty.go()}>{ Icon::Plus }{ t!(workspaces_new) }</button>
                    <button type="button" class="button is-small" onclick={import}>{ Icon::Upload }{ t!(workspaces_import) }</button>
                </div>
                if let Some(refusal) = &*refusal {
                    <div class="callout is-error" role="alert">{ Icon::Error }<p>{ prose(refusal) }</p></div>
                }
                <DraftList open={props.draft.clone()} title={&props.title} ondeleted={move |is| deleted.set(is)} />
                if let Some(file) = site::offline_file() {
                    <p class="muted dialog-foot">
                        { prose_around(&say!(workspaces_offline, link = slot(0)), &[html! { <a href={file} download={file}>{ t!(workspaces_offline_link) }</a> }]) }
                    </p>
                }
            </div>
        </Dialog>
    }
}

/// Goes from a deleted workspace to the one that was changed last.
fn leave() {
    route::replace("", None);
    route::arrive();
}
