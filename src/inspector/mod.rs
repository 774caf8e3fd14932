//! The right-hand pane: one agent's verdict, and the panels that explain it.

pub(crate) mod access;
mod actor;
mod call;
mod context;
mod copy;
mod effective;
mod flow;
mod map;
pub(crate) mod masked;
mod origin;
mod panel;
mod scopes;
mod tools;
mod try_tool;
pub(crate) mod verdict;

use whichagent_core::{Agent, Analysis, Scope, Source, Standing};
use whichagent_words::{Message, Words};

pub(crate) use self::copy::CopyButton;
pub(crate) use self::panel::Panel;
use crate::controls::{Icon, Tab, Tabs, form};
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Document, State};
use crate::ui::*;

/// How many of a long list show at first.
const PAGE: usize = 30;

/// Names one definition across analyses.
#[derive(Clone, PartialEq)]
pub(crate) struct Subject {
    name: String,
    file: Option<Source>,
}

impl Subject {
    fn of(agent: Agent) -> Self {
        Self { name: agent.name().into(), file: agent.file().cloned() }
    }

    fn find<'a>(&self, analysis: &'a Analysis) -> Option<Agent<'a>> {
        analysis.ladder(&self.name).find(|agent| agent.file() == self.file.as_ref())
    }
}

/// The agent that was asked for, else the one in the open document, else the one that was shown last.
fn shown<'a>(state: &State, analysis: &'a Analysis, last: Option<&Subject>) -> Option<Agent<'a>> {
    let in_document = || state.open.iter().flat_map(|open| analysis.agents_in(open.source()));
    let asked = state.agent.as_deref().and_then(|name| {
        (in_document().find(|agent| agent.name() == name))
            .or_else(|| analysis.winner(name))
            .or_else(|| analysis.ladder(name).next())
    });
    (asked.or_else(|| in_document().next()))
        .or_else(|| last?.find(analysis))
        .or_else(|| analysis.winners().find(|agent| agent.scope() != Scope::BuiltIn))
        .or_else(|| analysis.agents().next())
}

#[component]
pub(crate) fn Inspector() -> Html {
    let playground = use_playground();
    let last = use_mut_ref(|| None);
    let Playground { state, analysis, options, .. } = &playground;
    if let Some(unreadable) = unreadable_flag(&playground, last.borrow().as_ref()) {
        return unreadable;
    }
    let Some(agent) = shown(state, analysis, last.take().as_ref()) else { return Html::default() };
    last.replace(Some(Subject::of(agent)));

    html! {
        <masked::Masked>
            <div class="pane-bar">
                <Picker name={AttrValue::from(agent.name().to_owned())} />
                if !options.conceals("effective") && !options.compact { <CopyButton subject={Subject::of(agent)} /> }
            </div>
            if options.conceals("verdict") { { concealed() } } else { { verdict::of_agent(&playground, agent) } }
            { for tabs(&playground, agent) }
        </masked::Masked>
    }
}

/// The panel that was asked for leads its tab.
fn tabs(playground: &Playground, agent: Agent) -> Option<Html> {
    let shown = || Panel::ALL.into_iter().filter(|panel| playground.options.shows(panel.id()));
    let asked = playground.state.panel.as_deref().and_then(Panel::named);
    let lead = shown().find(|panel| Some(*panel) == asked).or_else(|| shown().next())?;
    let follower = shown().find(|panel| *panel != lead && panel.tab() == lead.tab());
    let body = html! {
        if playground.options.conceals(lead.id()) {
            { concealed() }
        } else {
            <div class="panel" key={lead.id()}>
                { for supposition(playground, agent).filter(|_| lead.supposes_it_runs(agent)) }
                { lead.view(playground, agent) }
                { for follower.map(|panel| following(playground, agent, panel)) }
            </div>
        }
    };
    let mut firsts: Vec<Panel> = shown().collect();
    firsts.dedup_by_key(|panel| panel.tab());
    let tabs: Vec<Tab> = firsts.iter().map(|panel| Tab::new(panel.id(), panel.tab().text())).collect();
    let selected = firsts.iter().find(|panel| panel.tab() == lead.tab())?.id();
    let onselect = playground.callback(|id: AttrValue| Action::SelectPanel(id.to_string()));
    Some(html! { <Tabs label={t!(inspector_panels)} {tabs} {selected} {onselect}>{ body }</Tabs> })
}

/// Few need the context, so it opens on a click.
fn following(playground: &Playground, agent: Agent, panel: Panel) -> Html {
    let frame = if panel == Panel::Context { folded } else { section };
    frame(panel.title(), panel.view(playground, agent))
}

