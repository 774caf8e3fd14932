//! The releases at which anything changes for this workspace.

use std::cell::Cell;
use std::rc::Rc;

use whichagent_core::compare::{Comparison, Milestone, timeline};
use whichagent_core::secrets::Redactor;
use whichagent_core::{Agent, Release, Workspace};
use whichagent_words::Words;

use super::dialog::Pair;
use super::masked;
use crate::bridge;
use crate::controls::form::Select;
use crate::playground::Playground;
use crate::ui::*;

/// What has been found is drawn after this many releases.
const SHOWN_EVERY: usize = 8;

#[derive(Clone, Default)]
pub(super) struct Timeline {
    /// The newest first.
    pub(super) milestones: Vec<Rc<Milestone>>,
    /// How many releases have been gone through.
    done: usize,
    is_complete: bool,
}

/// Each release costs an analysis of the whole workspace, so the browser gets a turn between two of them.
#[hook]
pub(super) fn use_timeline(workspace: &Rc<Workspace>) -> Timeline {
    let found = use_state(Timeline::default);
    let setter = found.setter();
    use_effect_with(workspace.clone(), move |workspace| {
        let is_wanted = Rc::new(Cell::new(true));
        wasm_bindgen_futures::spawn_local(work_out(workspace.clone(), setter, is_wanted.clone()));
        move || is_wanted.set(false)
    });
    Timeline::clone(&found)
}

async fn work_out(workspace: Rc<Workspace>, show: UseStateSetter<Timeline>, is_wanted: Rc<Cell<bool>>) {
    let mut found = Timeline::default();
    show.set(found.clone());
    for step in timeline(&workspace, Release::all().rev()) {
        found.done += 1;
        found.milestones.extend((!step.comparison.is_empty()).then(|| Rc::new(step)));
        if found.done.is_multiple_of(SHOWN_EVERY) {
            show.set(found.clone());
        }
        bridge::next_turn().await;
        if !is_wanted.get() {
            return;
        }
    }
    show.set(Timeline { is_complete: true, ..found });
}

/// What changes for `agent`, or all of it if that is empty.
pub(super) fn following(comparison: &Comparison, agent: &str) -> Comparison {
    if agent.is_empty() { comparison.clone() } else { comparison.of_agent(agent) }
}

fn agent_picker(playground: &Playground, redactor: &Redactor, followed: &UseStateHandle<String>) -> Html {
    const MOST_AGENTS: usize = 300;
    let setter = followed.setter();
    let option = |agent: Agent| {
        let name = agent.name();
        html! { <option value={name.to_owned()}>{ masked(redactor, &name.words()) }</option> }
    };
    html! {
        <label class="field">
            { t!(releases_timeline_agent) }
            <Select current={(**followed).clone()} onvalue={Callback::from(move |name| setter.set(name))}>
                <option value="">{ t!(releases_timeline_every_agent) }</option>
                { for playground.analysis.winners().take(MOST_AGENTS).map(option) }
            </Select>
        </label>
    }
}

/// Those between the two releases of `pair` are marked, and a click compares one with the release before it.
pub(super) fn view(
    playground: &Playground,
    timeline: &Timeline,
    pair: Pair,
    onpair: &Callback<Pair>,
    followed: &UseStateHandle<String>,
) -> Html {
    let redactor = playground.analysis.redactor();
    let (older, newer) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
    let item = |milestone: &Rc<Milestone>| {
        let Milestone { release, previous, comparison, .. } = &**milestone;
        let comparison = following(comparison, followed);
        let own_pair = [*previous, *release];
        (!comparison.is_empty()).then(|| html! {
            <li class={(older < *release && *release <= newer).then_some("is-between")}>
                <button type="button" aria-pressed={(pair == own_pair).to_string()} onclick={onpair.reform(move |_| own_pair)}>
                    <span class="row">
                        <strong>{ release.version() }</strong>
                        <small class="muted">{ for release.date() }</small>
                        if comparison.widens() { <span class="badge is-warning">{ t!(releases_widens_access) }</span> }
                    </span>
                    <small>{ masked(redactor, &comparison.summary()) }</small>
                </button>
            </li>
        })
    };
    let items: Vec<Html> = timeline.milestones.iter().filter_map(item).collect();
    let status = match items.len() {
        _ if !timeline.is_complete => t!(releases_timeline_working).into(),
        count if !followed.is_empty() => {
            t!(releases_timeline_found_for_agent, count, oldest = Release::oldest().version())
        }
        count => t!(releases_timeline_found, count, oldest = Release::oldest().version()),
    };
    html! {
        <section class="timeline" aria-label={t!(releases_timeline)}>
            <h3>{ t!(releases_timeline) }</h3>
            { agent_picker(playground, redactor, followed) }
            <p class="muted" role="status">{ status }</p>
            if !timeline.is_complete {
                <progress aria-label={t!(releases_timeline_working)} value={timeline.done.to_string()} max={Release::all().len().to_string()} />
            }
            <ol>{ for items }</ol>
        </section>
    }
}
