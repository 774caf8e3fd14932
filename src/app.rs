//! The top-level screen: which one the address asks for.

use yew::prelude::*;

use crate::examples::EXAMPLES;
use crate::header::{ExamplesMenu, Header, lessons_link};
use crate::playground::{Panes, Provider};
use crate::route::use_route;
use crate::rule_pages::RulesButton;

#[component]
pub(crate) fn App() -> Html {
    let route = use_route();
    if ["lesson", "course"].iter().any(|key| route.parameter(key).is_some()) {
        return html! { <Header /> };
    }
    html! { <Desk /> }
}

#[component]
fn Desk() -> Html {
    let initial = use_memo((), |()| EXAMPLES[0].state());
    html! {
        <Provider {initial}>
            <Header nav={html! { <><ExamplesMenu />{ lessons_link() }<RulesButton /></> }} />
            <main class="screen"><Panes /></main>
        </Provider>
    }
}
