//! A modal dialog, open for as long as it is mounted.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::focus::focus_first;
use super::toast::DialogToast;
use super::{Icon, icon_button};
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(crate) struct DialogProps {
    pub(crate) title: AttrValue,
    /// Escape or the close button was pressed. The owner unmounts the dialog.
    pub(crate) onclose: Callback<()>,
    /// Beside `dialog`: `is-wide`, or the owner's own.
    #[prop_or_default]
    pub(crate) class: Classes,
    /// The one with `data-autofocus` takes the focus.
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document().active_element();
        let dialog = node.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        focus_first(node, "[data-autofocus]");
        move || {
            dialog.inspect(HtmlDialogElement::close);
            opener.map(|opener| opener.unchecked_into::<HtmlElement>().focus());
        }
    });
    let oncancel = props.onclose.reform(|event: Event| event.prevent_default());
    html! {
        <dialog ref={node} class={classes!("dialog", props.class.clone())} aria-label={&props.title} {oncancel}>
            <div class="dialog-head">
                <h2>{ &props.title }</h2>
                { icon_button(Icon::Close, t!(controls_close_dialog), props.onclose.reform(|_| ())) }
            </div>
            <div class="dialog-body">{ props.children.clone() }</div>
            <DialogToast />
        </dialog>
    }
}
