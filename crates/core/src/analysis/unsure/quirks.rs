//! What recordings of older releases show, and is not worth code of its own.

use super::places;
use crate::analysis::Analysis;
use crate::engine::permissions::SHALLOW_CHECKS;
use crate::engine::release::Releases;
use crate::engine::text::Place;

pub(super) struct Quirk {
    /// From the oldest release that may have it, to the last one before a recording shows it gone.
    pub(super) releases: Releases,
    /// Completes "Claude Code 2.1.197 …".
    pub(super) what_it_does: &'static str,
    pub(super) places: fn(&Analysis) -> Vec<Place>,
}

/// For what the oldest release does and 2.1.316 does not, when those between were not recorded for it.
const BEFORE_2_1_316: Releases = Releases::until("2.1.315");
/// The same, when only the oldest and 2.1.358 were.
const BEFORE_2_1_358: Releases = Releases::until("2.1.357");

pub(super) const QUIRKS: &[Quirk] = &[
    Quirk {
        releases: Releases::until("2.1.238"),
        what_it_does: "accepts some plugin names that later releases refuse",
        places: places::refused_plugin_names,
    },
    Quirk {
        releases: Releases::until("2.1.314"),
        what_it_does: "may send another effort level for an id of Claude 3 with a dot in its version",
        places: places::dotted_model_ids,
    },
    Quirk {
        releases: Releases::until("2.1.217"),
        what_it_does: "reads fewer spellings of `disable-model-invocation` as true, and may preload this skill",
        places: places::skills_without_model_invocation,
    },
    Quirk {
        releases: BEFORE_2_1_358,
        what_it_does: "may start although its managed settings cannot be read, and then goes on without them",
        places: places::unreadable_managed_settings,
    },
    Quirk {
        releases: BEFORE_2_1_358,
        what_it_does: "may take `best` from `ANTHROPIC_DEFAULT_FABLE_MODEL`",
        places: places::best_beside_fable_variable,
    },
    Quirk {
        releases: BEFORE_2_1_358,
        what_it_does: "may pick the other of two files that have the same name",
        places: places::twins,
    },
    Quirk {
        releases: BEFORE_2_1_358,
        what_it_does: "may let `permissionMode: auto` count on a model that lacks that mode",
        places: places::auto_mode_beside_model,
    },
    Quirk { releases: BEFORE_2_1_358, what_it_does: "may not know the effort `ultracode`", places: places::ultracode },
    Quirk {
        releases: Releases::until("2.1.199"),
        what_it_does: "does not know the mode `manual`, and ignores this field",
        places: places::manual_mode,
    },
    Quirk {
        releases: BEFORE_2_1_316,
        what_it_does: "checks `--agents` in another way: it may refuse a file or an empty prompt, and take a value that later releases refuse",
        places: places::unusual_agents_flag,
    },
    Quirk {
        releases: BEFORE_2_1_316,
        what_it_does: "may load frontmatter that holds a NUL character",
        places: places::nul_characters,
    },
    Quirk {
        releases: BEFORE_2_1_316,
        what_it_does: "may pass over a plugin's `skills` folder when its manifest names another",
        places: places::plugin_skill_folders,
    },
    Quirk {
        releases: BEFORE_2_1_316,
        what_it_does: "may ignore a whole settings file whose `attribution` is no object",
        places: places::short_attribution,
    },
    Quirk {
        releases: Releases::until("2.1.322"),
        what_it_does: "checks the types of other settings than later releases do, so it may keep or ignore this whole file",
        places: places::wrongly_typed_settings,
    },
    Quirk {
        releases: Releases::between("2.1.292", "2.1.338"),
        what_it_does: "may load a plugin's agent whose full name is past 256 characters",
        places: places::long_plugin_names,
    },
    Quirk {
        releases: SHALLOW_CHECKS,
        what_it_does: "decides a few uses of tools in another way than later releases",
        places: places::calls_with_uses,
    },
];
