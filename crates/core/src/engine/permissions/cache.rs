//! Answers that many agents share, worked out once.

use std::sync::{Arc, Mutex, PoisonError};

/// It holds few keys, so it is a plain list.
#[derive(Debug)]
pub(crate) struct Cache<K, V>(Mutex<Vec<(K, Arc<V>)>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + PartialEq, V> Cache<K, V> {
    /// `make` may use the cache itself.
    pub(super) fn get(&self, key: &K, make: impl FnOnce() -> V) -> Arc<V> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lock().iter().find(|(known, _)| known == key).map(|(_, value)| value.clone());
        known.unwrap_or_else(|| {
            let value = Arc::new(make());
            lock().push((key.clone(), value.clone()));
            value
        })
    }
}
