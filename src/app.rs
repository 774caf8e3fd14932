//! The top-level screen: which one the address asks for.

use yew::prelude::*;

use crate::bridge::has_flag;
use crate::drafts::Desk;
use crate::embed::Embed;
use crate::route::use_route;

#[component]
pub(crate) fn App() -> Html {
    let route = use_route();
    if let Some(screen) = crate::course::screen(&route) {
        return screen;
    }
    if has_flag("embed") {
        html! { <Embed {route} /> }
    } else {
        html! { <Desk {route} /> }
    }
}
