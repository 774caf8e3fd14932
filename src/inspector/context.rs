//! The Context panel: what reaches an agent and what does not, beside a fork.

use whichagent_core::{Agent, Aspect, Call, ContextItem, Launch};
use whichagent_words::{Message, Words, slot};

use super::masked::{lines, prose, prose_around, value};
use super::origin::{self, place_link};
use super::{assumed, callout, note, section};
use crate::controls::Icon;
use crate::playground::Playground;
use crate::ui::*;

/// Whether something reaches a context, and a few words on it.
struct Reach(bool, Option<Message>);

pub(super) fn panel(playground: &Playground, agent: Agent) -> Html {
    let launch = agent.launch(&Call::default());
    let fork = playground.analysis.call(&Call::to("fork")).ok().filter(|fork| fork.context.history);
    let row = |what: Html, reach: &dyn Fn(&Launch) -> Reach| {
        html! { <tr><th scope="row">{ what }</th>{ for [&launch].into_iter().chain(&fork).map(|launch| cell(reach(launch))) }</tr> }
    };
    let plain = |yes: bool| Reach(yes, None);
    let instructions = launch.context.instructions.iter().map(|file| {
        row(place_link(playground, &file.place, value(&file.name)), &|it| listed(&it.context.instructions, &file.name))
    });
    let skills = launch.context.skills.iter().map(|skill| {
        let name = place_link(playground, &skill.place, value(&skill.name));
        row(prose_around(say!(context_skill, name = slot(0)), vec![name]), &|it| {
            listed(&it.context.skills, &skill.name)
        })
    });
    html! {
        <>
            <table class="grid is-context">
                <thead><tr>
                    <th scope="col">{ t!(context_column_what) }</th><th scope="col">{ t!(inspector_this_agent) }</th>
                    if fork.is_some() { <th scope="col">{ t!(context_column_fork) }</th> }
                </tr></thead>
                <tbody>
                    { row(t!(context_task).into(), &|_| plain(true)) }
                    { row(t!(context_prompt).into(), &prompt) }
                    { row(t!(context_history).into(), &|it| plain(it.context.history)) }
                    { row(t!(context_cache).into(), &|it| plain(it.context.history)) }
                    { row(t!(context_style).into(), &|it| plain(it.context.history)) }
                    { for instructions }
                    { row(t!(context_git_status).into(), &git_status) }
                    { for skills }
                    { row(t!(context_memory).into(), &memory) }
                </tbody>
            </table>
            if launch.context.instructions.is_empty() { { note(&say!(context_no_instructions)) } }
            if fork.is_none() { { note(&say!(context_no_fork)) } }
            { note(&say!(context_not_recorded)) }
            { assumed(&launch.assumptions_about(Aspect::Context)) }
            { section(t!(context_description), description(agent)) }
            { section(t!(context_budget), budget(playground, agent)) }
            { section(t!(context_limits), limits(playground)) }
        </>
    }
}

fn cell(Reach(yes, detail): Reach) -> Html {
    let (tone, icon, word) =
        if yes { ("is-ok", Icon::Check, t!(context_yes)) } else { ("is-neutral", Icon::Close, t!(context_no)) };
    html! {
        <td>
            <span class={classes!("toned", tone)}>{ icon }{ " " }{ word }</span>
            if let Some(detail) = detail { <small>{ prose(&detail) }</small> }
        </td>
    }
}

fn prompt(launch: &Launch) -> Reach {
    let whose = match &launch.prompt {
        _ if launch.context.history => say!(context_prompt_of_caller),
        Some(prompt) if prompt.is_empty() => return Reach(false, Some(say!(context_prompt_empty))),
        Some(prompt) => say!(context_prompt_own, count = prompt.chars().count()),
        None => say!(context_prompt_built_in),
    };
    Reach(true, Some(whose))
}

fn listed(items: &[ContextItem], name: &str) -> Reach {
    match items.iter().find(|item| item.name == name) {
        Some(item) => Reach(item.left_out.is_none(), item.left_out.as_ref().map(Words::words)),
        None => Reach(false, Some(say!(context_unless_loaded))),
    }
}

fn git_status(launch: &Launch) -> Reach {
    let status = &launch.context.git_status;
    Reach(status.value, (!status.value).then(|| say!(context_because_of, origin = status.origin)))
}

fn memory(launch: &Launch) -> Reach {
    match (&launch.context.memory.value, launch.context.memory.beaten.first()) {
        (Some(folder), _) => Reach(true, Some(say!(context_memory_in, folder))),
        (None, beaten) => Reach(false, beaten.map(|beaten| beaten.reason.words())),
    }
}

fn description(agent: Agent) -> Html {
    /// Enough to see where a description was cut or misread.
    const SHOWN_BYTES: usize = 2_000;
    let text = agent.description();
    match &text[..text.floor_char_boundary(SHOWN_BYTES)] {
        "" => note(&say!(context_no_description)),
        _ if agent.file().is_none() => note(&say!(context_built_in_description, summary = text)),
        start => {
            html! { <p class="code-block">{ lines(&[start, if start.len() < text.len() { "…" } else { "" }].concat()) }</p> }
        }
    }
}

fn budget(playground: &Playground, agent: Agent) -> Html {
    let budget = playground.analysis.budget();
    let (used, limit) = (budget.used, budget.limit);
    let summary = t!(context_budget_used, used, limit, own = agent.description_tokens());
    html! {
        <>
            <meter aria-label={t!(context_budget_meter)} value={used.to_string()} max={limit.to_string()}
                high={(limit * 4 / 5).to_string()} optimum="0" />
            <p>{ summary }</p>
            if used > limit { { callout("is-warning", Icon::Warning, &say!(context_over_budget)) } }
            { note(&say!(context_budget_about)) }
        </>
    }
}

fn limits(playground: &Playground) -> Html {
    let conversation = playground.analysis.conversation();
    let depth = conversation.depth_limit.clone().map(|count| say!(context_nesting_limit, count));
    let concurrency = conversation.concurrency_limit.clone().map(|count| say!(context_concurrency_limit, count));
    html! {
        <dl class="values">
            { origin::row(playground, &phrase!(context_nesting), &depth, Html::default()) }
            { origin::row(playground, &phrase!(context_concurrency), &concurrency, Html::default()) }
        </dl>
    }
}
