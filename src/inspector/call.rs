//! "Try a call": edits the workspace's calls, and shows each launch or why it is refused.

use whichagent_core::{Agent, Aspect, Call, Launch, Place, Refusal, Topic, limits};
use whichagent_words::Words;

use super::{assumed, callout, effective, note, origin, section, tools};
use crate::controls::form::{self, Choice};
use crate::controls::{Icon, icon_button};
use crate::playground::{Playground, use_playground};
use crate::state::Action;
use crate::ui::*;

/// The most chains that are shown.
const MOST_CHAINS: usize = 20;

pub(super) fn panel(_: &Playground, agent: Agent) -> Html {
    html! { <Calls agent={AttrValue::from(agent.name().to_owned())} /> }
}

#[derive(PartialEq, Properties)]
struct CallsProps {
    agent: AttrValue,
}

/// The call to the agent on show comes first. If the workspace has none, one is suggested, and stored once it is edited.
#[component]
fn Calls(CallsProps { agent }: &CallsProps) -> Html {
    let playground = &use_playground();
    let stored = &playground.analysis.workspace().calls;
    let own = use_own_index(agent, stored);
    let suggested = Call::to(agent.as_str());
    let names = playground.analysis.winners().map(Agent::name).take(super::PAGE * 10).chain(["fork"]);
    let chain = |index: usize| {
        let first = stored.get(index).unwrap_or(&suggested);
        let outcome = playground.analysis.call(first);
        let calls = std::iter::successors(Some(first), |call| call.then.as_deref());
        let outcomes = std::iter::successors(Some(&outcome), |outcome| outcome.as_ref().ok()?.then.as_deref());
        let outcomes = outcomes.map(Some).chain(std::iter::repeat(None));
        let step = |(depth, (call, outcome))| Step { playground, first, index, depth, call }.view(outcome);
        html! { <ol class="chain">{ for calls.zip(outcomes).enumerate().map(step) }</ol> }
    };
    let others: Vec<usize> = (0..stored.len()).filter(|index| *index != own).collect();
    html! {
        <>
            { note(&say!(call_about)) }
            { form::suggestions("agent-names", names) }
            { chain(own) }
            if !others.is_empty() {
                { section(t!(call_others), others.iter().take(MOST_CHAINS).copied().map(chain).collect()) }
            }
            if others.len() > MOST_CHAINS { { note(&say!(call_more_not_shown, count = others.len() - MOST_CHAINS)) } }
        </>
    }
}

/// Which stored call is the one to `agent`, or else the index that it will get. It stays while that call is edited.
#[hook]
fn use_own_index(agent: &AttrValue, stored: &[Call]) -> usize {
    let last = use_mut_ref(|| None::<(AttrValue, usize, usize)>);
    let index = match last.take() {
        Some((same, calls, index)) if same == *agent && calls <= stored.len() => index,
        _ => stored.iter().position(|call| call.agent.as_deref() == Some(agent)).unwrap_or(stored.len()),
    };
    last.replace(Some((agent.clone(), stored.len(), index)));
    index
}

/// One call of a chain.
struct Step<'a> {
    playground: &'a Playground,
    /// The chain's first call.
    first: &'a Call,
    index: usize,
    depth: usize,
    call: &'a Call,
}

impl Step<'_> {
    fn view(&self, outcome: Option<&Result<Launch, Refusal>>) -> Html {
        let title = if self.depth == 0 { t!(call_first) } else { t!(call_nested) };
        let is_stored = self.index < self.playground.analysis.workspace().calls.len();
        let nest = self.change(|call, _| call.then = Some(Call::default().into())).reform(|_| String::new());
        html! {
            <li class="call">
                <fieldset disabled={self.playground.options.read_only}>
                    <legend>{ title }</legend>
                    if is_stored { { icon_button(Icon::Close, t!(call_remove), self.removal()) } }
                    { self.fields() }
                </fieldset>
                { outcome.map_or_else(|| note(&say!(call_not_reached)), |outcome| self.outcome(outcome)) }
                if self.call.then.is_none() && matches!(outcome, Some(Ok(_))) && self.depth + 1 < limits::DEPTH && !self.playground.options.read_only {
                    <button type="button" class="button is-small" onclick={nest}>{ Icon::Plus }{ t!(call_add_nested) }</button>
                }
            </li>
        }
    }

    fn fields(&self) -> Html {
        let Call { agent, model, effort, background, isolation, name, .. } = self.call;
        let release = self.playground.analysis.release();
        let unset =
            |topic: Topic| form::choices(t!(call_not_given), topic.terms_on(release).iter().map(|term| term.name));
        let sides: Vec<Choice> =
            vec![("", t!(call_not_given)), ("true", t!(call_background)), ("false", t!(call_foreground))];
        let text = |value: &Option<String>| value.clone().unwrap_or_default();
        html! {
            <div class="form-grid">
                { form::text(t!(inspector_agent), &text(agent), "general-purpose", Some("agent-names"), self.change(|call, value| call.agent = value)) }
                { form::select(t!(call_model), &unset(Topic::CallModels), &text(model), self.change(|call, value| call.model = value)) }
                { form::select(t!(call_effort), &unset(Topic::EffortLevels), &text(effort), self.change(|call, value| call.effort = value)) }
                { form::select(t!(call_runs_in), &sides, &text(&background.map(|side| side.to_string())),
                    self.change(|call, value| call.background = value.map(|side| side == "true"))) }
                { form::select(t!(call_isolation), &form::choices(t!(call_not_given), ["worktree"]), &text(isolation),
                    self.change(|call, value| call.isolation = value)) }
                if name.is_some() || self.playground.analysis.has_teams() {
                    { form::text(t!(call_teammate_name), &text(name), "", None, self.change(|call, value| call.name = value)) }
                }
            </div>
        }
    }

    fn outcome(&self, outcome: &Result<Launch, Refusal>) -> Html {
        let analysis = &self.playground.analysis;
        if let Some(verdict) = analysis.start_verdict() {
            return self.failure(&verdict.sentence, verdict.cause.as_ref());
        }
        let launch = match outcome {
            Ok(launch) => launch,
            Err(refusal) => return self.failure(&say!(call_refused, refusal), refusal.place()),
        };
        let mut rows = launch.rows();
        rows.retain(|row| !row.value.is_untouched());
        html! {
            <>
                { callout("is-ok", Icon::Check, &say!(call_launches, agent = launch.agent, count = launch.tools.granted.len())) }
                <dl class="values">{ effective::rows_view(self.playground, analysis.winner(&launch.agent), launch, &rows) }</dl>
                { tools::granted(&launch.tools) }
                { assumed(&[Aspect::Field("tools"), Aspect::Whole].map(|aspect| launch.assumptions_about(aspect)).concat()) }
            </>
        }
    }

    fn failure(&self, sentence: &dyn Words, cause: Option<&Place>) -> Html {
        origin::callout(self.playground, "is-error", Icon::Error, sentence, cause)
    }

    /// Sets a part of this call. An empty text is no value.
    fn change(&self, set: fn(&mut Call, Option<String>)) -> Callback<String> {
        let (first, index, depth) = (self.first.clone(), self.index, self.depth);
        self.playground.callback(move |value: String| {
            let first = first.clone();
            Action::edit(move |workspace| {
                if workspace.calls.len() == index {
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
