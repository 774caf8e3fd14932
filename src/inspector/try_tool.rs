//! "Try a tool": what becomes of one command or path, for the agent on show or for every agent.

use whichagent_core::order::Order;
use whichagent_core::permissions::{Decision, Note, Outcome};
use whichagent_core::{Agent, ToolUse};
use whichagent_words::{Words, sentences};

use super::access::MOST_CAVEATS;
use super::actor::{Actor, caveat_line, hook_line, rule_line};
use super::masked::{prose, use_mask, value};
use super::origin::whereabouts;
use super::table::use_paging;
use super::{Subject, callout, note, section, segmented, supposition};
use crate::controls::{Icon, form};
use crate::playground::{Playground, use_playground};
use crate::ui::*;

const TOOLS: [&str; 6] = ["Bash", "Read", "Edit", "Write", "WebFetch", "Agent"];
const SUGGESTIONS: [&str; 5] = ["git push", "rm -rf build", ".env", "Edit(README.md)", "https://example.com"];
/// The most of the workspace's own uses that are suggested.
const MOST_STORED: usize = 8;
/// The most overruled rules, and the most hooks, that are listed.
const MOST_LINES: usize = 20;

/// What the person is trying. The Result pane holds it, so that it outlasts a look at another panel.
#[derive(Clone, PartialEq)]
pub(super) struct Trial {
    text: String,
    /// Empty when the tool is guessed from the text.
    tool: String,
    for_all: bool,
}

impl Default for Trial {
    fn default() -> Self {
        Self { text: SUGGESTIONS[0].into(), tool: String::new(), for_all: false }
    }
}

impl Trial {
    fn tool_use(&self) -> Option<ToolUse> {
        let guessed = ToolUse::typed(&self.text)?;
        Some(if self.tool.is_empty() || self.tool == guessed.tool {
            guessed
        } else {
            ToolUse::of(&self.tool, self.text.trim())
        })
    }
}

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
    let trial: UseStateHandle<Trial> = use_context().expect("the Result pane holds the trial");
    let Some(agent) = subject.find(&playground.analysis) else { return Html::default() };
    let change = |set: fn(&mut Trial, String)| {
        let trial = trial.clone();
        Callback::from(move |text| {
            let mut next = Trial::clone(&trial);
            set(&mut next, text);
            trial.set(next);
        })
    };

    let stored = playground.analysis.workspace().calls.iter().flat_map(|call| &call.uses).map(ToString::to_string);
    let stored = stored.filter(|text| mask.over(text).is_none()).take(MOST_STORED);
    let suggestion = |text: String| {
        let (label, choose) = (value(&text), change(|trial, text| (trial.text, trial.tool) = (text, String::new())));
        html! { <button type="button" class="chip" onclick={choose.reform(move |_| text.clone())}>{ label }</button> }
    };
    let audiences = [(t!(inspector_this_agent).into(), false), (t!(inspector_all_agents).into(), true)];
    let choose_audience = {
        let trial = trial.clone();
        Callback::from(move |for_all| trial.set(Trial { for_all, ..Trial::clone(&trial) }))
    };
    let answer = match trial.tool_use() {
        None => note(&say!(try_tool_nothing_typed)),
        Some(tool_use) if trial.for_all => html! { <EveryAgent {tool_use} shown={subject.clone()} /> },
        Some(tool_use) => one_agent(&playground, agent, &tool_use),
    };
    html! {
        <>
            <div class="trial">
                { form::text(t!(try_tool_input), &trial.text, "git push", None, change(|trial, text| trial.text = text)) }
                { form::select(t!(try_tool_tool), &form::choices(t!(try_tool_guess), TOOLS), &trial.tool, change(|trial, tool| trial.tool = tool)) }
            </div>
            <div class="chips" role="group" aria-label={t!(try_tool_examples)}>
                { for stored.chain(SUGGESTIONS.map(String::from)).map(suggestion) }
            </div>
            { segmented(t!(try_tool_who), &audiences, trial.for_all, choose_audience) }
            { answer }
        </>
    }
}

/// Nothing is green: whether a use should run is for the person to judge.
fn look(outcome: Outcome) -> (&'static str, Icon, &'static str) {
    match outcome {
        Outcome::Runs => ("is-error", Icon::Arrow, t!(try_tool_runs)),
        Outcome::Asks => ("is-accent", Icon::Hint, t!(try_tool_asks)),
        Outcome::Denied => ("is-neutral", Icon::Lock, t!(try_tool_denied)),
        Outcome::NoTool => ("is-neutral", Icon::Lock, t!(try_tool_no_tool)),
        _ => ("is-warning", Icon::Warning, t!(try_tool_may_run)),
    }
}

