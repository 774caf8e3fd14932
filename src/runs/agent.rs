//! The runs of one agent, beside the prediction.

use whichagent_core::Analysis;
use whichagent_runs::{AgentRuns, Difference, Proposal};
use whichagent_words::{Message, code};

use crate::controls::Icon;
use crate::inspector::callout;
use crate::inspector::masked::{prose, value};
use crate::playground::Playground;
use crate::state::{Action, Change};
use crate::ui::*;

pub(super) fn details(playground: &Playground, agent: &AgentRuns) -> Html {
    if let Some(why) = &agent.idle {
        return html! { <p>{ prose(&say!(runs_never_ran, why)) }</p> };
    }
    let row = |(label, seen): &(Message, Message)| {
        html! { <div class="value-row"><dt>{ prose(label) }</dt><dd><p>{ prose(seen) }</p></dd></div> }
    };
    let difference = |it: &Difference| match it.cause.is_unexplained() {
        true => callout("is-warning", Icon::Warning, it),
        false => callout("is-neutral", Icon::Hint, it),
    };
    html! {
        <div class="stack">
            { for agent.agreement().map(|agreement| html! { <p>{ prose(&agreement) }</p> }) }
            { for agent.differences.iter().map(difference) }
            <dl class="values">{ for agent.rows().iter().map(row) }</dl>
            { for agent.proposal.iter().map(|it| proposal(playground, &agent.name, it)) }
        </div>
    }
}

fn proposal(playground: &Playground, name: &str, proposal: &Proposal) -> Html {
    let (name, shown) = (name.to_owned(), proposal.clone());
    let apply = playground.command(move |now| apply(now, &name, &shown));
    html! {
        <>
            <p>{ prose(proposal) }</p>
            <div class="row">
                <code>{ value(&proposal.narrowing.line) }</code>
                if !playground.options.read_only {
                    <button type="button" class="button is-small" onclick={apply.reform(drop)}>{ Icon::Fix }{ prose(&proposal.narrowing.fix.title) }</button>
                }
            </div>
        </>
    }
}

/// The proposal was on screen before the last keys were analysed, so it is made only if it still fits.
fn apply(now: &Analysis, name: &str, shown: &Proposal) -> Action {
    let agent = now.winner(name).filter(|agent| shown.still_fits(*agent));
    let Some(file) = agent.and_then(|agent| agent.file()) else { return Action::refusal(say!(problems_fix_outdated)) };
    let notice = say!(runs_narrowed, name = code(name));
    Change::new(shown.narrowing.fix.apply(now.workspace()), None, notice).altering([file.clone()]).into()
}
