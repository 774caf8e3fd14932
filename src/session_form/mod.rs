//! The form for what files cannot tell: the kind of session, its flags and its variables.

use yew::prelude::*;

#[component]
pub(crate) fn SessionForm() -> Html {
    Html::default()
}
