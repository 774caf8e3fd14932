//! One file's path, which unfolds to the lines that differ.

use web_sys::Element;
use whichagent_core::Contents;

use crate::controls::diff;
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(crate) struct FilePreviewProps {
    /// Empty where the path stands beside it already.
    #[prop_or_default]
    pub(crate) path: AttrValue,
    /// A few words beside the path.
    #[prop_or_default]
    pub(crate) note: AttrValue,
    pub(crate) before: Contents,
    pub(crate) after: Contents,
    /// Whether it starts unfolded.
    pub(crate) is_open: bool,
}

/// The lines are compared only once they are shown, so that hundreds of files can be listed.
#[component]
pub(crate) fn FilePreview(props: &FilePreviewProps) -> Html {
    let was_opened = use_state_eq(|| props.is_open);
    let opened = was_opened.setter();
    let ontoggle = move |event: Event| {
        if event.target_unchecked_into::<Element>().has_attribute("open") {
            opened.set(true);
        }
    };
    html! {
        <details class="preview" open={props.is_open} {ontoggle}>
            <summary>if !props.path.is_empty() { <code>{ &props.path }</code>{ " " } }<span class="muted">{ &props.note }</span></summary>
            if *was_opened { { difference(&props.before, &props.after) } }
        </details>
    }
}

fn difference(before: &Contents, after: &Contents) -> Html {
    let note = |text: &'static str| html! { <p class="muted">{ text }</p> };
    if before == after {
        note(t!(preview_same))
    } else if before.text().lines().eq(after.text().lines()) {
        note(t!(preview_line_ends))
    } else if before.as_str().is_none() && after.as_str().is_some() {
        html! { <>{ note(t!(preview_not_utf8)) }{ diff("", after.text()) }</> }
    } else {
        diff(before.text(), after.text())
    }
}
