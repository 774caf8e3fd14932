//! Which models the `availableModels` setting lets through.

use super::model::plain_name;
use crate::engine::catalogue::models::{FAMILIES, ID_PREFIX, MODELS};
use crate::engine::catalogue::settings as keys;
use crate::engine::session::Session;
use crate::engine::session::settings::Layer;
use crate::engine::text::trim;

/// The entries of the lists that count, in lower case. `None` when no list limits the models.
pub(super) struct Allowed(Option<Vec<String>>);

impl Allowed {
    /// The lists are joined, but a managed one stands alone.
    pub(super) fn of(session: &Session) -> Self {
        let lists = || session.settings.values(keys::AVAILABLE_MODELS);
        Self(lists().next().map(|strongest| {
            let counted =
                lists().filter(|it| strongest.file.layer != Layer::Managed || it.file.layer == Layer::Managed);
            let entries = counted.flat_map(|list| list.node.items()).filter_map(|entry| entry.as_str());
            entries.map(|entry| trim(entry).to_ascii_lowercase()).collect()
        }))
    }

    /// What runs when `name`, which stands for `id`, is asked for: that model if it is listed, or
    /// else, for a family's alias, the newest of the family that is.
    pub(super) fn grant(&self, name: &str, id: &str) -> Option<String> {
        if self.lists(id) {
            return Some(id.into());
        }
        let family = FAMILIES.iter().find(|family| plain_name(name).eq_ignore_ascii_case(family.name))?;
        let of_family = MODELS.iter().filter(|model| model.version.starts_with(family.name));
        of_family.map(|model| model.id()).find(|id| self.lists(id))
    }

    /// A family's alias lists the whole family, unless another entry names a version of it.
    pub(super) fn lists(&self, id: &str) -> bool {
        let Some(entries) = &self.0 else { return true };
        let id = id.to_ascii_lowercase();
        entries.iter().any(|entry| match FAMILIES.iter().find(|family| family.name == entry) {
            Some(family) => {
                id.contains(family.name) && entries.iter().all(|it| it == entry || !it.contains(family.name))
            }
            None => {
                let rest = id.trim_start_matches(ID_PREFIX).strip_prefix(entry.trim_start_matches(ID_PREFIX));
                rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
            }
        })
    }
}
