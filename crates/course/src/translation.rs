//! The words of a course in another language. Its files and its goals are the same in all of them.

mod keys;

use serde_json::Value as Json;

use crate::document::{Node, Value};
use crate::mistake::Read;
use crate::place::Place;

const KEY: &str = "translations";

/// Checks the `translations` of a course or a lesson that is read `whole`: each text must stand for one that is there.
pub(crate) fn check(place: &Place, whole: impl FnOnce() -> Json) -> Read<()> {
    let Some(translations) = place.get(KEY) else { return Ok(()) };
    let mut whole = whole();
    for (_, texts) in translations.entries()? {
        for (path, text) in texts.entries()? {
            text_at(&mut whole, path).ok_or_else(|| text.mistake(say!(translation_no_such_text)))?;
            text.text()?;
        }
    }
    Ok(())
}

/// Puts in the words that a course or a lesson, and each lesson in it, has for `language`. Gives whether it has any.
pub(crate) fn use_own(whole: &mut Json, language: &str) -> bool {
    let mut has_any = false;
    for lesson in whole.get_mut("lessons").and_then(Json::as_array_mut).into_iter().flatten() {
        has_any |= use_own(lesson, language);
    }
    let is_meant = |tag: &str| tag.split('-').next().is_some_and(|it| it.eq_ignore_ascii_case(language));
    let own = whole[KEY].as_object().into_iter().flatten().find(|(tag, _)| is_meant(tag));
    own.map(|(_, texts)| texts.clone()).is_some_and(|texts| use_texts(whole, &texts, language)) || has_any
}

/// The same for texts from a file of their own. One that cannot be read has none.
pub(crate) fn use_file(whole: &mut Json, file: &[u8], language: &str) -> bool {
    let texts = Node::parse("", file).ok().filter(|node| matches!(node.value, Value::Map(_)));
    texts.is_some_and(|texts| use_texts(whole, &texts.to_json(), language))
}

fn use_texts(whole: &mut Json, texts: &Json, language: &str) -> bool {
    let mut has_any = false;
    for (path, text) in texts.as_object().into_iter().flatten() {
        let Some(original) = text_at(whole, path) else { continue };
        *original = text.clone();
        has_any = true;
        let owner =
            path.strip_prefix("lessons.").and_then(|rest| step(whole.get_mut("lessons")?, rest.split('.').next()?));
        match owner {
            Some(lesson) => lesson["language"] = language.into(),
            None => whole["language"] = language.into(),
        }
    }
    has_any
}

/// The words at a path such as `goals.2.goal`.
fn text_at<'a>(whole: &'a mut Json, path: &str) -> Option<&'a mut Json> {
    path.split('.').try_fold(whole, step).filter(|found| found.is_string() && keys::leads_to_words(path))
}

/// A list's first item is 1.
fn step<'a>(within: &'a mut Json, key: &str) -> Option<&'a mut Json> {
    match key.parse::<usize>() {
        Ok(number) => within.get_mut(number.checked_sub(1)?),
        Err(_) => within.get_mut(key),
    }
}
