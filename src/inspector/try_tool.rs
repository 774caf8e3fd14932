//! "Try a tool": what becomes of one command or path, for the agent on show or for every agent.

use whichagent_core::edit::{flag_value, set_flag};
use whichagent_core::order::Order;
use whichagent_core::permissions::{Decision, Note, Outcome};
use whichagent_core::{Agent, Origin, ToolUse, Topic};

use super::access::MOST_CAVEATS;
use super::actor::{Actor, caveat_line, hook_line, rule_line};
use super::masked::{prose, use_mask, value};
use super::origin::whereabouts;
use super::{Subject, callout, note, section, segmented};
use crate::controls::{Icon, form};
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Asked};
use crate::ui::*;

const MODE_FLAG: &str = "--permission-mode";
const SUGGESTIONS: [&str; 4] = ["git push", ".env", "Edit(README.md)", "https://example.com"];
/// The most of the workspace's own uses that are suggested.
const MOST_STORED: usize = 8;
/// The most agents that one answer names.
const MOST_NAMES: usize = 8;
/// The most overruled rules, and the most hooks, that are listed.
const MOST_LINES: usize = 20;

pub(super) fn panel(_: &Playground, agent: Agent) -> Html {
    html! { <TryTool subject={Subject::of(agent)} /> }
}

#[derive(PartialEq, Properties)]
struct TryToolProps {
    subject: Subject,
}

#[component]
fn TryTool(TryToolProps { subject }: &TryToolProps) -> Html {
    let (playground, mask) = (use_playground(), use_mask());
    let Some(agent) = subject.find(&playground.analysis) else { return Html::default() };
    let asked = &playground.state.asked;
    let text = asked.tool_use.as_deref().unwrap_or(SUGGESTIONS[0]);
    let (for_text, for_audience) = (asked.clone(), asked.clone());
    let ontext = playground.callback(move |text| Action::Ask(Asked { tool_use: Some(text), ..for_text.clone() }));
    let onaudience = playground.callback(move |is_for_all| Action::Ask(Asked { is_for_all, ..for_audience.clone() }));

    let stored = playground.analysis.workspace().calls.iter().flat_map(|call| &call.uses).map(ToString::to_string);
    let stored = stored.filter(|text| mask.over(text).is_none()).take(MOST_STORED);
    let suggestion = |text: String| {
        let label = value(&text);
        html! { <button type="button" class="chip" onclick={ontext.reform(move |_| text.clone())}>{ label }</button> }
    };
    let audiences = [(t!(inspector_this_agent).into(), false), (t!(inspector_all_agents).into(), true)];
    let answer = match ToolUse::typed(text) {
        None => note(&say!(try_tool_nothing_typed)),
        Some(tool_use) if asked.is_for_all => every_agent(&playground, &tool_use),
        Some(tool_use) => one_agent(&playground, agent, &tool_use),
    };
    html! {
        <>
            <div class="trial">
                { form::text(t!(try_tool_input), text, "git push", None, ontext.clone()) }
                { mode_switch(&playground) }
            </div>
            <div class="trial-choices">
                <div class="chips" role="group" aria-label={t!(try_tool_examples)}>
                    { for stored.chain(SUGGESTIONS.map(String::from)).map(suggestion) }
                </div>
                { segmented(t!(try_tool_who), &audiences, asked.is_for_all, onaudience) }
            </div>
            { answer }
        </>
    }
}

/// The mode that the session starts in. Choosing another edits the session, as its form does.
fn mode_switch(playground: &Playground) -> Html {
    let analysis = &playground.analysis;
    let modes: Vec<form::Choice> =
        Topic::PermissionModes.terms_on(analysis.release()).iter().map(|it| (it.name, it.name)).collect();
    let given = flag_value(analysis.workspace(), MODE_FLAG);
    let onvalue =
        playground.callback(|mode: String| Action::edit(move |workspace| set_flag(workspace, MODE_FLAG, Some(&mode))));
    let mode = analysis.conversation().permission_mode.value;
    html! {
        <fieldset disabled={playground.options.read_only}>
            { form::select(t!(try_tool_mode), &modes, mode, onvalue) }
            if let Some(given) = given.filter(|given| *given != mode && modes.iter().any(|it| it.0 == *given)) {
                { note(&say!(try_tool_mode_overruled, mode = given)) }
            }
        </fieldset>
    }
}

/// Nothing is green: whether a use should run is for the person to judge.
fn look(outcome: Outcome) -> (&'static str, Icon) {
    match outcome {
        Outcome::Runs => ("is-error", Icon::Arrow),
        Outcome::Asks => ("is-accent", Icon::Hint),
        Outcome::Denied | Outcome::NoTool => ("is-neutral", Icon::Lock),
        _ => ("is-warning", Icon::Warning),
    }
}

