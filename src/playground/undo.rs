//! The buttons and keys that undo and redo.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use whichagent_words::{Message, Piece};

use super::{Playground, use_playground};
use crate::bridge;
use crate::controls::{Icon, clipped};
use crate::state::{Action, Deed, Direction, Gesture};
use crate::ui::*;

#[component]
pub(crate) fn HistoryButtons() -> Html {
    let playground = use_playground();
    let has_steps =
        [Direction::Undo, Direction::Redo].into_iter().any(|it| playground.state.history.next(it).is_some());
    if playground.options.read_only || !has_steps {
        return Html::default();
    }
    let button = |direction: Direction, icon: Icon, label: &'static str| {
        let deed = playground.state.history.next(direction);
        let is_undo = matches!(direction, Direction::Undo);
        let title = match deed {
            None => t!(playground_history_empty, is_undo),
            Some(Deed::Typing(document)) => t!(playground_history_typing, is_undo, file = document.name()),
            Some(Deed::FormEdit) => t!(playground_history_form, is_undo),
            Some(Deed::PickingRelease) => t!(playground_history_release, is_undo),
            Some(Deed::Following) => t!(playground_history_following, is_undo),
            Some(Deed::Change(notice)) => {
                t!(playground_history_change, is_undo, notice = clipped(&unmarked(notice)))
            }
        };
        // It is never `disabled`, which would drop the focus at the last step.
        html! {
            <button type="button" class="button is-quiet is-icon" aria-label={label} {title} data-counts-every-click=""
                aria-disabled={deed.is_none().to_string()} onclick={playground.callback(move |_| action(direction))}>
                { icon }
            </button>
        }
    };
    html! {
        <div class="history-buttons">
            { button(Direction::Undo, Icon::Undo, t!(playground_undo)) }{ button(Direction::Redo, Icon::Redo, t!(playground_redo)) }
        </div>
    }
}

/// A message for a tooltip, in which code looks like any other text.
fn unmarked(message: &Message) -> String {
    let text = |piece| match piece {
        Piece::Plain(text) | Piece::Code(text) => text,
        Piece::Slot(_) => String::new(),
    };
    message.pieces().into_iter().map(text).collect()
}

fn action(direction: Direction) -> Action {
    match direction {
        Direction::Undo => Action::Undo,
        Direction::Redo => Action::Redo,
    }
}

/// Lets the keys work wherever the focus is.
#[hook]
pub(super) fn use_history_keys() {
    let playground = use_playground();
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&gloo::utils::window(), "keydown", options, move |event| {
            // Nothing may change behind a dialog.
            let is_covered = || gloo::utils::document().query_selector("dialog[open]").is_ok_and(|it| it.is_some());
            event.dyn_ref().filter(|_| !is_covered()).inspect(|key| press_history_key(&playground, key));
        });
        move || drop(listener)
    });
}

/// Undoes or redoes if the key asks for that, and a playground nearer to the focus has not done so.
pub(crate) fn press_history_key(playground: &Playground, event: &KeyboardEvent) {
    let Some(direction) = direction_of(event) else { return };
    if event.default_prevented() || playground.options.read_only || is_for_text_field(playground) {
        return;
    }
    event.prevent_default();
    if !event.repeat() {
        playground.dispatch(action(direction));
    }
}

/// Typing that made no step, as in a filter or a file's new name, is the browser's to undo.
fn is_for_text_field(playground: &Playground) -> bool {
    bridge::last_typing_in_field().is_some_and(|typing| !playground.latest().history.has_step_since(Gesture(typing)))
}

fn direction_of(event: &KeyboardEvent) -> Option<Direction> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || event.is_composing() {
        return None;
    }
    // The code is that of the Latin letter on a Cyrillic or Greek layout too, which `key` is not.
    match char::from_u32(event.key_code())? {
        'Z' if event.shift_key() => Some(Direction::Redo),
        'Z' => Some(Direction::Undo),
        'Y' if event.ctrl_key() => Some(Direction::Redo),
        _ => None,
    }
}
