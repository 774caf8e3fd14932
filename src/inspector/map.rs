//! The Map panel: which commands, skills, hooks and agents name which agents, as a picture and as a list.

mod layout;
mod picture;

use whichagent_core::Agent;
use whichagent_core::call_map::{CallMap, Edge, Node, NodeKind};
use whichagent_core::order::Order;
use whichagent_core::references::{Outcome, Reference};
use whichagent_words::{Words, commas, sentences};

use super::masked::prose;
use super::origin::whereabouts;
use super::{PAGE, callout, folded, note, segmented};
use crate::controls::{Icon, form};
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Asked};
use crate::ui::*;

/// The most lines of one file that a connection links to.
const MOST_PLACES: usize = 4;

pub(super) fn panel(_: &Playground, agent: Agent) -> Html {
    html! { <Map agent={AttrValue::from(agent.name().to_owned())} /> }
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Neighbours,
    Broken,
    Everything,
}

impl View {
    const ALL: [Self; 3] = [Self::Neighbours, Self::Broken, Self::Everything];

    /// What a link calls it.
    fn id(self) -> Option<&'static str> {
        match self {
            Self::Neighbours => None,
            Self::Broken => Some("broken"),
            Self::Everything => Some("all"),
        }
    }
}

/// What a connection comes to. The worst is the least, and is shown first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Health {
    Broken,
    GainsAccess,
    Works,
    NotChecked,
}

impl Health {
    fn of(map: &CallMap, edge: &Edge) -> Self {
        match map.nodes[edge.to].kind {
            NodeKind::Missing => Self::Broken,
            NodeKind::NotChecked => Self::NotChecked,
            _ if edge.cannot_delegate => Self::Broken,
            _ if !edge.gains.is_empty() => Self::GainsAccess,
            _ => Self::Works,
        }
    }

    fn tone(self) -> &'static str {
        match self {
            Self::Broken => "is-error",
            Self::GainsAccess => "is-warning",
            Self::Works => "is-accent",
            Self::NotChecked => "is-neutral",
        }
    }
}

#[derive(PartialEq, Properties)]
struct MapProps {
    agent: AttrValue,
}

/// A large map shows a page of connections at a time, the broken ones first, and can be filtered.
#[component]
fn Map(MapProps { agent }: &MapProps) -> Html {
    let playground = use_playground();
    let (filter, limit) = (use_state_eq(String::new), use_state_eq(|| PAGE));
    let asked = playground.state.asked.clone();
    let view = View::ALL.into_iter().find(|view| view.id() == asked.map.as_deref()).unwrap_or(View::Neighbours);
    let whole = CallMap::of(&playground.analysis);
    if whole.edges.is_empty() {
        return note(&sentences([say!(map_empty), say!(map_what_counts)]));
    }
    let broken = whole.only(|edge| Health::of(&whole, edge) == Health::Broken);
    let views = [
        (t!(inspector_this_agent).into(), View::Neighbours),
        (t!(map_view_broken, count = broken.edges.len()), View::Broken),
        (t!(map_view_all, count = whole.edges.len()), View::Everything),
    ];
    let (chosen, if_empty) = match view {
        View::Neighbours => (whole.around(agent), phrase!(map_no_neighbours)),
        View::Broken => (broken, phrase!(map_none_broken)),
        View::Everything => (whole, phrase!(map_empty)),
    };
    let wanted = filter.to_lowercase();
    let is_wanted = |node: usize| chosen.nodes[node].name.to_lowercase().contains(&wanted);
    let map = chosen.only(|edge| is_wanted(edge.from) || is_wanted(edge.to));
    let mut edges: Vec<&Edge> = map.edges.iter().collect();
    edges.order_by_key(|edge| Health::of(&map, edge) != Health::Broken);
    let hidden = edges.split_off(edges.len().min(*limit)).len();

    let (faulty, sound): (Vec<&Edge>, Vec<&Edge>) =
        edges.iter().partition(|edge| Health::of(&map, edge) < Health::Works);
    let in_words = |edges: &[&Edge]| {
        html! { <ul class="connections">{ for edges.iter().map(|edge| connection(&playground, &map, edge)) }</ul> }
    };
    let copy = {
        let (playground, map) = (playground.clone(), map.clone());
        move |_| playground.copy(map.to_mermaid(), say!(map_copied))
    };
    let choose =
        playground.callback(move |view: View| Action::Ask(Asked { map: view.id().map(String::from), ..asked.clone() }));
    let set_filter = filter.setter();
    html! {
        <>
            <div class="map-bar">
                { segmented(t!(map_views), &views, view, choose) }
                if !edges.is_empty() { <button type="button" class="button is-small" onclick={copy}>{ Icon::Copy }{ t!(map_copy) }</button> }
            </div>
            if chosen.edges.len() > PAGE || !wanted.is_empty() {
                <input class="input" type="search" aria-label={t!(map_filter)} placeholder={t!(map_filter_placeholder)} value={(*filter).clone()}
                    oninput={move |event: InputEvent| set_filter.set(form::value(&event))} />
            }
            if edges.is_empty() {
                { callout("is-neutral", Icon::Hint, &if chosen.edges.is_empty() { if_empty } else { phrase!(map_no_match) }) }
            } else {
                { picture::view(&playground, &map, &edges, agent) }
                if hidden > 0 {
                    <button type="button" class="button is-small" onclick={move |_| limit.set(*limit + PAGE)}>
                        { t!(map_show_more, count = hidden) }
                    </button>
                }
                if !faulty.is_empty() { { in_words(&faulty) } }
                { folded(t!(map_in_words), html! { <>{ in_words(&sound) }{ note(&say!(map_what_counts)) }</> }) }
            }
        </>
    }
}

fn connection(playground: &Playground, map: &CallMap, edge: &Edge) -> Html {
    let Some(first) = edge.references.first() else { return Html::default() };
    let Node { kind, name, .. } = &map.nodes[edge.to];
    let health = Health::of(map, edge);
    let miss = |reference: &Reference| match &reference.outcome {
        Outcome::Misses(miss) => Some(miss.words().sentence()),
        _ => None,
    };
    let remark = match health {
        Health::Broken if *kind == NodeKind::Agent => Some(say!(map_cannot_delegate)),
        Health::Broken => edge.references.iter().find_map(miss),
        Health::GainsAccess => Some(say!(map_gains_access, capabilities = commas(&edge.gains))),
        Health::NotChecked => Some(say!(map_may_be_on_disk)),
        Health::Works => None,
    };
    let label = match health {
        Health::Broken => Some(t!(map_badge_broken)),
        Health::GainsAccess => Some(t!(map_badge_more_access)),
        Health::NotChecked => Some(t!(map_badge_not_checked)),
        Health::Works => None,
    };
    let link = |reference: &Reference| html! { <>{ " " }{ whereabouts(playground, &reference.place) }</> };
    let more = edge.references.len().saturating_sub(MOST_PLACES);
    html! {
        <li>
            { for label.map(|label| html! { <><span class={classes!("badge", health.tone())}>{ label }</span>{ " " }</> }) }
            { prose(&say!(map_connection, from = *first.from, is_agent = *kind == NodeKind::Agent, name)) }
            { " " }{ for remark.as_ref().map(prose) }
            { for edge.references.iter().take(MOST_PLACES).map(link) }
            if more > 0 { { " " }{ t!(map_more_lines, count = more) } }
        </li>
    }
}
