//! The handle between two panes, which resizes or collapses one of them.

use web_sys::Element;
use whichagent_words::choice;

use crate::bridge::{read_note, write_note};
use crate::ui::*;

/// A pane's share of its parent, in percent. Dragging it below the least collapses it.
const LEAST: u32 = 12;
const MOST: u32 = 70;
const KEY_STEP: u32 = 3;

/// The edge of its parent at which the resized pane lies.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edge {
    Left,
    Right,
    Bottom,
}

/// A pane's size, which the browser remembers.
#[derive(Clone, PartialEq)]
pub(crate) struct PaneSize {
    /// Its key in the browser's storage, and among the variants in `splitter.ftl`.
    name: &'static str,
    usual: u32,
    percent: UseStateHandle<u32>,
}

#[hook]
pub(crate) fn use_pane_size(name: &'static str, usual: u32) -> PaneSize {
    let stored = || read_note(&format!("pane:{name}"))?.parse().ok().filter(|percent| *percent <= MOST);
    PaneSize { name, usual, percent: use_state_eq(|| stored().unwrap_or(usual)) }
}

impl PaneSize {
    /// For the pane's `style`.
    pub(crate) fn style(&self) -> String {
        format!("--size:{}%", *self.percent)
    }

    /// For the pane's `class`.
    pub(crate) fn class(&self) -> Option<&'static str> {
        self.is_collapsed().then_some("is-collapsed")
    }

    fn is_collapsed(&self) -> bool {
        *self.percent == 0
    }

    fn set(&self, percent: u32) {
        let percent = if percent < LEAST { 0 } else { percent.min(MOST) };
        write_note(&format!("pane:{}", self.name), &percent.to_string());
        self.percent.set(percent);
    }

    fn toggle(&self) {
        self.set(if self.is_collapsed() { self.usual } else { 0 });
    }

    fn press(&self, edge: Edge, event: &KeyboardEvent) {
        let [smaller, larger] = match edge {
            Edge::Left => ["ArrowLeft", "ArrowRight"],
            Edge::Right => ["ArrowRight", "ArrowLeft"],
            Edge::Bottom => ["ArrowDown", "ArrowUp"],
        };
        match event.key().as_str() {
            "Enter" => self.toggle(),
            key if key == smaller => self.set(self.percent.saturating_sub(KEY_STEP)),
            key if key == larger => self.set(LEAST.max(*self.percent + KEY_STEP)),
            _ => return,
        }
        event.prevent_default();
    }

    fn drag(&self, edge: Edge, event: &PointerEvent) {
        let handle: Element = event.target_unchecked_into();
        let Some(parent) = handle.parent_element().filter(|_| handle.has_pointer_capture(event.pointer_id())) else {
            return;
        };
        let (room, x, y) =
            (parent.get_bounding_client_rect(), f64::from(event.client_x()), f64::from(event.client_y()));
        let share = match edge {
            Edge::Left => (x - room.left()) / room.width(),
            Edge::Right => (room.right() - x) / room.width(),
            Edge::Bottom => (room.bottom() - y) / room.height(),
        };
        self.set((share * 100.0).round() as u32);
    }

    /// The handle, to stand on the inner side of the pane.
    pub(crate) fn splitter(&self, edge: Edge) -> Html {
        let (name, [keys, pointer, clicks]) = (self.name, [(); 3].map(|()| self.clone()));
        let grab = |event: PointerEvent| {
            drop(event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id()))
        };
        let title = t!(splitter_title, pane = choice(name), is_collapsed = self.is_collapsed());
        html! {
            <div class={classes!("splitter", self.class())} role="separator" tabindex="0" {title} aria-label={t!(splitter_label, pane = choice(name))}
                aria-orientation={if edge == Edge::Bottom { "horizontal" } else { "vertical" }}
                aria-valuenow={self.percent.to_string()} aria-valuemin="0" aria-valuemax={MOST.to_string()}
                onkeydown={move |event| keys.press(edge, &event)} ondblclick={move |_| clicks.toggle()}
                onpointerdown={grab} onpointermove={move |event| pointer.drag(edge, &event)} />
        }
    }
}
