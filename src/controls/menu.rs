//! A button that opens a list of commands.

use web_sys::Element;
use whichagent_words::{Message, Words};

use super::Icon;
use super::focus::{focus, focus_first, rove};
use crate::ui::*;

/// The list's width in pixels. It is known ahead so that the list can be kept on the screen.
const WIDTH: f64 = 320.0;
const MARGIN: f64 = 8.0;

#[derive(Clone, PartialEq)]
pub(crate) struct MenuItem {
    label: AttrValue,
    detail: Option<Message>,
    onselect: Callback<()>,
    /// The page that it opens in a new tab.
    href: Option<AttrValue>,
}

impl MenuItem {
    pub(crate) fn new(label: impl Into<AttrValue>, onselect: Callback<()>) -> Self {
        Self { label: label.into(), detail: None, onselect, href: None }
    }

    pub(crate) fn link(label: impl Into<AttrValue>, href: String) -> Self {
        Self { href: Some(href.into()), ..Self::new(label, Callback::noop()) }
    }

    /// Adds a second, quieter line.
    pub(crate) fn detail(self, detail: impl Words) -> Self {
        Self { detail: Some(detail.words()), ..self }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct MenuProps {
    pub(crate) label: AttrValue,
    pub(crate) items: Vec<MenuItem>,
    /// Shows this icon in place of the label.
    #[prop_or_default]
    pub(crate) icon: Option<Icon>,
    /// The button's classes, beside `button`.
    #[prop_or("is-quiet")]
    pub(crate) class: &'static str,
}

#[component]
pub(crate) fn Menu(props: &MenuProps) -> Html {
    let (button, list) = (use_node_ref(), use_node_ref());
    let place = use_state_eq(|| None::<String>);
    use_effect_with((place.is_some(), list.clone()), |(_, list)| drop(focus_first(list, "[role=menuitem]")));

    let close = {
        let (place, button) = (place.clone(), button.clone());
        Callback::from(move |()| {
            focus(&button);
            place.set(None);
        })
    };
    let onclick = {
        let (place, button, close) = (place.clone(), button.clone(), close.clone());
        move |_| if place.is_some() { close.emit(()) } else { place.set(button.cast().map(beside)) }
    };
    let onkeydown = {
        let close = close.clone();
        move |event: KeyboardEvent| match event.key().as_str() {
            "Escape" | "Tab" => {
                event.prevent_default();
                close.emit(());
            }
            _ => drop(rove(&event, ["ArrowUp", "ArrowDown"])),
        }
    };
    let item = |item: &MenuItem| {
        let (close, onselect) = (close.clone(), item.onselect.clone());
        let onclick = move |_| {
            close.emit(());
            onselect.emit(());
        };
        let content = html! { <>{ &item.label }if let Some(detail) = &item.detail { <small>{ super::prose(detail) }</small> }</> };
        match &item.href {
            Some(href) => html! { <a role="menuitem" {href} target="_blank" rel="noopener" {onclick}>{ content }</a> },
            None => html! { <button type="button" role="menuitem" {onclick}>{ content }</button> },
        }
    };
    let icon_label = props.icon.map(|_| props.label.clone());
    html! {
        <>
            <button type="button" ref={button} class={classes!("button", props.class, props.icon.map(|_| "is-icon"))}
                aria-haspopup="menu" aria-expanded={place.is_some().to_string()}
                title={icon_label.clone()} aria-label={icon_label} {onclick}>
                if let Some(icon) = props.icon { { icon } } else { <span>{ &props.label }</span>{ Icon::ChevronDown } }
            </button>
            if let Some(style) = (*place).clone() {
                <div class="menu-backdrop" onclick={close.reform(|_| ())} />
                <div class="menu" ref={list} role="menu" aria-label={&props.label} {style} {onkeydown}>
                    { for props.items.iter().map(item) }
                </div>
            }
        </>
    }
}

/// A style that puts the list under the button, or over it where there is little room below.
fn beside(button: Element) -> String {
    let page = gloo::utils::document_element();
    let (width, height) = (f64::from(page.client_width()), f64::from(page.client_height()));
    let button = button.get_bounding_client_rect();
    let left = button.left().min(width - WIDTH - MARGIN).max(MARGIN);
    let (side, offset) =
        if button.bottom() > height * 0.6 { ("bottom", height - button.top()) } else { ("top", button.bottom()) };
    let [left, offset, room, width] = [left, offset, height - offset - 2.0 * MARGIN, WIDTH].map(|pixels| pixels as i32);
    format!("left:{left}px;{side}:{offset}px;max-height:{room}px;width:{width}px")
}
