//! The desk's header, which names the open workspace and says whether it is saved.

use web_sys::HtmlElement;

use super::autosave::use_autosave;
use super::dialog::WorkspacesDialog;
use super::place::{Place, Source};
use super::secrets::SecretsStrip;
use super::store;
use crate::bridge::Draft;
use crate::controls::Icon;
use crate::header::{Header, Strip, examples_menu, lessons_link};
use crate::playground::use_playground;
use crate::sharing::{DownloadChanges, Format, ShareButton, export};
use crate::storage::{StorageAlert, use_storage_trouble};
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(super) struct DeskBarProps {
    pub(super) source: Source,
    /// The control that opened this workspace is gone, so the focus needs a new place.
    pub(super) takes_focus: bool,
    /// More strips.
    pub(super) children: Html,
}

#[component]
pub(super) fn DeskBar(props: &DeskBarProps) -> Html {
    let playground = use_playground();
    let autosave = use_autosave(&props.source);
    let has_trouble = use_storage_trouble().is_some();
    let (is_open, button) = (use_state(|| false), use_node_ref());
    let focused = props.takes_focus.then(|| button.clone());
    use_effect_with((), move |()| drop(focused.and_then(|button| button.cast::<HtmlElement>()).map(|it| it.focus())));

    let (name, status) = match autosave.source() {
        Source::Draft(draft) if draft.is_deleted_elsewhere() => (draft.name(), t!(desk_status_deleted)),
        Source::Draft(draft) => {
            (draft.name(), if has_trouble { t!(desk_status_not_saved) } else { t!(desk_status_saved) })
        }
        Source::Example(example) => (example.label.text().into(), t!(desk_status_example)),
        Source::Link(name) => (name, t!(desk_status_link)),
        Source::Empty => (String::new(), t!(desk_status_new)),
    };
    let title = AttrValue::from(if name.is_empty() { autosave.summary() } else { name.clone() });
    // An example's title is not a name that the person gave.
    let name = if matches!(autosave.source(), Source::Example(_)) { String::new() } else { name };
    let (draft, conflicts) = (autosave.draft(), autosave.conflicts());
    let is_deleted = draft.as_ref().is_some_and(Draft::is_deleted_elsewhere);
    let keeper = autosave.clone();
    let onrename = Callback::from(move |name: String| autosave.rename(name.trim()));
    let examples = examples_menu(|example| Place::Example(example.title).go());
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            <Header nav={html! { <>{ examples }{ lessons_link() }</> }}>
                <button type="button" class="button is-quiet workspace-button" ref={button} title={t!(desk_workspaces)}
                    onclick={move |_| open.set(true)}>
                    { Icon::Folder }
                    <span class="visually-hidden">{ t!(desk_workspaces_prefix) }{ " " }</span>
                    <span class="workspace-label"><span class="truncate">{ &title }</span>{ " " }<span class="muted">{ status }</span></span>
                </button>
                <DownloadChanges />
                <ShareButton title={&title} />
            </Header>
            <StorageAlert>
                if has_trouble {
                    <button type="button" class="button is-small"
                        onclick={export(&store::named(&playground.state.workspace, &name), &title, Format::Json)}>
                        { t!(desk_download) }
                    </button>
                }
            </StorageAlert>
            <>{ for (conflicts > 0).then(|| html! { <Strip key={conflicts} warns=true text={say!(desk_conflict)} /> }) }</>
            if is_deleted {
                <Strip warns=true text={say!(desk_deleted_elsewhere)}>
                    <button type="button" class="button is-small" onclick={move |_| keeper.save_again()}>{ t!(desk_keep) }</button>
                </Strip>
            }
            if draft.is_some() { <SecretsStrip /> }
            { props.children.clone() }
            if *is_open { <WorkspacesDialog {title} {name} {draft} {onrename} onclose={move |()| close.set(false)} /> }
        </>
    }
}
