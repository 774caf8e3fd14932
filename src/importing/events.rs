//! The window's drag, drop and paste events, and the Escape that cancels a drop.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, KeyboardEvent};
use yew::TargetCast;

use super::{Importer, Phase, Target};

/// The listeners run before the editor's own, which would read a file as text.
pub(super) fn listen(importer: &Importer) -> Vec<EventListener> {
    // Entering a child comes before leaving its parent, so the drag is over the window while this is above 0.
    let depth = Rc::new(Cell::new(0_u32));
    let on = |kind: &'static str| {
        let (importer, depth) = (importer.clone(), depth.clone());
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&gloo::utils::window(), kind, options, move |event| match kind {
            "paste" => paste(&importer, event),
            "keydown" => escape(&importer, event),
            _ => drag(&importer, event, kind, &depth),
        })
    };
    ["dragenter", "dragover", "dragleave", "drop", "paste", "keydown"].map(on).into()
}

fn drag(importer: &Importer, event: &Event, kind: &str, depth: &Cell<u32>) {
    let Some(transfer) = event.unchecked_ref::<DragEvent>().data_transfer().filter(has_files) else { return };
    claim(event);
    depth.set(match kind {
        "dragenter" => depth.get() + 1,
        "dragleave" => depth.get().saturating_sub(1),
        "drop" => 0,
        _ => return,
    });
    match kind {
        "drop" => importer.take(&transfer),
        _ => importer.phase.set(if depth.get() > 0 { Phase::Dragging } else { Phase::Idle }),
    }
}

fn escape(importer: &Importer, event: &Event) {
    if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape") {
        importer.cancel();
    }
}

fn paste(importer: &Importer, event: &Event) {
    let Some(transfer) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
    let text = transfer.get_data("text/plain").unwrap_or_default();
    // Word processors put a picture of the copied text beside it; a file manager puts the file's name.
    if has_files(&transfer) && !transfer.types().includes(&"text/html".into(), 0) {
        claim(event);
        importer.take(&transfer);
    } else if !has_own_paste(event) && super::paste(&importer.playground(), &text, Target::Page) {
        claim(event);
    }
}

fn has_files(transfer: &DataTransfer) -> bool {
    transfer.types().includes(&"Files".into(), 0)
}

fn has_own_paste(event: &Event) -> bool {
    let field = |target: Element| target.closest("input, textarea, [contenteditable], dialog").ok()?;
    event.target_dyn_into().and_then(field).is_some()
}

fn claim(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}
