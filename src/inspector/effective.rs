//! The Effective panel: each value in effect, with its origin and what it beat.

use whichagent_core::{Agent, Aspect, Call, Launch, Row, Standing, Traced};
use whichagent_words::Message;

use super::masked::{prose, value};
use super::{assumed, flow, folded, note, origin, tools};
use crate::playground::Playground;
use crate::runs::RunsOfOne;
use crate::ui::*;

pub(super) fn panel(playground: &Playground, agent: Agent) -> Html {
    if agent.runs_session() {
        return as_main_conversation(playground, agent);
    }
    if !agent.loads() {
        let values = folded(t!(effective_if_loaded), as_subagent(playground, agent));
        return html! { <>{ note(&say!(effective_does_not_load)) }{ values }</> };
    }
    as_subagent(playground, agent)
}

fn as_main_conversation(playground: &Playground, agent: Agent) -> Html {
    let conversation = playground.analysis.conversation();
    let doubts = |field| assumed(&conversation.assumptions_about(Aspect::Field(field)));
    let row = |row: &Row| origin::row(playground, &row.field, &worded(row), doubts(row.field));
    html! {
        <>
            { note(&say!(effective_runs_session)) }
            <dl class="values">{ for conversation.rows().iter().map(row) }</dl>
            { tools::granted(&conversation.tools) }
            { doubts("tools") }
            { runs(playground, agent) }
            { folded(t!(effective_as_subagent), as_subagent(playground, agent)) }
        </>
    }
}

fn as_subagent(playground: &Playground, agent: Agent) -> Html {
    let launch = agent.launch(&Call::default());
    let rows = agent.rows(&launch);
    let (model, others) = rows.split_at(1);
    let (at_default, set): (Vec<Row>, Vec<Row>) = others.iter().cloned().partition(is_at_default);
    let view = |launch: &Launch, rows: &[Row]| rows_view(playground, Some(agent), launch, rows);
    html! {
        <>
            <dl class="values">
                { for winning_file(playground, agent) }
                { view(&launch, model) }
                { tools::row(playground, agent, &launch) }
                { view(&launch, &set) }
            </dl>
            if !agent.runs_session() { { runs(playground, agent) } }
            if !at_default.is_empty() { { folded(t!(effective_at_default), html! { <dl class="values">{ view(&launch, &at_default) }</dl> }) } }
            if let Some((teammate, rows)) = agent.as_teammate() {
                { folded(t!(effective_as_teammate), html! {
                    <>
                        { note(&say!(effective_teammate_note)) }
                        { assumed(&teammate.assumptions_about(Aspect::Whole)) }
                        <dl class="values">{ view(&teammate, &rows) }</dl>
                        { tools::granted(&teammate.tools) }
                    </>
                }) }
            }
            { folded(t!(effective_flow), html! { <>{ tools::other_side(agent, &launch) }<flow::Flow subject={super::Subject::of(agent)} /></> }) }
        </>
    }
}

/// Runs are known by name, so they stand with the definition that wins it.
fn runs(playground: &Playground, agent: Agent) -> Html {
    let is_shown = !playground.options.compact && playground.analysis.winner(agent.name()) == Some(agent);
    html! { if is_shown { <RunsOfOne name={AttrValue::from(agent.name().to_owned())} /> } }
}

/// Which definition is used, if it has beaten another of its name.
fn winning_file(playground: &Playground, agent: Agent) -> Option<Html> {
    /// The Scopes panel has them all.
    const MOST_SHOWN: usize = 3;
    let mut losers =
        playground.analysis.ladder(agent.name()).filter(|it| it.standing() == Standing::Shadowed).peekable();
    if playground.analysis.winner(agent.name()) != Some(agent) || losers.peek().is_none() {
        return None;
    }
    let file = |agent: Agent| value(agent.file().map_or(t!(scopes_built_in), |file| file.name()));
    let loser = |loser: Agent| {
        html! {
            <p class="beaten">
                <span class="visually-hidden">{ t!(origin_not) }{ " " }</span><s>{ file(loser) }</s>
                <span class="origin">{ " " }{ prose(&say!(effective_loser, scope = loser.scope())) }</span>
            </p>
        }
    };
    Some(html! {
        <div class="value-row" data-field="file">
            <dt>{ t!(effective_file) }</dt>
            <dd>
                <p><span class="value">{ file(agent) }</span><span class="origin">{ " " }{ prose(&say!(effective_winner, scope = agent.scope())) }</span></p>
                { for losers.take(MOST_SHOWN).map(loser) }
            </dd>
        </div>
    })
}

/// No line of the workspace gives the value, and none was overruled.
fn is_at_default(row: &Row) -> bool {
    row.value.origin.place().is_none() && row.value.beaten.is_empty()
}

/// `agent` is the one whose launch it is, if it has a definition.
pub(super) fn rows_view(playground: &Playground, agent: Option<Agent>, launch: &Launch, rows: &[Row]) -> Html {
    let view = |row: &Row| {
        let inherit = agent.filter(|_| row.field == "model").and_then(|agent| agent.origin_of_inherited_model(launch));
        let more = html! {
            <>
                if let Some(origin) = inherit {
                    <p class="origin">{ prose(&say!(effective_by_inherit, origin)) }{ " " }{ for origin.place().map(|place| origin::whereabouts(playground, place)) }</p>
                }
                if row.is_surprising(&launch.agent) { { origin::often_said_link(playground) } }
                { assumed(&launch.assumptions_about(Aspect::Field(row.field))) }
            </>
        };
        origin::row(playground, &row.field, &worded(row), more)
    };
    rows.iter().map(view).collect()
}

fn worded(row: &Row) -> Traced<Message> {
    row.value.clone().map(|_| row.value_words())
}
