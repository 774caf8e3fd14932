//! What covers the page while files are dragged over it, listed and read.

use yew::prelude::*;

use crate::controls::{Icon, count};

pub(super) fn dragging() -> Html {
    cover(html! {
        <>
            { Icon::Upload }
            <strong>{ "Drop agent files, a folder or a zip" }</strong>
            <p class="muted">{ "They are read in your browser. Nothing is uploaded." }</p>
        </>
    })
}

pub(super) fn listing(found: usize) -> Html {
    cover(
        html! { <><strong>{ format!("Found {}…", count(found, "file")) }</strong><progress aria-label="Progress" /></> },
    )
}

pub(super) fn reading(done: usize, all: usize) -> Html {
    cover(html! {
        <>
            <strong>{ format!("Reading {}…", count(all, "file")) }</strong>
            <progress aria-label="Progress" value={done.to_string()} max={all.to_string()} />
        </>
    })
}

fn cover(content: Html) -> Html {
    html! { <div class="import-cover"><div class="import-card" role="status">{ content }</div></div> }
}
