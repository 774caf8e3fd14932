//! A short message at the foot of the screen, which screen readers announce. It takes room of its own, and covers nothing.

use gloo::timers::callback::Timeout;
use whichagent_words::Message;

use super::{Icon, icon_button, prose};
use crate::ui::*;

/// How long a message stays, in milliseconds for each byte and at least. One with Undo or an offer stays until it is dismissed.
const READING_PACE: u32 = 80;
const SHORTEST: u32 = 5_000;

/// A message with its buttons. It is offered as a context, so that a dialog can show it too.
#[derive(Clone, PartialEq)]
pub(crate) struct Toast {
    pub(crate) text: Option<Message>,
    pub(crate) onundo: Option<Callback<()>>,
    pub(crate) ondetails: Option<Callback<()>>,
    /// The label of one more button, and what it does.
    pub(crate) offer: Option<(AttrValue, Callback<()>)>,
    pub(crate) ondismiss: Callback<()>,
}

/// Dismisses a message that has nothing to press, once there was time to read it.
#[hook]
pub(crate) fn use_reading_time(toast: &Toast) {
    let ondismiss = toast.ondismiss.clone();
    use_effect_with(toast.text.clone().filter(|_| toast.onundo.is_none() && toast.offer.is_none()), move |passing| {
        let stay =
            passing.as_ref().map(|text| (text.to_string().len() as u32).saturating_mul(READING_PACE).max(SHORTEST));
        let timer = stay.map(|stay| Timeout::new(stay, move || ondismiss.emit(())));
        move || drop(timer)
    });
}

/// For the foot of a dialog: what has been said since it opened. The page's own foot is out of reach behind it.
#[component]
pub(super) fn DialogToast() -> Html {
    let toast = use_context::<Toast>();
    let said_before = use_memo((), |()| toast.as_ref().and_then(|toast| toast.text.clone()));
    let since = |toast: Toast| Toast { text: toast.text.filter(|text| Some(text) != (*said_before).as_ref()), ..toast };
    toast.map(|toast| since(toast).view()).unwrap_or_default()
}

impl Toast {
    pub(crate) fn view(&self) -> Html {
        html! {
            <div class="toast-region" aria-live="polite" aria-atomic="true">
                if let Some(text) = &self.text {
                    <div class="toast">
                        <p>{ prose(text) }</p>
                        { for self.offer.as_ref().and_then(|(label, accept)| button(label, Some(accept))) }
                        { for button(t!(controls_toast_details), self.ondetails.as_ref()) }
                        { for button(t!(controls_toast_undo), self.onundo.as_ref()) }
                        { icon_button(Icon::Close, t!(controls_toast_dismiss), self.ondismiss.reform(|_| ())) }
                    </div>
                }
            </div>
        }
    }
}

fn button(label: &str, onclick: Option<&Callback<()>>) -> Option<Html> {
    let onclick = onclick?.reform(|_| ());
    Some(html! { <button type="button" class="button is-small" {onclick}>{ label }</button> })
}
