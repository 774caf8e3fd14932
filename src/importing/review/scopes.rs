//! The scope of each group of files.

use std::collections::BTreeMap;

use whichagent_core::intake::{Destination, Group};
use yew::prelude::*;

use super::Choice;
use crate::controls::{count, prose};
use crate::importing::arrival::{Arrival, Outcome};

const DESTINATIONS: [(Destination, &str, &str); 4] = [
    (Destination::Project, "Project", "In the repository, shared with the team"),
    (Destination::User, "User", "In `~/.claude`, yours in every project"),
    (Destination::Managed, "Managed", "Set by an administrator"),
    (Destination::Plugin, "Plugin", "Agents are named `plugin:name`"),
];

pub(super) fn view(arrival: &Arrival, outcome: &Outcome, onchoose: &Callback<Choice>) -> Html {
    let mut sizes: BTreeMap<(usize, usize), usize> = BTreeMap::new();
    for (intake, report) in outcome.reports.iter().enumerate() {
        for group in report.taken.iter().filter_map(|taken| taken.group) {
            *sizes.entry((intake, group)).or_default() += 1;
        }
    }
    let picker = |((intake, group), size): ((usize, usize), usize)| {
        let onpick = onchoose.reform(move |destination| Choice::Scope { intake, group, destination });
        Some(scope_picker(format!("scope-{intake}-{group}"), arrival.intakes[intake].group(group)?, size, &onpick))
    };
    sizes.into_iter().filter_map(picker).collect()
}

fn scope_picker(name: String, group: &Group, size: usize, onpick: &Callback<Destination>) -> Html {
    let option = |(destination, title, detail): (Destination, &'static str, &str)| {
        html! {
            <label class="review-scope">
                <input type="radio" name={name.clone()} checked={group.destination == destination}
                    onclick={onpick.reform(move |_| destination)} />
                <strong>{ title }</strong>
                <span class="muted">{ prose(detail) }</span>
            </label>
        }
    };
    html! {
        <fieldset class="review-group" key={name.clone()}>
            <legend>
                <strong>{ prose(&group.to_string()) }</strong>
                <span class="muted">{ count(size, "file") }</span>
                if group.is_guess { <span class="badge is-warning">{ "The scope is our guess" }</span> }
            </legend>
            <div class="review-scopes">{ for DESTINATIONS.map(option) }</div>
        </fieldset>
    }
}
