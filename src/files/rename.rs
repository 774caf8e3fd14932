//! The dialog that gives a file another path.

use web_sys::HtmlInputElement;
use whichagent_words::Message;

use super::commands;
use crate::controls::{Dialog, Icon, prose};
use crate::playground::use_playground;
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(super) struct RenameProps {
    pub(super) path: String,
    pub(super) onclose: Callback<()>,
}

#[component]
pub(super) fn Rename(props: &RenameProps) -> Html {
    let playground = use_playground();
    let input = use_node_ref();
    let refusal = use_state(|| None::<Message>);
    use_effect_with((input.clone(), props.path.clone()), |(input, path)| {
        input.cast().map_or((), |input| offer(&input, path))
    });
    let onsubmit = {
        let (input, refusal, path, onclose) =
            (input.clone(), refusal.setter(), props.path.clone(), props.onclose.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(input) = input.cast::<HtmlInputElement>() else { return };
            match commands::rename(&playground.state.workspace, &path, input.value().trim()) {
                Ok(action) => {
                    playground.dispatch(action);
                    onclose.emit(());
                }
                Err(cause) => refusal.set(Some(cause)),
            }
        }
    };
    html! {
        <Dialog title={t!(files_rename)} onclose={&props.onclose}>
            <form class="stack" {onsubmit}>
                <label class="field">
                    { t!(files_rename_path) }
                    <input ref={input} class="input is-code" spellcheck="false" autocapitalize="off" data-autofocus="" />
                </label>
                <p class="muted">{ prose(&say!(files_rename_folders)) }</p>
                if let Some(cause) = &*refusal { <div class="callout is-error" role="alert">{ Icon::Error }<p>{ prose(cause) }</p></div> }
                <div class="dialog-actions"><button class="button is-primary">{ t!(files_rename) }</button></div>
            </form>
        </Dialog>
    }
}

/// Fills in the path, and selects the file's name without its extension.
fn offer(input: &HtmlInputElement, path: &str) {
    let start = path.rfind('/').map_or(0, |slash| slash + 1);
    let end = path.rfind('.').filter(|dot| *dot > start).unwrap_or(path.len());
    let [start, end] = [start, end].map(|byte| path[..byte].encode_utf16().count() as u32);
    input.set_value(path);
    let _ = input.set_selection_range(start, end);
}
