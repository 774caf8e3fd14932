//! The desk's header, which names the open workspace and says whether it is saved.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::autosave::use_autosave;
use super::dialog::WorkspacesDialog;
use super::place::{Place, Source};
use crate::controls::Icon;
use crate::header::{Header, Strip, examples_menu, lessons_link};
use crate::playground::use_playground;
use crate::rule_pages::RulesButton;
use crate::sharing::{Format, ShareButton, export};
use crate::storage::{StorageAlert, use_storage_trouble};

const CONFLICT: &str = "Another tab changed this workspace, so your edits go on in a copy. Both are kept.";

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
        Source::Draft(draft) => (draft.name(), if has_trouble { "Not saved" } else { "Saved" }),
        Source::Example(title) => (title.into(), "Example"),
        Source::Link => (String::new(), "From a link"),
        Source::Empty => (String::new(), "New"),
    };
    let title = AttrValue::from(if name.is_empty() { autosave.summary() } else { name });
    let (draft, conflicts) = (autosave.draft(), autosave.conflicts());
    let onrename = Callback::from(move |name: String| autosave.rename(name.trim()));
    let examples = examples_menu(|example| Place::Example(example.title).go());
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            <Header nav={html! { <>{ examples }{ lessons_link() }<RulesButton /></> }}>
                <button type="button" class="button is-quiet workspace-button" ref={button} title="Workspaces"
                    onclick={move |_| open.set(true)}>
                    { Icon::Folder }
                    <span class="visually-hidden">{ "Workspaces: " }</span>
                    <span class="workspace-label"><span class="truncate">{ &title }</span>{ " " }<span class="muted">{ status }</span></span>
                </button>
                <ShareButton title={&title} />
            </Header>
            <StorageAlert>
                <button type="button" class="button is-small" onclick={export(&playground.state.workspace, &title, Format::Json)}>
                    { "Download it" }
                </button>
            </StorageAlert>
            <>{ for (conflicts > 0).then(|| html! { <Strip key={conflicts} warns=true text={CONFLICT} /> }) }</>
            { props.children.clone() }
            if *is_open { <WorkspacesDialog {title} {draft} {onrename} onclose={move |()| close.set(false)} /> }
        </>
    }
}
