//! An agent's tools as chips: kept, added or removed, in the foreground beside the background.

use whichagent_core::{Agent, Aspect, Launch, ToolCause, Tools};
use whichagent_words::Words;

use super::masked::value;
use super::{assumed, note, origin};
use crate::playground::Playground;
use crate::ui::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Kept,
    Added,
    Removed,
}

pub(super) fn chip(tool: &str, fate: Fate) -> Html {
    match fate {
        Fate::Kept => html! { <li class="chip">{ value(tool) }</li> },
        Fate::Added => html! { <li class="chip is-ok">{ "+" }{ value(tool) }</li> },
        Fate::Removed => {
            html! { <li class="chip is-removed"><span class="visually-hidden">{ t!(tools_without) }{ " " }</span><s>{ value(tool) }</s></li> }
        }
    }
}

pub(super) fn chips(chips: impl Iterator<Item = Html>) -> Html {
    html! { <ul class="chips">{ for chips }</ul> }
}

/// What comes out, with a mark on each tool that `tools` did not ask for.
pub(super) fn granted(tools: &Tools) -> Html {
    let is_unlisted = |tool: &str| tools.addition(tool).is_some_and(|step| step.cause != ToolCause::SearchWithoutBash);
    let view = |tool: &str| chip(tool, if is_unlisted(tool) { Fate::Added } else { Fate::Kept });
    if tools.granted.is_empty() { note(&say!(tools_none)) } else { chips(tools.granted.iter().map(view)) }
}

/// The `tools` row of the Effective panel.
pub(super) fn row(playground: &Playground, agent: Agent, launch: &Launch) -> Html {
    let tools = &launch.tools;
    let listed =
        tools.steps.iter().find(|step| step.cause == ToolCause::NotListed).and_then(|step| step.origin.as_ref());
    let source = match listed {
        Some(list) => origin::view(playground, list),
        None => html! { <span class="origin">{ " " }{ t!(tools_inherited) }</span> },
    };
    html! {
        <div class="value-row" data-field="tools">
            <dt>{ "tools" }</dt>
            <dd>
                <div>
                    <span class="value">{ t!(tools_granted, count = tools.granted.len()) }</span>{ source }{ " " }
                    { assumed(&launch.assumptions_about(Aspect::Field("tools"))) }
                </div>
                { granted(tools) }
                { notes(playground, agent) }
            </dd>
        </div>
    }
}

/// What is worth knowing about its list, and asks for no change.
fn notes(playground: &Playground, agent: Agent) -> Html {
    let Some(file) = agent.file() else { return Html::default() };
    let start = |agent: Agent| agent.place().map(|place| place.span.start);
    // In `--agents`, a note belongs to the last agent that begins before it.
    let owner = |at: usize| {
        let all = || playground.analysis.agents_in(file);
        all().filter(|other| start(*other) <= Some(at)).max_by_key(|other| start(*other)).or_else(|| all().next())
    };
    let own = playground.analysis.notes_in(file).into_iter().filter(|it| owner(it.place.span.start) == Some(agent));
    own.map(|it| note(&it.message.words().sentence())).collect()
}

/// How the foreground differs from the background, and what it takes to get there. Nothing, if they are the same.
pub(super) fn other_side(agent: Agent, launch: &Launch) -> Html {
    let (foreground, background) = (agent.tools(false), agent.tools(true));
    let only: Vec<Html> =
        foreground.granted.iter().filter(|tool| !background.has(tool)).map(|tool| chip(tool, Fate::Kept)).collect();
    let title = match (only.is_empty(), launch.background.value) {
        (true, _) => return Html::default(),
        (false, true) => t!(tools_fewer_in_background, count = only.len()),
        (false, false) => t!(tools_more_in_foreground, count = only.len()),
    };
    html! {
        <div class="other-side">
            <p>{ title }</p>
            { chips(only.into_iter()) }
            { note(&agent.way_to_foreground()) }
        </div>
    }
}
