//! An agent's tools as chips: kept, added or removed, in the foreground beside the background.

use whichagent_core::{Agent, Capability, Launch, Route, ToolCause, ToolName, Tools};
use yew::prelude::*;

use super::masked::value;
use super::note;
use super::origin;
use crate::controls::count;
use crate::playground::Playground;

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
            html! { <li class="chip is-removed"><span class="visually-hidden">{ "without " }</span><s>{ value(tool) }</s></li> }
        }
    }
}

pub(super) fn chips(chips: impl Iterator<Item = Html>) -> Html {
    html! { <ul class="chips">{ for chips }</ul> }
}

/// What comes out, with a mark on each tool that `tools` did not ask for.
pub(super) fn granted(tools: &Tools) -> Html {
    let is_unlisted = |tool: &str| tools.addition(tool).is_some_and(|step| step.cause != ToolCause::SearchWithoutBash);
    let view = |tool: &ToolName| chip(tool, if is_unlisted(tool) { Fate::Added } else { Fate::Kept });
    if tools.granted.is_empty() { note("No tools.") } else { chips(tools.granted.iter().map(view)) }
}

/// The `tools` row of the Effective panel.
pub(super) fn row(playground: &Playground, agent: Agent, launch: &Launch) -> Html {
    let tools = &launch.tools;
    let listed =
        tools.steps.iter().find(|step| step.cause == ToolCause::NotListed).and_then(|step| step.origin.as_ref());
    let source = match listed {
        Some(list) => origin::view(playground, " from ", list),
        None => html! { <span class="origin">{ " inherited from the session" }</span> },
    };
    html! {
        <div class="value-row" data-field="tools">
            <dt>{ "tools" }</dt>
            <dd>
                <p><span class="value">{ count(tools.granted.len(), "tool") }</span>{ source }</p>
                { abilities(agent) }
                { granted(tools) }
                { other_side(agent, launch) }
            </dd>
        </div>
    }
}

fn abilities(agent: Agent) -> Html {
    let access = agent.access();
    let badge = |capability: &Capability| {
        let text = match access.routes(*capability).next()? {
            Route::Listed | Route::Inherited => format!("can {capability}"),
            route => format!("can {capability} {route}"),
        };
        let tone = if matches!(capability, Capability::Write | Capability::Run) { "is-warning" } else { "is-neutral" };
        Some(html! { <li class={classes!("badge", tone)}>{ text.replace('`', "") }</li> })
    };
    let read_only = (!access.can(Capability::Write)).then(|| html! { <li class="badge is-ok">{ "cannot write" }</li> });
    chips(read_only.into_iter().chain(Capability::ALL.iter().filter_map(badge)))
}

/// How the foreground differs from the background, and what it takes to get there. Nothing, if they are the same.
fn other_side(agent: Agent, launch: &Launch) -> Html {
    let (foreground, background) = (agent.tools(false), agent.tools(true));
    let only: Vec<Html> =
        foreground.granted.iter().filter(|tool| !background.has(tool)).map(|tool| chip(tool, Fate::Kept)).collect();
    let tools = count(only.len(), "more tool");
    let title = match (only.is_empty(), launch.background.value) {
        (true, _) => return Html::default(),
        (false, true) => format!("It runs in the background. In the foreground it would have {tools}"),
        (false, false) => format!("It runs in the foreground, so it has {tools} than in the background"),
    };
    html! {
        <details class="other-side">
            <summary>{ title }</summary>
            { chips(only.into_iter()) }
            { note(&agent.way_to_foreground()) }
        </details>
    }
}
