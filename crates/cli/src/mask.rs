//! The one place where secrets are masked. It learns them from each set-up that is shown, and all that
//! [`output`](crate::output) writes passes through it.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{LazyLock, PoisonError, RwLock};

use serde_json::Value;
use whichagent_core::changes::FileChange;
use whichagent_core::secrets::{self, MASK, Redactor};
use whichagent_core::share::{Choices, PutBack};

/// What is known to be private, or `None` under `--show-secrets`.
static REDACTOR: LazyLock<RwLock<Option<Redactor>>> = LazyLock::new(|| Some(Redactor::default()).into());

pub(crate) fn show_secrets() {
    *REDACTOR.write().unwrap_or_else(PoisonError::into_inner) = None;
}

pub(crate) fn learn(teach: impl FnOnce(&mut Redactor)) {
    REDACTOR.write().unwrap_or_else(PoisonError::into_inner).as_mut().map(teach);
}

fn unless_shown<T>(mask: impl FnOnce(&Redactor) -> T) -> Option<T> {
    REDACTOR.read().unwrap_or_else(PoisonError::into_inner).as_ref().map(mask)
}

/// One line of a message or a table, before it is laid out. Its control characters are spelt out.
pub(crate) fn line(text: &str) -> Cow<'_, str> {
    unless_shown(|redactor| redactor.line(text)).unwrap_or_else(|| crate::output::plain(text))
}

/// A part of a file, of the same length in bytes.
pub(crate) fn excerpt(text: &str, part: std::ops::Range<usize>) -> String {
    match unless_shown(|redactor| redactor.excerpt(text, part.clone())) {
        Some(masked) => masked,
        None => secrets::marked(&text[part]),
    }
}

/// Text that is laid out, and so keeps its width.
pub(crate) fn in_columns(text: &str) -> Cow<'_, str> {
    unless_shown(|redactor| redactor.star(text)).unwrap_or(text.into())
}

pub(crate) fn sentence(text: &str) -> Cow<'_, str> {
    unless_shown(|redactor| redactor.mask(text)).unwrap_or(text.into())
}

/// Each text in it, so that it stays JSON of the same shape.
pub(crate) fn json(value: &mut Value) {
    match value {
        Value::String(text) => {
            if let Cow::Owned(masked) = sentence(text) {
                *text = masked;
            }
        }
        Value::Array(items) => items.iter_mut().for_each(json),
        Value::Object(keys) => keys.values_mut().for_each(json),
        _ => {}
    }
}

/// The patch of these changes, if anything in it is masked. A hunk alone does not show what its lines stand under, so
/// each line is masked as it is in its file.
pub(crate) fn patch(patch: &[u8], changes: &[FileChange]) -> Option<Vec<u8>> {
    let mut masked_lines: HashMap<&[u8], Vec<u8>> = HashMap::new();
    let files = changes.iter().flat_map(|change| [&change.before, &change.after]).flatten();
    for contents in files.filter_map(|file| file.contents()) {
        let masked = unless_shown(|redactor| redactor.mask_file(contents.bytes()))?;
        let (exact, masked): (Vec<_>, Vec<_>) = (lines(contents.bytes()).collect(), lines(&masked).collect());
        for (index, line) in exact.iter().enumerate() {
            // In UTF-16 a character can hold the byte of a line end, and then the lines cannot be paired.
            let shown = if exact.len() == masked.len() { masked[index] } else { MASK.as_bytes() };
            if shown != *line {
                masked_lines.insert(line, shown.into());
            }
        }
    }
    let shown = |line: &[u8]| match line.split_first() {
        Some((sign @ (b' ' | b'+' | b'-'), text)) if let Some(masked) = masked_lines.get(text) => {
            [&[*sign], &masked[..]].concat()
        }
        _ => line.to_vec(),
    };
    Some(lines(patch).map(shown).collect::<Vec<_>>().join(&b'\n')).filter(|masked| masked != patch)
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n')
}

/// How an export or a link is made, so that it holds no value that the rest of the output masks.
pub(crate) fn choices(without_prompts: bool) -> Choices {
    let mut choices = Choices::default();
    choices.without_prompts = without_prompts;
    match unless_shown(Redactor::clone) {
        Some(known) => choices.known = known,
        None => choices.put_back = PutBack::secrets(),
    }
    choices
}
