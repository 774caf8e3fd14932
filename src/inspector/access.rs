//! The Access panel: what each agent that can be called is able to do, and by which route.

use whichagent_core::{Access, Agent, Capability, Route};
use yew::prelude::*;

use super::masked::{prose, value};
use super::origin::agent_link;
use super::table::{blank, use_paging};
use super::{callout, note};
use crate::controls::Icon;
use crate::playground::{Playground, use_playground};

const COLUMNS: [&str; 6] = ["Agent", "Write", "Run", "Network", "MCP", "Delegate"];

const ROUTES: [(&str, &str); 5] = [
    ("listed", "Its `tools` or `mcpServers` names a tool for it."),
    ("inherited", "It has no `tools` list, so it gets the session's tools."),
    ("memory", "`memory` adds Write and Edit, for any file."),
    ("Bash", "A command can write files and reach the network."),
    ("child", "It can launch an agent that can, since tool limits are not passed on."),
];

pub(super) fn panel(_: &Playground, agent: Agent) -> Html {
    let route =
        |(name, meaning): (&'static str, &str)| html! { <div><dt>{ name }</dt><dd>{ prose(meaning) }</dd></div> };
    html! {
        <>
            { note("What each agent's tools allow. Permission prompts and hooks may still stop each use.") }
            <AccessTable shown={AttrValue::from(agent.name().to_owned())} />
            <dl class="legend">{ for ROUTES.map(route) }</dl>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AccessTableProps {
    shown: AttrValue,
}

#[component]
fn AccessTable(props: &AccessTableProps) -> Html {
    let playground = use_playground();
    let paging = use_paging();
    let offered = playground.analysis.winners().filter(|agent| agent.is_offered());
    let (custom, built_in): (Vec<Agent>, Vec<Agent>) = offered.partition(|agent| agent.file().is_some());
    let names: Vec<&str> = custom.into_iter().chain(built_in).map(Agent::name).collect();
    if names.is_empty() {
        return callout("is-neutral", Icon::Hint, "This session can call no agent.");
    }
    let row = |name: &str| {
        let Some(agent) = playground.analysis.winner(name) else { return Html::default() };
        let access = agent.access();
        html! {
            <tr class={classes!((name == props.shown.as_str()).then_some("is-shown"))}>
                <th scope="row">{ agent_link(&playground, agent, value(name)) }{ claim(agent, &access) }</th>
                { for Capability::ALL.iter().map(|capability| cell(&access, *capability)) }
            </tr>
        }
    };
    paging.table("Access", &COLUMNS.map(String::from), &names, &row)
}

/// Under the name: whether it is read-only, and whether it only says so.
fn claim(agent: Agent, access: &Access) -> Html {
    let (tone, icon, text) = match (access.can(Capability::Write), agent.says_read_only()) {
        (false, _) => ("is-ok", Icon::Lock, "read-only"),
        (true, true) => ("is-error", Icon::Warning, "says read-only"),
        (true, false) => return Html::default(),
    };
    html! { <span class={classes!("access-claim", "toned", tone)}>{ icon }{ text }</span> }
}

/// The most direct route stands out, the more so if nothing in the agent's own list shows it.
fn cell(access: &Access, capability: Capability) -> Html {
    let mut routes = access.routes(capability);
    let Some(first) = routes.next() else { return blank("no") };
    let tone = match first {
        Route::Listed => "is-accent",
        Route::Inherited => "is-neutral",
        _ => "is-warning",
    };
    html! {
        <td>
            <span class={classes!("badge", tone)} title={explanation(first)}>{ word(first) }</span>
            { for routes.map(|route| html! { <small title={explanation(route)}>{ "+ " }{ word(route) }</small> }) }
        </td>
    }
}

fn word(route: &Route) -> String {
    route.to_string().rsplit(' ').next().unwrap_or_default().replace('`', "")
}

fn explanation(route: &Route) -> String {
    match route {
        Route::Child(child) => format!("{route}, such as {child}"),
        _ => route.to_string().replace('`', ""),
    }
}
