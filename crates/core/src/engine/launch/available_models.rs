//! Which models the `availableModels` setting lets through.

use crate::engine::catalogue::models::{Family, ID_PREFIX};
use crate::engine::catalogue::settings as keys;
use crate::engine::release::Release;
use crate::engine::session::Session;
use crate::engine::session::settings::Layer;
use crate::engine::text::trim;
use crate::engine::trace::Origin;

pub(super) struct AvailableModels {
    /// The entries of the lists that count, in lower case.
    entries: Vec<String>,
    /// The strongest of those lists.
    pub(super) origin: Origin,
}

impl AvailableModels {
    /// `None` when no list limits the models. The lists are joined, but a managed one stands alone.
    pub(super) fn of(session: &Session) -> Option<Self> {
        let mut lists: Vec<_> = session.settings.values(keys::AVAILABLE_MODELS).collect();
        let strongest = *lists.first()?;
        if strongest.file.layer == Layer::Managed {
            lists.retain(|list| list.file.layer == Layer::Managed);
        }
        let entries = lists.iter().flat_map(|list| list.node.items()).filter_map(|entry| entry.as_str());
        let entries = entries.map(|entry| trim(entry).to_ascii_lowercase()).collect();
        Some(Self { entries, origin: strongest.origin() })
    }

    pub(super) fn lists(&self, id: &str) -> bool {
        let id = id.to_ascii_lowercase();
        self.entries.iter().any(|entry| match Family::named(entry) {
            // An alias lists its whole family, unless another entry names a version of it.
            Some(family) => id.contains(family.name) && !self.names_version_of(family),
            None => starts_with_version(&id, entry),
        })
    }

    /// The id of the newest listed model of a family. Models that are on their way out are passed over.
    pub(super) fn newest_of(&self, family: &Family, release: Release) -> Option<&'static str> {
        let of_family = release.models().filter(|model| model.version.starts_with(family.name));
        of_family.filter(|model| model.stands_in).map(|model| model.id).find(|id| self.lists(id))
    }

    fn names_version_of(&self, family: &Family) -> bool {
        self.entries.iter().any(|entry| entry != family.name && entry.contains(family.name))
    }
}

/// `opus-4` covers `claude-opus-4-6`, but not `claude-opus-46`.
fn starts_with_version(id: &str, entry: &str) -> bool {
    let rest = id.trim_start_matches(ID_PREFIX).strip_prefix(entry.trim_start_matches(ID_PREFIX));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
}
