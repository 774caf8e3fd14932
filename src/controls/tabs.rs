//! A row of tabs, and the panel of the selected one.

use super::focus::rove;
use crate::ui::*;

#[derive(Clone, PartialEq)]
pub(crate) struct Tab {
    id: AttrValue,
    label: AttrValue,
}

impl Tab {
    pub(crate) fn new(id: impl Into<AttrValue>, label: impl Into<AttrValue>) -> Self {
        Self { id: id.into(), label: label.into() }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TabsProps {
    /// The accessible name of the row.
    pub(crate) label: AttrValue,
    pub(crate) tabs: Vec<Tab>,
    pub(crate) selected: AttrValue,
    pub(crate) onselect: Callback<AttrValue>,
    /// The selected tab's panel.
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Tabs(props: &TabsProps) -> Html {
    let panel = use_node_ref();
    use_effect_with((props.selected.clone(), panel.clone()), |(_, panel)| {
        panel.cast::<web_sys::Element>().inspect(|panel| panel.set_scroll_top(0));
    });
    let onkeydown = |event: KeyboardEvent| {
        if let Some(tab) = rove(&event, ["ArrowLeft", "ArrowRight"]) {
            tab.click();
        }
    };
    let tab = |tab: &Tab| {
        let (id, selected) = (tab.id.clone(), tab.id == props.selected);
        html! {
            <button type="button" class="tab" role="tab" aria-selected={selected.to_string()}
                tabindex={if selected { "0" } else { "-1" }} onclick={props.onselect.reform(move |_| id.clone())}>
                { &tab.label }
            </button>
        }
    };
    let name = props.tabs.iter().find(|tab| tab.id == props.selected).map(|tab| tab.label.clone());
    html! {
        <>
            if props.tabs.len() > 1 {
                <div class="tabs" role="tablist" aria-label={&props.label} {onkeydown}>{ for props.tabs.iter().map(tab) }</div>
            }
            <div class="tab-panel" ref={panel} role="tabpanel" aria-label={name} tabindex="0">{ props.children.clone() }</div>
        </>
    }
}
