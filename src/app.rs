//! The top-level screen.

use yew::prelude::*;

use crate::examples::EXAMPLES;
use crate::header::{ExamplesMenu, Header};
use crate::playground::{Panes, Provider};

#[component]
pub(crate) fn App() -> Html {
    let initial = use_memo((), |()| EXAMPLES[0].state());
    html! {
        <Provider {initial}>
            <Header nav={html! { <ExamplesMenu /> }} />
            <main class="screen"><Panes /></main>
        </Provider>
    }
}
