//! The releases in which something holds.

use whichagent_words::Message;

use super::Release;

/// A range of releases. Both ends are in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Releases {
    /// The first of them. `None` if it holds in the oldest release that is modelled.
    pub since: Option<Release>,
    /// The last of them. `None` if it still holds.
    pub until: Option<Release>,
}

impl Releases {
    /// Every release.
    pub(crate) const ALL: Self = Self { since: None, until: None };

    /// This version and every later one.
    ///
    /// # Panics
    /// If `first` is not three numbers with dots between them, as do the next two.
    pub(crate) const fn since(first: &'static str) -> Self {
        Self { since: Some(Release::at(first)), until: None }
    }

    /// This version and every earlier one.
    pub(crate) const fn until(last: &'static str) -> Self {
        Self { since: None, until: Some(Release::at(last)) }
    }

    /// These two versions and those between them.
    pub(crate) const fn between(first: &'static str, last: &'static str) -> Self {
        Self { since: Some(Release::at(first)), until: Some(Release::at(last)) }
    }

    /// From the first to the last modelled release that passes `holds`, if any does.
    pub(crate) fn in_which(holds: impl Fn(Release) -> bool) -> Option<Self> {
        let first = Release::all().find(|release| holds(*release))?;
        let last = Release::all().rfind(|release| holds(*release))?;
        Some(Self {
            since: (first != Release::oldest()).then_some(first),
            until: (last != Release::latest()).then_some(last),
        })
    }

    /// Whether `release` is one of them.
    pub(crate) fn contains(self, release: Release) -> bool {
        self.since.is_none_or(|first| first <= release) && self.until.is_none_or(|last| release <= last)
    }

    /// A sentence such as "Since 2.1.271.", unless it is every release.
    pub fn note(self) -> Option<Message> {
        match (self.since, self.until) {
            (None, None) => None,
            (Some(first), None) => Some(say!(range_since, first)),
            (None, Some(last)) => Some(say!(range_until, last)),
            (Some(first), Some(last)) if first == last => Some(say!(range_only, first)),
            (Some(first), Some(last)) => Some(say!(range_between, first, last)),
        }
    }
}
