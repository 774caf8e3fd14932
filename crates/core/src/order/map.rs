//! A map and a set in the order of their keys, whose search is compiled once for all types.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;
use std::ops::Index;

use serde::{Serialize, Serializer};

/// The most slots in a run. An insertion moves no more than these.
const LONGEST_RUN: usize = 256;

/// The slots of a map's entries, in the order of their keys. No run is empty.
#[derive(Clone, Default)]
struct Runs(Vec<Vec<usize>>);

/// A run, and a place in it.
type Position = (usize, usize);

impl Runs {
    /// The position of the slot that compares as equal, or else where that would be.
    #[inline(never)]
    fn search(&self, compare: &dyn Fn(usize) -> Ordering) -> Result<Position, Position> {
        let Some((_, earlier)) = self.0.split_last() else { return Err((0, 0)) };
        let run = earlier.partition_point(|run| compare(run[run.len() - 1]).is_lt());
        self.0[run].binary_search_by(|slot| compare(*slot)).map(|place| (run, place)).map_err(|place| (run, place))
    }

    /// The same, but at once for a key after all others. Many maps are filled in order.
    #[inline(never)]
    fn search_from_end(&self, compare: &dyn Fn(usize) -> Ordering) -> Result<Position, Position> {
        match self.0.last() {
            Some(run) if compare(run[run.len() - 1]).is_lt() => Err((self.0.len() - 1, run.len())),
            _ => self.search(compare),
        }
    }

    #[inline(never)]
    fn slot_of(&self, compare: &dyn Fn(usize) -> Ordering) -> Option<usize> {
        self.search(compare).ok().map(|position| self.slot_at(position))
    }

    #[inline(never)]
    fn slot_at(&self, (run, place): Position) -> usize {
        self.0[run][place]
    }

    #[inline(never)]
    fn put(&mut self, (run, place): Position, slot: usize) {
        if self.0.is_empty() {
            self.0.push(Vec::new());
        }
        self.0[run].insert(place, slot);
        if self.0[run].len() > LONGEST_RUN {
            let later = self.0[run].split_off(LONGEST_RUN / 2);
            self.0.insert(run + 1, later);
        }
    }

    #[inline(never)]
    fn take_out(&mut self, (run, place): Position) -> usize {
        let slot = self.0[run].remove(place);
        if self.0[run].is_empty() {
            self.0.remove(run);
        }
        slot
    }

    fn slots(&self) -> Slots<'_> {
        self.slots_from((0, 0))
    }

    fn slots_from(&self, next: Position) -> Slots<'_> {
        Slots { runs: self, next }
    }
}

/// The slots from one position on.
#[derive(Clone)]
struct Slots<'a> {
    runs: &'a Runs,
    next: Position,
}

impl Iterator for Slots<'_> {
    type Item = usize;

    #[inline(never)]
    fn next(&mut self) -> Option<usize> {
        loop {
            let (run, place) = self.next;
            let slot = self.runs.0.get(run)?.get(place);
            self.next = if slot.is_some() { (run, place + 1) } else { (run + 1, 0) };
            if let Some(slot) = slot {
                return Some(*slot);
            }
        }
    }
}

/// The part of [`BTreeMap`](std::collections::BTreeMap) that we use. The slot of a removed entry is not used again.
#[derive(Clone)]
pub struct Map<K, V> {
    slots: Vec<Option<(K, V)>>,
    runs: Runs,
}

const FILLED: &str = "the runs name only slots that are filled";

#[allow(missing_docs, reason = "each method is as its namesake of `BTreeMap`")]
impl<K, V> Map<K, V> {
    pub fn new() -> Self {
        Self { slots: Vec::new(), runs: Runs::default() }
    }

    pub fn len(&self) -> usize {
        self.runs.0.iter().map(Vec::len).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.runs.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> + Clone {
        self.runs.slots().map(|slot| self.in_slot(slot))
    }

    /// As `range(first..)`.
    pub fn iter_from<Q: Ord + ?Sized>(&self, first: &Q) -> impl Iterator<Item = (&K, &V)> + use<'_, K, V, Q>
    where
        K: Borrow<Q>,
    {
        let (Ok(position) | Err(position)) = self.runs.search(&self.compared_to(first));
        self.runs.slots_from(position).map(|slot| self.in_slot(slot))
    }

    /// As `iter_mut`, but in no order.
    pub fn each_mut(&mut self) -> impl Iterator<Item = (&K, &mut V)> {
        self.slots.iter_mut().flatten().map(|(key, value)| (&*key, value))
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> + Clone {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> + Clone {
        self.iter().map(|(_, value)| value)
    }

    pub fn contains_key<Q: Ord + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.get(key).is_some()
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.runs.slot_of(&self.compared_to(key)).map(|slot| self.in_slot(slot).1)
    }

    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        let slot = self.runs.slot_of(&self.compared_to(key))?;
        Some(self.value_mut(slot))
    }

    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        let position = self.runs.search(&self.compared_to(key)).ok()?;
        self.slots[self.runs.take_out(position)].take().map(|(_, value)| value)
    }

