//! The language that messages are worded in.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::marks;

/// A position in [`Language::ALL`].
static CHOSEN: AtomicUsize = AtomicUsize::new(0);
static PACKS: [OnceLock<&str>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];

thread_local! {
    static IMPOSED: Cell<Option<Language>> = const { Cell::new(None) };
}

/// A language that there are catalogues for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// The language that the catalogues are written in.
    #[default]
    English,
    /// Translated, and [supplied](Self::supply) as a pack, like the next two.
    German,
    /// It has three plural forms.
    Russian,
    /// In simplified characters.
    Chinese,
    /// English with longer words and no plain letter. It shows what is not in a catalogue, and what has no room to grow.
    MadeUp,
}

impl Language {
    /// Those that a person can choose.
    pub const OFFERED: [Self; 4] = [Self::English, Self::German, Self::Russian, Self::Chinese];
    const ALL: [Self; 5] = [Self::English, Self::German, Self::Russian, Self::Chinese, Self::MadeUp];
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// The language of a tag or a locale, such as `de`, `zh-CN` or `ru_RU.UTF-8`. `en-XA` is the made-up one.
    pub fn tagged(tag: &str) -> Option<Self> {
        let named = |name: &str| Self::ALL.into_iter().find(|it| it.tag().eq_ignore_ascii_case(name));
        named(tag).or_else(|| named(tag.split(['-', '_', '.']).next()?))
    }

    /// Its name in an address, a flag and a folder.
    pub fn tag(self) -> &'static str {
        ["en", "de", "ru", "zh", "en-XA"][self as usize]
    }

    /// What its own speakers call it.
    pub fn name(self) -> &'static str {
        ["English", "Deutsch", "Русский", "中文", "Éñĝļîšĥ"][self as usize]
    }

    /// The one that messages are worded in now.
    pub fn current() -> Self {
        IMPOSED.get().unwrap_or_else(|| Self::ALL[CHOSEN.load(Ordering::Relaxed)])
    }

    /// Makes it the language of this program from now on. What its pack lacks is worded in English.
    pub fn choose(self) {
        CHOSEN.store(self as usize, Ordering::Relaxed);
    }

    /// Does `work` in this language, whichever is chosen. What programs read, or what is hashed, is worded in English.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = IMPOSED.replace(Some(self));
        let done = work();
        IMPOSED.set(before);
        done
    }

    /// Gives it its translations, as the compiler packs them. Supply it before it is first chosen.
    pub fn supply(self, pack: &'static str) {
        PACKS[self as usize].get_or_init(|| pack);
    }

    /// The templates of the catalogue with this key. A pack that was made for other ids or arguments has no such key.
    pub(crate) fn translations(self, key: &str) -> Option<&'static str> {
        let mut catalogues = PACKS[self as usize].get()?.split(marks::NEXT_CATALOGUE).skip(1);
        catalogues.find_map(|catalogue| catalogue.strip_prefix(key)?.strip_prefix(marks::NEXT_MESSAGE))
    }

    /// The plural category of a whole number, as in Unicode's CLDR.
    pub(crate) fn plural(self, count: u64) -> &'static str {
        match (self, count % 10, count % 100) {
            (Self::Russian, _, 11..=14) | (Self::Russian, 0 | 5.., _) => "many",
            (Self::Russian, 1, _) => "one",
            (Self::Russian, ..) => "few",
            _ if count == 1 && self != Self::Chinese => "one",
            _ => "other",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, Chinese, English, German, MadeUp, Russian};

    #[test]
    fn a_tag_may_name_a_region_or_an_encoding() {
        let tags = ["de", "ru_RU.UTF-8", "ZH-Hans", "en-GB", "en-XA", "fr", "", "den"];
        let languages = [Some(German), Some(Russian), Some(Chinese), Some(English), Some(MadeUp), None, None, None];
        assert_eq!(tags.map(Language::tagged), languages);
    }

    #[test]
    fn plurals_follow_the_language() {
        let of = |language: Language| [0, 1, 2, 5, 11, 14, 21, 22, 111].map(|count| language.plural(count)).join(" ");
        assert_eq!(of(Russian), "many one few many many many one few many");
        assert_eq!(of(German), "other one other other other other other other other");
        assert_eq!(of(Chinese), ["other"; 9].join(" "));
    }
}
