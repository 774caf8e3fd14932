//! A place to paste an agent, which a phone needs, and the pickers for files.

use std::rc::Rc;

use crate::controls::{Dialog, Icon, form, prose};
use crate::importing::{Pick, Target, paste};
use crate::playground::use_playground;
use crate::ui::*;

const SAMPLE: &str = "---\nname: reviewer\ndescription: Reviews a change.\n---\nYou review code.";

#[derive(PartialEq, Properties)]
pub(crate) struct BringProps {
    pub(crate) onpick: Callback<Pick>,
    pub(crate) onclose: Callback<()>,
}

#[component]
pub(crate) fn BringDialog(BringProps { onpick, onclose }: &BringProps) -> Html {
    let playground = use_playground();
    let text = use_state(String::new);
    let typed = text.setter();
    let opened_on = use_memo((), |()| playground.state.workspace.clone());
    let close = onclose.clone();
    use_effect_with(!Rc::ptr_eq(&*opened_on, &playground.state.workspace), move |has_taken| {
        if *has_taken {
            close.emit(());
        }
    });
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
        <Dialog title={t!(bring_title)} {onclose}>
            <div class="stack">
                <label class="field">
                    { t!(bring_paste) }
                    <textarea class="input is-code" rows="9" spellcheck="false" autocapitalize="off" placeholder={SAMPLE} data-autofocus=""
                        oninput={move |event: InputEvent| typed.set(form::value(&event))} />
                </label>
                <div class="row">
                    <button type="button" class="button is-primary" disabled={is_empty} onclick={check}>{ t!(bring_check) }</button>
                    { picker(Pick::Folder, Icon::Folder, t!(bring_folder)) }
                    { picker(Pick::Files, Icon::File, t!(bring_files)) }
                </div>
                <p class="muted">{ prose(&say!(bring_where)) }</p>
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct InvitationProps {
    pub(crate) onpick: Callback<Pick>,
}

/// The button that opens the dialog.
#[component]
pub(crate) fn Invitation(InvitationProps { onpick }: &InvitationProps) -> Html {
    let is_open = use_state(|| false);
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            <button type="button" class="button is-primary invitation" onclick={move |_| open.set(true)}>{ t!(welcome_bring) }</button>
            if *is_open { <BringDialog {onpick} onclose={move |()| close.set(false)} /> }
        </>
    }
}
