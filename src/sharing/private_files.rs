//! Says which files Share has reduced, and shows what including them would add.

use std::rc::Rc;

use whichagent_core::Workspace;
use whichagent_core::share::Reduced;
use yew::prelude::*;

use super::preview::FilePreview;
use crate::controls::{Icon, count, form};

/// With more files than this, each one's lines are folded.
const OPEN_PREVIEWS: usize = 3;

#[derive(PartialEq, Properties)]
pub(super) struct PrivateFilesProps {
    pub(super) whole: Rc<Workspace>,
    pub(super) reduced: Rc<Reduced>,
    pub(super) is_included: bool,
    pub(super) oninclude: Callback<bool>,
}

#[component]
pub(super) fn PrivateFiles(props: &PrivateFilesProps) -> Html {
    let is_previewed = use_state(|| false);
    let paths = &props.reduced.files;
    let files = count(paths.len(), "file");
    let (tone, icon, lead, detail) = if props.is_included {
        (
            "is-warning",
            Icon::Warning,
            format!("This shares {files} from your disk in full. "),
            "Anyone who gets it can read them.",
        )
    } else {
        let detail = "Agents are whole. The others keep only what affects the result: no instructions, hook commands or other settings.";
        ("is-hint", Icon::Lock, format!("This shortens {files} from your disk. "), detail)
    };
    let preview = |path: &String| {
        let (before, after) = (props.reduced.workspace.files[path].clone(), props.whole.files[path].clone());
        html! { <li><FilePreview path={path.clone()} {before} {after} is_open={paths.len() <= OPEN_PREVIEWS} /></li> }
    };
    let (is_shown, show) = (*is_previewed, is_previewed.setter());
    html! {
        <div class={classes!("callout", tone)}>
            { icon }
            <div class="stack share-private">
                <p>
                    <strong>{ lead }</strong>{ detail }{ " " }
                    <button type="button" class="link" aria-expanded={is_shown.to_string()} onclick={move |_| show.set(!is_shown)}>
                        { if is_shown { "Hide the preview" } else { "See what is left out" } }
                    </button>
                </p>
                if is_shown {
                    <ul class="previews" tabindex="0" aria-label="What is left out">{ for paths.iter().map(preview) }</ul>
                    { form::check(None, "Include these files in full", "", props.is_included, props.oninclude.clone()) }
                }
            </div>
        </div>
    }
}
