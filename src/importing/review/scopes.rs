//! The scope of each part of an import.

use whichagent_core::Scope;
use whichagent_core::setup::Part;
use yew::prelude::*;

use super::Choice;
use crate::controls::prose;

const SCOPES: [(Scope, &str, &str); 4] = [
    (Scope::Project, "Project", "In the repository, shared with the team"),
    (Scope::User, "User", "In `~/.claude`, yours in every project"),
    (Scope::Managed, "Managed", "Set by an administrator"),
    (Scope::Plugin, "Plugin", "Agents are named `plugin:name`"),
];

pub(super) fn view(parts: &[Part], onchoose: &Callback<Choice>) -> Html {
    parts.iter().enumerate().map(|(index, part)| scope_picker(format!("scope-{index}"), part, onchoose)).collect()
}

fn scope_picker(name: String, part: &Part, onchoose: &Callback<Choice>) -> Html {
    let option = |(scope, title, detail): (Scope, &'static str, &str)| {
        let chosen = part.clone();
        html! {
            <label class="review-scope">
                <input type="radio" name={name.clone()} checked={part.scope == scope}
                    onclick={onchoose.reform(move |_| Choice::Scope(chosen.clone(), scope))} />
                <strong>{ title }</strong>
                <span class="muted">{ prose(detail) }</span>
            </label>
        }
    };
    html! {
        <fieldset class="review-group" key={name.clone()}>
            <legend>
                <strong>{ prose(&part.to_string()) }</strong>
                if part.is_guess { <span class="badge is-warning">{ "The scope is our guess" }</span> }
            </legend>
            <div class="review-scopes">{ for SCOPES.map(option) }</div>
        </fieldset>
    }
}
