//! Every name against every scope that has a definition.

use whichagent_core::{Agent, Scope};

use super::masked::value;
use super::origin::agent_link;
use super::scopes::look;
use super::table::{blank, use_paging};
use crate::playground::use_playground;
use crate::ui::*;

#[component]
pub(super) fn Matrix() -> Html {
    let playground = use_playground();
    let paging = use_paging();
    let analysis = &playground.analysis;
    let is_used = |scope: &Scope| analysis.agents().any(|agent| agent.scope() == *scope);
    let scopes: Vec<Scope> = Scope::ALL.iter().copied().filter(is_used).collect();
    let columns: Vec<String> =
        [t!(inspector_agent).into()].into_iter().chain(scopes.iter().map(Scope::to_string)).collect();

    let mut firsts: Vec<Agent> = analysis.agents().collect();
    firsts.dedup_by_key(|agent| agent.name());
    let (custom, built_in): (Vec<Agent>, Vec<Agent>) = firsts.into_iter().partition(|agent| agent.file().is_some());
    let names: Vec<&str> = custom.into_iter().chain(built_in).map(Agent::name).collect();

    let cell = |name: &str, scope: Scope| {
        let Some(agent) = analysis.ladder(name).find(|agent| agent.scope() == scope) else {
            return blank(t!(matrix_no_definition));
        };
        let (standing, (tone, icon)) = (agent.standing(), look(agent.standing()));
        html! { <td class={classes!("standing", tone)}>{ agent_link(&playground, agent, html! { <>{ icon }{ standing.to_string() }</> }) }</td> }
    };
    let row = |index: usize| {
        let name = names[index];
        html! { <tr><th scope="row">{ value(name) }</th>{ for scopes.iter().map(|scope| cell(name, *scope)) }</tr> }
    };
    paging.table(t!(matrix_title), &columns, &names, &row)
}
