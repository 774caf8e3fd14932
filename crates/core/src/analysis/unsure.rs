//! Where the answer may be wrong: an odd input that older releases treat in a way that is not modelled.

use super::Analysis;
use crate::engine::definition::Definition;
use crate::engine::release::Releases;
use crate::engine::session::plugins::{ManifestProblem, Off};
use crate::engine::text::Place;

/// The most places that are reported for one quirk.
const MOST_PLACES: usize = 20;

/// An answer that may be wrong on this release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsure {
    /// The input that this release may treat otherwise.
    pub place: Place,
    /// What may differ, in one or two sentences, with code between backticks.
    pub sentence: String,
}

/// Something that recordings of older releases show, and that is not worth code of its own.
struct Quirk {
    releases: Releases,
    /// Completes "Claude Code 2.1.197 …".
    what_it_does: &'static str,
    places: fn(&Analysis) -> Vec<Place>,
}

const QUIRKS: &[Quirk] = &[
    Quirk {
        releases: Releases::until("2.1.241"),
        what_it_does: "accepts some plugin names that later releases refuse",
        places: refused_plugin_names,
    },
    Quirk {
        releases: Releases::until("2.1.314"),
        what_it_does: "may send another effort level for a model id with a dot in its version",
        places: dotted_model_ids,
    },
];

impl Analysis {
    /// The answers that may be wrong on this release. There are none on the latest.
    pub fn unsure(&self) -> Vec<Unsure> {
        let release = self.release();
        let mut found = Vec::new();
        for quirk in QUIRKS.iter().filter(|quirk| quirk.releases.contains(release)) {
            let sentence = format!(
                "Claude Code {release} {}. That is not modelled, so this answer may be wrong.",
                quirk.what_it_does
            );
            let places = (quirk.places)(self).into_iter().take(MOST_PLACES);
            found.extend(places.map(|place| Unsure { place, sentence: sentence.clone() }));
        }
        found
    }

    /// The place that `find` gives in each of the workspace's own definitions.
    fn places_in_definitions(&self, find: fn(&Definition) -> Option<Place>) -> Vec<Place> {
        let own = self.roster.definitions.iter().filter(|definition| definition.built_in().is_none());
        own.filter_map(|definition| find(definition)).collect()
    }
}

fn refused_plugin_names(analysis: &Analysis) -> Vec<Place> {
    let plugins = analysis.setup.session.plugins.iter();
    let place = |off: &Option<Off>| match off {
        Some(Off::Broken { place, reason: ManifestProblem::BadName }) => Some(place.clone()),
        _ => None,
    };
    plugins.filter_map(|plugin| place(&plugin.off)).collect()
}

fn dotted_model_ids(analysis: &Analysis) -> Vec<Place> {
    analysis.places_in_definitions(|definition| {
        let model = definition.fields().model.as_ref()?;
        let (_, version) = model.value.split_once("claude-")?;
        version.contains('.').then(|| definition.place(model.span.clone()))
    })
}
