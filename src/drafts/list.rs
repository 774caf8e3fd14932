//! The stored drafts. One that is deleted keeps its row, with Undo, for as long as the list shows.

use super::place::Place;
use super::store;
use crate::bridge::{self, Draft, DraftHead};
use crate::controls::Icon;
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(super) struct DraftListProps {
    /// The workspace behind the dialog, if it is stored, and its title.
    pub(super) open: Option<Draft>,
    pub(super) title: AttrValue,
    /// That one was deleted, or brought back.
    pub(super) ondeleted: Callback<bool>,
}

#[component]
pub(super) fn DraftList(props: &DraftListProps) -> Html {
    let heads = use_state(|| None::<Vec<DraftHead>>);
    let setter = heads.setter();
    use_effect_with(props.open.as_ref().map(Draft::id), move |_| {
        wasm_bindgen_futures::spawn_local(async move { setter.set(Some(store::list().await)) });
    });
    let row = |head: &DraftHead| {
        let open = props.open.clone().filter(|draft| draft.id() == head.id());
        let has_namesake = heads.iter().flatten().any(|other| other.id() != head.id() && title(other) == title(head));
        let title = if open.is_some() { props.title.clone() } else { title(head).into() };
        html! { <Row key={head.id()} head={head.clone()} {title} {has_namesake} {open} ondeleted={&props.ondeleted} /> }
    };
    match heads.as_deref() {
        None => Html::default(),
        Some([]) => html! { <p class="muted">{ t!(draft_list_empty) }</p> },
        Some(heads) => html! { <ul class="draft-list">{ for heads.iter().map(row) }</ul> },
    }
}

fn title(head: &DraftHead) -> String {
    Some(head.name()).filter(|name| !name.is_empty()).unwrap_or_else(|| head.summary())
}

#[derive(PartialEq, Properties)]
struct RowProps {
    head: DraftHead,
    title: AttrValue,
    /// Another draft has its title, so its row says more.
    has_namesake: bool,
    /// The draft itself, if it is the open one.
    open: Option<Draft>,
    ondeleted: Callback<bool>,
}

#[component]
fn Row(RowProps { head, title, has_namesake, open, ondeleted }: &RowProps) -> Html {
    let deleted = use_state(|| None::<Draft>);
    let toggle = {
        let (id, open, deleted, ondeleted) = (head.id(), open.clone(), deleted.clone(), ondeleted.clone());
        move |_| {
            open.iter().for_each(|_| ondeleted.emit(deleted.is_none()));
            wasm_bindgen_futures::spawn_local(toggle(id.clone(), open.clone(), deleted.clone()));
        }
    };
    let id = head.id();
    let (detail, label, face) = match *deleted {
        Some(_) => (
            say!(draft_list_deleted),
            t!(draft_list_undo_deleting, title = title.as_str()),
            Html::from(t!(draft_list_undo)),
        ),
        None => {
            let time = bridge::local_time(head.saved_at(), *has_namesake);
            let detail = say!(draft_list_detail, count = head.file_count(), time);
            let detail = match head.imported_from().filter(|_| *has_namesake) {
                Some(file) => say!(draft_list_imported, file, detail),
                None => detail,
            };
            (detail, t!(draft_list_delete, title = title.as_str()), Icon::Trash.into())
        }
    };
    let detail = if open.is_some() { say!(draft_list_open, detail) } else { detail };
    html! {
        <li>
            <button type="button" class="draft" disabled={deleted.is_some()} aria-current={open.as_ref().map(|_| "true")}
                onclick={move |_| Place::Draft(&id).go()}>
                <strong class="truncate">{ title }</strong>
                <span class="muted">{ detail.to_string() }</span>
            </button>
            <button type="button" class="button is-quiet" aria-label={label} onclick={toggle}>{ face }</button>
        </li>
    }
}

/// Deletes the draft and holds on to it, or saves the one that is held.
async fn toggle(id: String, open: Option<Draft>, deleted: UseStateHandle<Option<Draft>>) {
    if let Some(draft) = &*deleted {
        drop(draft.save());
        return deleted.set(None);
    }
    let draft = if open.is_some() { open } else { store::open(&id).await };
    draft.iter().for_each(Draft::remove);
    deleted.set(draft);
}