/// What becomes of a use, why, the other routes to its effect, and what could change that. `about` follows the headline.
fn answer(playground: &Playground, decision: &Decision, origin: Option<&Origin>, about: Html) -> Html {
    let (tone, icon) = look(decision.outcome);
    let line = |origin: Option<&Origin>| origin.and_then(Origin::place).map(|place| whereabouts(playground, place));
    let remark = |remark: &Note| html! { <p>{ prose(remark) }{ " " }{ for line(remark.origin()) }</p> };
    html! {
        <div class={classes!("callout", "decision", tone)} data-outcome={decision.outcome.id()}>
            { icon }
            <div>
                <p><strong>{ prose(&decision.headline()) }</strong></p>
                <p>{ about }</p>
                <p>{ prose(&decision.summary()) }{ " " }{ for line(origin) }</p>
                { for decision.detours.iter().map(|detour| html! { <p class="caveat">{ prose(detour) }</p> }) }
                { for decision.caveats.iter().take(MOST_CAVEATS).map(|caveat| caveat_line(playground, caveat)) }
                { for decision.notes.iter().map(remark) }
            </div>
        </div>
    }
}

fn one_agent(playground: &Playground, agent: Agent, tool_use: &ToolUse) -> Html {
    let decision = Actor::of(agent).permissions(&playground.analysis).decide(tool_use);
    let beaten = decision.beaten.iter().take(MOST_LINES).map(|rule| rule_line(playground, rule));
    let hooks = decision.hooks.iter().take(MOST_LINES).map(|hook| hook_line(playground, hook));
    html! {
        <>
            <div role="status">{ answer(playground, &decision, decision.origin(), html! { <code>{ value(&tool_use.to_string()) }</code> }) }</div>
            if !decision.beaten.is_empty() {
                { section(t!(try_tool_beaten_rules), html! { <ul class="rule-lines">{ for beaten }</ul> }) }
            }
            if !decision.hooks.is_empty() {
                { section(t!(try_tool_hooks), html! {
                    <><ul class="rule-lines">{ for hooks }</ul>{ note(&say!(try_tool_hooks_not_run)) }</>
                }) }
            }
        </>
    }
}

/// Each answer once, with the agents that get it. Those for whom it runs come first.
fn every_agent(playground: &Playground, tool_use: &ToolUse) -> Html {
    const ORDER: [Outcome; 5] = [Outcome::Runs, Outcome::Unknown, Outcome::Asks, Outcome::Denied, Outcome::NoTool];
    let analysis = &*playground.analysis;
    let mut actors: Vec<Actor> = Actor::all(analysis).collect();
    actors.order_by_key(|actor| actor.is_built_in(analysis));
    let mut groups: Vec<(Decision, Vec<Actor>)> = Vec::new();
    for actor in actors {
        let decision = actor.permissions(analysis).decide(tool_use);
        match groups.iter_mut().find(|(known, _)| is_same_answer(known, &decision)) {
            Some((_, actors)) => actors.push(actor),
            None => groups.push((decision, vec![actor])),
        }
    }
    groups.order_by_key(|(decision, _)| ORDER.iter().position(|outcome| *outcome == decision.outcome));
    let group = |(decision, actors): &(Decision, Vec<Actor>)| {
        let names = actors.iter().take(MOST_NAMES).map(|actor| actor.label(playground));
        let more = (actors.len() > MOST_NAMES)
            .then(|| html! { <span>{ t!(try_tool_more_agents, count = actors.len() - MOST_NAMES) }</span> });
        let is_one_line = actors.len() == 1 || !matches!(decision.origin(), Some(Origin::Field(..)));
        let origin = decision.origin().filter(|_| is_one_line);
        answer(playground, decision, origin, html! { <span class="actors">{ for names }{ for more }</span> })
    };
    html! {
        <>
            { for analysis.start_verdict().map(|verdict| callout("is-error", Icon::Error, &verdict.sentence)) }
            { for groups.iter().map(group) }
        </>
    }
}

/// Agents that each say the same in a field of their own get the same answer, though from different lines.
fn is_same_answer(first: &Decision, second: &Decision) -> bool {
    let gist = |it: &Decision| (it.headline(), it.summary());
    first.outcome == second.outcome
        && (&first.caveats, &first.detours, &first.notes) == (&second.caveats, &second.detours, &second.notes)
        && gist(first) == gist(second)
}
