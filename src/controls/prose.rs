//! Sentences, as the core writes them.

use yew::prelude::*;

/// Shows what stands between backticks as code. All of it stays text.
pub(crate) fn prose(text: &str) -> Html {
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 1 {
            html! { <code>{ part }</code> }
        } else {
            part.into()
        }
    };
    text.split('`').enumerate().map(part).collect()
}

/// "1 file", "2 files".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
