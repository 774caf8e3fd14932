//! The Effective panel: each value in effect, with its origin and what it beat.

use whichagent_core::{Agent, Call, Launch, Row, Standing};
use yew::prelude::*;

use super::masked::{lines, prose};
use super::{callout, flow, folded, note, origin, tools};
use crate::controls::Icon;
use crate::playground::Playground;

pub(super) fn panel(playground: &Playground, agent: Agent) -> Html {
    let launch = agent.launch(&Call::default());
    let rows = agent.rows(&launch);
    let (model, others) = rows.split_at(1);
    let (at_default, set): (Vec<Row>, Vec<Row>) = others.iter().cloned().partition(is_at_default);
    html! {
        <>
            { for supposition(playground, agent).map(|text| callout("is-neutral", Icon::Hint, text)) }
            <dl class="values">
                { rows_view(playground, &launch, model) }
                { tools::row(playground, agent, &launch) }
                { rows_view(playground, &launch, &set) }
            </dl>
            { assumptions(&launch) }
            <div>
                if !at_default.is_empty() {
                    { folded("Values that nothing here sets", html! { <dl class="values">{ rows_view(playground, &launch, &at_default) }</dl> }) }
                }
                { folded("How it gets its tools", html! { <flow::Flow subject={super::Subject::of(agent)} /> }) }
                { folded("What the main conversation is told about it", description(agent)) }
            </div>
        </>
    }
}

/// No line of the workspace gives the value, and none was overruled.
fn is_at_default(row: &Row) -> bool {
    row.value.origin.place().is_none() && row.value.beaten.is_empty()
}

/// Says so when the panel shows an agent that does not run.
fn supposition(playground: &Playground, agent: Agent) -> Option<&'static str> {
    if !playground.analysis.starts() {
        return Some("This is what it would get if Claude Code started.");
    }
    match agent.standing() {
        Standing::Wins | Standing::Tied | Standing::NeverLaunches => None,
        Standing::RunsSession => {
            Some("This is what it gets as a subagent. The Session form shows the main conversation.")
        }
        Standing::Shadowed => Some("This is what it would get if it won. None of it is in effect."),
        Standing::Skipped | Standing::NeverRead => {
            Some("This is what it would get if it loaded. None of it is in effect.")
        }
        _ => Some("This is what it would get if it could be called."),
    }
}

pub(super) fn rows_view(playground: &Playground, launch: &Launch, rows: &[Row]) -> Html {
    let view = |row: &Row| {
        let more = if row.is_surprising(&launch.agent) { origin::often_said_link(playground) } else { Html::default() };
        origin::row(playground, row.field, &row.value, more)
    };
    rows.iter().map(view).collect()
}

pub(super) fn assumptions(launch: &Launch) -> Html {
    let view = |text: &String| html! { <p class="panel-note"><span class="badge is-neutral">{ "Assumed" }</span>{ " " }{ prose(text) }</p> };
    launch.assumptions.iter().map(view).collect()
}

fn description(agent: Agent) -> Html {
    /// Enough to see where a description was cut or misread.
    const SHOWN_BYTES: usize = 2_000;
    let text = agent.description();
    match &text[..text.floor_char_boundary(SHOWN_BYTES)] {
        "" => note("Nothing: it has no description."),
        _ if agent.file().is_none() => note(&format!("Claude Code's own description. In short: {text}")),
        start => {
            html! { <p class="code-block">{ lines(&[start, if start.len() < text.len() { "…" } else { "" }].concat()) }</p> }
        }
    }
}
