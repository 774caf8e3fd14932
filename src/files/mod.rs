//! The Files pane, and the bar above the open document.

mod bar;
pub(crate) mod commands;
mod entry;
mod rename;
mod renamed_agent;
mod rows;
mod tree;

use web_sys::HtmlInputElement;

pub(crate) use self::bar::{DocumentBar, FileTabs};
pub(crate) use self::renamed_agent::use_renamed_agent;
use self::tree::Tree;
use crate::controls::{Icon, Menu, MenuItem};
use crate::importing::Pick;
use crate::playground::{Playground, use_playground};
use crate::problems::tally;
use crate::state::{Action, Document};
use crate::ui::*;
use crate::welcome::FirstAgentDialog;

/// With more files than this, there is a filter.
const FEW: usize = 10;
const TOO_FEW_FOR_OVERVIEW: usize = 3;

#[derive(PartialEq, Properties)]
pub(crate) struct FilesProps {
    pub(crate) onpick: Callback<Pick>,
}

#[component]
pub(crate) fn Files(props: &FilesProps) -> Html {
    let playground = use_playground();
    let typed = use_state(AttrValue::default);
    let has_filter = playground.state.workspace.files.len() > FEW;
    let filter = if has_filter { (*typed).clone() } else { AttrValue::default() };
    let oninput = move |event: InputEvent| typed.set(event.target_unchecked_into::<HtmlInputElement>().value().into());
    let is_asking = use_state(|| false);
    let (ask, stop_asking) = (is_asking.setter(), is_asking.setter());
    let can_edit = !playground.options.read_only;
    html! {
        <>
            <div class="pane-bar">
                <h2>{ t!(files_title) }</h2>
                if can_edit { { add_menu(&playground, &props.onpick, Callback::from(move |()| ask.set(true))) } }
            </div>
            if playground.state.workspace.files.len() > TOO_FEW_FOR_OVERVIEW && playground.options.concealed.is_empty() { { overview(&playground) } }
            if has_filter {
                <input type="search" class="input files-filter" aria-label={t!(files_filter)} placeholder={t!(files_filter_placeholder)}
                    value={&filter} {oninput} />
            }
            <Tree {filter} />
            if can_edit && !has_filter { { invitation(&props.onpick) } }
            { session(&playground) }
            if *is_asking { <FirstAgentDialog onclose={move |()| stop_asking.set(false)} /> }
        </>
    }
}

fn add_menu(playground: &Playground, onpick: &Callback<Pick>, onask: Callback<()>) -> Html {
    let mut items = vec![
        MenuItem::new(t!(files_menu_open_files), onpick.reform(|()| Pick::Files)),
        MenuItem::new(t!(files_menu_open_folder), onpick.reform(|()| Pick::Folder))
            .detail(say!(files_menu_open_folder_detail)),
        MenuItem::new(t!(files_first_agent), onask).detail(say!(files_first_agent_detail)),
    ];
    items.extend(commands::WRITABLE.map(|scope| {
        MenuItem::new(t!(files_new_agent, scope), playground.command(move |now| commands::new_agent(now, scope)))
    }));
    items.extend(
        commands::OTHER_FILES
            .iter()
            .map(|file| MenuItem::new(file.label.text(), playground.command(move |now| commands::new_file(now, file)))),
    );
    items.push(MenuItem::new(t!(files_start_empty), playground.callback(|()| commands::start_empty())));
    html! { <Menu label={t!(files_add)} {items} /> }
}

/// Says how files get in.
pub(crate) fn invitation(onpick: &Callback<Pick>) -> Html {
    html! {
        <div class="invitation">
            <p><strong>{ t!(files_invitation) }</strong></p>
            <p class="muted">{ t!(files_invitation_detail) }</p>
            <div class="row">
                <button type="button" class="button is-small" onclick={onpick.reform(|_| Pick::Files)}>{ t!(files_open_files) }</button>
                <button type="button" class="button is-small" onclick={onpick.reform(|_| Pick::Folder)}>{ t!(files_open_folder) }</button>
            </div>
        </div>
    }
}

fn overview(playground: &Playground) -> Html {
    html! {
        <button type="button" class="tree-row files-overview" aria-current={playground.state.shows_overview.to_string()}
            onclick={playground.callback(|_| Action::ShowOverview)}>
            { Icon::Table }
            <strong class="truncate">{ t!(files_overview) }</strong>
            <span class="entry-note" />
            { tally(playground.analysis.diagnostics()) }
        </button>
    }
}

fn session(playground: &Playground) -> Html {
    let Playground { state, analysis, options, .. } = playground;
    let problems = Document::Session.sources().into_iter().flat_map(|file| analysis.diagnostics_in(file));
    html! {
        <button type="button" class="tree-row files-session" aria-current={(state.open == Some(Document::Session)).to_string()}
            onclick={playground.callback(|_| Action::Open(Document::Session))}>
            { Icon::Sliders }
            <strong>{ t!(files_session) }</strong>
            <span class="entry-note truncate">{ if state.workspace.interactive { t!(files_session_terminal) } else { "claude -p" } }</span>
            if !options.conceals("problems") { { tally(problems) } }
        </button>
    }
}
