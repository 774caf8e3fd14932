//! A safe fix loses no word but those that it says it replaces.

use crate::order::Map;
use crate::rules::kit::document::words;

/// Whether each word of `before` stands in `after` as often, leaving aside the words of `replaced`.
pub(super) fn are_kept<'a>(before: &'a str, after: &'a str, replaced: impl Iterator<Item = &'a str>) -> bool {
    let same_end = same_last_lines(before, after);
    let mut missing: Map<&str, usize> = Map::new();
    for word in words(&before[..before.len() - same_end]) {
        *missing.get_or_default(word) += 1;
    }
    for word in words(&after[..after.len() - same_end]).chain(replaced.flat_map(words)) {
        if let Some(count) = missing.get_mut(word) {
            *count = count.saturating_sub(1);
        }
    }
    missing.values().all(|count| *count == 0)
}

/// The length of the whole lines that both texts end with. That is most of a file: its prompt.
fn same_last_lines(a: &str, b: &str) -> usize {
    let same = a.bytes().rev().zip(b.bytes().rev()).take_while(|(a, b)| a == b).count();
    memchr::memchr(b'\n', &a.as_bytes()[a.len() - same..]).map_or(0, |line_end| same - line_end)
}

#[cfg(test)]
mod tests {
    use super::are_kept;

    #[test]
    fn a_word_may_move_but_not_go_unsaid() {
        assert!(are_kept("a b\nc\n", "b, a\nc\n", [].into_iter()));
        assert!(!are_kept("a a\nc\n", "a\nc\n", [].into_iter()));
        assert!(!are_kept("reread\nc\n", "read\nc\n", [].into_iter()));
        assert!(are_kept("allowed-tools: a\n", "tools: a\n", ["allowed-tools"].into_iter()));
    }
}
