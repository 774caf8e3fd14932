//! Moving the focus within a group of controls.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};
use yew::{NodeRef, TargetCast};

pub(super) fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

/// Focuses and returns the first match of `selector` under `parent`.
pub(crate) fn focus_first(parent: &NodeRef, selector: &str) -> Option<HtmlElement> {
    let element: HtmlElement = parent.cast::<Element>()?.query_selector(selector).ok()??.unchecked_into();
    element.focus().ok().map(|()| element)
}

/// Handles Home, End and a pair of arrow keys among sibling controls. Returns the one that took the focus.
pub(super) fn rove(event: &KeyboardEvent, [back, forward]: [&str; 2]) -> Option<HtmlElement> {
    let current: Element = event.target_dyn_into()?;
    let parent = current.parent_element()?;
    let next = match event.key().as_str() {
        "Home" => parent.first_element_child(),
        "End" => parent.last_element_child(),
        key if key == back => current.previous_element_sibling().or_else(|| parent.last_element_child()),
        key if key == forward => current.next_element_sibling().or_else(|| parent.first_element_child()),
        _ => None,
    };
    let next: HtmlElement = next?.unchecked_into();
    event.prevent_default();
    next.focus().ok().map(|()| next)
}
