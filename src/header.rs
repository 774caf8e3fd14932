//! The bar at the top of a screen.

use whichagent_core::CLAUDE_CODE_VERSION;
use yew::prelude::*;

use crate::controls::{Icon, Menu, MenuItem};
use crate::examples::{EXAMPLES, Example};
use crate::playground::use_playground;
use crate::state::Action;

#[derive(PartialEq, Properties)]
pub(crate) struct HeaderProps {
    /// Menus and links, beside the name.
    #[prop_or_default]
    pub(crate) nav: Html,
    /// Buttons at the far end.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Header(props: &HeaderProps) -> Html {
    html! {
        <header class="header">
            <h1 class="brand">{ Icon::Logo }{ "whichagent" }</h1>
            <nav aria-label="Site">{ props.nav.clone() }</nav>
            <p class="header-version" title="The release that these predictions are for. whichagent is not Anthropic's.">
                { "Claude Code " }{ CLAUDE_CODE_VERSION }
            </p>
            <div class="header-actions">{ props.children.clone() }</div>
        </header>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ExamplesMenuProps {
    /// Opens the example. Without it, the example replaces the workspace, which can be undone.
    #[prop_or_default]
    pub(crate) onpick: Option<Callback<&'static Example>>,
}

#[component]
pub(crate) fn ExamplesMenu(props: &ExamplesMenuProps) -> Html {
    let replace = use_playground().callback(|example: &Example| {
        Action::Replace(Box::new(example.state()), format!("Opened “{}”.", example.title))
    });
    let onpick = props.onpick.clone().unwrap_or(replace);
    let item = |example: &'static Example| {
        MenuItem::new(example.title, onpick.reform(move |()| example)).detail(example.summary)
    };
    let items: Vec<MenuItem> = EXAMPLES.iter().map(item).collect();
    html! { <Menu label="Examples" {items} /> }
}

pub(crate) fn lessons_link() -> Html {
    html! { <a class="button is-quiet" href="#lesson=">{ "Lessons" }</a> }
}
