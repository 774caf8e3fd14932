//! The Access panel: what the agent on show can do without asking, and then every agent, the most powerful first.

use std::cmp::Reverse;

use whichagent_core::order::Order;
use whichagent_core::permissions::{Allowance, Level, Permissions, Writing};
use whichagent_core::{Agent, Capability, Route};
use yew::prelude::*;

use super::actor::{Actor, hook_line, rule_line};
use super::masked::prose;
use super::origin::{self, link};
use super::table::{blank, use_paging};
use super::{Subject, callout, note, section, supposition};
use crate::controls::{Icon, count, sentence};
use crate::playground::{Playground, use_playground};
use crate::state::Action;

/// The most rules and hooks that are listed under one capability.
const MOST_LINES: usize = 50;

pub(super) fn panel(playground: &Playground, agent: Agent) -> Html {
    let permissions = Actor::of(agent).permissions(&playground.analysis);
    let try_a_tool = link("Try a tool".into(), playground.callback(|_| Action::SelectPanel("tool".into())));
    let row = |capability: &Capability| allowance_row(playground, &permissions.allowance(*capability));
    html! {
        <>
            { for supposition(playground, agent) }
            <dl class="values">{ for Capability::ALL.iter().map(row) }</dl>
            { for hooks_off(playground, agent) }
            <p class="panel-note">{ "To ask about one command or file, use " }{ try_a_tool }{ "." }</p>
            { section("All agents, the most powerful first", html! { <AccessTable shown={Subject::of(agent)} /> }) }
        </>
    }
}

fn title(capability: Capability) -> &'static str {
    match capability {
        Capability::Write => "Write",
        Capability::Run => "Run",
        Capability::Network => "Network",
        Capability::Mcp => "MCP",
        Capability::Delegate => "Delegate",
        _ => "Read",
    }
}

/// The wider the level, the louder its badge.
pub(super) fn level_badge(level: Level) -> Html {
    let label = if level == Level::Classifier { "if auto mode agrees".into() } else { level.to_string() };
    html! { <span class="level" data-level={level.id()}>{ label }</span> }
}

fn allowance_row(playground: &Playground, allowance: &Allowance) -> Html {
    let Allowance { capability, level, only, except, hooks, .. } = allowance;
    let rules = only.iter().chain(except).map(|rule| rule_line(playground, rule));
    let lines = rules.chain(hooks.iter().map(|hook| hook_line(playground, hook)));
    let (rule_count, hook_count) = (only.len() + except.len(), hooks.len());
    let counts = [(rule_count, "rule"), (hook_count, "hook")].into_iter().filter(|(number, _)| *number > 0);
    let summary = counts.map(|(number, noun)| count(number, noun)).collect::<Vec<_>>().join(" and ");
    html! {
        <div class="allowance" data-capability={title(*capability)}>
            <dt>{ sentence(&capability.to_string()).trim_end_matches('.') }{ level_badge(*level) }</dt>
            <dd>
                if allowance.through.is_some() { <p>{ prose(&allowance.summary()) }</p> }
                if !summary.is_empty() {
                    <details>
                        <summary>{ summary }</summary>
                        <ul class="rule-lines">{ for lines.take(MOST_LINES) }</ul>
                        if rule_count + hook_count > MOST_LINES { { note(&format!("Only the first {MOST_LINES} are shown.")) } }
                    </details>
                }
            </dd>
        </div>
    }
}

fn hooks_off(playground: &Playground, agent: Agent) -> Option<Html> {
    let why = agent.hooks_off()?;
    let sentence = format!("Its own hooks do not run, because {why}. So they guard nothing.");
    Some(origin::callout(playground, "is-warning", Icon::Warning, &sentence, why.origin().and_then(|it| it.place())))
}

#[derive(PartialEq, Properties)]
struct AccessTableProps {
    shown: Subject,
}

