//! The map as boxes and lines. An agent that both names and is named stands in both columns.

use whichagent_core::call_map::{CallMap, Edge, Node, NodeKind};

use super::Health;
use super::layout::{Column, columns};
use crate::inspector::masked::value;
use crate::inspector::origin::{agent_link, place_link};
use crate::playground::Playground;
use crate::ui::*;

pub(super) fn view(playground: &Playground, map: &CallMap, edges: &[&Edge], shown: &str) -> Html {
    let [left, right] = columns(edges.iter().map(|edge| (edge.from, edge.to)));
    let rows = left.height().max(right.height());
    // One unit is as high as a row, and as wide as the gap between the columns.
    let line = |edge: &&Edge| {
        let (start, end) = (left.row_of(edge.from)?, right.row_of(edge.to)?);
        let health = Health::of(map, edge);
        let is_dashed = matches!(health, Health::Broken | Health::NotChecked);
        let path = format!("M0 {start}.5C.5 {start}.5 .5 {end}.5 1 {end}.5");
        Some(html! { <path class={classes!(health.tone(), is_dashed.then_some("is-dashed"))} d={path} /> })
    };
    let boxes = |column: &Column, side: &'static str| -> Html {
        let node = |&(index, row): &(usize, usize)| {
            let Node { kind, name, .. } = &map.nodes[index];
            let (plugin, short_name) = without_plugin(*kind, name);
            let is_shown = *kind == NodeKind::Agent && name == shown;
            let class = classes!(
                "map-node",
                side,
                is_shown.then_some("is-shown"),
                (*kind == NodeKind::Missing).then_some("is-error")
            );
            html! {
                <div {class} style={format!("grid-row:{}", row + 1)}>
                    <small>{ kind.to_string() }if let Some(plugin) = plugin { { " · " }{ value(plugin) } }</small>
                    { label(playground, map, edges, index, short_name) }
                </div>
            }
        };
        column.0.iter().map(node).collect()
    };
    html! {
        <div class="map" role="group" aria-label={t!(map_picture)} style={format!("--rows:{rows}")}>
            { boxes(&left, "is-left") }
            <svg viewBox={format!("0 0 1 {rows}")} preserveAspectRatio="none" aria-hidden="true">{ for edges.iter().filter_map(line) }</svg>
            { boxes(&right, "is-right") }
        </div>
    }
}

/// An agent's name shows that agent. Any other leads to the first line that it has to do with.
fn label(playground: &Playground, map: &CallMap, edges: &[&Edge], index: usize, text: String) -> Html {
    let Node { kind, name, .. } = &map.nodes[index];
    let agent = playground.analysis.winner(name).filter(|_| *kind == NodeKind::Agent);
    let reference =
        edges.iter().find(|edge| edge.from == index || edge.to == index).and_then(|edge| edge.references.first());
    match (agent, reference) {
        (Some(agent), _) => agent_link(playground, agent, value(&text)),
        (None, Some(reference)) => place_link(playground, &reference.place, value(&text)),
        (None, None) => value(&text),
    }
}

/// A plugin's name goes on the box's first line, which leaves the second to the name itself. A name that reaches nobody
/// stays as it is written.
fn without_plugin(kind: NodeKind, name: &str) -> (Option<&str>, String) {
    let (slash, bare) = name.strip_prefix('/').map_or(("", name), |bare| ("/", bare));
    match bare.split_once(':').filter(|_| matches!(kind, NodeKind::Agent | NodeKind::Command | NodeKind::Skill)) {
        Some((plugin, own)) => (Some(plugin), format!("{slash}{own}")),
        None => (None, name.into()),
    }
}
