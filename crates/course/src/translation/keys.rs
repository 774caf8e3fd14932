//! Which values of a course or a lesson are words for a person. `crates/words-compiler` reads this file too.

const WORDS: [&str; 11] =
    ["title", "text", "cheatSheet", "quiz", "predict", "why", "task", "goal", "hints", "recap", "stumbles"];
/// What is under these keys is the same in every language.
const SHARED: [&str; 5] = ["workspace", "solution", "expect", "call", "translations"];

/// `path` is such as `goals.2.goal` or `hints.1`.
pub(crate) fn leads_to_words(path: &str) -> bool {
    let mut keys = path.rsplit('.').filter(|step| step.parse::<usize>().is_err());
    keys.next().is_some_and(|last| WORDS.contains(&last)) && keys.all(|key| !SHARED.contains(&key))
}
