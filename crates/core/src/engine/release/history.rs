//! One fact through the releases.

use serde_json::Value;

use super::Release;

/// The values of one named thing, such as a tool or an alias.
pub(super) struct History<T> {
    pub(super) name: &'static str,
    /// Each value with the first release that has it, oldest first. `None` is that the thing is gone.
    steps: Vec<(Release, Option<T>)>,
}

impl<T> History<T> {
    /// Reads a table of the data file: name → first version → value or `null`.
    pub(super) fn read_all(table: &'static Value, read: fn(&'static str, &'static Value) -> T) -> Vec<Self> {
        let mut histories = Vec::new();
        for (name, values) in members(table) {
            let mut steps = Vec::new();
            for (version, value) in members(values) {
                let since = Release::at(version);
                let is_present = !matches!(value, Value::Null | Value::Bool(false));
                let place = steps.partition_point(|(earlier, _)| *earlier < since);
                steps.insert(place, (since, is_present.then(|| read(name, value))));
            }
            histories.push(Self { name, steps });
        }
        histories
    }

    pub(super) fn on(&self, release: Release) -> Option<&T> {
        let (_, value) = self.steps.iter().rfind(|(since, _)| *since <= release)?;
        value.as_ref()
    }
}

/// The members of a JSON object, in the order of their keys.
pub(super) fn members(object: &'static Value) -> impl Iterator<Item = (&'static str, &'static Value)> {
    object.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}
