//! Every agent in one table, to sort, filter and export.

use std::rc::Rc;

use whichagent_core::order::Order as _;
use whichagent_core::permissions::Level;
use whichagent_core::secrets::Redactor;
use whichagent_core::{AgentSummary, Runs, Source};

use super::columns::{COLUMNS, Cell, Column};
use super::{access, csv};
use crate::bridge;
use crate::controls::{Icon, clipped, form};
use crate::inspector::masked::prose;
use crate::playground::{Playground, use_playground};
use crate::problems::look;
use crate::state::{Action, Document};
use crate::ui::*;

/// Rows are rendered this many at a time.
const PAGE: usize = 100;

#[derive(PartialEq, Properties)]
pub(super) struct AgentTableProps {
    pub(super) agents: Rc<Vec<AgentSummary>>,
    pub(super) only: Option<Runs>,
}

#[derive(Clone, Copy, PartialEq)]
struct Order {
    /// An index of [`COLUMNS`].
    column: usize,
    is_descending: bool,
}

/// Those that never run come first.
const WORST_FIRST: Order = Order { column: 1, is_descending: true };

#[component]
pub(super) fn AgentTable(props: &AgentTableProps) -> Html {
    let playground = use_playground();
    let redactor = playground.analysis.redactor().clone();
    let (filter, order, shown) = (use_state(String::new), use_state(|| WORST_FIRST), use_state(|| PAGE));
    let agents = select(&props.agents, props.only, &filter, *order);
    let export = {
        let (all, only, filter, order, redactor) =
            (props.agents.clone(), props.only, filter.clone(), *order, redactor.clone());
        move |_| {
            bridge::download(
                "whichagent-agents.csv",
                csv::write(&select(&all, only, &filter, order), &redactor).as_bytes(),
            )
        }
    };
    let total = |column: &Column| html! { <td class="is-number">{ for column.total(&agents) }</td> };
    let (typed, more, left_out) = (filter.setter(), shown.clone(), agents.len().saturating_sub(*shown));
    html! {
        <section class="stack" aria-label={t!(overview_agents)}>
            <div class="row overview-heading">
                <h3>{ t!(overview_agents) }</h3>
                <input type="search" class="input" aria-label={t!(overview_filter)} placeholder={t!(overview_filter_placeholder)}
                    value={String::clone(&filter)} oninput={move |event: InputEvent| typed.set(form::value(&event))} />
                <button type="button" class="button is-small" onclick={export}>{ Icon::Download }{ t!(overview_export) }</button>
            </div>
            <div class="overview-table" role="group" aria-label={t!(overview_table)} tabindex="0">
                <table>
                    <thead><tr>{ for (0..COLUMNS.len()).map(|column| heading(column, &order)) }</tr></thead>
                    <tbody>{ for agents.iter().take(*shown).map(|agent| row(&playground, &redactor, agent)) }</tbody>
                    <tfoot><tr><th scope="row">{ t!(overview_agent_count, count = agents.len()) }</th>{ for COLUMNS[1..].iter().map(total) }</tr></tfoot>
                </table>
            </div>
            <div class="row overview-heading">
                <p class="muted">{ t!(overview_table_note) }</p>
                if left_out > 0 {
                    <button type="button" class="button is-small" onclick={move |_| more.set(*more + PAGE)}>
                        { t!(overview_show_more, count = left_out) }
                    </button>
                }
            </div>
            { access::legend(&agents) }
        </section>
    }
}

fn select<'a>(all: &'a [AgentSummary], only: Option<Runs>, filter: &str, order: Order) -> Vec<&'a AgentSummary> {
    let filter = filter.trim().to_lowercase();
    // The title of a column of access, such as "write", asks for the agents that can do that.
    let titled = COLUMNS.iter().find(|it| it.is_access && it.title.text().to_lowercase() == filter);
    let matches = |agent: &AgentSummary| match titled {
        Some(column) => !matches!((column.cell)(agent), Cell::Access(Level::Never, _)),
        None => {
            filter.is_empty() || COLUMNS.iter().any(|it| (it.cell)(agent).to_string().to_lowercase().contains(&filter))
        }
    };
    let mut agents: Vec<&AgentSummary> =
        all.iter().filter(|it| only.is_none_or(|runs| it.runs == runs) && matches(it)).collect();
    let cell = COLUMNS[order.column].cell;
    agents.order_by(
        |first, second| {
            if order.is_descending { cell(second).cmp(&cell(first)) } else { cell(first).cmp(&cell(second)) }
        },
    );
    agents
}

fn heading(column: usize, order: &UseStateHandle<Order>) -> Html {
    let is_sorted = order.column == column;
    let (sort, arrow) = match (is_sorted, order.is_descending) {
        (false, _) => (None, ""),
        (true, false) => (Some("ascending"), " ↑"),
        (true, true) => (Some("descending"), " ↓"),
    };
    // The widest access comes first.
    let is_descending = if is_sorted { !order.is_descending } else { COLUMNS[column].is_access };
    let (next, order) = (Order { column, is_descending }, order.setter());
    html! {
        <th scope="col" aria-sort={sort} class={classes!(COLUMNS[column].has_total.then_some("is-number"), COLUMNS[column].is_access.then_some("is-access"))}>
            <button type="button" data-counts-every-click="" onclick={move |_| order.set(next)}>
                { COLUMNS[column].title.text() }<span aria-hidden="true">{ arrow }</span>
            </button>
        </th>
    }
}

fn row(playground: &Playground, redactor: &Redactor, agent: &AgentSummary) -> Html {
    let cell = |column: &Column| match (column.cell)(agent) {
        Cell::Runs(runs) => html! {
            <td>
                <span class={classes!("toned", look(runs).1)}>{ look(runs).0 }{ " " }{ runs.to_string() }</span>
                if let Some(why) = agent.why.as_ref().filter(|_| runs == Runs::Never) { <small class="is-long">{ prose(why) }</small> }
                if agent.writes_despite_its_word { <small class="is-long toned is-error">{ t!(overview_says_read_only) }</small> }
            </td>
        },
        Cell::Access(_, index) => access::cell(&agent.access[index]),
        Cell::Text(text) if text.contains(' ') => {
            html! { <td class="is-long">{ clipped(&redactor.line(&text)) }</td> }
        }
        cell => {
            html! { <td class={column.has_total.then_some("is-number")}>{ clipped(&redactor.line(&cell.to_string())) }</td> }
        }
    };
    let (playground, document, name) = (playground.clone(), agent.file.as_ref().map(Document::of), agent.name.clone());
    let onclick = move |_| {
        if let Some(document) = document.clone() {
            playground.dispatch(Action::Open(document));
            playground.dispatch(Action::SelectAgent(Some(name.clone())));
        }
    };
    html! {
        <tr>
            <th scope="row">
                <button type="button" class="link" title={agent.file.as_ref().map(Source::to_string)} {onclick}>{ clipped(&redactor.line(&agent.name)) }</button>
            </th>
            { for COLUMNS[1..].iter().map(cell) }
        </tr>
    }
}
