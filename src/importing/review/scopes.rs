//! The scope of each part of an import.

use whichagent_core::Scope;
use whichagent_core::setup::Part;
use whichagent_words::Phrase;

use super::Choice;
use crate::controls::prose;
use crate::ui::*;

const SCOPES: [(Scope, Phrase, Phrase); 4] = [
    (Scope::Project, phrase!(review_scope_project), phrase!(review_scope_project_about)),
    (Scope::User, phrase!(review_scope_user), phrase!(review_scope_user_about)),
    (Scope::Managed, phrase!(review_scope_managed), phrase!(review_scope_managed_about)),
    (Scope::Plugin, phrase!(review_scope_plugin), phrase!(review_scope_plugin_about)),
];

pub(super) fn view(parts: &[Part], onchoose: &Callback<Choice>) -> Html {
    parts.iter().enumerate().map(|(index, part)| scope_picker(format!("scope-{index}"), part, onchoose)).collect()
}

fn scope_picker(name: String, part: &Part, onchoose: &Callback<Choice>) -> Html {
    let option = |(scope, title, detail): (Scope, Phrase, Phrase)| {
        let chosen = part.clone();
        html! {
            <label class="review-scope">
                <input type="radio" name={name.clone()} checked={part.scope == scope}
                    onclick={onchoose.reform(move |_| Choice::Scope(chosen.clone(), scope))} />
                <strong>{ title.text() }</strong>
                <span class="muted">{ prose(&detail) }</span>
            </label>
        }
    };
    html! {
        <fieldset class="review-group" key={name.clone()}>
            <legend>
                <strong>{ prose(part) }</strong>
                if part.is_guess { <span class="badge is-warning">{ t!(review_scope_guess) }</span> }
            </legend>
            <div class="review-scopes">{ for SCOPES.map(option) }</div>
        </fieldset>
    }
}
