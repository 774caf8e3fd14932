//! What recordings of older releases show, and is not worth code of its own.

use whichagent_words::Message;

use super::places;
use crate::analysis::Analysis;
use crate::engine::permissions::SHALLOW_CHECKS;
use crate::engine::release::{Release, Releases};
use crate::engine::text::Place;

pub(super) struct Quirk {
    /// From the oldest release that may have it, to the last one before a recording shows it gone.
    pub(super) releases: Releases,
    /// A sentence about one of those releases.
    pub(super) what_it_does: fn(Release) -> Message,
    pub(super) places: fn(&Analysis) -> Vec<Place>,
}

/// For what the oldest release does and 2.1.316 does not, when those between were not recorded for it.
const BEFORE_2_1_316: Releases = Releases::until("2.1.315");
/// The same, when only the oldest and 2.1.358 were.
const BEFORE_2_1_358: Releases = Releases::until("2.1.357");

pub(super) const QUIRKS: &[Quirk] = &[
    Quirk {
        releases: Releases::until("2.1.238"),
        what_it_does: |release| say!(quirk_refused_plugin_names, release),
        places: places::refused_plugin_names,
    },
    Quirk {
        releases: Releases::until("2.1.314"),
        what_it_does: |release| say!(quirk_dotted_model_ids, release),
        places: places::dotted_model_ids,
    },
    Quirk {
        releases: Releases::until("2.1.217"),
        what_it_does: |release| say!(quirk_skills_without_model_invocation, release),
        places: places::skills_without_model_invocation,
    },
    Quirk {
        releases: BEFORE_2_1_358,
        what_it_does: |release| say!(quirk_unreadable_managed_settings, release),
        places: places::unreadable_managed_settings,
    },
    Quirk {
        releases: BEFORE_2_1_358,
        what_it_does: |release| say!(quirk_best_beside_fable_variable, release),
        places: places::best_beside_fable_variable,
    },
    Quirk { releases: BEFORE_2_1_358, what_it_does: |release| say!(quirk_twins, release), places: places::twins },
    Quirk {
        releases: BEFORE_2_1_358,
        what_it_does: |release| say!(quirk_auto_mode_beside_model, release),
        places: places::auto_mode_beside_model,
    },
    Quirk {
        releases: BEFORE_2_1_358,
        what_it_does: |release| say!(quirk_ultracode, release),
        places: places::ultracode,
    },
    Quirk {
        releases: Releases::until("2.1.199"),
        what_it_does: |release| say!(quirk_manual_mode, release),
        places: places::manual_mode,
    },
    Quirk {
        releases: BEFORE_2_1_316,
        what_it_does: |release| say!(quirk_unusual_agents_flag, release),
        places: places::unusual_agents_flag,
    },
    Quirk {
        releases: BEFORE_2_1_316,
        what_it_does: |release| say!(quirk_nul_characters, release),
        places: places::nul_characters,
    },
    Quirk {
        releases: BEFORE_2_1_316,
        what_it_does: |release| say!(quirk_plugin_skill_folders, release),
        places: places::plugin_skill_folders,
    },
    Quirk {
        releases: BEFORE_2_1_316,
        what_it_does: |release| say!(quirk_short_attribution, release),
        places: places::short_attribution,
    },
    Quirk {
        releases: Releases::until("2.1.322"),
        what_it_does: |release| say!(quirk_wrongly_typed_settings, release),
        places: places::wrongly_typed_settings,
    },
    Quirk {
        releases: Releases::between("2.1.292", "2.1.338"),
        what_it_does: |release| say!(quirk_long_plugin_names, release),
        places: places::long_plugin_names,
    },
    Quirk {
        releases: SHALLOW_CHECKS,
        what_it_does: |release| say!(quirk_calls_with_uses, release),
        places: places::calls_with_uses,
    },
];
