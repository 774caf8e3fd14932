//! Tokens by agent and over time. An agent has the same colour in both.

use whichagent_runs::{AgentRuns, Day, Report, Usage, amount};

use crate::controls::Icon;
use crate::inspector::masked::{prose, value};
use crate::ui::*;

/// The classes that colour the agents with the most tokens. The others and the main conversation are grey.
const COLOURS: [&str; 5] = ["is-first", "is-second", "is-third", "is-fourth", "is-fifth"];
/// Past this many days, a column stands for several.
const MOST_COLUMNS: u32 = 45;

fn colour(rank: usize) -> Option<&'static str> {
    COLOURS.get(rank).copied()
}

/// A style that tells the sheet how much of `whole` a bar is.
fn share(part: u64, whole: u64) -> String {
    format!("--share:{}", part * 1000 / whole.max(1))
}

/// A bar for each agent, which opens on its details.
pub(super) fn by_agent(report: &Report, ran: &[AgentRuns], details: &dyn Fn(&AgentRuns) -> Html) -> Html {
    let most = ran.first().map_or(0, |agent| agent.usage.tokens.total()).max(report.main.tokens.total());
    let cells = |name: Html, usage: &Usage| {
        let tokens = usage.tokens.total();
        html! {
            <>
                <span class="runs-name">{ name }</span>
                <span class="runs-bar" style={share(tokens, most)} />
                <span class="runs-figure">{ t!(runs_tokens_in_runs, tokens = amount(tokens), runs = usage.runs) }</span>
            </>
        }
    };
    let bar = |(rank, agent): (usize, &AgentRuns)| {
        let is_surprising = agent.differences.iter().any(|it| it.cause.is_unexplained());
        let name = html! {
            <>
                { Icon::ChevronRight }{ value(&agent.name) }
                if is_surprising { <span class="toned is-warning" role="img" aria-label={t!(runs_not_as_predicted)} title={t!(runs_not_as_predicted)}>{ Icon::Warning }</span> }
            </>
        };
        html! {
            <details key={agent.name.clone()} class={colour(rank)}>
                <summary class="runs-row">{ cells(name, &agent.usage) }</summary>
                { details(agent) }
            </details>
        }
    };
    html! {
        if report.period.is_some() {
            <h4>{ t!(runs_by_agent) }</h4>
            <div class="runs-agents">
                <div>{ for ran.iter().enumerate().map(bar) }</div>
                if report.main.runs > 0 { <p class="runs-row is-main">{ cells(t!(runs_main_conversation).into(), &report.main) }</p> }
            </div>
        }
    }
}

/// A column for each day, with a part for each colour. One day alone makes no chart.
pub(super) fn over_time(report: &Report) -> Html {
    let Some((first, last)) = report.period.filter(|(first, last)| first < last) else { return Html::default() };
    let days = (last.0 - first.0) / MOST_COLUMNS + 1;
    let mut columns = vec![[0_u64; COLOURS.len() + 1]; ((last.0 - first.0) / days + 1) as usize];
    let agents = report.agents.iter().map(|agent| &agent.usage).enumerate();
    for (rank, usage) in agents.chain([(COLOURS.len(), &report.main)]) {
        for (day, tokens) in usage.days.iter() {
            columns[((day.0 - first.0) / days) as usize][rank.min(COLOURS.len())] += tokens;
        }
    }
    let most = columns.iter().map(|parts| parts.iter().sum()).max().unwrap_or(0);
    let column = |(index, parts): (u32, &[u64; COLOURS.len() + 1])| {
        let title = t!(runs_column, day = Day(first.0 + index * days), tokens = amount(parts.iter().sum()));
        let part = |(rank, tokens): (usize, &u64)| html! { <span class={colour(rank)} style={share(*tokens, most)} /> };
        html! { <div {title}>{ for parts.iter().enumerate().map(part) }</div> }
    };
    let peak = t!(runs_peak, tokens = amount(most), days);
    html! {
        <>
            <h4>{ t!(runs_over_time) }</h4>
            <div class="runs-columns" role="img" aria-label={peak.clone()}>{ for (0..).zip(&columns).map(column) }</div>
            <p class="runs-axis"><span>{ prose(&first) }</span><span>{ peak }</span><span>{ prose(&last) }</span></p>
        </>
    }
}
