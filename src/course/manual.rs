//! The manual of the lesson format, which is the project's own `docs/lessons.md`.

use whichagent_words::Message;

use super::sheet::{Sheet, paragraph, refusal};
use super::{loading, markdown, opening};
use crate::controls::prose;
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(super) struct ManualProps {
    /// Why a file did not open.
    pub(super) mistake: Option<Message>,
}

#[component]
pub(super) fn Manual(props: &ManualProps) -> Html {
    let manual = use_state(Html::default);
    let setter = manual.setter();
    use_effect_with((), move |()| wasm_bindgen_futures::spawn_local(async move { setter.set(read().await) }));
    let (title, mistake) = match &props.mistake {
        Some(mistake) => (
            t!(course_manual_not_opened),
            html! { <>{ refusal(prose(mistake)) }{ paragraph("", &say!(course_manual_mend)) }</> },
        ),
        None => (t!(course_manual_title), Html::default()),
    };
    html! {
        <Sheet {title}>
            { mistake }
            <p class="row">{ for opening::pickers() }</p>
            { Html::clone(&manual) }
        </Sheet>
    }
}

async fn read() -> Html {
    match loading::fetch("lessons.md".into()).await {
        // Its first line is the title, which the page has already.
        Ok(bytes) => {
            markdown::block(String::from_utf8_lossy(&bytes).split_once('\n').unwrap_or_default().1, Some("en"))
        }
        Err(cause) => refusal(prose(&cause)),
    }
}
