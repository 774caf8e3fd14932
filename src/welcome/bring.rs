//! A place to paste an agent, which a phone needs, and the pickers for files.

use yew::prelude::*;

use crate::controls::{Dialog, Icon, form, prose};
use crate::importing::{Pick, Target, paste};
use crate::playground::use_playground;

const WHERE: &str = "Your agents are in `.claude/agents` in your repository, and in `~/.claude/agents`. You can also drop \
    files, a folder or a zip anywhere on this page. Nothing leaves your browser.";

const SAMPLE: &str = "---\nname: reviewer\ndescription: Reviews a change.\n---\nYou review code.";

#[derive(PartialEq, Properties)]
pub(super) struct BringProps {
    pub(super) onpick: Callback<Pick>,
    pub(super) onclose: Callback<()>,
}

#[component]
pub(super) fn BringDialog(BringProps { onpick, onclose }: &BringProps) -> Html {
    let playground = use_playground();
    let text = use_state(String::new);
    let typed = text.setter();
    let is_empty = text.trim().is_empty();
    // The notice says what became of the text. If that was nothing, it stays here to be mended.
    let check = move |_| {
        paste(&playground, &text, Target::Page);
    };
    let picker = |pick: Pick, icon: Icon, label: &'static str| {
        let (onpick, onclose) = (onpick.clone(), onclose.clone());
        let onclick = move |_| {
            onclose.emit(());
            onpick.emit(pick);
        };
        html! { <button type="button" class="button" {onclick}>{ icon }{ label }</button> }
    };
    html! {
        <Dialog title="Bring your agents" {onclose}>
            <div class="stack">
                <label class="field">
                    { "Paste an agent's file, or a claude command" }
                    <textarea class="input is-code" rows="9" spellcheck="false" autocapitalize="off" placeholder={SAMPLE} data-autofocus=""
                        oninput={move |event: InputEvent| typed.set(form::value(&event))} />
                </label>
                <div class="row">
                    <button type="button" class="button is-primary" disabled={is_empty} onclick={check}>{ "Check it" }</button>
                    { picker(Pick::Folder, Icon::Folder, "Choose a folder…") }
                    { picker(Pick::Files, Icon::File, "Choose files…") }
                </div>
                <p class="muted">{ prose(WHERE) }</p>
            </div>
        </Dialog>
    }
}
