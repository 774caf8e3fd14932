//! Two releases side by side, next to the timeline of this workspace.

use whichagent_core::Release;
use whichagent_core::compare::compare;

use super::comparison::ComparisonView;
use super::release_options;
use super::timeline::{self, use_timeline};
use crate::controls::Dialog;
use crate::controls::form::Select;
use crate::playground::use_playground;
use crate::state::Action;
use crate::ui::*;

/// The release on the left, and the one on the right.
pub(super) type Pair = [Release; 2];

#[derive(PartialEq, Properties)]
pub(crate) struct CompareDialogProps {
    pub(crate) onclose: Callback<()>,
}

#[component]
pub(crate) fn CompareDialog(props: &CompareDialogProps) -> Html {
    let playground = use_playground();
    let current = playground.analysis.release();
    let timeline = use_timeline(&playground.state.workspace);
    let chosen = use_state(|| None::<Pair>);
    let followed = use_state(String::new);
    // The latest is first set beside the last release that ran one of the workspace's own agents otherwise.
    let last_change =
        timeline.milestones.iter().find(|it| it.comparison.agents.iter().any(|agent| !agent.is_built_in()));
    let older = match last_change.or(timeline.milestones.first()) {
        _ if current != Release::latest() => current,
        Some(last_change) => last_change.previous,
        None => current.previous().unwrap_or(current),
    };
    let pair = chosen.unwrap_or([older, Release::latest()]);
    let comparison =
        use_memo((playground.state.workspace.clone(), pair, (*followed).clone()), |(_, [before, after], agent)| {
            timeline::following(&compare(&playground.analysis.on(*before), &playground.analysis.on(*after)), agent)
        });
    let setter = chosen.setter();
    let onpair = Callback::from(move |pair| setter.set(Some(pair)));

    let side = |side: usize, label: &'static str| {
        let release = pair[side];
        let onvalue = onpair.reform(move |version: String| {
            let mut next = pair;
            next[side] = Release::named(&version).unwrap_or(release);
            next
        });
        let (playground, onclose) = (playground.clone(), props.onclose.clone());
        let switch = move |_| {
            playground.dispatch(Action::PickRelease((release != Release::latest()).then(|| release.to_string())));
            onclose.emit(());
        };
        html! {
            <div class="compare-side">
                <label class="field">{ label }<Select current={release.version()} {onvalue}>{ release_options() }</Select></label>
                <p class="muted">
                    { for release.date().map(|date| format!("{date} · ")) }
                    if release == current {
                        { t!(releases_current) }
                    } else {
                        <button type="button" class="link" onclick={switch}>{ t!(releases_switch_to, release = release.version()) }</button>
                    }
                </p>
            </div>
        }
    };
    html! {
        <Dialog title={t!(releases_compare)} class="compare" onclose={&props.onclose}>
            <div class="compare-layout">
                <div class="stack">
                    <div class="compare-sides">{ side(0, t!(releases_from)) }{ side(1, t!(releases_to)) }</div>
                    <ComparisonView {comparison} {pair} />
                </div>
                { timeline::view(&playground, &timeline, pair, &onpair, &followed) }
            </div>
        </Dialog>
    }
}
