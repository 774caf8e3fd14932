//! The Context panel: what reaches an agent and what does not, beside a fork.

use whichagent_core::{Agent, Call, ContextItem, Launch};
use yew::prelude::*;

use super::masked::{prose, value};
use super::origin::{self, place_link};
use super::{callout, note, section};
use crate::controls::Icon;
use crate::playground::Playground;

/// Whether something reaches a context, and a few words on it.
struct Reach(bool, String);

pub(super) fn panel(playground: &Playground, agent: Agent) -> Html {
    let launch = agent.launch(&Call::default());
    let fork = playground.analysis.call(&Call::to("fork")).ok().filter(|fork| fork.context.history);
    let row = |what: Html, reach: &dyn Fn(&Launch) -> Reach| {
        html! { <tr><th scope="row">{ what }</th>{ for [&launch].into_iter().chain(&fork).map(|launch| cell(reach(launch))) }</tr> }
    };
    let plain = |yes: bool| Reach(yes, String::new());
    let instructions = launch.context.instructions.iter().map(|file| {
        row(place_link(playground, &file.place, value(&file.name)), &|it| listed(&it.context.instructions, &file.name))
    });
    let skills = launch.context.skills.iter().map(|skill| {
        let what = html! { <>{ "The skill " }{ place_link(playground, &skill.place, value(&skill.name)) }</> };
        row(what, &|it| listed(&it.context.skills, &skill.name))
    });
    html! {
        <>
            <table class="grid is-context">
                <thead><tr>
                    <th scope="col">{ "What" }</th><th scope="col">{ "This agent" }</th>
                    if fork.is_some() { <th scope="col">{ "A fork" }</th> }
                </tr></thead>
                <tbody>
                    { row("The task that the call gives it".into(), &|_| plain(true)) }
                    { row("A system prompt".into(), &prompt) }
                    { row("The conversation so far".into(), &|it| plain(it.context.history)) }
                    { row("A warm prompt cache".into(), &|it| plain(it.context.history)) }
                    { row("The output style and auto memory".into(), &|it| plain(it.context.history)) }
                    { for instructions }
                    { row("A git status snapshot".into(), &git_status) }
                    { for skills }
                    { row("Notes of its own".into(), &memory) }
                </tbody>
            </table>
            if launch.context.instructions.is_empty() { { note("No instruction file, such as `CLAUDE.md`, is among the files given.") } }
            if fork.is_none() { { note("This session cannot fork, so there is no fork to compare with.") } }
            { note("The history, the cache, the output style and auto memory are as the manual says: they were not recorded.") }
            { section("The description budget", budget(playground, agent)) }
            { section("Limits", limits(playground)) }
        </>
    }
}

fn cell(Reach(yes, detail): Reach) -> Html {
    let (tone, icon, word) = if yes { ("is-ok", Icon::Check, "yes") } else { ("is-neutral", Icon::Close, "no") };
    html! {
        <td>
            <span class={classes!("toned", tone)}>{ icon }{ " " }{ word }</span>
            if !detail.is_empty() { <small>{ prose(&detail) }</small> }
        </td>
    }
}

fn prompt(launch: &Launch) -> Reach {
    let whose = match &launch.prompt {
        _ if launch.context.history => "the caller's".into(),
        Some(prompt) if prompt.is_empty() => return Reach(false, "its body is empty".into()),
        Some(prompt) => format!("its own, {} characters", prompt.chars().count()),
        None => "Claude Code's own".into(),
    };
    Reach(true, whose)
}

fn listed(items: &[ContextItem], name: &str) -> Reach {
    match items.iter().find(|item| item.name == name) {
        Some(item) => Reach(item.left_out.is_none(), item.left_out.clone().unwrap_or_default()),
        None => Reach(false, "unless the conversation loaded it".into()),
    }
}

fn git_status(launch: &Launch) -> Reach {
    let status = &launch.context.git_status;
    Reach(status.value, if status.value { String::new() } else { format!("because of {}", status.origin) })
}

fn memory(launch: &Launch) -> Reach {
    match (&launch.context.memory.value, launch.context.memory.beaten.first()) {
        (Some(folder), _) => Reach(true, format!("in `{folder}`")),
        (None, beaten) => Reach(false, beaten.map(|beaten| beaten.reason.clone()).unwrap_or_default()),
    }
}

fn budget(playground: &Playground, agent: Agent) -> Html {
    let budget = playground.analysis.budget();
    let (used, limit) = (budget.used, budget.limit);
    let summary =
        format!("{used} of {limit} tokens, of which this agent's description is {}.", agent.description_tokens());
    html! {
        <>
            <meter aria-label="Description budget" value={used.to_string()} max={limit.to_string()}
                high={(limit * 4 / 5).to_string()} optimum="0" />
            <p>{ summary }</p>
            if used > limit { { callout("is-warning", Icon::Warning, "That is over the budget, so Claude Code warns at start.") } }
            { note("Every description stays in the main conversation's context, whether or not its agent is called.") }
        </>
    }
}

fn limits(playground: &Playground) -> Html {
    let conversation = playground.analysis.conversation();
    let row = |(label, limit, unit): (&str, &whichagent_core::Traced<usize>, &str)| {
        origin::row(playground, label, &limit.clone().map(|most| format!("{most} {unit}")), Html::default())
    };
    let limits =
        [("nesting", &conversation.depth_limit, "deep"), ("concurrency", &conversation.concurrency_limit, "at once")];
    html! { <dl class="values">{ for limits.map(row) }</dl> }
}
