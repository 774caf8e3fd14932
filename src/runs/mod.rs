//! What really ran, by the transcripts in a folder that a person opens by choice.

mod agent;
mod chart;
mod reading;
mod store;

use std::mem::discriminant;

use whichagent_runs::Report;
use whichagent_words::{Message, Words, code};

use self::store::{Phase, Transcripts, use_runs};
use crate::controls::{Icon, form};
use crate::inspector::masked::{prose, value};
use crate::inspector::{callout, note};
use crate::playground::{Playground, use_playground};
use crate::state::Action;
use crate::ui::*;

/// Has the person pick a folder, and shows the Overview, where the result will be.
pub(crate) fn open_transcripts(playground: &Playground) -> Callback<()> {
    let playground = playground.clone();
    Callback::from(move |()| {
        playground.dispatch(Action::ShowOverview);
        wasm_bindgen_futures::spawn_local(reading::pick_and_read(playground.clone()));
    })
}

/// The section of the Overview.
#[component]
pub(crate) fn RunsOfAll() -> Html {
    let playground = use_playground();
    let (current, report) = use_runs(None);
    let phase = &*current.0;
    let is_closed = matches!(phase, Phase::Closed | Phase::NothingFound);
    let has_news = *use_memo((), |()| current.clone()) != current;
    let section = use_node_ref();
    let shown = section.clone();
    // It stands below a long table, and may have been opened from a menu.
    use_effect_with(discriminant(phase), move |_| {
        if let Some(section) = shown.cast::<web_sys::Element>().filter(|_| has_news) {
            section.scroll_into_view();
        }
    });
    let open = open_transcripts(&playground);
    // One button opens, cancels and closes, so that it keeps the focus.
    let onclick = move |_| match is_closed {
        true => open.emit(()),
        false => drop(store::set(Phase::Closed)),
    };
    let (label, status, body) = match (phase, &*report) {
        (Phase::Read(read), Some(report)) => (t!(runs_close), report.basis(), results(&playground, read, report)),
        (Phase::Reading(percent), _) => {
            let progress = html! { <progress aria-label={t!(runs_reading)} value={percent.to_string()} max="100" /> };
            (t!(runs_cancel), say!(runs_reading), progress)
        }
        (Phase::NothingFound, _) => (t!(runs_open), say!(runs_nothing_found), note(&say!(runs_privacy))),
        _ => (t!(runs_open), say!(runs_invitation), note(&say!(runs_privacy))),
    };
    html! {
        <section ref={section} class="runs stack" aria-label={t!(runs_title)}>
            <div class="row overview-heading">
                <h3>{ t!(runs_title) }</h3>
                <button type="button" class="button" {onclick}>{ label }</button>
            </div>
            <p aria-live="polite">{ prose(&status) }</p>
            { body }
        </section>
    }
}

fn results(playground: &Playground, read: &Transcripts, report: &Report) -> Html {
    let ran = report.agents.iter().take_while(|agent| agent.usage.runs > 0).count();
    let idle = report.agents[ran..]
        .iter()
        .filter_map(|agent| Some(say!(runs_idle_agent, name = code(&agent.name), why = agent.idle.as_ref()?)));
    let unreadable = (read.unreadable > 0).then(|| say!(runs_unreadable, count = read.unreadable));
    html! {
        <>
            if read.projects.len() > 1 { { project_choice(read) } }
            { for unreadable.iter().chain(&report.reading.gaps()).map(|gap| callout("is-warning", Icon::Warning, gap)) }
            { chart::by_agent(report, &report.agents[..ran], &|agent| agent::details(playground, agent)) }
            { chart::over_time(report) }
            { sentences(t!(runs_idle_title), idle.collect()) }
            { sentences(t!(runs_missed_title), report.missed.iter().map(Words::words).collect()) }
        </>
    }
}

fn project_choice(read: &Transcripts) -> Html {
    let (for_project, for_all) = (read.clone(), read.clone());
    let onvalue = move |project| drop(store::set(Phase::Read(Transcripts { project, ..for_project.clone() })));
    let oncheck = move |all_projects| drop(store::set(Phase::Read(Transcripts { all_projects, ..for_all.clone() })));
    let option = |project: &String| html! { <option value={project.clone()}>{ value(project) }</option> };
    html! {
        <>
            <label class="field">
                { t!(runs_project) }
                <form::Select current={read.project.clone()} onvalue={Callback::from(onvalue)}>{ for read.projects.iter().map(option) }</form::Select>
            </label>
            { form::check(None, say!(runs_all_projects), say!(runs_all_projects_about), read.all_projects, oncheck.into()) }
        </>
    }
}

fn sentences(title: &'static str, items: Vec<Message>) -> Html {
    html! {
        if !items.is_empty() {
            <h4>{ title }</h4>
            <ul class="runs-list">{ for items.iter().map(|item| html! { <li>{ prose(item) }</li> }) }</ul>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RunsOfOneProps {
    pub(crate) name: AttrValue,
}

/// The section beside an agent's effective values. There is none until transcripts were read.
#[component]
pub(crate) fn RunsOfOne(props: &RunsOfOneProps) -> Html {
    let playground = use_playground();
    let (_, report) = use_runs(Some(props.name.clone()));
    let Some(report) = (*report).as_ref() else { return Html::default() };
    html! {
        <section class="runs panel-section" aria-label={t!(runs_title)}>
            <h2>{ t!(runs_title) }</h2>
            { for report.agents.iter().map(|agent| agent::details(&playground, agent)) }
            { for report.missed.iter().map(note) }
            { note(&report.basis()) }
        </section>
    }
}
