//! A language's `stamps.txt`, which says what English each translation was made from, and which ones wait.

use std::collections::BTreeMap;
use std::path::Path;

use crate::{Result, read, write};

const HEADING: &str =
    "# Written by `npm run words`: an entry, the hashes of its English and its translation, and whether it waits.\n";
const WAITING: &str = "waiting";

/// By the name of each entry.
pub(crate) type Stamps = BTreeMap<String, Stamp>;

#[derive(Clone, Default)]
pub(crate) struct Stamp {
    /// None if it has never been translated.
    pub(crate) hashes: Option<Hashes>,
    pub(crate) is_waiting: bool,
}

/// As they were when the translation was stamped.
#[derive(Clone, PartialEq)]
pub(crate) struct Hashes {
    pub(crate) english: String,
    pub(crate) translation: String,
}

/// A line that cannot be read, such as the marker of a conflict, stamps nothing.
pub(crate) fn load(file: &Path) -> Stamps {
    let stamp = |line: &str| {
        let mut words: Vec<&str> = line.split_whitespace().collect();
        let is_waiting = words.pop_if(|word| *word == WAITING).is_some();
        let hashes = match words[..] {
            [_] if is_waiting => None,
            [_, english, translation] => Some(Hashes { english: english.into(), translation: translation.into() }),
            _ => return None,
        };
        Some((words[0].to_owned(), Stamp { hashes, is_waiting }))
    };
    read(file).unwrap_or_default().lines().filter_map(stamp).collect()
}

pub(crate) fn save(file: &Path, stamps: &Stamps) -> Result {
    let line = |(name, Stamp { hashes, is_waiting }): (&String, &Stamp)| {
        let hashes = hashes.iter().flat_map(|it| [it.english.as_str(), &it.translation]);
        let words: Vec<&str> = [name.as_str()].into_iter().chain(hashes).chain(is_waiting.then_some(WAITING)).collect();
        words.join(" ") + "\n"
    };
    write(file, &(HEADING.to_owned() + &stamps.iter().map(line).collect::<String>()))
}
