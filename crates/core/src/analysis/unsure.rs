//! Where the answer may be wrong: an odd input that older releases treat in a way that is not modelled.

mod places;
mod quirks;

use whichagent_words::{Message, sentences};

use quirks::QUIRKS;

use super::Analysis;
use crate::engine::text::Place;

/// The most places that are reported for one quirk.
const MOST_PLACES: usize = 20;

/// An answer that may be wrong on this release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsure {
    /// The input that this release may treat otherwise.
    pub place: Place,
    /// What may differ, in one or two sentences.
    pub sentence: Message,
}

impl Analysis {
    /// The answers that may be wrong on this release. There are none on the latest.
    pub fn unsure(&self) -> Vec<Unsure> {
        let release = self.release();
        let mut found = Vec::new();
        for quirk in QUIRKS.iter().filter(|quirk| quirk.releases.contains(release)) {
            let sentence = sentences([(quirk.what_it_does)(release), say!(unsure_not_modelled)]);
            let places = (quirk.places)(self).into_iter().take(MOST_PLACES);
            found.extend(places.map(|place| Unsure { place, sentence: sentence.clone() }));
        }
        found
    }
}
