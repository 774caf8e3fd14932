//! The whole workspace at a glance: how its agents run, its problems by rule, and a table of the agents.

mod access;
mod columns;
mod csv;
mod table;

use whichagent_core::Runs;

use self::table::AgentTable;
use crate::controls::{Icon, prose};
use crate::files::FileTabs;
use crate::inspector::masked::Masked;
use crate::playground::{HistoryButtons, use_playground};
use crate::problems::{ProblemGroups, look};
use crate::runs::RunsOfAll;
use crate::ui::*;

#[component]
pub(crate) fn Overview() -> Html {
    let playground = use_playground();
    let analysis = &playground.analysis;
    let agents = use_memo(playground.state.workspace.clone(), |_| analysis.overview().agents);
    let only = use_state(|| None::<Runs>);
    let total = |runs: Runs| {
        let number = agents.iter().filter(|agent| agent.runs == runs).count();
        let (only, is_chosen) = (only.setter(), *only == Some(runs));
        html! {
            <button type="button" class={classes!("option", "overview-total", if number == 0 { "is-neutral" } else { look(runs).1 })}
                aria-pressed={is_chosen.to_string()} title={t!(overview_list_only_these)} onclick={move |_| only.set((!is_chosen).then_some(runs))}>
                <strong class="toned">{ look(runs).0 }{ number }</strong>{ " " }<span>{ meaning(runs, number) }</span>
            </button>
        }
    };
    html! {
        <>
            <div class="pane-bar document-bar">
                if playground.options.compact { <FileTabs /> }
                <h2 class={playground.options.compact.then_some("visually-hidden")}>{ t!(overview_title) }</h2>
                <HistoryButtons />
            </div>
            <div class="pane-scroll overview">
                if let Some(verdict) = analysis.start_verdict() {
                    <div class="callout is-error">{ Icon::Error }<p>{ prose(&verdict.sentence) }</p></div>
                }
                <div class="overview-totals" role="group" aria-label={t!(overview_totals)}>
                    { total(Runs::AsWritten) }
                    { total(Runs::Otherwise) }
                    { total(Runs::Never) }
                </div>
                if analysis.diagnostics().len() > 0 && only.is_none() {
                    <section class="stack" aria-label={t!(overview_problems_by_rule)}>
                        <h3>{ t!(problems_title) }</h3>
                        <ProblemGroups />
                    </section>
                }
                <Masked><AgentTable agents={&agents} only={*only} /></Masked>
                if !playground.options.compact { <Masked><RunsOfAll /></Masked> }
            </div>
        </>
    }
}

/// What follows the number of agents that run in this way.
fn meaning(runs: Runs, count: usize) -> String {
    match runs {
        Runs::AsWritten => t!(overview_run_as_written, count),
        Runs::Never => t!(overview_never_run, count),
        _ => t!(overview_run_otherwise, count),
    }
}
