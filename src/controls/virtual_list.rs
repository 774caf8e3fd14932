//! A scrolling list of equal rows, of which only those in view are rendered.

use std::ops::Range;

use gloo::events::EventListener;
use web_sys::Element;

use crate::ui::*;

/// Rows that are rendered beyond each edge.
const OVERSCAN: usize = 6;

#[derive(PartialEq, Properties)]
pub(crate) struct VirtualListProps {
    pub(crate) len: usize,
    /// Renders the row at an index. The row should have a `key`.
    pub(crate) row: Callback<usize, Html>,
    /// In sixteenths of a `rem`. A row gets this height from the list.
    pub(crate) row_height: usize,
    /// A row to scroll to, whenever this changes.
    #[prop_or_default]
    pub(crate) show: Option<usize>,
    #[prop_or_default]
    pub(crate) role: Option<ListRole>,
}

/// Makes a list one control, which keeps the focus while a cursor moves among its rows.
#[derive(Clone, PartialEq)]
pub(crate) struct ListRole {
    pub(crate) role: &'static str,
    pub(crate) label: &'static str,
    /// The id of the row that the list was asked to `show`.
    pub(crate) cursor_id: &'static str,
    pub(crate) onkeydown: Callback<KeyboardEvent>,
}

/// Fills a flex parent, and scrolls by itself.
#[component]
pub(crate) fn VirtualList(props: &VirtualListProps) -> Html {
    let node = use_node_ref();
    let first = use_state_eq(|| 0);
    let update = use_force_update();
    use_effect_with((), move |()| {
        let resized = EventListener::new(&gloo::utils::window(), "resize", move |_| update.force_update());
        move || drop(resized)
    });
    let len = props.len;
    use_effect_with((props.show, node.clone()), move |(show, node)| {
        if let (Some(index), Some(list)) = (*show, node.cast()) {
            scroll_to(&list, index, len);
        }
    });
    let onscroll = {
        let first = first.clone();
        move |event: Event| {
            let list: Element = event.target_unchecked_into();
            first.set((f64::from(list.scroll_top()) / pixels_a_row(&list, len)) as usize);
        }
    };
    let rows = in_view(*first, len, props.row_height);
    let style = format!("--row:calc({}rem / 16);--rows:{len};--above:{}", props.row_height, rows.start);
    let role = props.role.as_ref();
    let cursor = role.filter(|_| props.show.is_some_and(|show| rows.contains(&show))).map(|role| role.cursor_id);
    html! {
        <div class="virtual-list" ref={node} tabindex="0" role={role.map(|it| it.role)} aria-label={role.map(|it| it.label)}
            aria-activedescendant={cursor} onkeydown={role.map(|it| it.onkeydown.clone())} {onscroll}>
            <div {style}>{ for rows.map(|index| props.row.emit(index)) }</div>
        </div>
    }
}

/// A list is never taller than the window, which can be measured without laying out the page.
fn in_view(first: usize, len: usize, row_height: usize) -> Range<usize> {
    let window = gloo::utils::window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
    let count = window as usize / row_height + 2 * OVERSCAN;
    let start = first.saturating_sub(OVERSCAN).min(len.saturating_sub(count));
    start..len.min(start + count)
}

fn pixels_a_row(list: &Element, len: usize) -> f64 {
    f64::from(list.first_element_child().map_or(0, |rows| rows.client_height()).max(1)) / len.max(1) as f64
}

fn scroll_to(list: &Element, index: usize, len: usize) {
    let [top, bottom] = [index.saturating_sub(1), index + 2].map(|row| (row as f64 * pixels_a_row(list, len)) as i32);
    list.set_scroll_top(list.scroll_top().max(bottom - list.client_height()).min(top));
}
