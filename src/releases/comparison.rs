//! What differs between two releases, agent by agent, with the cause on each side.

use std::rc::Rc;

use whichagent_core::Release;
use whichagent_core::compare::{AccessChange, AgentChange, Changes, Comparison, Direction, Holder, ValueChange};
use whichagent_core::order::Order;
use whichagent_core::secrets::Redactor;
use whichagent_words::Words;

use super::dialog::Pair;
use super::masked;
use crate::controls::{Icon, clipped};
use crate::playground::use_playground;
use crate::ui::*;

/// Agents are rendered this many at a time.
const PAGE: usize = 20;

#[derive(PartialEq, Properties)]
pub(super) struct ComparisonProps {
    pub(super) comparison: Rc<Comparison>,
    pub(super) pair: Pair,
}

#[component]
pub(super) fn ComparisonView(ComparisonProps { comparison, pair }: &ComparisonProps) -> Html {
    let table = Table { redactor: use_playground().analysis.redactor().clone(), pair: *pair };
    let shown = use_state(|| PAGE);
    if comparison.is_empty() {
        let text = t!(releases_no_difference, before = pair[0].version(), after = pair[1].version());
        return html! { <div class="callout is-ok">{ Icon::Check }<p>{ text }</p></div> };
    }
    let agents = &comparison.agents;
    let (left_out, more) = (agents.len().saturating_sub(*shown), shown.clone());
    html! {
        <>
            <p><strong>{ table.text(&comparison.summary()) }</strong></p>
            { for agents.iter().take(*shown).map(|agent| table.agent(agent)) }
            if left_out > 0 {
                <button type="button" class="button is-small" onclick={move |_| more.set(*more + PAGE)}>
                    { t!(releases_show_more, count = left_out) }
                </button>
            }
            { table.view(t!(releases_main_conversation).into(), table.changes(&comparison.session)) }
        </>
    }
}

/// Lays out what changed for one agent, in a column for each release.
struct Table {
    redactor: Redactor,
    pair: Pair,
}

impl Table {
    fn agent(&self, agent: &AgentChange) -> Html {
        let verdict = |holder: &Option<Holder>| {
            holder.as_ref().map_or(say!(releases_no_such_agent), |holder| holder.verdict.words())
        };
        let verdicts = [&agent.before, &agent.after].map(verdict);
        let mut rows = self.changes(&agent.changes);
        if verdicts[0] != verdicts[1] || rows.is_empty() {
            rows.insert(0, row(t!(releases_definition).into(), verdicts.map(|verdict| self.text(&verdict))));
        }
        let caption = html! {
            <>
                <code>{ clipped(&self.redactor.line(&agent.name)) }</code>
                <span class="muted">{ " " }{ t!(releases_change, is_built_in = agent.is_built_in(), change = agent.kind) }</span>
            </>
        };
        self.view(caption, rows)
    }

    fn view(&self, caption: Html, rows: Vec<Html>) -> Html {
        if rows.is_empty() {
            return Html::default();
        }
        html! {
            <table class="compare-table">
                <caption>{ caption }</caption>
                <thead><tr><td />{ for self.pair.map(|release| html! { <th scope="col">{ release.version() }</th> }) }</tr></thead>
                <tbody>{ for rows }</tbody>
            </table>
        }
    }

    fn changes(&self, changes: &Changes) -> Vec<Html> {
        let access = changes.access.iter().map(|change| self.access(change));
        access.chain(changes.values.iter().map(|change| self.value(change))).chain(self.tools(changes)).collect()
    }

    fn value(&self, change: &ValueChange) -> Html {
        let cells =
            [(&change.before, change.before_words()), (&change.after, change.after_words())].map(|(traced, value)| {
                let value = clipped(&self.redactor.line(&value.to_string()));
                let cause = if traced.is_untouched() {
                    say!(releases_by_default)
                } else {
                    say!(releases_from_origin, origin = traced.origin)
                };
                html! { <><strong>{ value }</strong><small>{ self.text(&cause) }</small></> }
            });
        row(self.text(&change.field), cells)
    }

    fn access(&self, change: &AccessChange) -> Html {
        let tone = if change.direction == Direction::Widens { "is-warning" } else { "is-neutral" };
        let label = html! {
            <>{ change.capability.to_string() }{ " " }<span class={classes!("badge", tone)}>{ change.direction.to_string() }</span></>
        };
        row(label, [&change.before, &change.after].map(|side| self.text(side)))
    }

    /// Each side lists the tools that only it has. Those with one cause stand together.
    fn tools(&self, changes: &Changes) -> Option<Html> {
        let cell = |(direction, other): (Direction, Release)| {
            let mut tools: Vec<_> = changes.tools.iter().filter(|tool| tool.direction == direction).collect();
            tools.order_by_key(|tool| tool.cause.to_string());
            let groups = tools.chunk_by(|first, second| first.cause == second.cause).map(|group| {
                let chips = group.iter().map(|it| html! { <span class="chip">{ clipped(&self.redactor.line(&it.tool)) }</span> });
                html! { <><span class="compare-tools">{ for chips }</span><small>{ self.text(&say!(releases_tools_missing, release = other.version(), cause = group[0].cause)) }</small></> }
            });
            if tools.is_empty() {
                html! { <small>{ t!(releases_no_tools) }</small> }
            } else {
                groups.collect()
            }
        };
        let label = t!(releases_tools);
        (!changes.tools.is_empty()).then(|| {
            row(label.into(), [(Direction::Narrows, self.pair[1]), (Direction::Widens, self.pair[0])].map(cell))
        })
    }

    fn text(&self, words: &dyn Words) -> Html {
        masked(&self.redactor, words)
    }
}

fn row(label: Html, [before, after]: [Html; 2]) -> Html {
    html! { <tr><th scope="row">{ label }</th><td>{ before }</td><td>{ after }</td></tr> }
}