    pub fn insert(&mut self, key: K, value: V) -> Option<V>
    where
        K: Ord,
    {
        let mut unused = Some(value);
        let held = self.get_or_insert_with(key, || unused.take().expect("it is asked for once"));
        unused.map(|value| std::mem::replace(held, value))
    }

    /// As `entry(key).or_insert_with(value)`.
    pub fn get_or_insert_with(&mut self, key: K, value: impl FnOnce() -> V) -> &mut V
    where
        K: Ord,
    {
        let found = self.runs.search_from_end(&self.compared_to(&key));
        match found {
            Ok(position) => self.value_mut(self.runs.slot_at(position)),
            Err(position) => {
                let slot = self.slots.len();
                self.slots.push(Some((key, value())));
                self.runs.put(position, slot);
                self.value_mut(slot)
            }
        }
    }

    /// As `entry(key).or_default()`.
    pub fn get_or_default(&mut self, key: K) -> &mut V
    where
        K: Ord,
        V: Default,
    {
        self.get_or_insert_with(key, V::default)
    }

    fn compared_to<Q: Ord + ?Sized>(&self, key: &Q) -> impl Fn(usize) -> Ordering
    where
        K: Borrow<Q>,
    {
        move |slot| self.in_slot(slot).0.borrow().cmp(key)
    }

    fn in_slot(&self, slot: usize) -> (&K, &V) {
        let (key, value) = self.slots[slot].as_ref().expect(FILLED);
        (key, value)
    }

    fn value_mut(&mut self, slot: usize) -> &mut V {
        &mut self.slots[slot].as_mut().expect(FILLED).1
    }
}

impl<K, V> Default for Map<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for Map<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<K: Eq, V: Eq> Eq for Map<K, V> {}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for Map<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl<K: Serialize, V: Serialize> Serialize for Map<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<K: Borrow<Q>, V, Q: Ord + ?Sized> Index<&Q> for Map<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the map has the key")
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for Map<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut map = Self::new();
        for (key, value) in entries {
            map.insert(key, value);
        }
        map
    }
}

impl<K, V> IntoIterator for Map<K, V> {
    type Item = (K, V);
    type IntoIter = IntoEntries<K, V>;

    fn into_iter(self) -> IntoEntries<K, V> {
        IntoEntries { order: self.runs.0.concat().into_iter(), slots: self.slots }
    }
}

/// The entries of a [`Map`], in the order of their keys.
pub struct IntoEntries<K, V> {
    slots: Vec<Option<(K, V)>>,
    order: std::vec::IntoIter<usize>,
}

impl<K, V> Iterator for IntoEntries<K, V> {
    type Item = (K, V);

    fn next(&mut self) -> Option<(K, V)> {
        self.slots[self.order.next()?].take()
    }
}

/// The part of [`BTreeSet`](std::collections::BTreeSet) that we use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set<T>(Map<T, ()>);

#[allow(missing_docs, reason = "each method is as its namesake of `BTreeSet`")]
impl<T: Ord> Set<T> {
    pub fn new() -> Self {
        Self(Map::new())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.keys()
    }

    pub fn contains<Q: Ord + ?Sized>(&self, item: &Q) -> bool
    where
        T: Borrow<Q>,
    {
        self.0.contains_key(item)
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.difference(other).next().is_none()
    }

    pub fn difference(&self, other: &Self) -> impl Iterator<Item = &T> {
        self.iter().filter(|item| !other.contains(*item))
    }

    pub fn insert(&mut self, item: T) -> bool {
        self.0.insert(item, ()).is_none()
    }

    pub fn remove<Q: Ord + ?Sized>(&mut self, item: &Q) -> bool
    where
        T: Borrow<Q>,
    {
        self.0.remove(item).is_some()
    }
}

impl<T: Ord> Default for Set<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().map(|item| (item, ())).collect())
    }
}

impl<T> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = std::iter::Map<IntoEntries<T, ()>, fn((T, ())) -> T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter().map(|(item, ())| item)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::{LONGEST_RUN, Map};

    #[test]
    fn a_map_answers_as_the_standard_one_while_its_runs_split_and_empty() {
        let keys = 8 * LONGEST_RUN + 5;
        let (mut map, mut standard) = (Map::new(), BTreeMap::new());
        for step in 0..4 * keys {
            let key = step * 769 % keys;
            if step % 7 == 0 {
                assert_eq!(map.remove(&key), standard.remove(&key));
            } else {
                assert_eq!(map.insert(key, step), standard.insert(key, step));
            }
            assert_eq!(map.get(&(step % keys)), standard.get(&(step % keys)));
        }
        assert_eq!(map.len(), standard.len());
        assert!(map.iter().eq(&standard));
        assert!((0..keys).step_by(61).all(|key| map.iter_from(&key).eq(standard.range(key..))));
        assert!(map.clone().into_iter().eq(standard.clone()));
        for key in 0..keys {
            assert_eq!(map.remove(&key), standard.remove(&key));
        }
        assert!(map.is_empty());
    }
}