/// While the JSON of `--agents` is broken it defines no agent. The pane then says so, and does not jump to another.
fn unreadable_flag(playground: &Playground, last: Option<&Subject>) -> Option<Html> {
    let Playground { state, analysis, options, .. } = playground;
    let open = &state.open.as_ref()?.source();
    let verdict =
        analysis.start_verdict().filter(|verdict| verdict.cause.as_ref().is_some_and(|it| it.file == *open))?;
    let is_another_asked_for = state.agent.as_deref().is_some_and(|name| {
        analysis.winner(name).is_some() && last.is_none_or(|last| last.name != name || last.file.as_ref() != Some(open))
    });
    if state.open == Some(Document::Session) || analysis.agents_in(open).next().is_some() || is_another_asked_for {
        return None;
    }
    let name = last.filter(|last| last.file.as_ref() == Some(open)).map_or(open.name(), |last| &last.name);
    Some(html! {
        <masked::Masked>
            <div class="pane-bar"><p class="agent-picker is-fixed">{ masked::value(name) }</p></div>
            if options.conceals("verdict") { { concealed() } } else { { verdict::plain(playground, &verdict) } }
            <p class="concealed muted">{ t!(inspector_unreadable) }</p>
        </masked::Masked>
    })
}

fn concealed() -> Html {
    html! { <p class="concealed muted">{ Icon::Lock }{ t!(inspector_concealed) }</p> }
}

#[derive(PartialEq, Properties)]
struct PickerProps {
    name: AttrValue,
}

/// Chooses the agent. The other names are rendered only while it has the focus, so that typing never pays for them.
#[component]
fn Picker(props: &PickerProps) -> Html {
    let playground = use_playground();
    let in_use = use_state_eq(|| false);
    let set = |on: bool| {
        let in_use = in_use.setter();
        Callback::from(move |()| in_use.set(on))
    };
    let mut names: Vec<&str> = playground.analysis.agents().map(Agent::name).collect();
    names.dedup();
    if names.len() > PAGE && !*in_use {
        names = vec![&props.name];
    }
    if playground.options.is_example && playground.analysis.agents().filter(|it| it.file().is_some()).count() == 1 {
        return html! { <p class="agent-picker is-fixed">{ masked::value(&props.name) }</p> };
    }
    let option = |name: &str| html! { <option key={name} value={name.to_owned()} selected={name == props.name.as_str()}>{ name }</option> };
    html! {
        <div class="picker-slot" onfocusin={set(true).reform(drop)} onpointerenter={set(true).reform(drop)} onfocusout={set(false).reform(drop)}>
            <form::Select class="agent-picker" label={t!(inspector_agent)} current={&props.name}
                onvalue={playground.callback(|name| Action::SelectAgent(Some(name)))}>
                { for names.into_iter().map(option) }
            </form::Select>
        </div>
    }
}

/// Says so when a panel shows an agent that does not run.
fn supposition(playground: &Playground, agent: Agent) -> Option<Html> {
    let text = match agent.standing() {
        _ if !playground.analysis.starts() => phrase!(inspector_if_started),
        Standing::Wins | Standing::Tied | Standing::NeverLaunches | Standing::RunsSession => return None,
        Standing::Shadowed => phrase!(inspector_if_not_shadowed),
        Standing::Skipped | Standing::NeverRead => phrase!(inspector_if_loaded),
        _ => phrase!(inspector_if_callable),
    };
    Some(callout("is-neutral", Icon::Hint, &text))
}

/// A titled part of a panel.
fn section(title: &str, body: Html) -> Html {
    html! { <section class="panel-section"><h2>{ title }</h2>{ body }</section> }
}

/// A part of a panel that few need, and that opens on a click.
fn folded(title: &str, body: Html) -> Html {
    html! { <details class="folded"><summary>{ title }</summary><div class="panel-section">{ body }</div></details> }
}

/// A mark on a value, which opens on what we could not know of it.
fn assumed(assumptions: &[Message]) -> Html {
    html! {
        if !assumptions.is_empty() {
            <details class="assumed"><summary>{ t!(inspector_assumed) }</summary>{ for assumptions.iter().map(note) }</details>
        }
    }
}

/// A row of buttons, of which one is pressed.
fn segmented<T: Copy + PartialEq + 'static>(
    label: &'static str,
    choices: &[(String, T)],
    current: T,
    onchoose: Callback<T>,
) -> Html {
    let button = |(text, choice): &(String, T)| {
        let choice = *choice;
        html! { <button type="button" aria-pressed={(choice == current).to_string()} onclick={onchoose.reform(move |_| choice)}>{ text }</button> }
    };
    html! { <div class="segmented" role="group" aria-label={label}>{ for choices.iter().map(button) }</div> }
}

/// A quiet sentence.
pub(crate) fn note(text: &(impl Words + ?Sized)) -> Html {
    html! { <p class="panel-note">{ masked::prose(text) }</p> }
}

/// A sentence on a tinted ground.
pub(crate) fn callout(tone: &'static str, icon: Icon, text: &(impl Words + ?Sized)) -> Html {
    html! { <div class={classes!("callout", tone)}>{ icon }<p>{ masked::prose(text) }</p></div> }
}
