//! "Try a call": edits the workspace's calls, and shows each launch or why it is refused.

use whichagent_core::{Agent, Call, Launch, Refusal, Topic};
use yew::prelude::*;

use super::{callout, effective, note, tools};
use crate::controls::form::{self, Choice};
use crate::controls::{Icon, count, icon_button};
use crate::playground::Playground;
use crate::state::Action;

/// Chains longer than this are past any depth limit that people set.
const LONGEST_CHAIN: usize = 8;
/// The most chains that are shown.
const MOST_CHAINS: usize = 20;

pub(super) fn panel(playground: &Playground, agent: Agent) -> Html {
    let suggested = [Call::to(agent.name())];
    let stored = &playground.analysis.workspace().calls;
    let calls = if stored.is_empty() { &suggested[..] } else { stored };
    let names = playground.analysis.winners().map(Agent::name).take(super::table::PAGE * 10).chain(["fork"]);
    let chain = |(index, call): (usize, &Call)| {
        let outcome = playground.analysis.call(call);
        let calls = std::iter::successors(Some(call), |call| call.then.as_deref());
        let outcomes = std::iter::successors(Some(&outcome), |outcome| outcome.as_ref().ok()?.then.as_deref());
        let outcomes = outcomes.map(Some).chain(std::iter::repeat(None));
        let step =
            |(depth, (call, outcome))| Step { playground, first: &suggested[0], index, depth, call }.view(outcome);
        html! { <ol class="chain">{ for calls.zip(outcomes).enumerate().map(step) }</ol> }
    };
    html! {
        <>
            { note("Claude picks these when it delegates. What you choose is part of the workspace, and of its link.") }
            { form::suggestions("agent-names", names) }
            { for calls.iter().take(MOST_CHAINS).enumerate().map(chain) }
            if calls.len() > MOST_CHAINS { { note(&format!("{} not shown.", count(calls.len() - MOST_CHAINS, "more call"))) } }
        </>
    }
}

/// One call of a chain.
struct Step<'a> {
    playground: &'a Playground,
    /// What the workspace's calls start as, on the first change.
    first: &'a Call,
    index: usize,
    depth: usize,
    call: &'a Call,
}

impl Step<'_> {
    fn view(&self, outcome: Option<&Result<Launch, Refusal>>) -> Html {
        let title = if self.depth == 0 { "The main conversation calls" } else { "It calls in turn" };
        let is_stored = !self.playground.analysis.workspace().calls.is_empty();
        let nest = self.change(|call, _| call.then = Some(Call::default().into())).reform(|_| String::new());
        html! {
            <li class="call">
                <fieldset disabled={self.playground.options.read_only}>
                    <legend>{ title }</legend>
                    if is_stored { { icon_button(Icon::Close, "Remove this call", self.removal()) } }
                    { self.fields() }
                </fieldset>
                { outcome.map_or_else(|| note("Not reached."), |outcome| self.outcome(outcome)) }
                if self.call.then.is_none() && self.depth + 1 < LONGEST_CHAIN && !self.playground.options.read_only {
                    <button type="button" class="button is-small" onclick={nest}>{ Icon::Plus }{ "Add a nested call" }</button>
                }
            </li>
        }
    }

    fn fields(&self) -> Html {
        let Call { agent, model, effort, background, isolation, .. } = self.call;
        let unset = |topic: Topic| form::choices("not given", topic.terms().iter().map(|term| term.name));
        let sides: Vec<Choice> = vec![("", "not given"), ("true", "background"), ("false", "foreground")];
        let text = |value: &Option<String>| value.clone().unwrap_or_default();
        html! {
            <div class="form-grid">
                { form::text("Agent", &text(agent), "general-purpose", Some("agent-names"), self.change(|call, value| call.agent = value)) }
                { form::select("Model", &unset(Topic::CallModels), &text(model), self.change(|call, value| call.model = value)) }
                { form::select("Effort", &unset(Topic::EffortLevels), &text(effort), self.change(|call, value| call.effort = value)) }
                { form::select("Runs in", &sides, &text(&background.map(|side| side.to_string())),
                    self.change(|call, value| call.background = value.map(|side| side == "true"))) }
                { form::select("Isolation", &form::choices("not given", ["worktree"]), &text(isolation),
                    self.change(|call, value| call.isolation = value)) }
            </div>
        }
    }

    fn outcome(&self, outcome: &Result<Launch, Refusal>) -> Html {
        let launch = match outcome {
            Ok(launch) => launch,
            Err(refusal) => return callout("is-error", Icon::Error, &format!("Refused, because {refusal}.")),
        };
        let mut rows = launch.rows();
        rows.retain(|row| !row.value.is_untouched());
        html! {
            <>
                { callout("is-ok", Icon::Check, &format!("Launches `{}`, with {}.", launch.agent, count(launch.tools.granted.len(), "tool"))) }
                <dl class="values">{ effective::rows_view(self.playground, launch, &rows) }</dl>
                { tools::granted(&launch.tools) }
                if self.depth == 0 { { effective::assumptions(launch) } }
            </>
        }
    }

    /// Sets a part of this call. An empty text is no value.
    fn change(&self, set: fn(&mut Call, Option<String>)) -> Callback<String> {
        let (first, index, depth) = (self.first.clone(), self.index, self.depth);
        self.playground.callback(move |value: String| {
            let first = first.clone();
            Action::edit(move |workspace| {
                if workspace.calls.is_empty() {
                    workspace.calls.push(first);
                }
                if let Some(call) = nested(&mut workspace.calls, index, depth) {
                    set(call, Some(value).filter(|value| !value.is_empty()));
                }
            })
        })
    }

    fn removal(&self) -> Callback<MouseEvent> {
        let (index, depth) = (self.index, self.depth);
        self.playground.callback(move |_| {
            Action::edit(move |workspace| match depth.checked_sub(1) {
                Some(above) => drop(nested(&mut workspace.calls, index, above).map(|caller| caller.then.take())),
                None => drop(workspace.calls.remove(index)),
            })
        })
    }
}

fn nested(calls: &mut [Call], index: usize, depth: usize) -> Option<&mut Call> {
    (0..depth).try_fold(calls.get_mut(index)?, |call, _| call.then.as_deref_mut())
}
