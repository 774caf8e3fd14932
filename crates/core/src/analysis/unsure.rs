//! Where an older release treats an odd input in a way that is not modelled.

use super::Analysis;
use crate::engine::text::Place;

/// An answer that may be wrong on this release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsure {
    /// The input that this release may treat otherwise.
    pub place: Place,
    /// What may differ, in one or two sentences, with code between backticks.
    pub sentence: String,
}

impl Analysis {
    /// The answers that may be wrong on this release. There are none on the latest.
    pub fn unsure(&self) -> Vec<Unsure> {
        Vec::new()
    }
}
