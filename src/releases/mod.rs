//! Which release of Claude Code the page predicts for, and how two releases differ for this workspace.

mod comparison;
mod dialog;
mod timeline;

use whichagent_core::Release;
use yew::prelude::*;

use self::dialog::CompareDialog;
use crate::controls::clipped;
use crate::controls::form::Select;
use crate::header::Strip;
use crate::playground::{Playground, use_playground};
use crate::state::Action;

/// The header's choice of a release. On a screen without a workspace it only names the latest.
#[component]
pub(crate) fn ReleasePicker() -> Html {
    const ABOUT: &str = "The release of Claude Code that these predictions are for. whichagent is not Anthropic's.";
    let Some(playground) = use_context::<Playground>() else {
        return html! { <p class="header-version" title={ABOUT}>{ "Claude Code " }{ Release::latest().version() }</p> };
    };
    let picked = playground.state.workspace.claude_code.clone().unwrap_or_default();
    let is_unknown = !picked.is_empty() && Release::named(&picked).is_none();
    let onvalue = playground.callback(|version: String| Action::PickRelease(Some(version).filter(|it| !it.is_empty())));
    html! {
        <div class="release-picker">
            <label title={ABOUT}>
                <span>{ "Claude Code " }</span>
                <Select class="input is-small" label="Release of Claude Code" current={picked.clone()} {onvalue}>
                    <option value="">{ format!("Latest ({})", Release::latest()) }</option>
                    if is_unknown { <option value={picked.clone()}>{ format!("{} (not known)", clipped(&picked)) }</option> }
                    { release_options() }
                </Select>
            </label>
            if !playground.options.conceals("effective") { <CompareButton /> }
        </div>
    }
}

/// The newest first.
fn release_options() -> Html {
    Release::all()
        .rev()
        .map(|release| html! { <option value={release.version()}>{ release.version() }</option> })
        .collect()
}

#[component]
fn CompareButton() -> Html {
    let is_open = use_state(|| false);
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            <button type="button" class="button is-small is-quiet" onclick={move |_| open.set(true)}>
                { "Compare with…" }
            </button>
            if *is_open { <CompareDialog onclose={move |()| close.set(false)} /> }
        </>
    }
}

/// Says so if the workspace opened on an older release, or names one that is not known. Picking another ends it.
#[component]
pub(crate) fn ReleaseStrip() -> Html {
    let playground = use_playground();
    let workspace = &playground.state.workspace;
    let opened_on = use_memo((), |()| workspace.claude_code.clone());
    let choice = workspace.release_choice();
    let is_latest = choice.release == Release::latest();
    let text = match choice.notice() {
        _ if *opened_on != workspace.claude_code => return Html::default(),
        Some(notice) => notice,
        None if is_latest => return Html::default(),
        None => {
            format!("This workspace is pinned to Claude Code {}. The latest is {}.", choice.release, Release::latest())
        }
    };
    html! {
        <Strip warns={choice.notice().is_some()} {text}>
            if !is_latest {
                <button type="button" class="button is-small" onclick={playground.callback(|_| Action::PickRelease(None))}>
                    { "See it on the latest" }
                </button>
            }
        </Strip>
    }
}
