//! What the presenter view adds to a lesson: the arrow keys, and a QR code for the room.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::sheet::paragraph;
use crate::controls::{Dialog, qr_code};
use crate::ui::*;
use crate::{route, site};

/// Where the arrow keys have a job already.
const OWN_KEYS: &str = "input, textarea, select, [contenteditable], [role=tablist], [role=menu], dialog";

/// The left and right arrow keys go to these addresses.
#[hook]
pub(super) fn use_arrow_keys(neighbours: [Option<String>; 2]) {
    use_effect_with(neighbours, |neighbours| {
        let (neighbours, options) = (neighbours.clone(), EventListenerOptions::enable_prevent_default());
        let listener = EventListener::new_with_options(&gloo::utils::window(), "keydown", options, move |event| {
            if let Some(fragment) = direction(event.unchecked_ref()).and_then(|side| neighbours[side].as_ref()) {
                event.prevent_default();
                route::go(fragment);
            }
        });
        move || drop(listener)
    });
}

fn direction(event: &KeyboardEvent) -> Option<usize> {
    let is_taken = event.target_dyn_into::<Element>().and_then(|target| target.closest(OWN_KEYS).ok()?).is_some();
    let is_plain = !(is_taken || event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key());
    ["ArrowLeft", "ArrowRight"].iter().position(|key| is_plain && *key == event.key())
}

#[derive(PartialEq, Properties)]
pub(super) struct LessonCodeProps {
    pub(super) fragment: String,
}

/// The lesson's QR code, which a click enlarges.
#[component]
pub(super) fn LessonCode(props: &LessonCodeProps) -> Html {
    let is_large = use_state(|| false);
    let url = site::base() + &props.fragment;
    let Some(code) = qr_code(&url, t!(course_qr_code)) else {
        return paragraph("lesson-code eyebrow", &say!(course_qr_too_long));
    };
    let (setter, next) = (is_large.setter(), !*is_large);
    let toggle = Callback::from(move |()| setter.set(next));
    html! {
        <>
            <button type="button" class="lesson-code" title={t!(course_qr_enlarge)} onclick={toggle.reform(drop)}>{ code.clone() }</button>
            if *is_large {
                <Dialog title={t!(course_qr_title)} class="lesson-code-dialog" onclose={toggle}>
                    { code }
                    <p>{ &url }</p>
                    if site::is_local(&url) { { paragraph("muted", &say!(course_qr_local)) } }
                </Dialog>
            }
        </>
    }
}
