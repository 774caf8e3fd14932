//! The Files pane, and the bar above the open document.

mod add;
mod bar;
pub(crate) mod commands;
mod entry;
mod rename;
mod renamed_agent;
mod rows;
mod tree;

use web_sys::HtmlInputElement;

use self::add::AddMenu;
pub(crate) use self::bar::{DocumentBar, FileTabs};
pub(crate) use self::renamed_agent::use_renamed_agent;
use self::tree::Tree;
use crate::controls::Icon;
use crate::importing::Pick;
use crate::playground::{Checked, Playground, use_checked, use_playground};
use crate::problems::tally;
use crate::state::{Action, Document};
use crate::ui::*;
use crate::welcome::Invitation;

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
    let checked = use_checked();
    let typed = use_state(AttrValue::default);
    let has_filter = playground.state.workspace.files.len() > FEW;
    let filter = if has_filter { (*typed).clone() } else { AttrValue::default() };
    let oninput = move |event: InputEvent| typed.set(event.target_unchecked_into::<HtmlInputElement>().value().into());
    let can_edit = !playground.options.read_only;
    html! {
        <>
            <div class="pane-bar">
                <h2>{ t!(files_title) }</h2>
                if can_edit { <AddMenu onpick={&props.onpick} /> }
            </div>
            if has_overview(&playground) { { overview(&playground, &checked) } }
            if has_filter {
                <input type="search" class="input files-filter" aria-label={t!(files_filter)} placeholder={t!(files_filter_placeholder)}
                    value={&filter} {oninput} />
            }
            <Tree {filter} />
            if can_edit && !has_filter { <Invitation onpick={&props.onpick} /> }
            { session(&playground) }
        </>
    }
}

fn has_overview(playground: &Playground) -> bool {
    let is_useful = playground.state.shows_overview || playground.state.workspace.files.len() > TOO_FEW_FOR_OVERVIEW;
    is_useful && playground.options.offers_overview()
}

fn overview(playground: &Playground, checked: &Checked) -> Html {
    html! {
        <button type="button" class="tree-row files-overview" aria-current={playground.state.shows_overview.to_string()}
            onclick={playground.callback(|_| Action::ShowOverview)}>
            { Icon::Table }
            <strong class="truncate">{ t!(files_overview) }</strong>
            <span class="entry-note" />
            { tally(checked.0.diagnostics()) }
        </button>
    }
}

fn session(playground: &Playground) -> Html {
    let Playground { state, analysis, options, .. } = playground;
    let conversation = analysis.conversation();
    let kind = t!(files_session_kind, is_terminal = conversation.terminal, mode = conversation.permission_mode.value);
    let problems = Document::Session.sources().into_iter().flat_map(|file| analysis.diagnostics_in(file));
    html! {
        <button type="button" class="tree-row files-session" aria-current={(state.open == Some(Document::Session)).to_string()}
            onclick={playground.callback(|_| Action::Open(Document::Session))}>
            { Icon::Sliders }
            <strong>{ t!(files_session) }</strong>
            <span class="entry-note truncate">{ kind }</span>
            if !options.conceals("problems") { { tally(problems) } }
        </button>
    }
}
