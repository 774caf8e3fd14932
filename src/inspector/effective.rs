//! The Effective panel: each value in effect, with its origin and what it beat.

use whichagent_core::Traced;
use whichagent_core::{Agent, Call, Launch, Row};
use whichagent_words::Message;

use super::masked::{lines, prose};
use super::{flow, folded, note, origin, supposition, tools};
use crate::playground::Playground;
use crate::ui::*;

pub(super) fn panel(playground: &Playground, agent: Agent) -> Html {
    if agent.runs_session() {
        return as_main_conversation(playground, agent);
    }
    as_subagent(playground, agent)
}

fn as_main_conversation(playground: &Playground, agent: Agent) -> Html {
    let conversation = playground.analysis.conversation();
    let row = |row: &Row| origin::row(playground, &row.field, &worded(row), Html::default());
    html! {
        <>
            { for supposition(playground, agent) }
            { note(&say!(effective_runs_session)) }
            <dl class="values">{ for conversation.rows().iter().map(row) }</dl>
            { tools::granted(&conversation.tools) }
            { folded(t!(effective_as_subagent), as_subagent(playground, agent)) }
        </>
    }
}

fn as_subagent(playground: &Playground, agent: Agent) -> Html {
    let launch = agent.launch(&Call::default());
    let rows = agent.rows(&launch);
    let (model, others) = rows.split_at(1);
    let (at_default, set): (Vec<Row>, Vec<Row>) = others.iter().cloned().partition(is_at_default);
    html! {
        <>
            { for supposition(playground, agent) }
            <dl class="values">
                { rows_view(playground, &launch, model) }
                { tools::row(playground, agent, &launch) }
                { rows_view(playground, &launch, &set) }
            </dl>
            { assumptions(&launch) }
            <div>
                if !at_default.is_empty() {
                    { folded(t!(effective_at_default), html! { <dl class="values">{ rows_view(playground, &launch, &at_default) }</dl> }) }
                }
                if let Some((teammate, rows)) = agent.as_teammate() {
                    { folded(t!(effective_as_teammate), html! {
                        <>
                            { note(&say!(effective_teammate_note)) }
                            <dl class="values">{ rows_view(playground, &teammate, &rows) }</dl>
                            { tools::granted(&teammate.tools) }
                        </>
                    }) }
                }
                { folded(t!(effective_flow), html! { <flow::Flow subject={super::Subject::of(agent)} /> }) }
                { folded(t!(effective_description), description(agent)) }
            </div>
        </>
    }
}

/// No line of the workspace gives the value, and none was overruled.
fn is_at_default(row: &Row) -> bool {
    row.value.origin.place().is_none() && row.value.beaten.is_empty()
}

pub(super) fn rows_view(playground: &Playground, launch: &Launch, rows: &[Row]) -> Html {
    let view = |row: &Row| {
        let more = if row.is_surprising(&launch.agent) { origin::often_said_link(playground) } else { Html::default() };
        origin::row(playground, &row.field, &worded(row), more)
    };
    rows.iter().map(view).collect()
}

pub(super) fn assumptions(launch: &Launch) -> Html {
    let view = |text: Html| html! { <p class="panel-note"><span class="badge is-neutral">{ t!(effective_assumed) }</span>{ " " }{ text }</p> };
    launch.assumptions.iter().map(prose).map(view).collect()
}

fn description(agent: Agent) -> Html {
    /// Enough to see where a description was cut or misread.
    const SHOWN_BYTES: usize = 2_000;
    let text = agent.description();
    match &text[..text.floor_char_boundary(SHOWN_BYTES)] {
        "" => note(&say!(effective_no_description)),
        _ if agent.file().is_none() => note(&say!(effective_built_in_description, summary = text)),
        start => {
            html! { <p class="code-block">{ lines(&[start, if start.len() < text.len() { "…" } else { "" }].concat()) }</p> }
        }
    }
}

fn worded(row: &Row) -> Traced<Message> {
    row.value.clone().map(|_| row.value_words())
}
