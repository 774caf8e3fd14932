//! Which release of Claude Code the page predicts for, and how two releases differ for this workspace.

mod comparison;
mod dialog;
mod timeline;

use whichagent_core::Release;
use whichagent_core::secrets::Redactor;
use whichagent_words::Words;

pub(crate) use self::dialog::CompareDialog;
use crate::controls::form::Select;
use crate::controls::{clipped, prose};
use crate::header::Strip;
use crate::playground::{Playground, use_playground};
use crate::state::Action;
use crate::ui::*;

/// The header's choice of a release. On a screen without a workspace it only names the latest.
#[component]
pub(crate) fn ReleasePicker() -> Html {
    let Some(playground) = use_context::<Playground>() else {
        return release_name(Release::latest());
    };
    let picked = playground.state.workspace.claude_code.clone().unwrap_or_default();
    let is_unknown = !picked.is_empty() && Release::named(&picked).is_none();
    let onvalue = playground.callback(|version: String| Action::PickRelease(Some(version).filter(|it| !it.is_empty())));
    html! {
        <div class="release-picker">
            <label title={t!(releases_about)}>
                <span>{ "Claude Code " }</span>
                <Select class="input is-small" label={t!(releases_picker)} current={picked.clone()} {onvalue}>
                    <option value="">{ t!(releases_latest, release = Release::latest().version()) }</option>
                    if is_unknown { <option value={picked.clone()}>{ t!(releases_unknown, release = clipped(&picked)) }</option> }
                    { release_options() }
                </Select>
            </label>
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

pub(crate) fn release_name(release: Release) -> Html {
    html! { <p class="header-version" title={t!(releases_about)}>{ "Claude Code " }{ release.version() }</p> }
}

/// Says so if the workspace opened on an older release, or names one that is not known. Picking another ends it.
#[component]
pub(crate) fn ReleaseStrip() -> Html {
    let playground = use_playground();
    let workspace = &playground.state.workspace;
    let is_comparing = use_state(|| false);
    let (compare, close) = (is_comparing.setter(), is_comparing.setter());
    let opened_on = use_memo((), |()| workspace.claude_code.clone());
    let choice = workspace.release_choice();
    let is_latest = choice.release == Release::latest();
    let text = match choice.notice() {
        _ if *opened_on != workspace.claude_code => return Html::default(),
        Some(notice) => notice.words(),
        None if is_latest => return Html::default(),
        None => {
            say!(releases_pinned, release = choice.release.version(), latest = Release::latest().version())
        }
    };
    html! {
        <>
            <Strip warns={choice.notice().is_some()} {text}>
                if !is_latest && !playground.options.conceals("effective") {
                    <button type="button" class="button is-small" onclick={move |_| compare.set(true)}>{ t!(releases_compare) }</button>
                }
                if !is_latest {
                    <button type="button" class="button is-small" onclick={playground.callback(|_| Action::PickRelease(None))}>
                        { t!(releases_see_latest) }
                    </button>
                }
            </Strip>
            if *is_comparing { <CompareDialog onclose={move |()| close.set(false)} /> }
        </>
    }
}

/// A message that may quote the workspace, without its secrets.
fn masked(redactor: &Redactor, words: &dyn Words) -> Html {
    let mut message = words.words();
    redactor.fit_to_show(&mut message);
    prose(&message)
}
