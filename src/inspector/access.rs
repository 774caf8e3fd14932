//! The Access panel: what the agent on show can do without asking, and then every agent, the most powerful first.

use std::cmp::Reverse;

use whichagent_core::order::Order;
use whichagent_core::permissions::{Allowance, Caveat, Level, Permissions, Route};
use whichagent_core::{Agent, Capability};
use whichagent_words::{Phrase, and, slot};

use super::actor::{Actor, caveat_line, hook_line, rule_line};
use super::masked::{prose, prose_around};
use super::origin::{self, link};
use super::table::{blank, use_paging};
use super::{Subject, callout, note, section, supposition};
use crate::controls::Icon;
use crate::playground::{Playground, use_playground};
use crate::state::Action;
use crate::ui::*;

/// The most rules and hooks that are listed under one capability.
const MOST_LINES: usize = 50;
pub(super) const MOST_CAVEATS: usize = 5;

pub(super) fn panel(playground: &Playground, agent: Agent) -> Html {
    let permissions = Actor::of(agent).permissions(&playground.analysis);
    let try_a_tool =
        link(t!(inspector_panel_try_tool).into(), playground.callback(|_| Action::SelectPanel("tool".into())));
    let row = |capability: &Capability| allowance_row(playground, &permissions.allowance(*capability));
    html! {
        <>
            { for supposition(playground, agent) }
            <dl class="values">{ for Capability::ALL.iter().map(row) }</dl>
            { for hooks_off(playground, agent) }
            <p class="panel-note">{ prose_around(say!(access_ask_about_one, try_a_tool = slot(0)), vec![try_a_tool]) }</p>
            { section(t!(access_all_agents), html! { <AccessTable shown={Subject::of(agent)} /> }) }
        </>
    }
}

/// Its id in the markup, and its column's title.
fn heading(capability: Capability) -> (&'static str, &'static str) {
    match capability {
        Capability::Write => ("Write", t!(access_column_write)),
        Capability::Run => ("Run", t!(access_column_run)),
        Capability::Network => ("Network", t!(access_column_network)),
        Capability::Mcp => ("MCP", t!(access_column_mcp)),
        Capability::Delegate => ("Delegate", t!(access_column_delegate)),
        _ => ("Read", t!(access_column_read)),
    }
}

/// The wider the level, the louder its badge.
pub(super) fn level_badge(level: Level) -> Html {
    let label = if level == Level::Classifier { t!(access_level_classifier).into() } else { level.to_string() };
    html! { <span class="level" data-level={level.id()}>{ label }</span> }
}

fn allowance_row(playground: &Playground, allowance: &Allowance) -> Html {
    let Allowance { capability, level, only, except, hooks, .. } = allowance;
    let rules = only.iter().chain(except.iter()).map(|rule| rule_line(playground, rule));
    let lines = rules.chain(hooks.iter().map(|hook| hook_line(playground, hook)));
    let (rule_count, hook_count) = (only.len() + except.len(), hooks.len());
    let counts =
        [(rule_count, say!(access_rules, count = rule_count)), (hook_count, say!(access_hooks, count = hook_count))];
    let summary = and(counts.iter().filter(|(count, _)| *count > 0).map(|(_, words)| words));
    html! {
        <div class="allowance" data-capability={heading(*capability).0}>
            <dt>{ t!(access_capability, capability) }{ level_badge(*level) }</dt>
            <dd>
                if allowance.through.is_some() { <p>{ prose(&allowance.summary()) }</p> }
                { for allowance.caveats.iter().take(MOST_CAVEATS).map(|caveat| caveat_line(playground, caveat)) }
                if rule_count + hook_count > 0 {
                    <details>
                        <summary>{ summary.to_string() }</summary>
                        <ul class="rule-lines">{ for lines.take(MOST_LINES) }</ul>
                        if rule_count + hook_count > MOST_LINES { { note(&say!(access_only_first_shown, count = MOST_LINES)) } }
                    </details>
                }
            </dd>
        </div>
    }
}

fn hooks_off(playground: &Playground, agent: Agent) -> Option<Html> {
    let why = agent.hooks_off()?;
    let sentence = say!(access_hooks_off, why);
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

    let columns: Vec<String> = [t!(inspector_agent)]
        .into_iter()
        .chain(Capability::ALL.iter().map(|it| heading(*it).1))
        .map(String::from)
        .collect();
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
            if actors.len() == 1 { { callout("is-neutral", Icon::Hint, &say!(access_no_agent)) } }
            <div class="access-table">{ paging.table(t!(inspector_panel_access), &columns, &names, &row) }</div>
            <dl class="legend">{ for LEGEND.map(|(level, meaning)| html! { <div><dt>{ level_badge(level) }</dt><dd>{ prose(&meaning) }</dd></div> }) }</dl>
            { note(&say!(access_table_note)) }
        </>
    }
}

const LEGEND: [(Level, Phrase); 6] = [
    (Level::Freely, phrase!(access_means_freely)),
    (Level::Classifier, phrase!(access_means_classifier)),
    (Level::OnlyThese, phrase!(access_means_only_these)),
    (Level::AfterAsking, phrase!(access_means_after_asking)),
    (Level::Unknown, phrase!(access_means_unknown)),
    (Level::OnlyExempt, phrase!(access_means_only_exempt)),
];

/// Under the name: what stands out about its tools.
fn claim(actor: Actor, permissions: &Permissions) -> Option<Html> {
    let Actor::Subagent(agent) = actor else { return None };
    let writing = permissions.allowance(Capability::Write);
    let (tone, icon, text) = match writing.is_possible() {
        Some(false) => ("is-ok", Icon::Lock, say!(access_read_only)),
        Some(true) if agent.says_read_only() => ("is-error", Icon::Warning, say!(access_says_read_only)),
        Some(true)
            if permissions.allowance(Capability::Run).through == Some(Route::Inherited)
                && writing.through == Some(Route::Inherited) =>
        {
            ("is-error", Icon::Warning, say!(access_inherits))
        }
        Some(true) => return None,
        None => ("is-warning", Icon::Hint, say!(access_may_write)),
    };
    Some(html! { <span class={classes!("access-claim", "toned", tone)}>{ icon }{ prose(&text) }</span> })
}

fn cell(allowance: &Allowance) -> Html {
    if allowance.level == Level::Never {
        return blank(t!(access_never));
    }
    let way_round = allowance.through.as_ref().and_then(|route| match route {
        Route::Bash => Some(say!(access_by_tool, tool = "Bash")),
        Route::PowerShell => Some(say!(access_by_tool, tool = "PowerShell")),
        Route::Monitor => Some(say!(access_by_tool, tool = "Monitor")),
        Route::Child(_) => Some(say!(access_by_child)),
        Route::Hook => Some(say!(access_by_hook)),
        Route::Memory => Some(say!(access_by_memory)),
        Route::Preloaded(_) | Route::Skill(_) => Some(say!(access_by_skill)),
        Route::Server => Some(say!(access_by_server)),
        _ => None,
    });
    let remarks = way_round.into_iter().chain(allowance.caveats.first().map(Caveat::label));
    html! { <td>{ level_badge(allowance.level) }{ for remarks.map(|it| html! { <small>{ prose(&it) }</small> }) }</td> }
}
