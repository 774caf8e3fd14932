//! The files of which the workspace has one version and the disk another.

use whichagent_core::setup::{Conflict, Side};

use super::Choice;
use crate::sharing::FilePreview;
use crate::ui::*;

/// With more files than this, each one's lines are folded.
const OPEN_PREVIEWS: usize = 3;

pub(super) fn view(conflicts: &[Conflict], onchoose: &Callback<Choice>) -> Html {
    let row = |conflict: &Conflict| {
        let note = match (&conflict.ours, &conflict.theirs) {
            (None, _) => t!(conflicts_deleted_here),
            (_, None) => t!(conflicts_deleted_on_disk),
            _ => "",
        };
        let [before, after] = [&conflict.ours, &conflict.theirs].map(|version| version.clone().unwrap_or_default());
        html! {
            <li class="review-conflict">
                <FilePreview path={conflict.source.clone()} {note} {before} {after} is_open={conflicts.len() <= OPEN_PREVIEWS} />
                { sides(std::slice::from_ref(conflict), &conflict.source, onchoose) }
            </li>
        }
    };
    html! {
        <section class="stack">
            <h3>{ t!(conflicts_title, count = conflicts.len()) }</h3>
            <p class="muted">
                { t!(conflicts_about) }
            </p>
            if conflicts.len() > 1 { <div class="row"><strong>{ t!(conflicts_for_all) }</strong>{ sides(conflicts, t!(conflicts_all_files), onchoose) }</div> }
            <ul class="previews">{ for conflicts.iter().map(row) }</ul>
        </section>
    }
}

fn sides(conflicts: &[Conflict], name: &str, onchoose: &Callback<Choice>) -> Html {
    let option = |(side, label): (Side, &'static str)| {
        let files: Vec<String> = conflicts.iter().map(|conflict| conflict.source.clone()).collect();
        let checked = conflicts.iter().all(|conflict| conflict.chosen == Some(side));
        let onclick = onchoose.reform(move |_| Choice::Sides(files.clone(), side));
        html! { <label class="choice"><input type="radio" name={name.to_owned()} {checked} {onclick} />{ label }</label> }
    };
    html! {
        <div class="row" role="radiogroup" aria-label={name.to_owned()}>
            { for [(Side::Ours, t!(conflicts_keep_ours)), (Side::Theirs, t!(conflicts_take_theirs))].map(option) }
        </div>
    }
}
