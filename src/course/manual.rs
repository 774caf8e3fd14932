//! The manual of the lesson format, which is the project's own `docs/lessons.md`.

use yew::prelude::*;

use super::sheet::{Sheet, button, paragraph, refusal};
use super::{loading, markdown, opening};

#[derive(PartialEq, Properties)]
pub(super) struct ManualProps {
    /// Why a file did not open.
    pub(super) mistake: Option<String>,
}

#[component]
pub(super) fn Manual(props: &ManualProps) -> Html {
    let manual = use_state(Html::default);
    let setter = manual.setter();
    use_effect_with((), move |()| wasm_bindgen_futures::spawn_local(async move { setter.set(read().await) }));
    let (title, mistake) = match &props.mistake {
        Some(mistake) => ("Your file did not open", html! { <>{ refusal(mistake) }{ paragraph("", MEND) }</> }),
        None => ("Writing lessons", Html::default()),
    };
    html! {
        <Sheet {title}>
            { mistake }
            <p>{ button("button", "Open a lesson or course…", Callback::from(|()| opening::open(None))) }</p>
            { Html::clone(&manual) }
        </Sheet>
    }
}

const MEND: &str = "Mend it and drop it here again. The format is below.";

async fn read() -> Html {
    match loading::fetch("lessons.md".into()).await {
        // Its first line is the title, which the page has already.
        Ok(bytes) => markdown::block(String::from_utf8_lossy(&bytes).split_once('\n').unwrap_or_default().1, None),
        Err(cause) => refusal(&cause),
    }
}
