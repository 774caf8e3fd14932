//! `modelOverrides`, which sends a provider's own id in place of a model's.

use super::Session;
use crate::engine::catalogue::models::Model;
use crate::engine::catalogue::settings as keys;
use crate::engine::trace::Origin;

impl Session {
    /// The id that is sent in place of `id`, and where that is written.
    pub(crate) fn override_of(&self, id: &str) -> Option<(&str, Origin)> {
        self.settings.values(keys::MODEL_OVERRIDES).find_map(|map| {
            let sent = map.node.get(id)?;
            Some((sent.as_str().filter(|sent| !sent.is_empty())?, map.origin_of(sent)))
        })
    }

    /// The id that `sent` stands for. It is `sent` itself, unless that is an override.
    pub(crate) fn before_override<'a>(&'a self, sent: &'a str) -> &'a str {
        let mut entries = self.settings.values(keys::MODEL_OVERRIDES).flat_map(|map| map.node.entries());
        entries.find(|entry| entry.value.as_str() == Some(sent)).map_or(sent, |entry| &entry.key)
    }

    /// How this session treats the model that is sent as `id`, whether or not it knows it.
    pub(crate) fn model(&self, id: &str) -> &'static Model {
        self.release.model_or_unknown(self.before_override(id))
    }
}