fn deciding_line(playground: &Playground, decision: &Decision) -> Html {
    decision.origin().and_then(|origin| origin.place()).map(|place| whereabouts(playground, place)).unwrap_or_default()
}

/// The other routes to the same effect, and what could change the answer.
fn beside(playground: &Playground, decision: &Decision) -> Html {
    let detours = decision.detours.iter().map(|detour| html! { <p class="caveat">{ prose(detour) }</p> });
    detours.chain(decision.caveats.iter().take(MOST_CAVEATS).map(|caveat| caveat_line(playground, caveat))).collect()
}

fn one_agent(playground: &Playground, agent: Agent, tool_use: &ToolUse) -> Html {
    let decision = Actor::of(agent).permissions(&playground.analysis).decide(tool_use);
    let (tone, icon, label) = look(decision.outcome);
    let remark = |remark: &Note| {
        let place = remark.origin().and_then(|origin| origin.place());
        html! { <p>{ prose(remark) }{ " " }{ for place.map(|place| whereabouts(playground, place)) }</p> }
    };
    let beaten = decision.beaten.iter().take(MOST_LINES).map(|rule| rule_line(playground, rule));
    let hooks = decision.hooks.iter().take(MOST_LINES).map(|hook| hook_line(playground, hook));
    html! {
        <>
            { for supposition(playground, agent) }
            <div class={classes!("callout", "decision", tone)} role="status" data-outcome={decision.outcome.id()}>
                { icon }
                <div>
                    <p><strong>{ label }</strong>{ " " }<code>{ value(&tool_use.to_string()) }</code></p>
                    <p>{ prose(&decision.summary()) }{ " " }{ deciding_line(playground, &decision) }</p>
                    { beside(playground, &decision) }
                    { for decision.notes.iter().map(remark) }
                </div>
            </div>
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

#[derive(PartialEq, Properties)]
struct EveryAgentProps {
    tool_use: ToolUse,
    shown: Subject,
}

/// Those for whom it runs come first.
#[component]
fn EveryAgent(EveryAgentProps { tool_use, shown }: &EveryAgentProps) -> Html {
    const ORDER: [Outcome; 5] = [Outcome::Runs, Outcome::Unknown, Outcome::Asks, Outcome::Denied, Outcome::NoTool];
    let (playground, paging) = (use_playground(), use_paging());
    let analysis = &*playground.analysis;
    let shown = shown.find(analysis).map(Actor::of);
    let mut decided: Vec<(Actor, Decision)> =
        Actor::all(analysis).map(|actor| (actor, actor.permissions(analysis).decide(tool_use))).collect();
    decided.order_by_key(|(actor, decision)| {
        (ORDER.iter().position(|outcome| *outcome == decision.outcome), actor.is_built_in(analysis))
    });

    let tally = ORDER.into_iter().filter_map(|outcome| {
        let number = decided.iter().filter(|(_, decision)| decision.outcome == outcome).count();
        (number > 0).then(|| say!(try_tool_tally, outcome = look(outcome).2, count = number))
    });
    let names: Vec<&str> = decided.iter().map(|(actor, _)| actor.name()).collect();
    let row = |index: usize| {
        let (actor, decision) = &decided[index];
        let (tone, icon, label) = look(decision.outcome);
        let why = match decision.otherwise {
            Some(_) => decision.summary().words(),
            None => say!(try_tool_because, cause = decision.cause),
        };
        html! {
            <tr class={classes!((Some(*actor) == shown).then_some("is-shown"))}>
                <th scope="row">{ actor.label(&playground) }</th>
                <td>
                    <span class={classes!("badge", tone)}>{ icon }{ label }</span>
                    <small>{ prose(&why) }{ " " }{ deciding_line(&playground, decision) }</small>
                    { beside(&playground, decision) }
                </td>
            </tr>
        }
    };
    html! {
        <>
            { for analysis.start_verdict().map(|verdict| callout("is-error", Icon::Error, &verdict.sentence)) }
            <p role="status"><code>{ value(&tool_use.to_string()) }</code>{ " " }{ sentences(tally).to_string() }</p>
            <div class="trial-table">{ paging.table(t!(try_tool_table), &[t!(inspector_agent).into(), t!(try_tool_outcome).into()], &names, &row) }</div>
        </>
    }
}
