//! The bar above the open document: its path or, in a compact playground, a tab for each file; and its commands.

use whichagent_core::{Analysis, Scope};

use super::rename::Rename;
use super::{AddMenu, FilesProps, commands, entry, has_overview, rows};
use crate::controls::{Menu, MenuItem};
use crate::playground::{HistoryButtons, Playground, use_playground};
use crate::state::{Action, Document};
use crate::ui::*;

/// With more entries than this, a compact playground has a menu in place of tabs.
const MOST_TABS: usize = 12;

#[component]
pub(crate) fn DocumentBar(FilesProps { onpick }: &FilesProps) -> Html {
    let playground = use_playground();
    let renaming = use_state(|| false);
    let Some(document) = playground.state.open.clone() else {
        return html! { <div class="pane-bar document-bar is-empty"><span /><HistoryButtons /></div> };
    };
    let has_commands = !playground.options.read_only && !playground.options.is_example;
    let set_renaming = |value| {
        let renaming = renaming.setter();
        Callback::from(move |()| renaming.set(value))
    };
    html! {
        <div class="pane-bar document-bar">
            if playground.options.compact { <FileTabs /> } else { { title(&document) } }
            <div class="document-commands">
                <HistoryButtons />
                if has_commands && playground.options.compact { <AddMenu {onpick} /> }
                if has_commands && document != Document::Session { { file_menu(&playground, &document, set_renaming(true)) } }
            </div>
            if *renaming && let Document::File(path) = &document { <Rename path={path.to_string()} onclose={set_renaming(false)} /> }
        </div>
    }
}

fn title(document: &Document) -> Html {
    let path = if *document == Document::Session { t!(files_session) } else { document.name() };
    let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    html! {
        <h2 class="document-title" title={path.to_owned()}>
            <span class="truncate">{ folder }</span><span class="truncate">{ name }</span>
        </h2>
    }
}

#[component]
pub(crate) fn FileTabs() -> Html {
    let playground = &use_playground();
    let scopes = rows::by_scope(&playground.analysis).into_iter().filter(|(scope, _)| *scope != Scope::BuiltIn);
    let entries: Vec<_> =
        scopes.flat_map(|(scope, entries)| entries.into_iter().map(move |entry| (scope, entry))).collect();
    let opener = |entry: &rows::Entry| {
        let (playground, entry) = (playground.clone(), entry.clone());
        Callback::from(move |()| entry::open(&playground, &entry))
    };
    let is_open = |entry: &rows::Entry| entry.is_open(&playground.state, &playground.analysis);
    let content = if entries.len() > playground.options.most_tabs.unwrap_or(MOST_TABS) {
        let item = |(scope, entry): &(Scope, rows::Entry)| {
            MenuItem::new(entry.label().to_owned(), opener(entry)).detail(scope)
        };
        let label =
            entries.iter().find(|(_, entry)| is_open(entry)).map_or(t!(files_title), |(_, entry)| entry.label());
        html! { <Menu label={label.to_owned()} items={entries.iter().map(item).collect::<Vec<_>>()} /> }
    } else {
        let view = |(scope, entry): &(Scope, rows::Entry)| {
            let path = entry.document.as_ref().map(|document| document.name().to_owned());
            tab(is_open(entry), opener(entry), path, entry::view(playground, entry, scope.to_string()))
        };
        entries.iter().map(view).collect()
    };
    let Playground { state, options, .. } = playground;
    let in_session = state.open == Some(Document::Session) && !state.shows_overview;
    html! {
        <div class="tabs file-tabs" role="group" aria-label={t!(files_title)}>
            if has_overview(playground) { { tab(state.shows_overview, playground.callback(|()| Action::ShowOverview), None, t!(files_overview).into()) } }
            { content }
            if in_session || !options.hides_session {
                { tab(in_session, playground.callback(|()| Action::Open(Document::Session)), None, t!(files_session).into()) }
            }
        </div>
    }
}

fn tab(is_open: bool, onopen: Callback<()>, title: Option<String>, content: Html) -> Html {
    html! { <button type="button" class="tab" {title} aria-pressed={is_open.to_string()} onclick={onopen.reform(|_| ())}>{ content }</button> }
}

fn file_menu(playground: &Playground, document: &Document, onrename: Callback<()>) -> Html {
    let mut items = Vec::new();
    if let Document::File(_) = document {
        items.push(MenuItem::new(t!(files_rename), onrename));
    }
    if let Some(agent) = playground.state.open_agent(&playground.analysis) {
        items.extend(commands::WRITABLE.into_iter().filter(|scope| *scope != agent.scope()).map(|scope| {
            let state = playground.state.clone();
            let command = move |now: &Analysis| {
                state.open_agent(now).map_or(Action::Dismiss, |agent| commands::move_agent(agent, scope))
            };
            MenuItem::new(t!(files_move_to, scope), playground.command(command))
        }));
    }
    let (doomed, state) = (document.clone(), playground.state.clone());
    let delete = playground.command(move |now| commands::delete(now, &doomed, state.open_agent(now)));
    items.push(MenuItem::new(t!(files_delete), delete));
    html! { <Menu label={t!(files_menu)} {items} /> }
}
