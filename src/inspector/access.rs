//! The Access panel: what the agent on show can do without asking.

use whichagent_core::permissions::{Allowance, Level, Route};
use whichagent_core::{Agent, Capability};
use whichagent_words::and;

use super::actor::{Actor, caveat_line, hook_line, rule_line};
use super::masked::prose;
use super::{note, origin};
use crate::controls::Icon;
use crate::playground::Playground;
use crate::ui::*;

/// The most rules and hooks that are listed under one capability.
const MOST_LINES: usize = 50;
pub(super) const MOST_CAVEATS: usize = 5;

pub(super) fn panel(playground: &Playground, agent: Agent) -> Html {
    let permissions = Actor::of(agent).permissions(&playground.analysis);
    let row = |capability: &Capability| allowance_row(playground, &permissions.allowance(*capability));
    html! {
        <>
            <dl class="values">{ for Capability::ALL.iter().map(row) }</dl>
            { for hooks_off(playground, agent) }
        </>
    }
}

/// Its id in the markup.
fn id(capability: Capability) -> &'static str {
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
pub(crate) fn level_badge(level: Level, label: Html) -> Html {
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
        <div class="allowance" data-capability={id(*capability)}>
            <dt>{ t!(access_capability, capability) }{ level_badge(*level, prose(level)) }</dt>
            <dd>
                if says_more_than_its_level(allowance) { <p>{ prose(&allowance.summary()) }</p> }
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

fn says_more_than_its_level(Allowance { level, through, except, hooks, .. }: &Allowance) -> bool {
    let is_plain = matches!(level, Level::Freely | Level::Classifier) && except.is_empty() && hooks.is_empty();
    through.as_ref().is_some_and(|route| !(is_plain && matches!(route, Route::Listed | Route::Inherited)))
}

fn hooks_off(playground: &Playground, agent: Agent) -> Option<Html> {
    let why = agent.hooks_off()?;
    let sentence = say!(access_hooks_off, why);
    Some(origin::callout(playground, "is-warning", Icon::Warning, &sentence, why.origin().and_then(|it| it.place())))
}