#[component]
fn AccessTable(props: &AccessTableProps) -> Html {
    let (playground, paging) = (use_playground(), use_paging());
    let analysis = &*playground.analysis;
    let shown = props.shown.find(analysis).map(Actor::of);
    let rank = |actor: Actor| (actor.is_built_in(analysis), Reverse(actor.permissions(analysis).power()));
    let mut ranked: Vec<_> = Actor::all(analysis).map(|actor| (rank(actor), actor)).collect();
    ranked.order_by(|(first, _), (second, _)| first.cmp(second));
    let actors: Vec<Actor> = ranked.into_iter().map(|(_, actor)| actor).collect();

    let columns: Vec<String> =
        ["Agent"].into_iter().chain(Capability::ALL.iter().copied().map(title)).map(String::from).collect();
    let names: Vec<&str> = actors.iter().map(|actor| actor.name()).collect();
    let row = |index: usize| {
        let (actor, permissions) = (actors[index], actors[index].permissions(analysis));
        html! {
            <tr class={classes!((Some(actor) == shown).then_some("is-shown"))}>
                <th scope="row">{ actor.label(&playground) }{ for claim(actor, &permissions) }</th>
                { for Capability::ALL.iter().map(|capability| cell(&permissions.allowance(*capability))) }
            </tr>
        }
    };
    html! {
        <>
            if actors.len() == 1 { { callout("is-neutral", Icon::Hint, "This session can call no agent.") } }
            <div class="access-table">{ paging.table("Access", &columns, &names, &row) }</div>
            <dl class="legend">{ for LEGEND.map(|(level, meaning)| html! { <div><dt>{ level_badge(level) }</dt><dd>{ prose(meaning) }</dd></div> }) }</dl>
            { note("A dash means never. A line such as \"by Bash\" names a way round: a command can write files and reach the network, and a child is not held to its parent's tools.") }
        </>
    }
}

const LEGEND: [(Level, &str); 4] = [
    (Level::Freely, "Nobody is asked. Only a deny rule, an ask rule or a hook can stop it."),
    (Level::Classifier, "Nobody is asked. In `auto` mode a classifier judges each use."),
    (Level::OnlyThese, "What the allow rules name runs without asking."),
    (Level::AfterAsking, "A terminal shows a prompt. With `claude -p` the use fails."),
];

/// Under the name: what stands out about its tools.
fn claim(actor: Actor, permissions: &Permissions) -> Option<Html> {
    let Actor::Subagent(agent) = actor else { return None };
    let access = permissions.access();
    let is_inherited = |capability: &Capability| access.routes(*capability).any(|route| *route == Route::Inherited);
    let (tone, icon, text) = match access.writing() {
        Writing::Cannot => ("is-ok", Icon::Lock, "read-only".into()),
        Writing::Can if agent.says_read_only() => ("is-error", Icon::Warning, "says read-only, but can write".into()),
        Writing::Can if [Capability::Write, Capability::Run].iter().all(is_inherited) => {
            ("is-error", Icon::Warning, "inherits the session's tools".into())
        }
        Writing::Can => return None,
        depends => ("is-warning", Icon::Hint, format!("writing {depends}")),
    };
    Some(html! { <span class={classes!("access-claim", "toned", tone)}>{ icon }{ text }</span> })
}

fn cell(allowance: &Allowance) -> Html {
    if allowance.level == Level::Never {
        return blank("never");
    }
    let way_round = allowance.through.as_ref().and_then(|route| match route {
        Route::Bash => Some("by Bash"),
        Route::PowerShell => Some("by PowerShell"),
        Route::Monitor => Some("by Monitor"),
        Route::Child(_) => Some("by a child"),
        Route::Hook => Some("by its hook"),
        Route::Memory => Some("by memory"),
        Route::Server => Some("by its server"),
        _ => None,
    });
    html! { <td>{ level_badge(allowance.level) }{ for way_round.map(|way| html! { <small>{ way }</small> }) }</td> }
}
