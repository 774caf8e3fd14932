//! Finds a name among thousands, or those that it may be a slip for, without a look at each.

use crate::engine::text::{as_typed, loosely, nearest, slips_allowed_in};
use crate::order::Order;

/// Positions in a list, each under the [loose](loosely) form of every name that it has.
#[derive(Debug, Default)]
pub(crate) struct NameIndex(Vec<Entry>);

type Entry = (String, usize);

impl NameIndex {
    pub(crate) fn of(names: &mut dyn Iterator<Item = (&str, usize)>) -> Self {
        let mut entries: Vec<Entry> = names.map(|(name, position)| (loosely(name), position)).collect();
        entries.order();
        entries.dedup();
        Self(entries)
    }

    /// The positions, in order, that have this name but for case, spaces, `-` and `_`.
    pub(crate) fn alike(&self, name: &str) -> Vec<usize> {
        self.within(&loosely(name), 0)
    }

    /// What [`nearest`] finds among all names. `names_at` gives those of a position that count.
    pub(crate) fn nearest<'a>(&self, typed: &str, names_at: &dyn Fn(usize) -> Vec<&'a str>) -> Option<&'a str> {
        let loose = as_typed(typed);
        let among = |slips| self.within(&loose, slips).into_iter().flat_map(names_at);
        (0..=slips_allowed_in(&loose)).find_map(|slips| nearest(typed, among(slips)))
    }

    fn within(&self, loose: &str, slips: usize) -> Vec<usize> {
        let mut found = Vec::new();
        Branch { entries: &self.0, shared: 0 }.search(loose, slips, &mut found);
        found.order();
        found.dedup();
        found
    }
}

/// The entries whose names have one start, which is `shared` bytes long.
#[derive(Clone, Copy)]
struct Branch<'a> {
    entries: &'a [Entry],
    shared: usize,
}

impl Branch<'_> {
    /// Finds those that go on with `typed`, but for some slips: a letter too many, too few, wrong, or swapped with the next.
    fn search(self, typed: &str, slips: usize, found: &mut Vec<usize>) {
        if self.entries.is_empty() {
            return;
        }
        if slips == 0 {
            return found.extend(self.with(typed).ended().iter().map(|(_, position)| position));
        }
        let (letter, rest) = split_first(typed);
        if typed.is_empty() {
            self.search("", 0, found);
        } else {
            let (next, after_next) = split_first(rest);
            self.with(letter).search(rest, slips, found);
            self.search(rest, slips - 1, found);
            self.with(next).with(letter).search(after_next, slips - 1, found);
        }
        let mut later = &self.entries[self.ended().len()..];
        while let Some((name, _)) = later.first() {
            let other = Branch { entries: later, ..self }.with(split_first(&name[self.shared..]).0);
            other.search(typed, slips - 1, found);
            other.search(rest, slips - 1, found);
            later = &later[other.entries.len()..];
        }
    }

    /// Those that go on with `more`.
    fn with(self, more: &str) -> Self {
        let from = &self.entries[self.entries.partition_point(|(name, _)| &name[self.shared..] < more)..];
        let entries = &from[..from.partition_point(|(name, _)| name[self.shared..].starts_with(more))];
        Self { entries, shared: self.shared + more.len() }
    }

    /// Those that are no more than the start.
    fn ended(&self) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|(name, _)| name.len() == self.shared)]
    }
}

fn split_first(text: &str) -> (&str, &str) {
    text.split_at(text.ceil_char_boundary(1))
}

#[cfg(test)]
mod tests {
    use super::NameIndex;

    /// Every word of up to five of these letters.
    fn words() -> Vec<String> {
        let mut words = vec![String::new()];
        for shorter in 0..121 {
            words.extend(["a", "b", "я"].map(|letter| [&words[shorter], letter].concat()));
        }
        words
    }

    #[test]
    fn it_finds_exactly_the_names_that_a_look_at_each_finds() {
        let (words, every_third) = (words(), |position: &usize| position.is_multiple_of(3) || *position < 9);
        let held: Vec<usize> = (0..words.len()).filter(every_third).collect();
        let index = NameIndex::of(&mut held.iter().map(|position| (words[*position].as_str(), *position)));
        for (typed, slips) in words.iter().flat_map(|typed| [0, 1, 2].map(|slips| (typed, slips))) {
            let is_near = |position: &usize| strsim::osa_distance(typed, &words[*position]) <= slips;
            assert_eq!(index.within(typed, slips), Vec::from_iter(held.iter().copied().filter(is_near)), "{typed}");
        }
    }

    #[test]
    fn the_nearest_of_thousands_is_found_whatever_it_starts_with() {
        let mut names: Vec<String> = (0..3000).map(|number| format!("style-{number}")).collect();
        names.push("Code_Reviewer".into());
        let index = NameIndex::of(&mut names.iter().map(String::as_str).zip(0..));
        let nearest = |typed| index.nearest(typed, &|position| vec![&names[position]]);
        assert_eq!(nearest("stlye-1234"), Some("style-1234"));
        assert_eq!(nearest("sode-reviewe"), Some("Code_Reviewer"));
        assert_eq!(nearest("planner"), None);
        assert_eq!(index.alike("code reviewer"), [3000]);
    }
}
