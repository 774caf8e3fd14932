//! The right-hand pane: the verdict on one agent, and the panels that explain it.

use yew::prelude::*;

#[component]
pub(crate) fn Inspector() -> Html {
    Html::default()
}
