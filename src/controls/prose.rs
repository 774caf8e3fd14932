//! Sentences, as the core writes them.

use yew::prelude::*;

/// Shows what stands between backticks as code. All of it stays text.
pub(crate) fn prose(text: &str) -> Html {
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 1 {
            html! { <code>{ clipped(part) }</code> }
        } else {
            part.into()
        }
    };
    text.split('`').enumerate().map(part).collect()
}

/// The start of a value from a user's file. A browser takes seconds to lay out megabytes of one.
pub(crate) fn clipped(value: &str) -> String {
    const LENGTH: usize = 1000;
    match value.char_indices().nth(LENGTH) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.to_owned(),
    }
}

/// "1 file", "2 files".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A clause as a sentence, with a capital and a full stop.
pub(crate) fn sentence(clause: &str) -> String {
    let mut sentence = clause.to_owned();
    // Our own name is never capitalised.
    if let Some(first) = sentence.get_mut(..1).filter(|_| !clause.starts_with("whichagent")) {
        first.make_ascii_uppercase();
    }
    sentence + if clause.ends_with(['.', '?', '!']) { "" } else { "." }
}
