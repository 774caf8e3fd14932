//! The session's tools flowing through each filter, as bars that shrink and grow.

use whichagent_core::{Call, ToolCause, ToolStep};

use super::masked::prose;
use super::tools::{Fate, chip, chips};
use super::{Subject, callout, origin, segmented};
use crate::controls::Icon;
use crate::playground::{Playground, use_playground};
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(super) struct FlowProps {
    pub(super) subject: Subject,
}

#[component]
pub(super) fn Flow(props: &FlowProps) -> Html {
    let playground = use_playground();
    let chosen = use_state_eq(|| None);
    let Some(agent) = props.subject.find(&playground.analysis) else { return Html::default() };
    let background = chosen.unwrap_or_else(|| agent.launch(&Call::default()).background.value);
    let (session, tools) = (&playground.analysis.conversation().pool, agent.tools(background));

    let mut picture = Picture { playground: &playground, size: session.pool.len(), stages: Vec::new() };
    picture.total(t!(flow_possible));
    session.steps.iter().for_each(|step| picture.step(step));
    picture.total(t!(flow_of_session));
    tools.steps.iter().for_each(|step| picture.step(step));
    picture.total(if background { t!(flow_in_background) } else { t!(flow_in_foreground) });

    let added: usize = tools.steps.iter().map(|step| step.added.len()).sum();
    let most = session.pool.len().max(tools.pool.len() + added);
    let sides = [(t!(flow_background).into(), true), (t!(flow_foreground).into(), false)];
    html! {
        <>
            { segmented(t!(flow_where), &sides, background, Callback::from(move |side| chosen.set(Some(side)))) }
            <ol class="flow" style={format!("--most:{most}")}>{ for picture.stages }</ol>
            if tools.refused { { callout("is-error", Icon::Error, &say!(flow_refused)) } }
        </>
    }
}

struct Picture<'a> {
    playground: &'a Playground,
    /// How many tools there are after the last stage.
    size: usize,
    stages: Vec<Html>,
}

impl Picture<'_> {
    fn total(&mut self, label: &str) {
        let stage = html! {
            <li class="is-total">{ bar(self.size, 0, 0) }<span class="flow-count">{ self.size }</span><p>{ label }</p></li>
        };
        self.stages.push(stage);
    }

    fn step(&mut self, step: &ToolStep) {
        let (removed, added) = (step.removed.len(), step.added.len());
        let kept = self.size - removed;
        self.size = kept + added;
        let change = if added > 0 { format!("+{added}") } else { format!("−{removed}") };
        let names = step.removed.iter().map(|tool| chip(tool, Fate::Removed));
        let names = names.chain(step.added.iter().map(|tool| chip(tool, Fate::Added)));
        let place = step.origin.as_ref().and_then(|origin| origin.place());
        let stage = html! {
            <li class={classes!((added > 0).then_some("is-growing"))}>
                { bar(kept, removed, added) }
                <span class="flow-count">{ change }</span>
                <div>
                    <p>
                        { prose(&step.cause) }{ " " }
                        { for place.map(|place| origin::whereabouts(self.playground, place)) }
                        if step.cause == ToolCause::BashSearches { { origin::often_said_link(self.playground) } }
                    </p>
                    { chips(names) }
                </div>
            </li>
        };
        self.stages.push(stage);
    }
}

fn bar(kept: usize, removed: usize, added: usize) -> Html {
    html! { <span class="flow-bar" style={format!("--kept:{kept};--removed:{removed};--added:{added}")} /> }
}
