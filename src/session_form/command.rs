//! The session as a command line: one that is pasted, and the workspace's own arguments.

use whichagent_core::edit::{self, Shell};
use yew::prelude::*;

use crate::controls::{Icon, form, prose};
use crate::playground::use_playground;
use crate::state::Action;

const NO_COMMAND: &str = "that is not a command that runs `claude` with a flag or a variable";

#[component]
pub(super) fn Paste() -> Html {
    let playground = use_playground();
    let text = use_state_eq(String::new);
    let error = use_state_eq(|| None);
    let oninput = {
        let (text, error) = (text.setter(), error.setter());
        move |event: InputEvent| {
            text.set(form::value(&event));
            error.set(None);
        }
    };
    let onclick = {
        let (text, error) = (text.clone(), error.setter());
        move |_| match edit::paste_command(&playground.state.workspace, &text) {
            Some(Ok(workspace)) => {
                playground.dispatch(Action::change(workspace, None, "Filled the form from the command."));
                text.set(String::new());
            }
            Some(Err(cause)) => error.set(Some(cause.to_string())),
            None => error.set(Some(NO_COMMAND.into())),
        }
    };
    html! {
        <>
            <div class="paste-command">
                <textarea class="input is-code" rows="1" aria-label="A claude command line" spellcheck="false"
                    placeholder="claude -p --model sonnet …" value={(*text).clone()} {oninput} />
                <button type="button" class="button" {onclick}>{ "Fill the form" }</button>
            </div>
            { complaint(error.as_deref()) }
        </>
    }
}

/// Shows what was typed for as long as it stands for the workspace's arguments, or cannot be read yet.
#[component]
pub(super) fn Arguments() -> Html {
    let playground = use_playground();
    let typed = use_state_eq(|| None::<String>);
    let args = &playground.state.workspace.args;
    let read = typed.as_deref().map(edit::split_arguments);
    let text = match (&*typed, &read) {
        (Some(typed), Some(read)) if read.as_ref().map_or(true, |read| read == args) => typed.clone(),
        _ => edit::command_line(args, Shell::Posix).trim_start_matches("claude").trim_start().into(),
    };
    let oninput = {
        let (playground, typed) = (playground.clone(), typed.setter());
        move |event: InputEvent| {
            let text = form::value(&event);
            if let Ok(args) = edit::split_arguments(&text) {
                playground.dispatch(Action::edit(|workspace| workspace.args = args));
            }
            typed.set(Some(text));
        }
    };
    html! {
        <>
            <textarea class="input is-code" rows="2" aria-label="Flags" spellcheck="false" autocapitalize="off"
                placeholder="--disallowedTools Bash --add-dir ../other" value={text} {oninput} />
            { complaint(read.and_then(Result::err).map(|cause| cause.to_string()).as_deref()) }
            <p class="panel-note">{ prose("All that follows `claude`, quoted as in a POSIX shell. The fields above edit this too.") }</p>
        </>
    }
}

fn complaint(cause: Option<&str>) -> Html {
    let view = |cause| html! { <div class="callout is-error" role="alert">{ Icon::Error }<p>{ prose(&format!("Nothing was changed: {cause}.")) }</p></div> };
    cause.map(view).unwrap_or_default()
}
