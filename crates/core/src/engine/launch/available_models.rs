//! Which models the settings let through: those that `availableModels` lists, and `deniedModels` does not.

use crate::engine::catalogue::models::{Family, ID_PREFIX};
use crate::engine::catalogue::settings as keys;
use crate::engine::session::Session;
use crate::engine::session::settings::{Found, Layer};
use crate::engine::text::trim;
use crate::engine::trace::{Loss, Origin};

pub(super) struct AvailableModels<'a> {
    session: &'a Session,
    listed: Option<List>,
    denied: Option<List>,
    /// An id in `listed` stands for that version alone, and not for later ones.
    is_exact: bool,
}

struct List {
    /// In lower case.
    entries: Vec<String>,
    /// The strongest of the files that it is joined from.
    origin: Origin,
}

impl List {
    fn joined(lists: &[Found]) -> Option<Self> {
        let entries = lists.iter().flat_map(|list| list.node.items()).filter_map(|entry| entry.as_str());
        let entries = entries.map(|entry| trim(entry).to_ascii_lowercase()).collect();
        Some(Self { entries, origin: lists.first()?.origin() })
    }

    fn names_version_of(&self, family: &Family) -> bool {
        self.entries.iter().any(|entry| entry != family.name && entry.contains(family.name))
    }
}

impl<'a> AvailableModels<'a> {
    /// The lists of all files are joined, but a managed one stands alone.
    pub(super) fn of(session: &'a Session) -> Self {
        let settings = &session.settings;
        let is_managed = |list: &Found| list.file.layer == Layer::Managed;
        let mut lists: Vec<Found> = settings.values(keys::AVAILABLE_MODELS).collect();
        if lists.first().is_some_and(is_managed) {
            lists.retain(is_managed);
        }
        let denied: Vec<Found> = settings.values(keys::DENIED_MODELS).filter(is_managed).collect();
        let is_exact = settings.managed(keys::MODELS_MATCH).is_some_and(|it| it.node.as_str() == Some("exact"));
        Self { session, listed: List::joined(&lists), denied: List::joined(&denied), is_exact }
    }

    pub(super) fn allows(&self, id: &str) -> bool {
        self.obstacle_to(id).is_none()
    }

    /// Why a model may not run, and the setting that says so.
    pub(super) fn obstacle_to(&self, id: &str) -> Option<(Loss, Origin)> {
        let id = self.session.before_override(id).to_ascii_lowercase();
        let denial = self.denied.as_ref().filter(|list| list.entries.iter().any(|entry| self.denies(entry, &id)));
        let omission = || self.listed.as_ref().filter(|list| !self.lists(list, &id));
        match denial {
            Some(list) => Some((Loss::ModelDenied, list.origin.clone())),
            None => omission().map(|list| (Loss::ModelNotListed, list.origin.clone())),
        }
    }

    fn lists(&self, list: &List, id: &str) -> bool {
        list.entries.iter().any(|entry| match Family::named(entry) {
            // An alias lists its whole family, unless another entry names a version of it.
            Some(family) => id.contains(family.name) && !list.names_version_of(family),
            None if self.is_exact => self.version_of(id) == self.version_of(entry),
            None => starts_with_version(id, entry),
        })
    }

    /// `opus-5` denies Opus 5.5 too, and `opus-5-0` denies Opus 5 alone.
    fn denies(&self, entry: &str, id: &str) -> bool {
        match (Family::named(entry), entry.strip_suffix("-0")) {
            (Some(family), _) => id.contains(family.name),
            (None, Some(major)) => self.version_of(id) == self.version_of(major),
            (None, None) => starts_with_version(self.version_of(id), self.version_of(entry)),
        }
    }

    fn version_of<'id>(&self, id: &'id str) -> &'id str {
        self.session.release.model(id).map_or(id.trim_start_matches(ID_PREFIX), |model| model.version)
    }

    /// The id of the newest model of a family that may run. Models that are on their way out are passed over.
    pub(super) fn newest_of(&self, family: &Family) -> Option<&'static str> {
        let of_family = self.session.release.models().filter(|model| model.version.starts_with(family.name));
        of_family.filter(|model| model.stands_in).map(|model| model.id).find(|id| self.allows(id))
    }

    /// The entries of `availableModels`, in order.
    pub(super) fn entries(&self) -> &[String] {
        self.listed.as_ref().map_or(&[], |list| &list.entries)
    }

    /// Whether the default model must be one of the entries. Under managed settings, no other file can ask for that.
    pub(super) fn is_enforced(&self) -> bool {
        let settings = &self.session.settings;
        let switch = match settings.files.iter().any(|file| file.layer == Layer::Managed) {
            true => settings.turned_on_by_administrator(keys::ENFORCE_MODELS),
            false => settings.turned_on(keys::ENFORCE_MODELS),
        };
        switch.is_some() && !self.entries().is_empty()
    }

    /// The setting that keeps a session from starting on its default model. A plain `availableModels` does not.
    pub(super) fn obstacle_to_default(&self, id: &str) -> Option<Origin> {
        let (loss, setting) = self.obstacle_to(id)?;
        let list_binds = self.is_enforced() || (self.is_exact && !self.entries().is_empty());
        (loss == Loss::ModelDenied || list_binds).then_some(setting)
    }
}

/// `opus-4` covers `claude-opus-4-6`, but not `claude-opus-46`.
fn starts_with_version(id: &str, entry: &str) -> bool {
    let rest = id.trim_start_matches(ID_PREFIX).strip_prefix(entry.trim_start_matches(ID_PREFIX));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
}
