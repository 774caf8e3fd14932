//! What covers the page while files are dragged over it, listed, read and checked.

use super::read::Progress;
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

pub(super) fn working(progress: Progress, oncancel: Callback<MouseEvent>) -> Html {
    let (title, done_of_all) = match progress {
        Progress::Listing(found) => (t!(importing_found, count = found), None),
        Progress::Reading(done, all) => (t!(importing_reading, count = all), Some((done, all))),
        Progress::Checking(done, all) => (t!(importing_checking).into(), Some((done, all))),
    };
    let (value, max) = done_of_all.map(|(done, all)| (done.to_string(), all.to_string())).unzip();
    cover(html! {
        <>
            <strong>{ title }</strong>
            <progress aria-label={t!(importing_progress)} {value} {max} />
            <button type="button" class="button" onclick={oncancel}>{ t!(review_cancel) }</button>
        </>
    })
}

fn cover(content: Html) -> Html {
    html! { <div class="import-cover"><div class="import-card" role="status">{ content }</div></div> }
}
