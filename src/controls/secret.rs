//! Keeping likely secrets off the screen until the person asks for them.

use std::ops::Range;

use whichagent_core::secrets;
use whichagent_words::{Message, Words};

use super::Icon;
use crate::ui::*;

const DOTS: &str = "••••••••";

/// The bytes of each likely secret in `text`, and what it seems to be.
pub(crate) fn secrets_in(text: &str) -> Vec<(Range<usize>, Message)> {
    if !text.contains('\0') {
        return secrets::find(text).into_iter().map(|secret| (secret.range, secret.kind.words())).collect();
    }
    // A UTF-16 file shows with a NUL beside each letter, and can still be read by eye.
    let offsets: Vec<usize> = (0..text.len()).filter(|at| text.as_bytes()[*at] != 0).collect();
    let found = secrets::find(&text.replace('\0', "")).into_iter().filter(|secret| !secret.range.is_empty());
    found.map(|secret| (offsets[secret.range.start]..offsets[secret.range.end - 1] + 1, secret.kind.words())).collect()
}

/// `text` with dots for each likely secret. It has as many lines as before.
pub(crate) fn hide_secrets(text: &str) -> String {
    let mut hidden = String::with_capacity(text.len());
    let mut copied = 0;
    for (secret, _) in secrets_in(text) {
        hidden += &text[copied..secret.start];
        hidden += &text[secret.clone()].split('\n').map(|_| DOTS).collect::<Vec<_>>().join("\n");
        copied = secret.end;
    }
    hidden + &text[copied..]
}

/// The button under a preview in which something is hidden.
pub(crate) fn reveal_button(is_revealed: &UseStateHandle<bool>) -> Html {
    let (label, is_revealed) =
        (if **is_revealed { t!(controls_hide_secrets) } else { t!(controls_show_secrets) }, is_revealed.clone());
    html! {
        <button type="button" class="button is-small is-quiet under-diff" onclick={move |_| is_revealed.set(!*is_revealed)}>
            { Icon::Lock }{ label }
        </button>
    }
}

#[cfg(test)]
mod tests {
    use super::hide_secrets;

    const LINE: &str = "DATABASE_URL=postgres://app:k8Jw2nQz@db.internal/app";

    #[test]
    fn only_the_secret_is_hidden() {
        let hidden = hide_secrets(&format!("é\n{LINE}\nend\n"));
        assert_eq!(hidden, "é\nDATABASE_URL=postgres://app:••••••••@db.internal/app\nend\n");
    }

    #[test]
    fn a_secret_in_utf_16_is_hidden_too() {
        let wide: String = LINE.chars().flat_map(|letter| [letter, '\0']).collect();
        assert_eq!(hide_secrets(&wide).replace('\0', ""), LINE.replace("k8Jw2nQz", "••••••••"));
    }
}
