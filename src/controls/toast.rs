//! A short message at the foot of the screen, which screen readers announce.

use gloo::timers::callback::Timeout;
use whichagent_words::Message;

use super::{Icon, icon_button, prose};
use crate::bridge;
use crate::ui::*;

/// How long a message stays, in milliseconds for each byte and at least. One with Undo or an offer stays until it is dismissed.
const READING_PACE: u32 = 80;
const SHORTEST: u32 = 5_000;

#[derive(PartialEq, Properties)]
pub(crate) struct ToastProps {
    pub(crate) text: Option<Message>,
    #[prop_or_default]
    pub(crate) onundo: Option<Callback<()>>,
    #[prop_or_default]
    pub(crate) ondetails: Option<Callback<()>>,
    /// The label of one more button, and what it does.
    #[prop_or_default]
    pub(crate) offer: Option<(AttrValue, Callback<()>)>,
    pub(crate) ondismiss: Callback<()>,
}

#[component]
pub(crate) fn Toast(props: &ToastProps) -> Html {
    let ondismiss = props.ondismiss.clone();
    use_effect_with(props.text.clone().filter(|_| props.onundo.is_none() && props.offer.is_none()), move |passing| {
        let stay =
            passing.as_ref().map(|text| (text.to_string().len() as u32).saturating_mul(READING_PACE).max(SHORTEST));
        let timer = stay.map(|stay| Timeout::new(stay, move || ondismiss.emit(())));
        move || drop(timer)
    });
    let region = use_node_ref();
    use_effect_with((props.text.clone(), region.clone()), |(text, region)| {
        if let (Some(_), Some(region)) = (text, region.cast()) {
            bridge::raise_above_dialogs(&region);
        }
    });
    html! {
        <div class="toast-region" ref={region} role="status">
            if let Some(text) = &props.text {
                <div class="toast">
                    <p>{ prose(text) }</p>
                    { for props.offer.as_ref().and_then(|(label, accept)| button(label, Some(accept))) }
                    { for button(t!(controls_toast_details), props.ondetails.as_ref()) }
                    { for button(t!(controls_toast_undo), props.onundo.as_ref()) }
                    { icon_button(Icon::Close, t!(controls_toast_dismiss), props.ondismiss.reform(|_| ())) }
                </div>
            }
        </div>
    }
}

fn button(label: &str, onclick: Option<&Callback<()>>) -> Option<Html> {
    let onclick = onclick?.reform(|_| ());
    Some(html! { <button type="button" class="button is-small" {onclick}>{ label }</button> })
}
