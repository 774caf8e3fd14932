//! The scopes and their files, as one stop of the Tab key. Arrows move a cursor, and Enter opens.

use std::rc::Rc;

use whichagent_core::Scope;

use super::rows::{Choices, Entry, Group, Row, rows};
use super::{commands, entry};
use crate::controls::{Icon, ListRole, VirtualList};
use crate::playground::{Checked, Playground, use_checked, use_playground};
use crate::problems::tally;
use crate::ui::*;

const ROW_HEIGHT: usize = 30;
const PAGE: usize = 15;
/// The id of the row under the cursor.
const CURSOR: &str = "files-cursor";

#[derive(PartialEq, Properties)]
pub(super) struct TreeProps {
    pub(super) filter: AttrValue,
}

#[component]
pub(super) fn Tree(props: &TreeProps) -> Html {
    let playground = use_playground();
    let checked = use_checked();
    let choices = use_state(Choices::new);
    let moved = use_state_eq(|| None::<usize>);
    let rows: Rc<[Row]> = rows(
        &playground.analysis,
        playground.state.open.as_ref().filter(|_| !playground.state.shows_overview),
        &choices,
        &props.filter,
    )
    .into();
    let is_open = |row: &Row| row.entry().is_some_and(|entry| entry.is_open(&playground.state, &playground.analysis));
    let open = rows.iter().position(is_open);
    let setter = moved.setter();
    use_effect_with((playground.state.open.clone(), props.filter.clone()), move |_| setter.set(None));
    if rows.is_empty() {
        return html! { <p class="empty">{ t!(files_none_match) }</p> };
    }
    let cursor = moved.or(open).unwrap_or(0).min(rows.len() - 1);
    let tree = Rc::new(Handle { playground, checked, rows, open, cursor, choices, moved: moved.setter() });
    let (keys, len) = (tree.clone(), tree.rows.len());
    let role = ListRole {
        role: "tree",
        label: t!(files_tree),
        cursor_id: CURSOR,
        onkeydown: (move |key| keys.press(&key)).into(),
    };
    html! { <VirtualList {len} row={move |index| tree.row(index)} row_height={ROW_HEIGHT} show={cursor} {role} /> }
}

struct Handle {
    playground: Playground,
    checked: Checked,
    rows: Rc<[Row]>,
    open: Option<usize>,
    cursor: usize,
    choices: UseStateHandle<Choices>,
    moved: UseStateSetter<Option<usize>>,
}

impl Handle {
    fn activate(&self, index: usize) {
        self.moved.set(Some(index));
        match &self.rows[index] {
            Row::Entry(entry) | Row::Grouped(entry) => {
                self.keep_folder_open();
                entry::open(&self.playground, entry);
            }
            Row::Heading { scope, is_open, .. } => self.choose([(Group { scope: *scope, folder: None }, !is_open)]),
            Row::Folder { group, is_open, .. } => self.choose([(group.clone(), !is_open)]),
        }
    }

    fn choose(&self, new: impl IntoIterator<Item = (Group, bool)>) {
        let mut choices = Choices::clone(&self.choices);
        for choice in new {
            choices.retain(|(group, _)| *group != choice.0);
            choices.push(choice);
        }
        self.choices.set(choices);
    }

    /// The folder of the file that is being left would close, and move the rows under the pointer.
    fn keep_folder_open(&self) {
        let above = self.open.map_or(&[][..], |open| &self.rows[..=open]);
        if let Some(Row::Folder { group, .. }) = above.iter().rfind(|row| !matches!(row, Row::Grouped(_))) {
            self.choose([(group.clone(), true)]);
        }
    }

    fn press(&self, event: &KeyboardEvent) {
        let (cursor, last) = (self.cursor, self.rows.len() - 1);
        let go = |index: usize| self.moved.set(Some(index.min(last)));
        let row = &self.rows[cursor];
        match (event.key().as_str(), row.is_open()) {
            // A held key acts once.
            (" " | "Delete", _) if event.repeat() => {}
            ("Enter" | " ", _) | ("ArrowLeft", Some(true)) | ("ArrowRight", Some(false)) => self.activate(cursor),
            ("ArrowLeft", _) => {
                go(self.rows[..cursor].iter().rposition(|it| it.level() < row.level()).unwrap_or(cursor))
            }
            ("ArrowDown" | "ArrowRight", _) => go(cursor + 1),
            ("ArrowUp", _) => go(cursor.saturating_sub(1)),
            ("PageDown", _) => go(cursor + PAGE),
            ("PageUp", _) => go(cursor.saturating_sub(PAGE)),
            ("Home", _) => go(0),
            ("End", _) => go(last),
            ("Delete", _) if let Some(entry) = row.entry() => {
                let (Some(document), analysis) = (&entry.document, &self.playground.analysis) else { return };
                self.playground.dispatch(commands::delete(analysis, document, entry.agent(analysis)));
            }
            _ => return,
        }
        event.prevent_default();
    }

    fn row(self: &Rc<Self>, index: usize) -> Html {
        let tree = self.clone();
        let row = &self.rows[index];
        let (expanded, content) = match row {
            Row::Heading { scope, len, is_open } => (Some(is_open.to_string()), heading(*scope, *len)),
            Row::Folder { group, entries, is_open } => (Some(is_open.to_string()), self.folder(group, entries)),
            Row::Entry(entry) => (None, entry::view(&self.playground, entry, entry.folders())),
            Row::Grouped(entry) => (None, entry::view(&self.playground, entry, entry.innermost_folder())),
        };
        let title = row.entry().and_then(|entry| entry.document.as_ref()).map(|document| document.name().to_owned());
        let level = row.level().to_string();
        html! {
            <div key={index} class="tree-row" role="treeitem" id={(index == self.cursor).then_some(CURSOR)} {title}
                aria-level={level} aria-expanded={expanded} aria-selected={(self.open == Some(index)).to_string()}
                onclick={move |_| tree.activate(index)}>
                { content }
            </div>
        }
    }

    fn folder(&self, group: &Group, entries: &[Entry]) -> Html {
        let (analysis, options) = (&self.checked.0, &self.playground.options);
        html! {
            <>
                <span class="tree-twist">{ Icon::ChevronRight }</span>
                <span class="truncate">{ for group.folder.clone() }</span>
                <span class="entry-note">{ entries.len() }</span>
                if !options.conceals("problems") { { tally(entries.iter().flat_map(|entry| entry.problems(analysis))) } }
            </>
        }
    }
}

fn heading(scope: Scope, len: usize) -> Html {
    html! {
        <>
            <span class="tree-twist">{ Icon::ChevronRight }</span>
            <span>{ scope.to_string() }</span>
            <span class="entry-note">{ len }</span>
        </>
    }
}
