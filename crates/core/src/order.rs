//! One sort for everything, and one search for most maps.
//!
//! The standard library compiles its sort anew for each use, and also for each `collect` into a `BTreeMap` or a
//! `BTreeSet`. On the page, those copies would be a twentieth of the wasm. It also compiles a B-tree for each type of
//! key and value, so a type that `Workspace` does not have is best kept in a [`Map`] or a [`Set`].

mod map;

use std::cmp::Ordering;

pub use self::map::{IntoEntries, Map, Set};

/// A stable sort of a slice.
pub trait Order<T> {
    /// As [`slice::sort_by`].
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As [`slice::sort_by_key`].
    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    /// As [`slice::sort`].
    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (place, source) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])).into_iter().enumerate() {
            self.swap(place, source);
        }
    }
}

/// For each place in turn, the place to swap it with.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut wanted: Vec<usize> = (0..length).collect();
    let (mut place_of, mut item_at) = (wanted.clone(), wanted.clone());
    wanted.sort_by(|a, b| compare(*a, *b));
    for (place, item) in wanted.iter_mut().enumerate() {
        let (source, displaced) = (place_of[*item], item_at[place]);
        (place_of[displaced], item_at[source]) = (source, displaced);
        *item = source;
    }
    wanted
}

/// Collects into a map or a set by inserting each item.
pub trait Gather: Iterator + Sized {
    /// As [`Iterator::collect`].
    fn gather<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }
}

impl<I: Iterator> Gather for I {}

#[cfg(test)]
mod tests {
    use super::Order;

    #[test]
    fn every_short_list_is_sorted_and_equal_items_keep_their_order() {
        for digits in 0..4_usize.pow(6) {
            let mut items: Vec<(usize, usize)> = (0..6).map(|place| (digits >> (2 * place) & 3, place)).collect();
            items.order_by_key(|(key, _)| *key);
            assert!(items.is_sorted_by(|a, b| a < b), "{items:?}");
        }
    }
}
