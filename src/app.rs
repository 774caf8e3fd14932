//! The top-level screen: which one the address asks for.

use crate::bridge::has_flag;
use crate::drafts::Desk;
use crate::embed::Embed;
use crate::route::use_route;
use crate::ui::*;

#[component]
pub(crate) fn App() -> Html {
    let route = use_route();
    crate::language::use_language();
    if has_flag("embed") {
        html! { <Embed {route} /> }
    } else {
        crate::course::screen(&route).unwrap_or_else(|| html! { <Desk {route} /> })
    }
}
