//! Where the answer may be wrong: an odd input that older releases treat in a way that is not modelled.

use super::Analysis;
use crate::engine::catalogue::models::FABLE;
use crate::engine::definition::Definition;
use crate::engine::release::Releases;
use crate::engine::session::plugins::{ManifestProblem, Off};
use crate::engine::session::settings::Layer;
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

/// For a quirk that the oldest release has and 2.1.358 lacks, when those between were not recorded.
const SEEN_ON_THE_OLDEST: Releases = Releases::until("2.1.357");

const QUIRKS: &[Quirk] = &[
    Quirk {
        releases: Releases::until("2.1.238"),
        what_it_does: "accepts some plugin names that later releases refuse",
        places: refused_plugin_names,
    },
    Quirk {
        releases: Releases::until("2.1.314"),
        what_it_does: "may send another effort level for an id of Claude 3 with a dot in its version",
        places: dotted_model_ids,
    },
    Quirk {
        releases: Releases::until("2.1.217"),
        what_it_does: "reads fewer spellings of `disable-model-invocation` as true, and may preload this skill",
        places: skills_without_model_invocation,
    },
    Quirk {
        releases: SEEN_ON_THE_OLDEST,
        what_it_does: "may start although its managed settings cannot be read, and then goes on without them",
        places: unreadable_managed_settings,
    },
    Quirk {
        releases: SEEN_ON_THE_OLDEST,
        what_it_does: "may take `best` from `ANTHROPIC_DEFAULT_FABLE_MODEL`",
        places: best_beside_fable_variable,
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
        version.starts_with("3.").then(|| definition.place(model.span.clone()))
    })
}

fn skills_without_model_invocation(analysis: &Analysis) -> Vec<Place> {
    let withheld = analysis.setup.discovery.skills.iter().filter(|skill| !skill.invocable);
    let is_spelt_oddly = |path: &str| !analysis.text(path).contains("disable-model-invocation: true");
    withheld.filter(|skill| is_spelt_oddly(&skill.path)).map(|skill| Place::new(skill.path.as_str(), 0..0)).collect()
}

fn unreadable_managed_settings(analysis: &Analysis) -> Vec<Place> {
    let managed = analysis.setup.session.settings.files.iter().filter(|file| file.layer == Layer::Managed);
    managed.filter_map(|file| Some(Place::new(file.file.clone(), file.root.as_ref().err()?.span.clone()))).collect()
}

fn best_beside_fable_variable(analysis: &Analysis) -> Vec<Place> {
    if analysis.setup.session.environment.get(FABLE.variable).is_none() {
        return Vec::new();
    }
    analysis.places_in_definitions(|definition| {
        let model = definition.fields().model.as_ref()?;
        model.value.eq_ignore_ascii_case("best").then(|| definition.place(model.span.clone()))
    })
}
