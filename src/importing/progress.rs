//! What covers the page while files are dragged over it, listed and read.

use crate::controls::Icon;
use crate::ui::*;

pub(super) fn dragging() -> Html {
    cover(html! {
        <>
            { Icon::Upload }
            <strong>{ t!(importing_drop) }</strong>
            <p class="muted">{ t!(importing_stays_local) }</p>
        </>
    })
}

pub(super) fn listing(found: usize) -> Html {
    cover(
        html! { <><strong>{ t!(importing_found, count = found) }</strong><progress aria-label={t!(importing_progress)} /></> },
    )
}

pub(super) fn reading(done: usize, all: usize) -> Html {
    cover(html! {
        <>
            <strong>{ t!(importing_reading, count = all) }</strong>
            <progress aria-label={t!(importing_progress)} value={done.to_string()} max={all.to_string()} />
        </>
    })
}

fn cover(content: Html) -> Html {
    html! { <div class="import-cover"><div class="import-card" role="status">{ content }</div></div> }
}
